#pragma once

#include "engine/model/case.h"
#include "engine/model/decision.h"
#include "engine/model/program.h"
#include "engine/policy/policy.h"

// Programs that agents ask a person to decide on. Any number of processes may use the inbox at once.

namespace arifos {

inline constexpr qsizetype kMaxSubmissions = 200;

struct Submission {
    Program program;
    /// Both are the agent's own words.
    QString source = {};
    QString note = {};
    QString time = {};
    /// How the agent tried it.
    QByteArray input = {};
    QList<Case> cases = {};
    Policy policy = {};
    /// For the agent: what the review showed when it was last decided on.
    QString feedback = {};
    /// Of the review that the server made of it. Nothing until that has ended.
    std::optional<Colour> colour = {};
    Phrase firstReason = {};
    /// The latest on these bytes since they were submitted. It is the history's, and is not stored here.
    std::optional<Decision> decision = {};

    [[nodiscard]] Decision::Choice status() const
    {
        return decision ? decision->choice : Decision::Choice::Hold;
    }
    [[nodiscard]] bool isWaiting() const { return status() == Decision::Choice::Hold; }
};

struct Inbox {
    /// Oldest first.
    QList<Submission> submissions;
    /// Files that are damaged, or from a newer release. They are left as they are.
    QStringList unreadable;
};

QString inboxFolder();
Expected<Inbox> readInbox();
/// Nothing for bytes that were not submitted, whatever the history knows of them.
Expected<std::optional<Submission>> findSubmission(const QString& programSha256);
/// Bytes that are there already stay as they stand, but take new input and cases until they are decided on. A
/// full inbox gives up its oldest decided program, and never one that waits.
Expected<Submission> submit(Submission submission);
/// Does nothing once it has been removed, or has other input or cases.
Expected<void> noteAssessment(const Submission& assessed);
/// Does nothing for bytes that were not submitted. Gives the agent's note.
Expected<QString> leaveFeedback(const Program& program, const std::function<QString()>& feedback);
/// The hashes of those whose note holds `text`.
QStringList submissionsNoting(const QString& text);
Expected<void> removeSubmission(const Program& program);
/// Damaged ones too. Gives their number.
Expected<qsizetype> removeSubmissions(const std::function<bool(const QString& programSha256)>& isMeant);

} // namespace arifos

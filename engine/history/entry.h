#pragma once

#include "engine/model/decision.h"
#include "engine/model/record.h"

#include <QJsonObject>

namespace arifos {

/// How much a record keeps of a run's input and expected files, and again of the files that it left.
inline constexpr Bytes kMaxKeptFiles = mebibytes(4);

/// The part of a record that `forget` erases.
struct Content {
    QJsonObject notes;
    QByteArray code = {};
    /// Of a decision: the review that was filed with it.
    QByteArray input = {};
    QByteArray out = {};
    QByteArray err = {};
};

/// One record of the history.
struct Entry {
    /// Its place in the chain, from 1. The store assigns it, with the hashes and any missing time.
    qint64 seq = 0;
    QString id;
    /// "run", "decision" or "forget".
    QString kind;
    QString time;
    QString source;
    QString verdict;
    QJsonObject body;
    /// Policy, command, read-back and versions.
    QJsonObject setting;
    std::optional<Content> content;
    QString previous;
    QString hash;
    /// The keys of `body` that were not stored, and are not exported.
    QStringList supplied = {};
    /// The setting's policy, with any values of `env` that an earlier release stored in it.
    QJsonObject storedPolicy = {};
};

/// As an entry holds it.
QString timeNow();

/// The product's, bwrap's and the kernel's. It starts bwrap the first time.
QJsonObject hostVersions();

/// Without `keep`, the entry holds nothing of the program's text, input or output.
/// `failedRounds` is how many earlier answers of its review failed, where that is known.
Entry runEntry(const RunRecord& record, const QString& source, bool keep,
               std::optional<qint64> failedRounds = {});
/// It has the id of the first run that it rests on, if there is one. Only the comment can be forgotten.
Entry decisionEntry(const Decision& decision);

/// A summary, message or detail of `entry` in the reader's language; as it is when the entry cannot tell.
QString inLocalWords(const Entry& entry, const QString& english);

QJsonObject toJson(const Entry& entry);

/// Why an entry cannot be run again.
enum class NoRequest { NotARun, NotKept, InputCut, FilesCut, Unreadable };
/// What is needed to run it again, byte for byte, under the policy of that time.
tl::expected<RunRequest, NoRequest> requestIn(const Entry& entry);
/// Of a run that was kept.
std::optional<Program> programIn(const Entry& entry);
/// Nothing for another kind of entry, or for a decision that names no program and reviewer.
std::optional<Decision> decisionIn(const Entry& entry);

} // namespace arifos

#pragma once

#include "engine/history/entry.h"
#include "engine/signing/receipt.h"

// Whether exactly these bytes were accepted. Each failure here closes the gate, and is its reason.

namespace arifos {

/// A file or a folder that is about to be deployed, as it is on disk.
struct Candidate {
    /// A file's name does not count, and is empty here.
    Digests files;
    /// As Program::sha256() would have it.
    QString sha256;
    /// Of a single file whose name tells.
    const Language* language = nullptr;
    /// The receipts among a folder's files. They count only for a decision that names them.
    Digests receipts = {};
    QString sha256WithReceipts = {};
    /// The paths of those of them that the caller has named as receipts.
    QStringList given = {};

    /// Fails on what no accepted program can hold, such as a link.
    static Expected<Candidate> at(const QString& path);
    /// The files of a commit.
    static Candidate of(const Tree& tree, const Files& receipts);
};

/// The latest decision of one trusted key.
struct Vote {
    /// Its fingerprint. The name in the decision is only what the key's holder has claimed.
    QString key;
    Decision decision;
};

/// The decision in a statement, if that is about the candidate.
Expected<Decision> decisionOn(const Candidate& candidate, const Statement& statement);

// Each gives at least one vote, the newest first.
Expected<QList<Vote>> votesInHistory(const Candidate& candidate, const QList<PublicKey>& trusted);
/// `receipts` are by their paths. Those of other programs, or of other keys, are passed over.
Expected<QList<Vote>> votesInReceipts(const Candidate& candidate, const Files& receipts,
                                      const QList<PublicKey>& trusted);
/// Each path is a file, or a folder whose receipts are taken.
Expected<Files> readReceipts(const QStringList& paths);

struct GateRules {
    bool needsGreen = false;
    qsizetype reviewers = 1;
};

struct Gate {
    Gate(const Expected<QList<Vote>>& found, const GateRules& rules = {});

    QList<Vote> votes;
    /// Those Accepts that the rules let count.
    QList<Vote> counted;
    /// Why it is closed. Empty when it is open.
    Phrase refusal;

    [[nodiscard]] bool isOpen() const { return refusal.isEmpty(); }
    /// Of the votes that count or, without any, of the newest.
    [[nodiscard]] std::optional<Colour> worstColour() const;
    [[nodiscard]] bool hasOverride() const;
    /// The answer, and then a line for each vote.
    [[nodiscard]] QString describe() const;
};

} // namespace arifos

#pragma once

#include "engine/history/entry.h"
#include "engine/history/receipt.h"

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

    /// Fails on what no accepted program can hold, such as a link.
    static Expected<Candidate> at(const QString& path);
};

Expected<Decision> acceptanceIn(const Statement& statement, const Candidate& candidate);
/// By the latest decision on it in the history.
Expected<Decision> acceptanceOf(const Candidate& candidate, const QList<PublicKey>& trusted);

/// Either answer, in a sentence.
QString describeGate(const Expected<Decision>& acceptance);

/// The receipt that was made when this decision was recorded, if it holds under the user's key.
Expected<QJsonObject> receiptOf(const Decision& decision);
/// The statement of a decision in the history, if it is signed, and is about that very record.
Expected<Statement> statementOf(const Entry& decision, const QList<PublicKey>& trusted);

} // namespace arifos

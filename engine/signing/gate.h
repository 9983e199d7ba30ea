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

    /// Fails on what no accepted program can hold, such as a link.
    static Expected<Candidate> at(const QString& path);
    /// The files of a commit.
    static Candidate of(const Tree& tree);
};

Expected<Decision> acceptanceIn(const Statement& statement, const Candidate& candidate);
/// By the latest decision on it in the history.
Expected<Decision> acceptanceOf(const Candidate& candidate, const QList<PublicKey>& trusted);

/// Either answer, in a sentence.
QString describeGate(const Expected<Decision>& acceptance);

} // namespace arifos

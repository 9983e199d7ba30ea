#pragma once

#include "engine/history/history.h"
#include "engine/signing/receipt.h"

// What each kind of receipt states. None holds any of a program's text, input or output.

namespace arifos {

/// The subject that stands for all the files of a project. The others are those that its change leaves
/// changed.
inline constexpr const char* kWholeTree = ".";

Digests digestsOf(const Files& files);
Digests digestsOf(const Program& program);

/// `entry` has its place in the chain, unless its seq is 0. Hashes of input and output need its content.
Statement runStatement(const Entry& entry);
/// `evidence` has the program that was decided on, and the policy and the read-back of a run of it. `before`
/// is the record that the decision will follow, where that is known.
Statement decisionStatement(const Decision& decision, const RunRecord& evidence,
                            const std::optional<Head>& before);
/// From what `audit --json` prints. Its subject is the policy.
Statement auditStatement(const QJsonObject& audit);

/// With the user's key, which is made if need be.
Expected<QJsonObject> signedByUser(const Statement& statement);

/// It states what this process saw. Only its time and its place in the chain come from the history.
Expected<QJsonObject> receiptOf(const RunRecord& run, const QString& source);
/// By a record's number or an id, which stands for the last decision that has it, or else for the run. A
/// decision's was signed when it was made. A run's is signed now, once the chain has verified, and says so.
Expected<QJsonObject> receiptOf(const History& history, const QString& reference);

} // namespace arifos

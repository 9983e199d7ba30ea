#pragma once

#include "engine/history/writer.h"
#include "engine/signing/receipt.h"

// Decisions in the history: signing one into it, and which one stands.

namespace arifos {

/// Signs it, and returns its receipt. Without a usable key it is recorded unsigned, and this fails.
/// `evidence` is as for decisionStatement(). `complete` may add to the entry what is not signed.
Expected<QJsonObject> recordDecision(const Decision& decision, const RunRecord& evidence,
                                     const std::function<void(Entry&)>& complete = {});

/// What the receipt of a decision in the history states, if it is signed, and is about that very record.
Expected<Signed> signatureOf(const Entry& decision, const QList<PublicKey>& trusted);

/// The receipt that was made when this decision was recorded, if it holds under the user's key.
Expected<QJsonObject> receiptOf(const Decision& decision);

/// The decision that stands on a program. An Accept counts only with its signature.
struct LatestDecision {
    QString programSha256;
    /// Its seq is 0 while it waits to enter the history.
    Entry entry;
    /// Or else why no trusted key vouches for it.
    Expected<Signed> signature;
};

struct DecisionQuery {
    /// Empty for all programs. For one, a waiting record that cannot be read is an error.
    QString programSha256 = {};
    /// As an entry holds its time. Earlier decisions are passed over.
    QString since = {};
    bool countsWaiting = true;
    /// Every decision is visited, since any may be the latest of its key.
    bool isOfEachKey = false;
};

/// Once for each program that has a decision, newest first.
Expected<void> eachLatestDecision(const History& history, const QList<PublicKey>& trusted,
                                  const DecisionQuery& query,
                                  const std::function<void(const LatestDecision&)>& visit);

} // namespace arifos

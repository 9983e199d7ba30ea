#include "engine/signing/decisions.h"

#include "engine/base/text.h"
#include "engine/history/waiting.h"
#include "engine/signing/statements.h"

#include <QFileInfo>
#include <QSet>

namespace arifos {
namespace {

/// Newest first. One that enters the history meanwhile is seen twice, and not never.
Expected<void> eachDecision(const History& history, const DecisionQuery& query,
                            const std::function<void(const Entry&)>& visit)
{
    const auto offer = [&](const Entry& entry) {
        if (entry.kind == "decision" && entry.time >= query.since &&
            (query.programSha256.isEmpty() || entry.body["program_sha256"] == query.programSha256))
            visit(entry);
        return true;
    };
    for (QStringList files = query.countsWaiting ? waitingFiles() : QStringList(); !files.isEmpty();) {
        const QString file = files.takeLast();
        if (const auto entry = waitingEntry(file))
            offer(*entry);
        else if (!query.programSha256.isEmpty() && QFileInfo::exists(file))
            return failure(
                Phrase::tr("%1 cannot be read, and may hold a later decision.").arg(inertLine(file)));
    }
    return history.each({.text = query.programSha256, .kind = "decision", .since = query.since}, offer);
}

/// One that was signed while the history was busy names no place, so a copy of it could stand anywhere.
Expected<Signed> unlessACopy(const History& history, const Signed& latest, const QList<PublicKey>& trusted)
{
    const QJsonObject& stated = latest.statement.predicate;
    if (!stated["chain"].isNull())
        return latest;
    bool isCopy = false;
    const auto compare = [&](const Entry& entry) {
        const auto other = signatureOf(entry, trusted);
        isCopy |= other && other->signers == latest.signers &&
                  other->statement.predicate["ts"].toString() > stated["ts"].toString();
    };
    return eachDecision(history, {stated["program_sha256"].toString()}, compare)
        .and_then([&]() -> Expected<Signed> {
            if (isCopy)
                return failure(Phrase::tr("The last decision in the history is a copy of an earlier one."));
            return latest;
        });
}

} // namespace

Expected<QJsonObject> recordDecision(const Decision& decision, const RunRecord& evidence,
                                     const std::function<void(Entry&)>& complete)
{
    // It is signed here and now. Whoever takes a waiting record in signs nothing, since anyone may have put
    // it there.
    const auto key = SigningKey::loadOrMake();
    QJsonObject receipt;
    const auto make = [&](const std::optional<Head>& before) {
        Entry entry = decisionEntry(decision);
        entry.time = timeNow();
        if (complete)
            complete(entry);
        if (key) {
            receipt = signedReceipt(decisionStatement(decision, evidence, before), *key);
            entry.body.insert("receipt", receipt);
        }
        return entry;
    };
    if (const auto written = HistoryWriter::durable().appendAfter(make); !written)
        return failure(Phrase::tr("Not recorded in the history. %1").arg(written.error().message));
    if (!key)
        return failure(Phrase::tr("The decision is recorded, but unsigned. %1").arg(key.error().message));
    return receipt;
}

Expected<Signed> signatureOf(const Entry& decision, const QList<PublicKey>& trusted)
{
    if (!decision.body["receipt"].isObject())
        return failure(Phrase::tr("The decision is unsigned."));
    return openReceipt(decision.body["receipt"].toObject(), trusted)
        .and_then([&](const Signed& opened) -> Expected<Signed> {
            const QJsonObject& stated = opened.statement.predicate;
            const QJsonValue chain = stated["chain"];
            const QJsonObject shown = decisionIn(decision).value_or(Decision()).toJson();
            const QStringList keys{"decision", "program_sha256", "reviewer", "overridden",
                                   "cases",    "colour",         "reasons",  "base"};
            if (opened.statement.kind == "decision" &&
                std::all_of(keys.begin(), keys.end(), [&](auto& key) { return stated[key] == shown[key]; }) &&
                (chain.isNull() ||
                 (chain["seq"].toInteger() == decision.seq && chain["previous"] == decision.previous)))
                return opened;
            return failure(Phrase::tr("The decision's receipt belongs to another record."));
        });
}

Expected<QJsonObject> receiptOf(const Decision& decision)
{
    Expected<QJsonObject> receipt =
        failure(Phrase::tr("The history does not hold this decision, signed with your key."));
    const auto take = [&, keys = ownKeys()](const Entry& entry) {
        if (const auto opened = signatureOf(entry, keys);
            opened && opened->statement.predicate["ts"] == decision.toJson().value("ts"))
            receipt = entry.body["receipt"].toObject();
    };
    return History::openToRead()
        .and_then(
            [&](const History& history) { return eachDecision(history, {decision.programSha256}, take); })
        .and_then([&] { return receipt; });
}

Expected<void> eachLatestDecision(const History& history, const QList<PublicKey>& trusted,
                                  const DecisionQuery& query,
                                  const std::function<void(const LatestDecision&)>& visit)
{
    QSet<QString> seen;
    QSet<QString> voted;
    return eachDecision(history, query, [&](const Entry& entry) {
        const QString hash = entry.body["program_sha256"].toString();
        if (seen.contains(hash) && !query.isOfEachKey)
            return;
        seen += hash;
        visit({hash, entry, signatureOf(entry, trusted).and_then([&](const Signed& opened) {
                   // An earlier decision of a key is no copy because a later one follows it.
                   const bool isSuperseded =
                       std::all_of(opened.signers.begin(), opened.signers.end(),
                                   [&](auto& key) { return voted.contains(hash + key); });
                   for (const QString& key : opened.signers)
                       voted += hash + key;
                   return isSuperseded ? opened : unlessACopy(history, opened, trusted);
               })});
    });
}

} // namespace arifos

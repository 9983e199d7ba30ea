#include "engine/history/gate.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/history/statements.h"
#include "engine/history/waiting.h"
#include "engine/intake/several_files.h"

#include <QFileInfo>

namespace arifos {
namespace {

Expected<void> compare(const Digests& accepted, const Digests& present)
{
    if (present.contains({})) {
        if (accepted.values() == present.values())
            return {};
        return failure(Phrase::tr("These are not the bytes that were decided on."));
    }
    for (const QString& name : accepted.keys() + present.keys()) {
        const Phrase fault = !present.contains(name)    ? Phrase::tr("%1 is missing.")
                             : !accepted.contains(name) ? Phrase::tr("%1 was added.")
                                                        : Phrase::tr("%1 was changed.");
        if (accepted.value(name) != present.value(name))
            return failure(fault.arg(inertLine(name)));
    }
    return {};
}

/// Oldest first. One that still waits to enter the history counts too.
Expected<QList<Entry>> decisionsOn(const History& history, const QString& hash)
{
    const auto isOnIt = [&](const Entry& entry) {
        // The first release recorded only the second hash.
        return entry.kind == "decision" &&
               entry.body["program_sha256"].toString(entry.body["code_sha256"].toString()) == hash;
    };
    // These first: one that is taken in meanwhile is then seen twice, and not never.
    QList<Entry> waiting;
    for (const QString& file : waitingFiles()) {
        const auto entry = waitingEntry(file);
        if (!entry && QFileInfo::exists(file))
            return failure(
                Phrase::tr("%1 cannot be read, and may hold a later decision.").arg(inertLine(file)));
        if (entry && isOnIt(*entry))
            waiting += *entry;
    }
    QList<Entry> entries;
    const auto add = [&](const Entry& entry) {
        if (isOnIt(entry)) {
            entries += entry;
            waiting.removeIf(
                [&](const Entry& each) { return each.time == entry.time && each.body == entry.body; });
        }
        return true;
    };
    return history.each({.text = hash, .kind = "decision", .newestFirst = false}, add).map([&] {
        return entries + waiting;
    });
}

Expected<Decision> latestIn(const History& history, const Candidate& candidate,
                            const QList<PublicKey>& trusted)
{
    const auto entries = decisionsOn(history, candidate.sha256);
    if (!entries)
        return failure(entries.error());
    if (entries->isEmpty())
        return failure(Phrase::tr("There is no decision on these exact bytes."));
    const auto latest = statementOf(entries->constLast(), trusted);
    if (!latest)
        return failure(latest.error());
    // One that was signed while the history was busy names no place, so a copy of it could stand anywhere.
    for (const Entry& entry : latest->predicate["chain"].isNull() ? *entries : QList<Entry>()) {
        if (const auto other = statementOf(entry, trusted);
            other && other->predicate["ts"].toString() > latest->predicate["ts"].toString())
            return failure(Phrase::tr("The last decision in the history is a copy of an earlier one."));
    }
    return acceptanceIn(*latest, candidate).and_then([&](const Decision& decision) {
        return history.verify().and_then([&](const Verification& chain) {
            return chain.brokenAt ? failure(chain.message) : Expected<Decision>(decision);
        });
    });
}

} // namespace

Expected<Candidate> Candidate::at(const QString& path)
{
    if (path == "-" || !QFileInfo(path).isDir()) {
        return (path == "-" ? readFile : readRegularFile)(path, kLargestProgramFolder.count)
            .map([&](const QByteArray& bytes) {
                return Candidate{{{{}, arifos::sha256(bytes)}}, arifos::sha256(bytes), languageOfFile(path)};
            });
    }
    QStringList passedOver;
    return readProgramFolder(path, &passedOver).and_then([&](const Files& files) -> Expected<Candidate> {
        if (!passedOver.isEmpty())
            return failure(Phrase::tr("It holds %1, which is never part of what is reviewed.")
                               .arg(inertLine(passedOver.join(", "))));
        return programOf(files, possibleEntries(files).value(0)).map([&](const Program& program) {
            return Candidate{digestsOf(files), program.sha256()};
        });
    });
}

Expected<Decision> acceptanceIn(const Statement& statement, const Candidate& candidate)
{
    if (statement.kind != "decision")
        return failure(Phrase::tr("The receipt is not that of a decision."));
    return compare(statement.subject, candidate.files)
        .and_then([&] { return Decision::fromJson(statement.predicate); })
        .and_then([&](const Decision& decision) -> Expected<Decision> {
            if (candidate.language != nullptr && candidate.language != decision.language)
                return failure(Phrase::tr("These bytes were reviewed as %1, and not as %2.")
                                   .arg(decision.language->title, candidate.language->title));
            if (decision.choice == Decision::Choice::Accept)
                return decision;
            return failure(describe(decision) + ", " + decision.time.toUTC().toString(Qt::ISODate) + '.');
        });
}

Expected<Decision> acceptanceOf(const Candidate& candidate, const QList<PublicKey>& trusted)
{
    return History::openToRead().and_then(
        [&](const History& history) { return latestIn(history, candidate, trusted); });
}

QString describeGate(const Expected<Decision>& acceptance)
{
    if (!acceptance)
        return Tr::tr("Not accepted. %1").arg(acceptance.error().message.local());
    return Tr::tr("%1, %2. These are the exact bytes, and the signature holds.")
        .arg(describe(*acceptance), acceptance->time.toUTC().toString(Qt::ISODate));
}

Expected<QJsonObject> receiptOf(const Decision& decision)
{
    return History::openToRead()
        .and_then([&](const History& history) { return decisionsOn(history, decision.programSha256); })
        .and_then([&](const QList<Entry>& entries) -> Expected<QJsonObject> {
            for (const Entry& entry : entries) {
                if (const auto statement = statementOf(entry, ownKeys());
                    statement && statement->predicate["ts"] == decision.toJson().value("ts"))
                    return entry.body["receipt"].toObject();
            }
            return failure(Phrase::tr("The history does not hold this decision, signed with your key."));
        });
}

Expected<Statement> statementOf(const Entry& decision, const QList<PublicKey>& trusted)
{
    if (!decision.body["receipt"].isObject())
        return failure(Phrase::tr("The decision is unsigned."));
    return openReceipt(decision.body["receipt"].toObject(), trusted)
        .and_then([&](const Statement& statement) -> Expected<Statement> {
            const QJsonObject& stated = statement.predicate;
            const QJsonValue chain = stated["chain"];
            const QJsonObject shown = decisionIn(decision).value_or(Decision()).toJson();
            const QStringList keys{"decision", "program_sha256", "reviewer", "overridden", "cases"};
            if (statement.kind == "decision" &&
                std::all_of(keys.begin(), keys.end(), [&](auto& key) { return stated[key] == shown[key]; }) &&
                (chain.isNull() ||
                 (chain["seq"].toInteger() == decision.seq && chain["previous"] == decision.previous)))
                return statement;
            return failure(Phrase::tr("The decision's receipt belongs to another record."));
        });
}

} // namespace arifos

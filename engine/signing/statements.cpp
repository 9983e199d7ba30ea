#include "engine/signing/statements.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QSysInfo>

namespace arifos {
namespace {

QJsonObject hostJson()
{
    return {{"name", QSysInfo::machineHostName()},
            {"system", QSysInfo::prettyProductName()},
            {"architecture", QSysInfo::currentCpuArchitecture()}};
}

/// What a run and a decision share.
QJsonObject circumstancesOf(const Entry& run)
{
    QJsonObject object = only(run.setting, {"policy", "checks", "landlock", "versions"});
    addAll(object, only(run.body, {"policy_sha256", "policy_looser"}));
    object.insert("host", hostJson());
    return object;
}

Digests subjectOf(const Entry& entry)
{
    if (const auto program = programIn(entry);
        program && program->sha256() == entry.body["program_sha256"].toString())
        return digestsOf(*program);
    if (entry.body.contains("base"))
        return {{kWholeTree, entry.body["program_sha256"].toString()}};
    // The files' names are content.
    Digests unnamed;
    for (const QJsonValue hash : entry.body["file_hashes"].toArray())
        unnamed.insert("file " + QString::number(unnamed.size() + 1), hash.toString());
    return unnamed.isEmpty() ? Digests{{"program", entry.body["program_sha256"].toString()}} : unnamed;
}

QJsonObject hashesOf(const Content& content, bool inputWasCut)
{
    const auto hashOfList = [](const QJsonValue& words) {
        return sha256(words.toVariant().toStringList().join(QChar::Null).toUtf8());
    };
    const auto hashAndSize = [](const QJsonObject& file) {
        return QJsonValue(only(file, {"sha256", "size", "change"}));
    };
    const auto withoutNames = [&](const char* key) {
        return jsonArray(listFrom(content.notes[key], hashAndSize), std::identity());
    };
    return {{"stdin_sha256", inputWasCut ? QJsonValue() : sha256(content.input)},
            {"stdout_sha256", sha256(content.out)},
            {"stderr_sha256", sha256(content.err)},
            {"args_sha256", hashOfList(content.notes["args"])},
            {"inputs", withoutNames("inputs")},
            {"changes", withoutNames("changes")}};
}

} // namespace

Digests digestsOf(const Files& files)
{
    Digests digests;
    for (auto file = files.begin(); file != files.end(); ++file)
        digests.insert(file.key(), sha256(file.value()));
    return digests;
}

Digests digestsOf(const Program& program)
{
    if (program.project() == nullptr)
        return digestsOf(program.filesByPath());
    Digests digests{{kWholeTree, program.sha256()}};
    for (const ChangedFile& file : program.project()->files) {
        if (file.after)
            digests.insert(listedName(file.path, *file.after), sha256(file.after->content));
    }
    return digests;
}

Statement runStatement(const Entry& entry)
{
    QJsonObject predicate = circumstancesOf(entry);
    addAll(predicate,
           only(entry.body, {"language", "ran", "passed", "task", "exit_code", "signal", "wall_ms", "cpu_ms",
                             "peak_memory_kb", "program_sha256", "code_sha256", "findings", "denials"}));
    const QJsonObject chain{{"seq", entry.seq}, {"previous", entry.previous}, {"hash", entry.hash}};
    addAll(predicate, {{"verdict", entry.verdict},
                       {"id", entry.id},
                       {"source", entry.source},
                       {"ts", entry.time.isEmpty() ? timeNow() : entry.time},
                       {"chain", entry.seq > 0 ? chain : QJsonValue()}});
    if (entry.content)
        addAll(predicate, hashesOf(*entry.content, entry.body["stdin_cut"].toBool()));
    return {"run", subjectOf(entry), predicate};
}

Statement decisionStatement(const Decision& decision, const RunRecord& evidence,
                            const std::optional<Head>& before)
{
    QJsonObject predicate = circumstancesOf(runEntry(evidence, {}, false));
    addAll(predicate, decision.toJson());
    // It could quote the program, and has to be forgettable.
    predicate.remove("comment");
    predicate.insert("entry", evidence.request.program.entry());
    predicate.insert("chain", before ? QJsonObject{{"seq", before->seq + 1}, {"previous", before->hash}}
                                     : QJsonValue());
    return {"decision", digestsOf(evidence.request.program), predicate};
}

Statement auditStatement(const QJsonObject& audit)
{
    const auto head = History::openToRead().and_then([](const History& history) { return history.head(); });
    QJsonObject predicate = audit;
    addAll(predicate,
           {{"ts", timeNow()},
            {"host", hostJson()},
            {"chain", head ? QJsonObject{{"seq", head->seq}, {"hash", head->hash}} : QJsonValue()}});
    return {"audit", {{"policy", audit["policy_sha256"].toString()}}, predicate};
}

Expected<QJsonObject> signedByUser(const Statement& statement)
{
    return SigningKey::loadOrMake().map([&](const SigningKey& key) { return signedReceipt(statement, key); });
}

Expected<QJsonObject> receiptOf(const RunRecord& run, const QString& source)
{
    Entry entry = runEntry(run, source, true);
    if (const auto stored =
            History::openToRead().and_then([&](const History& history) { return history.find(run.id); }))
        std::tie(entry.seq, entry.time, entry.previous, entry.hash) =
            std::tie(stored->seq, stored->time, stored->previous, stored->hash);
    return signedByUser(runStatement(entry));
}

Expected<QJsonObject> receiptOf(const History& history, const QString& reference)
{
    auto entry = history.find(reference);
    const auto takeLast = [&](const Entry& decision) {
        if (decision.id == reference)
            entry = decision;
        return decision.id != reference;
    };
    if (entry && entry->id == reference)
        history.each({.text = reference, .kind = "decision"}, takeLast);
    if (!entry)
        return failure(entry.error());
    if (entry->kind != "run") {
        if (const QJsonValue receipt = entry->body.value("receipt"); receipt.isObject())
            return receipt.toObject();
        return failure(Phrase::tr("Record %1 is unsigned, and cannot be signed afterwards.").arg(entry->seq));
    }
    return history.verify().and_then([&](const Verification& chain) -> Expected<QJsonObject> {
        if (chain.brokenAt)
            return failure(chain.message);
        Statement statement = runStatement(*entry);
        statement.predicate.insert("signed_from_history", timeNow());
        return signedByUser(statement);
    });
}

} // namespace arifos

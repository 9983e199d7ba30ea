#include "engine/report/entry_text.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/words.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"
#include "engine/signing/decisions.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos {

QString headline(const Entry& entry)
{
    const QJsonObject notes = entry.content.value_or(Content()).notes;
    if (entry.kind == "forget")
        return entry.id == "all" ? Tr::tr("All content until here was erased.")
                                 : Tr::tr("The content of this run was erased.");
    if (entry.kind == "decision") {
        const auto decision = decisionIn(entry);
        const QString comment = inertLine(notes["comment"].toString());
        QString who = decision ? describe(*decision) : QString();
        if (!entry.body.contains("receipt"))
            who += ' ' + Tr::tr("(unsigned)");
        else if (!signatureOf(entry, ownKeys()))
            who += ' ' + Tr::tr("(not signed by your key)");
        return who.trimmed() + (comment.isEmpty() ? "" : ": ") + comment;
    }
    if (entry.body["wrong_output"].toBool())
        return Tr::tr("Ran to completion, but not with the expected output.");
    if (const qint64 failed = entry.body["tests_failed"].toInteger(); failed > 0)
        return Tr::tr("%1 of %2 tests failed.").arg(failed).arg(entry.body["test_count"].toInteger());
    if (entry.verdict == nameOf(Verdict::Ok) && !entry.body["passed"].toBool(true)) {
        if (entry.body["task"] == "test")
            return Tr::tr("Not every test passed.");
        if (!entry.content)
            return Tr::tr("Ran to completion, but failed an assertion or what its case expects.");
    }
    return entry.content
               ? inertLine(inLocalWords(entry, notes["summary"].toString()))
               : Tr::tr("Not kept; code hash %1").arg(inertLine(entry.body["code_sha256"].toString(), 12));
}

QString titleOf(const Entry& entry)
{
    const QMap<QString, QString> kinds{
        {"run", Tr::tr("run")}, {"decision", Tr::tr("decision")}, {"forget", Tr::tr("forget")}};
    return inertLine(Tr::tr("Record %1, %2 %3")
                         .arg(QString::number(entry.seq), kinds.value(entry.kind, entry.kind), entry.id));
}

QString describe(const Entry& entry, qsizetype longest)
{
    QString text = titleOf(entry) + '\n' + inertLine(entry.time + ' ' + entry.source) + "\n\n" +
                   (entry.verdict.isEmpty() ? QString() : inertLine(entry.verdict) + ": ") + headline(entry) +
                   '\n';
    for (const EntryPart& part : partsOf(entry, longest))
        text += '\n' + part.title + '\n' + indented(part.text) + '\n';
    return text;
}

QList<EntryPart> partsOf(const Entry& entry, qsizetype longest)
{
    using enum EntryPart::Kind;
    Content content = entry.content.value_or(Content());
    // A decision keeps its review packed, and its code only to be searched.
    if (entry.kind == "decision")
        content = {content.notes};
    const QJsonObject& body = entry.body;
    const auto textOf = [](const QJsonValue& value) { return value.toVariant().toString(); };
    QList<EntryPart> parts;
    const auto section = [&](const QString& title, const QStringList& lines, EntryPart::Kind kind = Words) {
        if (!lines.join("").isEmpty())
            parts += {title, inert(lines.join('\n')), kind};
    };
    // The kept notes have each item's words. The body has only its kind.
    const auto items = [&](const char* key, const QString& pattern) {
        QStringList lines;
        for (const auto& item : (content.notes.contains(key) ? content.notes[key] : body[key]).toArray()) {
            QMap<QString, QString> fields;
            for (const QString& name : item.toObject().keys())
                fields.insert(name, textOf(item.toObject().value(name)));
            for (const char* words : {"message", "detail", "reason"})
                fields[words] = inLocalWords(entry, fields[words]);
            lines += inertLine(filledIn(pattern, fields), 600);
        }
        return lines;
    };
    const auto excerpt = [&](const QByteArray& bytes) {
        return QStringList(decodeUtf8(bytes.left(longest)) + (bytes.size() > longest ? "…" : ""));
    };
    section(Tr::tr("Findings"), items("findings", "{{line}}:{{column}} {{severity}} {{rule}}  {{message}}"));
    section(Tr::tr("Left out"), items("left_out", "{{line}}-{{last_line}}  {{reason}}"));
    section(Tr::tr("Denials"), items("denials", "{{kind}} ×{{count}}, {{witness}}  {{detail}}"), Fault);
    section(Tr::tr("Files"), items("files", "{{mode}} {{path}}"));
    section(Tr::tr("Arguments"), {shellQuoted(content.notes["args"].toVariant().toStringList())});
    section(Tr::tr("Input files"), items("inputs", "{{path}}  {{size}} B"));
    QStringList changes;
    for (const Change& change : listFrom(content.notes["changes"], Change::fromJson))
        changes += change.sentence().local();
    section(Tr::tr("What it did to the files"), changes);
    section(Tr::tr("Tests"), items("tests", "{{state}}  {{name}}  {{message}}"));
    section(Tr::tr("Code"), excerpt(content.code), Source);
    const Files modules = filesIn(content.notes, "modules").value_or(Files());
    for (auto file = modules.begin(); file != modules.end(); ++file)
        section(inertLine(file.key()), excerpt(*file), Literal);
    section(body["stdin_cut"].toBool() ? Tr::tr("stdin, cut at %1").arg(describe(kMaxKeptInput)) : "stdin",
            excerpt(content.input), Literal);
    section("stdout", excerpt(content.out), Literal);
    section(Tr::tr("Expected output"), excerpt(content.notes["expected_stdout"].toString().toUtf8()),
            Literal);
    section(Tr::tr("Expected value"), excerpt(content.notes["expected_value"].toString().toUtf8()), Literal);
    section(Tr::tr("Expected ending"),
            {inert(ExpectedEnding::fromJson(content.notes).value_or(ExpectedEnding()).text())}, Literal);
    section(Tr::tr("The agent's note"), {inertLine(content.notes["note"].toString(), 2000)});
    section("stderr", excerpt(content.err), Literal);

    if (const auto decision = decisionIn(entry)) {
        QStringList runs;
        for (const Decision::Run& run : decision->runs)
            runs += inertLine(run.id) + "  " + nameOf(run.verdict) + ", " +
                    (run.passed ? Tr::tr("passed") : Tr::tr("not passed"));
        section(Tr::tr("Cases"), {decision->cases.total() > 0 ? describe(decision->cases) : Tr::tr("None.")});
        QStringList reported;
        if (decision->tests.total() > 0)
            reported += Tr::tr("Tests: %1").arg(describe(decision->tests));
        if (const auto& counts = decision->coverage)
            reported +=
                Phrase::tr("%1 of %2 statements ran").arg(counts->executed, counts->statements).local();
        for (const Decision::Ability& effect : decision->effects) {
            reported += (effect.reached ? Tr::tr("line %1, which ran, can %2")
                                        : Tr::tr("line %1, which never ran, can %2"))
                            .arg(QString::number(effect.line), abilityOf(effect.kind).local());
        }
        section(Tr::tr("Reported from inside"), reported);
        section(Tr::tr("The runs that it rests on"), runs);
        const auto statement = signatureOf(entry, ownKeys());
        section(Tr::tr("Signature"),
                {statement ? Tr::tr("It holds, under your key.") : statement.error().message.local()},
                statement ? Words : Fault);
    }

    if (entry.kind == "run") {
        const QJsonArray checks = entry.setting["checks"].toArray();
        const auto matched = std::count_if(checks.begin(), checks.end(),
                                           [](const QJsonValue& check) { return check["ok"].toBool(); });
        const QJsonObject versions = entry.setting["versions"].toObject();
        QStringList lines{
            parsePolicy(QJsonDocument(entry.setting["policy"].toObject()).toJson())
                .map(describeLeaning)
                .value_or(QString()),
            Tr::tr("%1 of %2 rows of the read-back matched").arg(matched).arg(checks.size()),
            Tr::tr("%1 ms of wall time, %2 ms of CPU time")
                .arg(textOf(body["wall_ms"]), textOf(body["cpu_ms"])),
            Tr::tr("%1 of memory at the peak").arg(describe(kibibytes(body["peak_memory_kb"].toInteger())))};
        for (auto version = versions.begin(); version != versions.end(); ++version)
            lines += version.key() + ' ' + textOf(version.value());
        section(Tr::tr("The jail"), lines);
    }
    section(Tr::tr("SHA-256 of the program"), {textOf(body["program_sha256"])}, Literal);
    if (body["code_sha256"] != body["program_sha256"])
        section(Tr::tr("SHA-256 of the code"), {textOf(body["code_sha256"])}, Literal);
    section(Tr::tr("SHA-256 of the policy"), {textOf(body["policy_sha256"])}, Literal);
    section(Tr::tr("Hash of this record"), {entry.hash}, Literal);
    return parts;
}

QString describe(NoRequest reason)
{
    switch (reason) {
    case NoRequest::NotARun:
        return Tr::tr("it is not a run");
    case NoRequest::NotKept:
        return Tr::tr("the program was not kept");
    case NoRequest::InputCut:
        return Tr::tr("only the first %1 of the input were kept").arg(describe(kMaxKeptInput));
    case NoRequest::FilesCut:
        return Tr::tr("its files take more than the %1 that is kept").arg(describe(kMaxKeptFiles));
    case NoRequest::Unreadable:
        break;
    }
    return Tr::tr("the record cannot be read");
}

QString formatFinding(const QString& file, const Finding& finding, int line)
{
    return QStringLiteral("%1:%2:%3: %4: %5")
        .arg(inertLine(file), QString::number(line), QString::number(finding.column),
             nameOf(finding.severity), finding.message.local());
}

} // namespace arifos

#include "engine/model/case_file.h"

#include "engine/base/decode.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/json_text.h"
#include "engine/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;

/// A case that expects nothing passes on any output, so a key that was meant to expect must not go
/// unremarked.
QList<Phrase> warningsFor(const QJsonObject& object, const Case& trial)
{
    static const QStringList known{"code",           "language",       "stdin",         "expected_stdout",
                                   "expected_value", "compare",        "append",        "expected_files",
                                   "modules",        "expected_error", "expected_exit", "expected_actions",
                                   "world"};
    static const QMap<QString, QString> otherNames{{"input", "stdin"},
                                                   {"case", "cases"},
                                                   {"lang", "language"},
                                                   {"argv", "args"},
                                                   {"arguments", "args"},
                                                   {"test", "append"},
                                                   {"tests", "append"},
                                                   {"expected", "expected_stdout"},
                                                   {"expect", "expected_stdout"},
                                                   {"expected_output", "expected_stdout"},
                                                   {"expectedoutput", "expected_stdout"},
                                                   {"raises", "expected_error"},
                                                   {"throws", "expected_error"},
                                                   {"expected_exception", "expected_error"},
                                                   {"expected_exit_code", "expected_exit"},
                                                   {"expected_status", "expected_exit"},
                                                   {"output", "expected_stdout"},
                                                   {"stdout", "expected_stdout"}};
    QList<Phrase> warnings;
    for (const QString& key : object.keys()) {
        const QString meant = otherNames.value(key.toLower(), misspelledWord(key, known));
        // A record has its id under "case".
        if (!meant.isEmpty() && !object.contains(meant) && !object[key].isNull() &&
            (meant != "cases" || object[key].isArray()))
            warnings +=
                Phrase::tr("\"%1\" is passed over. Did you mean \"%2\"?").arg(inertLine(key, 40), meant);
    }
    if (const QString unused = trial.unusedExpectationIn(object); !unused.isEmpty())
        warnings += Phrase::tr("\"%1\" is passed over: \"expected_value\" goes with \"call\", and "
                               "\"expected_stdout\" without it.")
                        .arg(unused);
    return warnings;
}

} // namespace

Expected<BatchLine> parseBatchLine(const QByteArray& line, bool needsCode)
{
    const auto document = parseJson(line);
    if (!document) {
        const JsonFault& fault = document.error();
        return failure((fault.isOfSyntax
                            ? Phrase::tr("not JSON: %1 at column %2. Each case is one object on one line.")
                            : Phrase::tr("column %2: %1."))
                           .arg(fault.reason, fault.column));
    }
    const QJsonObject object = document->object();
    if (object.isEmpty() || (needsCode && !object["code"].isString()))
        return failure(Phrase::tr("expected an object with the program as a string in \"code\"."));
    return RunRequest::fromBatchJson(object).and_then([&](RunRequest request) -> Expected<BatchLine> {
        if (Bytes{request.code().size()} > kLargestProgram)
            return failure(Phrase::tr("\"code\" is larger than %1.").arg(describe(kLargestProgram)));
        const QJsonValue id = object.contains("id") ? object["id"] : QJsonValue();
        request.trial.name = id.toVariant().toString();
        return BatchLine{id, request, warningsFor(object, request.trial), object["cases"]};
    });
}

Expected<QList<Case>> casesInList(const QJsonValue& list)
{
    const QJsonArray items = list.toArray();
    if (!(list.isArray() || list.isNull() || list.isUndefined()) ||
        std::any_of(items.begin(), items.end(), [](const QJsonValue& each) { return !each.isObject(); }))
        return failure(QString(R"("cases" has to be a list of objects.)"));
    QList<Case> cases;
    for (const QJsonValue item : items) {
        const auto trial = Case::fromJson(item.toObject());
        if (!trial)
            return failure(trial.error());
        if (!trial->unusedExpectationIn(item.toObject()).isEmpty())
            return failure(
                QString(R"("expected_value" goes with "call", and "expected_stdout" without it.)"));
        if (const QList<Phrase> slips = warningsFor(item.toObject(), *trial); !slips.isEmpty())
            return failure(slips.first());
        cases.emplaceBack(*trial).name = item["id"].toVariant().toString();
    }
    return cases;
}

QByteArray CaseFile::toText() const
{
    QByteArray text;
    for (const Case& each : cases) {
        QJsonObject line = RunRequest{program, each}.toBatchJson();
        line.remove("case");
        addAll(line,
               {{"version", kFormatVersion}, {"id", each.name}, {"append", line.value("append").toString()}});
        text += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    return text;
}

Expected<CaseFile> CaseFile::read(const QString& path)
{
    return readRegularFile(path, kMaxFileBytes.count).and_then([&](const QByteArray& bytes) {
        return decodeText(bytes).and_then(fromText).map_error(
            [&](const Error& error) { return Error{inertLine(path) + ": " + error.message}; });
    });
}

Expected<CaseFile> CaseFile::fromText(const QString& text)
{
    QList<RunRequest> requests;
    Phrase warning;
    qint64 number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const auto parsed = parseBatchLine(line.toUtf8(), false);
        if (!parsed)
            return failure(Phrase::tr("line %1: %2").arg(number, parsed.error().message));
        if (warning.isEmpty() && !parsed->warnings.isEmpty())
            warning = Phrase::tr("line %1: %2").arg(number, parsed->warnings.first());
        requests += parsed->request;
        if (&requests.constLast().program.language() != &requests.constFirst().program.language())
            return failure(Phrase::tr("line %1: the cases of one program share one language.").arg(number));
    }
    if (requests.isEmpty())
        return failure(Phrase::tr("there are no cases in it."));

    const Program& first = requests.constFirst().program;
    const bool shared = std::all_of(requests.cbegin(), requests.cend(),
                                    [&](const RunRequest& each) { return each.program.runsLike(first); });
    CaseFile file{shared ? first : Program({}, first.language()), {}, warning};
    for (const RunRequest& each : std::as_const(requests)) {
        file.cases += each.trial;
        if (!shared)
            file.cases.last().appended = RunRequest{each.program, {.appended = each.trial.appended}}.code();
    }
    return file;
}

} // namespace arifos

#include "engine/model/case_file.h"

#include "engine/base/json.h"

#include <QJsonDocument>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;

} // namespace

Expected<BatchLine> parseBatchLine(const QByteArray& line)
{
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(line, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return failure(Phrase::tr("not JSON: %1 at column %2. Each case is one object on one line.")
                           .arg(error.errorString(), error.offset));
    }
    if (!object["code"].isString())
        return failure(Phrase::tr("expected an object with the program as a string in \"code\"."));
    return RunRequest::fromBatchJson(object).and_then([&](RunRequest request) -> Expected<BatchLine> {
        if (Bytes{request.code().size()} > kLargestProgram)
            return failure(Phrase::tr("\"code\" is larger than %1.").arg(describe(kLargestProgram)));
        const QJsonValue id = object.contains("id") ? object["id"] : QJsonValue();
        request.trial.name = id.toVariant().toString();
        return BatchLine{id, request};
    });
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

Expected<CaseFile> CaseFile::fromText(const QString& text)
{
    QList<RunRequest> requests;
    qint64 number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const auto parsed = parseBatchLine(line.toUtf8());
        if (!parsed)
            return failure(Phrase::tr("line %1: %2").arg(number, parsed.error().message));
        requests += parsed->request;
        if (&requests.constLast().program.language() != &requests.constFirst().program.language())
            return failure(Phrase::tr("line %1: the cases of one program share one language.").arg(number));
    }
    if (requests.isEmpty())
        return failure(Phrase::tr("there are no cases in it."));

    const Program& first = requests.constFirst().program;
    const bool shared = std::all_of(requests.cbegin(), requests.cend(),
                                    [&](const RunRequest& each) { return each.program.runsLike(first); });
    CaseFile file{shared ? first : Program({}, first.language()), {}};
    for (const RunRequest& each : std::as_const(requests)) {
        file.cases += each.trial;
        if (!shared)
            file.cases.last().appended = RunRequest{each.program, {.appended = each.trial.appended}}.code();
    }
    return file;
}

} // namespace arifos

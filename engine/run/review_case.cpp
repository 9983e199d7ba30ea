#include "engine/run/review_case.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/run/batch_case.h"

#include <QJsonDocument>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;

} // namespace

QString withAppended(const QString& program, const ReviewCase& reviewCase)
{
    if (program.isEmpty() || reviewCase.appended.isEmpty())
        return program + reviewCase.appended;
    return program + '\n' + reviewCase.appended;
}

QList<DiffLine> outputDiff(const ReviewCase& reviewCase, const Result& result)
{
    if (!reviewCase.expected)
        return {};
    return diffLines(comparableLines(*reviewCase.expected), comparableLines(decodeUtf8(result.out)));
}

QByteArray toBatchInput(const CaseSet& set)
{
    QByteArray text;
    for (const ReviewCase& each : set.cases) {
        QJsonObject line{{"version", kFormatVersion},    {"id", each.name},
                         {"language", set.language->id}, {"code", withAppended(set.program, each)},
                         {"append", each.appended},      {"stdin", each.input}};
        if (each.expected)
            line.insert("expected_stdout", *each.expected);
        text += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    return text;
}

Expected<CaseSet> fromBatchInput(const QString& text)
{
    CaseSet set;
    QStringList programs;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const auto parsed = parseCase(line.toUtf8());
        if (!parsed)
            return failure(
                Tr::tr("line %1: %2").arg(QString::number(number), parsed.error().message.local()));
        if (!set.cases.isEmpty() && parsed->language != set.language)
            return failure(Tr::tr("line %1: the cases of one program share one language.").arg(number));
        set.language = parsed->language;

        const QString code = decodeUtf8(parsed->code);
        const QString name = parsed->id.toVariant().toString();
        ReviewCase each{name.isEmpty() ? Tr::tr("Case %1").arg(set.cases.size() + 1) : name,
                        decodeUtf8(parsed->input), parsed->expected,
                        QJsonDocument::fromJson(line.toUtf8())["append"].toString()};
        QString program = code.left(std::max<qsizetype>(code.size() - each.appended.size() - 1, 0));
        if (each.appended.isEmpty() || withAppended(program, each) != code) {
            program = code;
            each.appended.clear();
        }
        programs += program;
        set.cases += each;
    }
    if (set.cases.isEmpty())
        return failure(Tr::tr("there are no cases in it."));
    if (programs.count(programs.first()) == programs.size())
        set.program = programs.first();
    else
        for (qsizetype i = 0; i < programs.size(); ++i)
            set.cases[i].appended = withAppended(programs[i], set.cases[i]);
    return set;
}

} // namespace arifos

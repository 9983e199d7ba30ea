#include "engine/review/naming.h"

#include "engine/base/text.h"
#include "engine/base/words.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kLongestName = 60;
/// A name further down than this would be a strange one to go by, and costly to look for at every key.
constexpr qsizetype kSearchedBytes = 65536;

} // namespace

QString mainDefinition(const Program& program)
{
    static const QRegularExpression scaffolding("^(_|test|check$|main$|run$|demo|example)",
                                                QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression definition(program.language().definition, QRegularExpression::MultilineOption);
    const QString text = decodeUtf8(program.text().left(kSearchedBytes));
    QStringList names;
    for (auto found = definition.globalMatch(text); found.hasNext();) {
        const QRegularExpressionMatch match = found.next();
        if (!text.mid(match.capturedEnd(), 24).contains("TestCase"))
            names += match.capturedTexts().mid(1).join(QString());
    }
    // Helpers come before what uses them.
    const auto last = std::find_if(names.crbegin(), names.crend(),
                                   [](auto& name) { return !scaffolding.match(name).hasMatch(); });
    return inertLine(last != names.crend() ? *last : names.value(0), kLongestName);
}

QString excerptOf(const QByteArray& bytes, qsizetype longest)
{
    QString text = decodeUtf8(bytes.left(4 * longest + 4));
    if (text.endsWith('\n'))
        text.chop(1);
    return inertLine(text.replace('\r', u'␍').replace('\n', " ↵ "), longest);
}

Phrase labelOf(const Case& trial)
{
    for (const QByteArray& text :
         {trial.name.toUtf8(), trial.call.toUtf8(), trial.appended, shellQuoted(trial.arguments).toUtf8(),
          trial.input, trial.files.keys().join(", ").toUtf8()}) {
        if (const QString label = excerptOf(text, kLongestName); !label.isEmpty())
            return label;
    }
    return trial.world.isEmpty() ? Phrase::tr("No input") : Phrase::tr("A world");
}

QByteArray expectationOf(const Case& trial)
{
    const QByteArray output = trial.expected.value_or(QByteArray());
    const QByteArray ending = trial.ending.text().toUtf8();
    return output + (output.isEmpty() || output.endsWith('\n') || ending.isEmpty() ? "" : "\n") + ending;
}

QByteArray resultOf(const RunRecord& record)
{
    const Case& trial = record.request.trial;
    ExpectedEnding ending = ExpectedEnding::of(record.error, record.exitCode.value_or(0));
    if (ending.isEmpty() && (trial.ending.exit || (!trial.ending.isEmpty() && trial.call.isEmpty())))
        ending.exit = 0;
    const bool showsOutput = ending.isEmpty() || (trial.expected && record.outcome != Outcome::WrongEnding);
    return expectationOf({.expected = showsOutput ? record.got() : std::nullopt, .ending = ending});
}

Phrase whyFailed(const RunRecord& record)
{
    if (record.outcome == Outcome::NoValue)
        return Phrase::tr("the program ended before the call gave a value.");
    if (record.outcome == Outcome::WrongEnding) {
        const Phrase got = record.endedInTheCase()
                               ? Phrase::tr("expected %1, got %2")
                               : Phrase::tr("expected %1 from the case, got %2 before it");
        return got.arg(excerptOf(record.request.trial.ending.text().toUtf8(), 80),
                       excerptOf(resultOf(record), 120));
    }
    const Phrase hint = record.hint();
    const auto hinted = [&](const Phrase& text, const char* between) {
        return hint.isEmpty() ? text : text + between + hint;
    };
    if (record.outcome == Outcome::WrongFile || record.outcome == Outcome::WrongActions)
        return hint;
    if (record.outcome != Outcome::WrongOutput)
        return hinted(record.summary, " ");
    const auto shown = [](const std::optional<QByteArray>& bytes) {
        const QString text = excerptOf(bytes.value_or(QByteArray()), 40);
        return text.isEmpty() ? Phrase::tr("nothing") : text;
    };
    const Phrase expected = shown(record.request.trial.expected);
    const Phrase got = shown(record.got());
    if (expected == got)
        return hinted(Phrase::tr("the output differs from what is expected."), " ");
    return hinted(Phrase::tr("expected %1, got %2").arg(expected, got), ". ");
}

} // namespace arifos

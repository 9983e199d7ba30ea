#include "engine/review/typed_case.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos {
namespace {

bool isStatement(const QString& line, const Language& language)
{
    static const QRegularExpression assigns(R"(^[^("'`]*[^=!<>("'`]=(?![=>]))");
    return assigns.match(line).hasMatch() ||
           QRegularExpression(language.statementStart).match(line).hasMatch();
}

bool isBalanced(const QString& line)
{
    return line.count('(') + line.count('[') + line.count('{') ==
           line.count(')') + line.count(']') + line.count('}');
}

} // namespace

Case caseFromTyped(const QString& text, const Language& language)
{
    static const QRegularExpression callsSomething(R"([\p{L}_$][\w$]*\(|^assert\s)",
                                                   QRegularExpression::UseUnicodePropertiesOption);
    if (callsSomething.match(text).hasMatch())
        return withCode({}, text, language);
    return {.input = text.toUtf8() + '\n'};
}

Case startingLikeLastRun(Case trial, const Review& review)
{
    SharedRecord last;
    for (const Round& round : review.rounds().first(review.roundIndex() + 1))
        last = round.run ? round.run : last;
    if (!last || last->inputWasCut)
        return trial;
    const Program& program = review.program();
    const Case& given = last->request.trial;
    if (review.policy.standIns)
        trial.world = given.world;
    if (review.policy.files) {
        trial.arguments = given.arguments;
        trial.files = given.files;
    }
    if (trial.input.isEmpty() &&
        decodeUtf8(program.text()).contains(QRegularExpression(program.language().readsInput)))
        trial.input = given.input;
    return trial;
}

QString codeOf(const Case& trial)
{
    const QString lines = decodeUtf8(trial.appended);
    return lines.isEmpty() || trial.call.isEmpty() ? lines + trial.call : lines + '\n' + trial.call;
}

Case withCode(Case trial, const QString& code, const Language& language)
{
    QStringList lines = code.trimmed().split('\n');
    QString last = lines.constLast();
    if (last.endsWith(';'))
        last.chop(1);
    // An indented line, or one that closes a bracket, belongs to the lines before it.
    const bool standsAlone =
        lines.size() == 1 || (!last.isEmpty() && !last.front().isSpace() && isBalanced(last));
    const bool isCall = standsAlone && !isStatement(last, language);
    trial.call = isCall ? last : QString();
    if (isCall)
        lines.removeLast();
    trial.appended = lines.join('\n').toUtf8();
    return trial;
}

Case withExpectation(Case trial, const QString& typed, const SharedRecord& last)
{
    static const QRegularExpression ending(
        R"((?:\A|(?<=\n))\h*(?|(?:[Rr]aises?|[Tt]hrows?)\h+([\w.$]+(?::.*)?)(?:\nexit (\d{1,3}))?|()[Ee]xits?\h+(\d{1,3}))\s*\z)");
    static const QRegularExpression bareError(R"(\A\s*[\w.]*(?:Error|Exception)(?::.*)?\s*\z)");
    const bool isPrinted =
        last && last->got() && trial.compare.matches(typed.toUtf8(), last->got().value_or(""));
    QString output = typed;
    trial.ending = {};
    if (const auto found = ending.match(typed); found.hasMatch() && !isPrinted) {
        trial.ending.error = found.captured(1).trimmed();
        if (found.capturedLength(2) > 0)
            trial.ending.exit = std::min(found.captured(2).toInt(), 255);
        output.truncate(found.capturedStart());
    } else if (!isPrinted && typed.contains(bareError) &&
               (!trial.call.isEmpty() || (last && !last->error.text.isEmpty()))) {
        trial.ending.error = std::exchange(output, {}).trimmed();
    }
    const bool hasNoValue = !trial.call.isEmpty() && !trial.ending.error.isEmpty();
    trial.expected = output.isEmpty() || hasNoValue ? std::nullopt : std::optional(output.toUtf8());
    return trial;
}

std::optional<Case> expectingResult(const RunRecord& record)
{
    RunRecord kept = record;
    Case& trial = kept.request.trial;
    trial.ending = ExpectedEnding::of(record.error, record.exitCode.value_or(0));
    // What was printed on the way to an error is not its point.
    trial.expected = trial.ending.error.isEmpty() ? record.got() : std::nullopt;
    trial.expectedFiles = contentsOf(record.changes);
    if (!trial.world.isEmpty()) {
        trial.world = trial.world.vouchedFor();
        trial.expectedActions = record.trace.transcript.calls();
    }
    kept.settle();
    return kept.passed() ? std::optional(trial) : std::nullopt;
}

} // namespace arifos

#include "engine/model/record.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRandomGenerator>
#include <array>

namespace arifos {
namespace {

/// The lines with their white space and their ends made visible, for a comparison in which those count.
QStringList exactLines(const QByteArray& bytes)
{
    QStringList lines =
        decodeUtf8(bytes).replace('\r', u'␍').replace('\t', u'⇥').replace('\n', "↵\n").split('\n');
    if (lines.constLast().isEmpty())
        lines.removeLast();
    for (QString& line : lines) {
        for (qsizetype at = line.size() - (line.endsWith(u'↵') ? 2 : 1); at >= 0 && line[at] == ' '; --at)
            line[at] = u'·';
    }
    return lines;
}

bool allTestsPassed(const Trace& trace)
{
    return trace.testsEnded &&
           std::all_of(trace.tests.begin(), trace.tests.end(), std::mem_fn(&TestResult::passed));
}

} // namespace

void RunRecord::settle()
{
    const Case& trial = request.trial;
    const std::optional<QByteArray> result = got();
    const bool expectsEnding = !trial.ending.isEmpty();
    // A denial and a limit have verdicts of their own, so nothing that is expected excuses them.
    if (verdict != Verdict::Ok && !(verdict == Verdict::Error && expectsEnding))
        outcome = Outcome::Failed;
    else if (expectsEnding && !(trial.ending.matches(error, exitCode.value_or(0)) && endedInTheCase()))
        outcome = Outcome::WrongEnding;
    else if (!result && (trial.expected || !expectsEnding))
        outcome = Outcome::NoValue;
    else if (caseUnfinished && !expectsEnding)
        outcome = Outcome::Unfinished;
    else if (trial.expected && !trial.compare.matches(*trial.expected, result.value_or("")))
        outcome = Outcome::WrongOutput;
    else if (!wrongFile().isEmpty())
        outcome = Outcome::WrongFile;
    else if (trial.expectedActions && !trace.transcript.differenceFrom(*trial.expectedActions).isEmpty())
        outcome = Outcome::WrongActions;
    else if (failedAssertions > 0 || (request.task == Task::Test && !allTestsPassed(trace)))
        outcome = Outcome::AssertionFailed;
    else
        outcome = Outcome::Passed;
}

bool RunRecord::endedInTheCase() const
{
    const auto start = request.caseStart();
    if (!start || (error.text.isEmpty() && !caseUnfinished && got()))
        return true;
    const Case& trial = request.trial;
    const auto endsIn = [](const QByteArray& text) {
        return text.count('\n') + text.count('\r') - text.count("\r\n");
    };
    qsizetype first = endsIn(request.code().first(*start)) + 1;
    // The call comes after the added lines, and after one line that opens its printing.
    if (!trial.call.isEmpty())
        first += (trial.appended.isEmpty() ? 0 : endsIn(trial.appended + '\n')) + 1;
    return leftAtLine >= first;
}

std::optional<QByteArray> RunRecord::fileAfter(const QString& path) const
{
    bool wasMoved = false;
    for (const Change& change : changes) {
        if (change.path == path)
            return change.content;
        wasMoved |= change.from == path;
    }
    const Files before = request.startingFiles();
    return !wasMoved && before.contains(path) ? std::optional(before[path]) : std::nullopt;
}

QString RunRecord::wrongFile() const
{
    const Files& expected = request.trial.expectedFiles;
    for (auto file = expected.begin(); file != expected.end(); ++file) {
        const auto content = fileAfter(file.key());
        const bool areText = content && survivesAsText(*content) && survivesAsText(*file);
        if (areText ? !request.trial.compare.matches(*file, *content) : content != *file)
            return file.key();
    }
    return {};
}

void RunRecord::addOutput(Stream stream, const QByteArray& bytes)
{
    (stream == Stream::Out ? out : err) += bytes;
    const qsizetype side = stream == Stream::Out ? 0 : 1;
    while (turns.size() < kMaxTurns && (turns.isEmpty() || (turns.size() - 1) % 2 != side))
        turns += 0;
    if (turns.size() < kMaxTurns)
        turns.last() += bytes.size();
}

QList<std::pair<Stream, QByteArray>> RunRecord::output() const
{
    QList<std::pair<Stream, QByteArray>> pieces;
    std::array<QByteArrayView, 2> rest{out, err};
    const auto take = [&](size_t side, qint64 most) {
        QByteArrayView& bytes = rest.at(side);
        const qint64 size = std::clamp<qint64>(most, 0, bytes.size());
        if (size > 0)
            pieces.emplace_back(side == 0 ? Stream::Out : Stream::Err, bytes.first(size).toByteArray());
        bytes = bytes.sliced(size);
    };
    for (qsizetype turn = 0; turn < turns.size(); ++turn)
        take(turn % 2, turns[turn]);
    take(0, out.size());
    take(1, err.size());
    return pieces;
}

std::optional<QByteArray> RunRecord::got() const
{
    if (request.trial.call.isEmpty())
        return out;
    const QByteArray mark = QByteArray("\n") + kValueMark;
    const qsizetype at = out.lastIndexOf(mark);
    if (at < 0)
        return std::nullopt;
    const QByteArray value = out.sliced(at + mark.size());
    return value.endsWith('\n') ? value.chopped(1) : value;
}

QList<DiffLine> RunRecord::mismatch() const
{
    if (outcome != Outcome::WrongOutput && outcome != Outcome::WrongFile)
        return {};
    const auto linesOf = [this](const std::optional<QByteArray>& bytes) {
        return request.trial.compare.kind == Comparison::Kind::Exact
                   ? exactLines(bytes.value_or(QByteArray()))
                   : comparableLines(decodeUtf8(bytes.value_or(QByteArray()))).replaceInStrings("\r", "␍");
    };
    if (outcome == Outcome::WrongOutput)
        return diffLines(linesOf(request.trial.expected), linesOf(got()));
    const QString path = wrongFile();
    return diffLines(linesOf(request.trial.expectedFiles[path]), linesOf(fileAfter(path)));
}

Phrase RunRecord::hint() const
{
    if (outcome == Outcome::WrongFile) {
        const QString path = wrongFile();
        return (fileAfter(path) ? Phrase::tr("The file %1 is not as expected.")
                                : Phrase::tr("The expected file %1 is not there."))
            .arg(inertLine(path));
    }
    if (outcome == Outcome::WrongActions)
        return trace.transcript.differenceFrom(request.trial.expectedActions.value_or(QStringList()));
    for (const Act& act : passed() ? QList<Act>() : trace.transcript.acts) {
        if (act.isUnanswered && (act.isCall() || act.kind == Act::Kind::Other))
            return Phrase::tr("Nothing in the world answers %1.").arg(act.text());
    }
    const bool mayBeTheInput = outcome == Outcome::WrongOutput || (verdict == Verdict::Error && !passed());
    if (!mayBeTheInput || !request.trial.input.contains("\r\n"))
        return {};
    return Phrase::tr("The lines of the input end in CR LF, and the program gets the CR (␍) too.");
}

QString titleOf(const RunRecord& record)
{
    if (record.problem && record.problem->code == HostProblem::Code::Input)
        return Tr::tr("The policy does not take this input");
    switch (record.outcome) {
    case Outcome::WrongEnding:
        return Tr::tr("Wrong ending");
    case Outcome::NoValue:
        return Tr::tr("The call gave no value");
    case Outcome::Unfinished:
        return Tr::tr("Ended too early");
    case Outcome::WrongOutput:
        return Tr::tr("Wrong output");
    case Outcome::WrongFile:
        return Tr::tr("Wrong file");
    case Outcome::WrongActions:
        return Tr::tr("Wrong actions");
    case Outcome::AssertionFailed:
        return Tr::tr("Assertion failed");
    case Outcome::Passed:
        return record.verdict == Verdict::Ok ? titleOf(record.verdict) : Tr::tr("Failed as expected");
    case Outcome::Failed:
        break;
    }
    return titleOf(record.verdict);
}

Phrase verdictWithSummary(const RunRecord& record)
{
    return nameOf(record.verdict) + ": " + record.summary;
}

int exitStatus(const RunRecord& record)
{
    switch (record.verdict) {
    case Verdict::Ok:
        return 0;
    case Verdict::Error:
        return record.exitCode.value_or(1);
    case Verdict::SyntaxError:
        return 1;
    case Verdict::Rejected:
    case Verdict::Violation:
        return 126;
    case Verdict::Timeout:
    case Verdict::MemoryLimit:
    case Verdict::TmpLimit:
    case Verdict::OutputLimit:
        return 137;
    case Verdict::Crashed:
        return 128 + record.signal.value_or(0);
    case Verdict::Stopped:
        return 130;
    case Verdict::JailFailure:
        break;
    }
    return kUsageStatus;
}

QString newRunId()
{
    return QString::number(QRandomGenerator::system()->generate64() >> 16U, 16).rightJustified(12, '0');
}

} // namespace arifos

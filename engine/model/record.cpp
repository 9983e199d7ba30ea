#include "engine/model/record.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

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

} // namespace

void RunRecord::settle()
{
    const Case& trial = request.trial;
    const std::optional<QByteArray> result = got();
    if (verdict != Verdict::Ok)
        outcome = Outcome::Failed;
    else if (!result)
        outcome = Outcome::NoValue;
    else if (caseUnfinished)
        outcome = Outcome::Unfinished;
    else if (trial.expected && !trial.compare.matches(*trial.expected, *result))
        outcome = Outcome::WrongOutput;
    else
        outcome = failedAssertions > 0 ? Outcome::AssertionFailed : Outcome::Passed;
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
    if (outcome != Outcome::WrongOutput)
        return {};
    const auto linesOf = [this](const std::optional<QByteArray>& bytes) {
        return request.trial.compare.kind == Comparison::Kind::Exact
                   ? exactLines(bytes.value_or(QByteArray()))
                   : comparableLines(decodeUtf8(bytes.value_or(QByteArray()))).replaceInStrings("\r", "␍");
    };
    return diffLines(linesOf(request.trial.expected), linesOf(got()));
}

Phrase RunRecord::hint() const
{
    const bool mayBeTheInput = outcome == Outcome::WrongOutput || verdict == Verdict::Error;
    if (!mayBeTheInput || !request.trial.input.contains("\r\n"))
        return {};
    return Phrase::tr("The lines of the input end in CR LF, and the program gets the CR (␍) too.");
}

QString titleOf(const RunRecord& record)
{
    switch (record.outcome) {
    case Outcome::NoValue:
        return Tr::tr("The call gave no value");
    case Outcome::Unfinished:
        return Tr::tr("Ended too early");
    case Outcome::WrongOutput:
        return Tr::tr("Wrong output");
    case Outcome::AssertionFailed:
        return Tr::tr("Assertion failed");
    case Outcome::Passed:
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

} // namespace arifos

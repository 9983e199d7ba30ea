#include "engine/model/record.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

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
    else if (trial.expected && !trial.compare.matches(*trial.expected, *result))
        outcome = Outcome::WrongOutput;
    else
        outcome = failedAssertions > 0 ? Outcome::AssertionFailed : Outcome::Passed;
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
                   : comparableLines(decodeUtf8(bytes.value_or(QByteArray())));
    };
    return diffLines(linesOf(request.trial.expected), linesOf(got()));
}

QString titleOf(const RunRecord& record)
{
    switch (record.outcome) {
    case Outcome::NoValue:
        return Tr::tr("The call gave no value");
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

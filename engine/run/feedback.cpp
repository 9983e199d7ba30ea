#include "engine/run/feedback.h"

#include "engine/base/text.h"
#include "engine/run/batch_case.h"

namespace arifos {
namespace {

// This text is for a model, so it is English in every locale.

constexpr qsizetype kMostLines = 12;

QString section(const QString& title, const QStringList& lines)
{
    if (lines.isEmpty())
        return {};
    QString text = '\n' + title + ":\n";
    for (const QString& line : lines.mid(0, kMostLines))
        text += "    " + inertLine(line, 200) + '\n';
    return lines.size() > kMostLines ? text + "    ...\n" : text;
}

QStringList rulesToRespect(const Result& result)
{
    const Policy& policy = result.policy;
    const QString bans = "Do not use: " + policy.banned[result.language->id].join(", ") + '.';
    const QString libraries = policy.packages.isEmpty() || !result.language->findPackages
                                  ? "Use only the standard library."
                                  : "Use only the standard library and: " + policy.packages.join(", ") + '.';
    QStringList rules;
    for (const Finding& finding : result.findings) {
        if (finding.rule == "ban")
            rules += bans;
        else if (finding.rule == "third-party" || finding.rule == "install")
            rules += libraries;
    }
    const QMap<Denial::Kind, QString> denied{
        {Denial::Kind::Ban, bans},
        {Denial::Kind::Network, "There is no network."},
        {Denial::Kind::Process, "Do not start other processes."},
        {Denial::Kind::Thread, "Do not start threads."},
        {Denial::Kind::Write, "Write only below /tmp."},
        {Denial::Kind::Memory, "Do not use shared memory."},
        {Denial::Kind::Syscall, "Only compute, read stdin and write stdout."},
    };
    for (const Denial& denial : result.activity.denials)
        rules += denied[denial.kind];
    const QMap<Verdict, QString> limits{
        {Verdict::Timeout, "Finish within " + describe(policy.timeout) + '.'},
        {Verdict::MemoryLimit,
         "Stay under " + describe(policy.memory) + " of memory, the interpreter included."},
        {Verdict::TmpLimit,
         QString("Keep /tmp under %1 and %2 files.").arg(describe(policy.tmpSize)).arg(kMostTmpEntries)},
        {Verdict::OutputLimit, "Print less than " + describe(policy.output) + '.'},
    };
    if (limits.contains(result.verdict))
        rules += limits[result.verdict];
    rules.removeDuplicates();
    return rules;
}

QString caseSections(const ReviewCase& tried, const Result& result)
{
    QStringList diff;
    for (const DiffLine& line : outputDiff(tried, result))
        diff += marked(line);
    return "\nFailing case: " + inertLine(tried.name) + '\n' +
           section("Lines added after the program", comparableLines(tried.appended)) +
           section("Input", comparableLines(tried.input)) + section("Output (- expected, + actual)", diff);
}

QString compose(const Result& result, const ReviewCase* tried, const QString& tally, const QString& comment)
{
    QStringList findings;
    for (const Finding& finding : result.findings)
        findings +=
            QString("line %1: %2: %3")
                .arg(QString::number(finding.line), nameOf(finding.severity), finding.message.english());
    QStringList denials;
    for (const Denial& denial : result.activity.denials)
        denials += denial.detail.english();
    const QStringList errors = comparableLines(decodeUtf8(result.err.right(8192)));
    const bool passed = passes(result, tried != nullptr ? tried->expected : std::nullopt);

    QString text = "Your " + result.language->title + " program was tried in a sandbox.\n" + tally;
    text += "Verdict: " + nameOf(result.verdict) +
            (passed || result.verdict != Verdict::Ok ? "" : ", but wrong output") + ". " +
            result.summary.english() + '\n';
    text += section("Findings", findings) + section("Denied while running", denials) +
            section("End of stderr", errors.mid(std::max<qsizetype>(errors.size() - kMostLines, 0)));
    if (tried != nullptr && !passed)
        text += caseSections(*tried, result);
    text += section("Respect this", rulesToRespect(result));
    if (!comment.trimmed().isEmpty())
        text += "\nReviewer's comment: " + comment.trimmed() + '\n';
    return passed && comment.trimmed().isEmpty() ? text
                                                 : text + "\nReply with one complete, corrected program.\n";
}

} // namespace

QString feedbackFor(const Result& result, const QString& comment)
{
    return compose(result, nullptr, {}, comment);
}

QString feedbackFor(const CaseResults& cases, const QString& comment)
{
    CaseResults failed = cases;
    failed.removeIf([](const auto& each) { return passes(each.second, each.first.expected); });
    const auto& [tried, result] = failed.isEmpty() ? cases.first() : failed.constFirst();
    return compose(result, &tried,
                   QString("%1 of %2 cases passed.\n").arg(cases.size() - failed.size()).arg(cases.size()),
                   comment);
}

} // namespace arifos

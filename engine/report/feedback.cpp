#include "engine/report/feedback.h"

#include "engine/base/text.h"
#include "engine/base/words.h"
#include "engine/review/assessment.h"
#include "engine/review/naming.h"
#include "engine/review/tracing.h"
#include "engine/review/typed_case.h"

#include <csignal>

namespace arifos {
namespace {

// This text is for a model, so it is English in every locale.

const QString kAskToMend = "\nReply with one complete, corrected program.\n";
const QString kAskForTests = "\nReply with one complete program, and tests that show this.\n";
const QString kAskForEdit =
    "\nReply with a unified diff that mends this. Do not remove, skip or loosen a test.\n";

constexpr qsizetype kMaxLines = 12;
/// The first failing cases get a few lines each, and all the others one.
constexpr qsizetype kCasesInDetail = 5;
constexpr qsizetype kLinesOfACase = 6;

QString section(const QString& title, const QStringList& lines, qsizetype most = kMaxLines)
{
    if (lines.isEmpty())
        return {};
    QString text = '\n' + title + ":\n";
    for (const QString& line : lines.mid(0, most))
        text += "    " + inertLine(line, 200) + '\n';
    return lines.size() > most ? text + "    ...\n" : text;
}

QStringList rulesToRespect(const RunRecord& result)
{
    const Policy& policy = result.policy();
    const QString bans = "Do not use: " + result.language().bansOf(policy).join(", ") + '.';
    QStringList packages = QStringList(policy.packages).replaceInStrings("?", "");
    if (!packages.isEmpty()) {
        const Language& language = result.language();
        const QStringList missing =
            language.findPackages(policy.interpreters[language.runtime().id], packages).missing;
        packages.removeIf([&](const QString& name) { return missing.contains(name); });
    }
    const QString libraries = packages.isEmpty()
                                  ? "Use only the standard library."
                                  : "Use only the standard library and: " + packages.join(", ") + '.';
    const QList doomed{Finding::Rule::Process, Finding::Rule::Network, Finding::Rule::SharedMemory};
    QStringList rules;
    for (const Finding& finding : result.findings) {
        if (finding.rule == Finding::Rule::Ban)
            rules += bans;
        else if (finding.rule == Finding::Rule::ThirdParty || finding.rule == Finding::Rule::Install)
            rules += libraries;
        else if (finding.rule == Finding::Rule::Placeholder)
            rules += "Give the whole program, with no comment in the place of code.";
        else if (doomed.contains(finding.rule) && result.verdict == Verdict::Violation)
            rules += "Do not use " + finding.subject + '.';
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
         QString("Keep /tmp under %1 and %2 files.").arg(describe(policy.tmpSize)).arg(kMaxTmpEntries)},
        {Verdict::OutputLimit, "Print less than " + describe(policy.output) + '.'},
    };
    if (limits.contains(result.verdict))
        rules += limits[result.verdict];
    if (result.signal == SIGSEGV)
        rules += "The stack has " + describe(policy.stack) + ": use a loop in place of deep recursion.";
    if (result.outcome == Outcome::Unfinished)
        rules += "Do not exit at the end: lines that test the program come after it.";
    return rules;
}

QString verdictLine(const RunRecord& record)
{
    if (record.outcome == Outcome::WrongEnding)
        return whyFailed(record).english() + '.';
    const QMap<Outcome, QString> reasons{{Outcome::WrongOutput, ", but wrong output"},
                                         {Outcome::WrongFile, ", but a wrong file"},
                                         {Outcome::WrongActions, ", but wrong actions"},
                                         {Outcome::NoValue, ", but it ended before the call gave a value"}};
    return (nameOf(record.verdict) + reasons[record.outcome] + ". " + record.summary.english() + ' ' +
            record.hint().english())
        .trimmed();
}

QStringList endOfStderr(const RunRecord& record, qsizetype most)
{
    const QStringList lines = comparableLines(decodeUtf8(record.err.right(8192)));
    return lines.mid(std::max<qsizetype>(lines.size() - most, 0));
}

/// `traced` may be null.
QString whatHappened(const RunRecord& record, const SharedRecord& traced)
{
    const Program& program = record.request.program;
    QStringList findings;
    for (const Finding& finding : record.findings) {
        if (finding.rule != Finding::Rule::UncalledTests)
            findings += (program.describe({finding.file, finding.line}) + ": " + nameOf(finding.severity) +
                         ": " + finding.message)
                            .english();
    }
    QStringList denials;
    for (const Denial& denial : record.activity.denials) {
        const auto action = traced ? actionBehind(denial, traced->trace) : std::nullopt;
        denials += denial.detail.english() +
                   (action ? " (" + action->target + ", " + program.describe(action->place).english() + ')'
                           : QString());
    }
    QStringList changes;
    for (const Change& change : record.changes)
        changes += change.sentence().english();
    return section("Findings", findings) + section("Denied while running", denials) +
           section("Files", changes) + section("End of stderr", endOfStderr(record, kMaxLines));
}

/// Those of one colour that the model can do something about.
QStringList reasonsFor(const Assessment& assessment, Colour colour, const Program& program)
{
    QStringList lines;
    for (const Reason& reason : assessment.reasons) {
        using enum Reason::Kind;
        // A failing case gets a section of its own.
        if (reason.colour() == colour && reason.step() != Reason::Step::Run && reason.kind != CaseFailed &&
            reason.kind != Untraceable && reason.kind != MutantsLeft && reason.kind != MadeUp &&
            reason.kind != NoStandIn && reason.kind != TestCannotRun && reason.kind != NotExercised &&
            reason.kind != TypesUnknown)
            lines += reason.sentence(program).english();
    }
    return lines;
}

/// Each call once, with what the program now gives for it.
QStringList testsToAdd(const Review& review)
{
    QStringList lines;
    const auto mutation = review.currentMutation();
    for (const Survivor& gap : mutation ? mutation->gaps() : QList<Survivor>()) {
        if (gap.proof)
            lines += gap.call() +
                     (!gap.proof->ending.isEmpty() ? " raises "
                      : gap.proof->call.isEmpty()  ? " prints "
                                                   : " returns ") +
                     gap.got;
    }
    lines.removeDuplicates();
    return lines;
}

QString countsOf(const Assessment& assessment)
{
    const auto count = [](const Tally& tally, const QString& what) {
        if (tally.total() == 0)
            return QString();
        return QString("%1 of %2 %3 passed").arg(tally.passed).arg(tally.total()).arg(what) +
               (tally.unchecked > 0 ? QString(", and %1 checked nothing.\n").arg(tally.unchecked) : ".\n");
    };
    const Coverage& coverage = assessment.traces.coverage;
    return count(assessment.cases, "cases") + count(assessment.tests, "tests") +
           (coverage.isKnown ? describe(coverage).english() + ".\n" : QString());
}

QStringList caughtIn(const TraceSummary& traces, const Program& program)
{
    QStringList caught;
    for (const Caught& error : traces.caught)
        caught += (error.place.line > 0 ? program.describe(error.place).english() + ": " : QString()) +
                  error.type + ": " + error.message;
    return caught;
}

QString feedbackOnChange(const Assessment& assessment, const Program& program)
{
    const QStringList wrong = reasonsFor(assessment, Colour::Red, program);
    const QStringList doubts = reasonsFor(assessment, Colour::Amber, program);
    return "Your change was tried in a sandbox, with the project's own tests.\n" + countsOf(assessment) +
           section("What is wrong with it", wrong) +
           section("What is not shown to be right", doubts, 2 * kMaxLines) +
           (wrong.isEmpty() && doubts.isEmpty() ? QString() : kAskForEdit);
}

QString headingOf(const Case& trial, qsizetype index)
{
    const bool isBare =
        trial.name.isEmpty() && codeOf(trial).isEmpty() && trial.input.isEmpty() && !trial.needsFiles();
    return "Failing case: " +
           (isBare ? QString("number %1, with no input").arg(index + 1) : labelOf(trial).english());
}

/// `isTold` when the text already says how this run ended.
QString caseInDetail(const QString& heading, const RunRecord& record, bool isTold)
{
    const Case& trial = record.request.trial;
    const auto unlessInHeading = [&](const QString& title, const QString& text) {
        return heading.endsWith(": " + text.trimmed()) ? QString()
                                                       : section(title, comparableLines(text), kLinesOfACase);
    };
    QStringList diff;
    for (const DiffLine& line : record.mismatch())
        diff += marked(line);
    QString compared = trial.call.isEmpty() ? "Output" : "Value";
    if (record.outcome == Outcome::WrongFile)
        compared = inertLine(record.wrongFile());
    const bool tellsEnding = !isTold && (record.outcome != Outcome::WrongOutput || !record.hint().isEmpty());
    return '\n' + heading + '\n' + (tellsEnding ? "Verdict: " + verdictLine(record) + '\n' : QString()) +
           unlessInHeading("Lines added after the program", codeOf(trial)) +
           unlessInHeading("Arguments", shellQuoted(trial.arguments)) +
           section("Input files", trial.files.keys(), kLinesOfACase) +
           unlessInHeading("Input", decodeUtf8(trial.input.left(8192))) +
           section(compared + " (- expected, + actual)", diff, kLinesOfACase);
}

QString caseInBrief(const QString& heading, const RunRecord& record)
{
    if (record.outcome != Outcome::WrongOutput)
        return heading + ": " + verdictLine(record) + '\n';
    return heading + ": expected " + excerptOf(record.request.trial.expected.value_or(""), 60) + ", got " +
           excerptOf(record.got().value_or(""), 60) + '\n';
}

} // namespace

QString feedbackFor(const Review& review)
{
    const Assessment assessment = assess(review);
    const Program& program = review.program();
    if (assessment.compared && assessment.hasEvidence)
        return withComment(feedbackOnChange(assessment, program), review.round().comment);
    const QStringList doubts = reasonsFor(assessment, Colour::Amber, program);
    if (!assessment.hasEvidence && !assessment.has(Reason::Kind::CallFails))
        return {};

    const QString subject = program.language().title + " program";
    const QString wrong =
        section("What is wrong with your " + subject, reasonsFor(assessment, Colour::Red, program));
    QString text = assessment.colour() != Colour::Red ? "Your " + subject + " was tried in a sandbox.\n"
                   : wrong.isEmpty()                  ? "Your " + subject + " failed a case.\n"
                                                      : wrong.sliced(1) + '\n';
    text += countsOf(assessment);
    SharedRecord first = assessment.hasEvidence ? assessment.record : nullptr;
    // An error that was expected is nothing to mend.
    if (first && first->passed() && first->verdict != Verdict::Ok)
        first.reset();
    const bool tellsVerdict = first && (first->verdict != Verdict::Ok || assessment.colour() != Colour::Red);
    if (first)
        text += (tellsVerdict ? "\nVerdict: " + verdictLine(*first) + '\n' : QString()) +
                whatHappened(*first, review.traceOf(first));

    qsizetype told = 0;
    for (qsizetype index = 0; index < review.cases().size(); ++index) {
        const SharedRecord record = review.currentResult(index);
        // A program that does not get past the check fails every case in the same way.
        if (review.stateOfCase(index) != CaseState::Failed ||
            (!record->ran && first && record->summary == first->summary))
            continue;
        const QString heading = headingOf(review.cases()[index], index);
        text += told < kCasesInDetail ? caseInDetail(heading, *record, tellsVerdict && record == first)
                                      : (told == kCasesInDetail ? "\n" : "") + caseInBrief(heading, *record);
        ++told;
    }

    QStringList rules;
    for (const SharedRecord& record : review.currentRecords())
        rules += rulesToRespect(*record);
    rules.removeDuplicates();
    text += section("What is not shown to be right", doubts) +
            section("Tests to add. Where one of these results is wrong, mend the program", testsToAdd(review),
                    2 * kMaxLines) +
            section("Errors that it caught and went on from", caughtIn(assessment.traces, program)) +
            section("Respect this", rules);
    if (assessment.failed() || assessment.has(Reason::Kind::CallFails) ||
        std::any_of(assessment.reasons.begin(), assessment.reasons.end(),
                    [](auto& each) { return each.step() == Reason::Step::Handle; }))
        text += kAskToMend;
    else if (!doubts.isEmpty())
        text += kAskForTests;
    return withComment(text, review.round().comment);
}

QString withComment(QString feedback, const QString& comment)
{
    if (comment.trimmed().isEmpty())
        return feedback;
    const QString ask = feedback.startsWith("Your change") ? kAskForEdit : kAskToMend;
    for (const QString& request : {kAskToMend, kAskForTests, kAskForEdit})
        feedback.chop(feedback.endsWith(request) ? request.size() : 0);
    return feedback + "\nReviewer's comment: " + comment.trimmed() + '\n' + ask;
}

} // namespace arifos

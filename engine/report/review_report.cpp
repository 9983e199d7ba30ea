#include "engine/audit/catalogue.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/words.h"
#include "engine/report/change_text.h"
#include "engine/report/frame.h"
#include "engine/report/rehearsal_text.h"
#include "engine/report/trace_text.h"
#include "engine/review/deciding.h"
#include "engine/review/naming.h"
#include "engine/review/typed_case.h"
#include "engine/signing/decisions.h"
#include "engine/signing/statements.h"

namespace arifos {
namespace {

using namespace html;

constexpr qsizetype kLongestSource = 200'000;
constexpr qsizetype kMaxRowsShown = 200;

Html coloured(const QString& text, Colour colour)
{
    return colour == Colour::Amber ? Html::element("b", {"⚠ " + text}, " class=doubtful")
                                   : status(text, colour == Colour::Green);
}

Html headlineOf(const Assessment& assessment, const Program& program)
{
    return coloured(inertLine(assessment.title() + " — " + assessment.sentence(program).local(), 400),
                    assessment.colour());
}

Html reasonsOf(const Assessment& assessment, const Program& program)
{
    Rows rows;
    for (const Reason& reason : assessment.reasons)
        rows += {coloured(reason.code(), reason.colour()), inertLine(reason.sentence(program).local(), 600)};
    return rows.isEmpty() ? Html("") : section(Tr::tr("Reasons"), table({}, {28, 72}, rows));
}

/// A record has no time of its own.
QString timeOf(const RunRecord& run)
{
    return History::openToRead()
        .and_then([&](const History& history) { return history.find(run.id); })
        .map([](const Entry& entry) { return inUtc(QDateTime::fromString(entry.time, Qt::ISODateWithMs)); })
        .value_or(Tr::tr("Not known: the run is not in the history."));
}

Rows factsOf(const Review& review, const Assessment& assessment)
{
    const Program& program = review.program();
    const TraceSummary& traces = assessment.traces;
    Rows facts;
    if (const auto& decision = review.round().decision) {
        facts += {Tr::tr("When"), inUtc(decision->time)};
        if (!decision->comment.isEmpty())
            facts += {Tr::tr("Comment"), inertLine(decision->comment, 400)};
        facts += {Tr::tr("Evidence"), headlineOf(assessment, program)};
    } else {
        facts += {Tr::tr("Decision"), Tr::tr("None yet. Run by %1.").arg(loginName())};
    }
    facts +=
        {Tr::tr("Program"),
         together({review.source.isEmpty()
                       ? program.language().title
                       : Tr::tr("%1, from %2").arg(program.language().title, inertLine(review.source, 80)),
                   literal("SHA-256 " + program.sha256())})};
    facts += {Tr::tr("When it ran"), timeOf(*assessment.record)};
    for (const auto& [heading, text] : changeLines(review, assessment))
        facts += {heading, text};
    if (!review.cases().isEmpty())
        facts += {Tr::tr("Cases"), describe(review.tally())};
    if (!traces.tests.isEmpty())
        facts += {Tr::tr("Tests"), describe(traces.testTally())};
    facts +=
        {Tr::tr("Lines"), traces.coverage.isKnown
                              ? Tr::tr("%1, as reported from inside").arg(describe(traces.coverage).local())
                              : Tr::tr("Not known: the program was not traced.")};
    if (const auto rehearsal = review.currentRehearsal(); rehearsal && !rehearsal->scenes.isEmpty())
        facts += {Tr::tr("Would"), together({rehearsal->summary(), small(headingOf(*rehearsal))})};
    if (const auto mutation = review.currentMutation(); mutation && mutation->mutants > 0)
        facts += {Tr::tr("Mutants"), mutation->summary().local()};
    if (!traces.effects.isEmpty())
        facts += {Tr::tr("Can"), abilitiesOf(traces.effects, program)};
    if (!assessment.record->changes.isEmpty())
        facts += {Tr::tr("Files"), describe(assessment.record->changes)};
    return facts;
}

Html rehearsalOf(const Review& review)
{
    const auto rehearsal = review.currentRehearsal();
    Rows rows;
    for (const auto& [act, scene] :
         rehearsal ? rehearsal->acts().mid(0, kMaxRowsShown) : QList<std::pair<Act, qsizetype>>())
        rows += {cellsOf(act).join(' '), review.program().describe(act.place),
                 scene == 0 ? Tr::tr("When all goes well")
                            : Tr::tr("when %1").arg(rehearsal->scenes[scene].when.local())};
    return rows.isEmpty()
               ? Html("")
               : section(Tr::tr("What it would do, against stand-ins"),
                         table({Tr::tr("It would"), Tr::tr("Where"), Tr::tr("When")}, {54, 14, 32}, rows));
}

Html gapsOf(const Review& review)
{
    const auto mutation = review.currentMutation();
    Rows rows;
    for (const Survivor& gap : mutation ? mutation->gaps().mid(0, kMaxRowsShown) : QList<Survivor>())
        rows += {review.program().describe(gap.place), gap.sentence()};
    return rows.isEmpty() ? Html("")
                          : section(Tr::tr("Mistakes that the tests would miss"),
                                    table({Tr::tr("Where"), Tr::tr("Proof")}, {18, 82}, rows));
}

Html inputOf(const Case& trial)
{
    QList<Html> parts;
    const auto add = [&](const QString& title, const QByteArray& bytes) {
        if (!bytes.isEmpty())
            parts << (title.isEmpty() ? Html("") : small(title)) << excerpt(bytes);
    };
    if (!trial.name.isEmpty())
        parts += Html::element("b", {inertLine(trial.name, 80)});
    add({}, codeOf(trial).toUtf8());
    add(Tr::tr("Arguments"), shellQuoted(trial.arguments).toUtf8());
    add(Tr::tr("Input files"), trial.files.keys().join('\n').toUtf8());
    add("stdin", trial.input);
    return parts.isEmpty() ? Html(labelOf(trial).local()) : together(parts);
}

QList<Html> rowOfCase(const Review& review, qsizetype index)
{
    const Case& trial = review.cases()[index];
    const SharedRecord record = review.currentResult(index);
    QList<Html> expected{trial.expected || !trial.ending.isEmpty() ? excerpt(expectationOf(trial))
                                                                   : Html("")};
    QList<Html> got{record ? excerpt(trial.ending.isEmpty() ? record->got().value_or("") : resultOf(*record))
                           : Html("")};
    // A wrong file is always among those that are shown.
    QStringList paths = trial.expectedFiles.keys().mid(0, 2);
    if (record && !record->wrongFile().isEmpty() && !paths.contains(record->wrongFile()))
        paths.last() = record->wrongFile();
    for (const QString& path : std::as_const(paths)) {
        expected << small(inertLine(path, 80)) << excerpt(trial.expectedFiles[path]);
        if (const auto content = record ? record->fileAfter(path) : std::nullopt)
            got << small(inertLine(path, 80)) << excerpt(*content);
    }
    Html result = status(Tr::tr("Not run"), false);
    if (review.stateOfCase(index) == CaseState::Unchecked)
        result = Tr::tr("Nothing expected");
    else if (record)
        result = together(
            {status(titleOf(*record), record->passed()),
             small(record->verdict == Verdict::Ok ? record->hint().local() : record->summary.local()),
             small(record->changes.isEmpty() ? QString()
                                             : Tr::tr("Files") + ": " + describe(record->changes))});
    return {inputOf(trial), together(expected), together(got), result};
}

Html casesOf(const Review& review)
{
    Rows rows;
    for (qsizetype index = 0; index < review.cases().size(); ++index)
        rows += rowOfCase(review, index);
    return rows.isEmpty()
               ? Html("")
               : section(Tr::tr("Cases"),
                         table({Tr::tr("Input"), Tr::tr("Expected"), Tr::tr("Got"), Tr::tr("Result")},
                               {32, 24, 24, 20}, rows));
}

Html testsOf(const TraceSummary& traces, const Program& program)
{
    Rows rows;
    for (const TestResult& test : traces.tests) {
        // A project may have thousands.
        if (program.project() != nullptr && test.passed())
            continue;
        rows += {together({test.name,
                           small(test.place.line > 0 ? program.describe(test.place).local() : QString())}),
                 status(titleOf(test.state), test.passed()), test.message};
    }
    return rows.isEmpty() ? Html("")
                          : section(Tr::tr("Tests, as reported from inside"), table({}, {35, 17, 48}, rows));
}

Html sourceOf(const Program& program, const QString& path, const TraceSummary& traces)
{
    const QByteArray text = program.textOf(path);
    QString shown = decodeUtf8(text.left(kLongestSource)).replace("\r\n", "\n");
    // Python ends a line at a lone CR too.
    if (&program.language() == &python())
        shown.replace('\r', '\n');
    QList<Html> lines;
    std::set<Place> partly;
    for (const Part& part : traces.coverage.missedParts())
        partly.insert(part.place);
    int number = 0;
    for (const QString& line : shown.chopped(shown.endsWith('\n') ? 1 : 0).split('\n')) {
        const Place place{path, ++number};
        const bool ran = traces.coverage.executed.contains(place) && !partly.contains(place);
        const bool isMissed = (!ran && traces.coverage.statements.contains(place)) || partly.contains(place);
        const QString mark = QString::number(number).rightJustified(4) + (ran        ? " ✓ "
                                                                          : isMissed ? " ✗ "
                                                                                     : "   ");
        lines << Html::element("span", {mark},
                               ran        ? " class=good"
                               : isMissed ? " class=doubtful"
                                          : " class=muted")
              << Html::element("span", {line}, isMissed ? " class=missed" : "") << "\n";
    }
    if (text.size() > kLongestSource)
        lines += whatWasCut(text.size() - kLongestSource);
    return section(
        program.modules().isEmpty() ? Tr::tr("The program") : path,
        together({traces.coverage.isKnown
                      ? small(Tr::tr("✓ ran, ✗ never ran or not all of it, as reported from inside."))
                      : Html(""),
                  Html::element("pre", lines)}));
}

Html diffOf(const ChangedFile& file, const Coverage& coverage)
{
    const QStringList before = file.before.value_or(TreeFile()).rawLines();
    const QStringList after = file.after.value_or(TreeFile()).rawLines();
    QList<Html> lines;
    qsizetype room = kLongestSource / 10;
    const auto add = [&](const QString& mark, const QString& raw, const char* look) {
        if ((room -= raw.size()) > 0)
            lines << Html::element("span", {mark + decodeUtf8(raw.toLatin1()).remove('\n').remove('\r')},
                                   look)
                  << "\n";
    };
    for (const Hunk& hunk : file.hunks) {
        for (const QString& line : before.mid(hunk.oldStart, hunk.oldCount))
            add("       - ", line, " class=muted");
        for (int line = hunk.newStart + 1; line <= hunk.newStart + hunk.newCount; ++line) {
            const bool ran = coverage.executed.contains({file.path, line});
            const bool isMissed = !ran && coverage.statements.contains({file.path, line});
            add(QString::number(line).rightJustified(4) + (ran        ? " ✓ + "
                                                           : isMissed ? " ✗ + "
                                                                      : "   + "),
                after[line - 1], isMissed ? " class=missed" : "");
        }
    }
    if (room <= 0)
        lines += whatWasCut(1 - room);
    return section(inertLine(file.path) + ' ' + file.counts(), Html::element("pre", lines));
}

Html reportedFromInside(const Review& review, const Assessment& assessment)
{
    const TraceSummary& traces = assessment.traces;
    const SharedRecord traced = review.traceOf(assessment.record);
    const Trace joined{.effects = traces.effects,
                       .actions = traced ? traced->trace.actions : QList<Action>(),
                       .caught = traces.caught};
    const QStringList lines = traceLines(joined, traces.coverage, review.program());
    return section(
        Tr::tr("Coverage, effects and actions"),
        together({small(Tr::tr("The program's own process reported this, and a hostile one can forge it.")),
                  lines.isEmpty() ? Html(Tr::tr("Nothing: the program was not traced.")) : list(lines)}));
}

Html activityOf(const RunRecord& result)
{
    Rows rows{
        {Tr::tr("Verdict"), verdictWithSummary(result)},
        {Tr::tr("Used"), Tr::tr("%1 of wall time, %2 of CPU time, %3 of memory at its peak")
                             .arg(describe(result.wall), describe(result.cpu), describe(result.peakMemory))}};
    for (const Repair& repair : result.request.intake.repairs)
        rows += {Tr::tr("Repair"),
                 Tr::tr("line %1: %2").arg(QString::number(repair.line), repair.message.local())};
    for (const LeftOut& code : result.request.intake.leftOut)
        rows += {Tr::tr("Left out"), code.sentence().local()};
    for (const Finding& finding : result.findings)
        rows += {finding.severity == Finding::Severity::Error ? Tr::tr("Error") : Tr::tr("Warning"),
                 result.request.program.describe({finding.file, finding.line}) + ": " + finding.message};
    for (const Denial& denial : result.activity.denials)
        rows += {Tr::tr("Denied"),
                 QString("%1 (%2, ×%3)")
                     .arg(denial.detail.local(), witnessOf(denial).local(), QString::number(denial.count))};
    for (const FileAccess& file : result.activity.files)
        rows +=
            {file.forWriting ? Tr::tr("Asked to write") : Tr::tr("Asked to read"), inertLine(file.path, 600)};
    for (const Change& change : result.changes)
        rows += {Tr::tr("Files"), inertLine(change.sentence().local(), 600)};
    return table({}, {22, 78}, rows);
}

Html floorsOf(const RunRecord& result)
{
    Rows rows;
    for (const Floor& floor : floors()) {
        QList<Check> checks = result.checks;
        checks.removeIf([&](const Check& check) { return floorOfCheck(check) != floor.id; });
        const auto matched = std::count_if(checks.cbegin(), checks.cend(), std::mem_fn(&Check::ok));
        rows += {floor.id, floor.claim,
                 checks.isEmpty() ? Html(Tr::tr("Not shown by this run; see the audit."))
                                  : status(Tr::tr("%1 of %2 rows matched").arg(matched).arg(checks.size()),
                                           matched == checks.size())};
    }
    return section(Tr::tr("Floors"), table({}, {8, 62, 30}, rows));
}

} // namespace

Expected<Report> reviewReport(const QString& name, const Review& review)
{
    const Assessment assessment = assess(review);
    if (!assessment.hasEvidence)
        return failure(assessment.title());
    const RunRecord& run = *assessment.record;
    const Case& trial = run.request.trial;
    const Program& program = review.program();
    const auto& decision = review.round().decision;
    const RunRecord evidence = review.evidence();

    QList<Html> details{reasonsOf(assessment, program), rehearsalOf(review), casesOf(review),
                        testsOf(assessment.traces, program), gapsOf(review)};
    for (const QString& path : program.project() == nullptr ? program.sources() : QStringList())
        details += sourceOf(program, path, assessment.traces);
    for (const ChangedFile& file :
         program.project() != nullptr ? program.project()->files.mid(0, kMaxRowsShown) : QList<ChangedFile>())
        details += diffOf(file, assessment.traces.coverage);
    const bool isOfACase = review.round().results.contains(assessment.record);
    details += {reportedFromInside(review, assessment),
                section(Tr::tr("Run %1").arg(isOfACase ? run.id + ": " + labelOf(trial).local() : run.id),
                        activityOf(run)),
                listing(Tr::tr("Arguments"), shellQuoted(trial.arguments).toUtf8()),
                listing(Tr::tr("Input files"), trial.files.keys().join('\n').toUtf8()),
                listing("stdin", trial.input),
                listing("stdout", trial.call.isEmpty() ? run.out : run.out.trimmed()),
                listing("stderr", run.err),
                floorsOf(evidence),
                evidenceOf(evidence)};
    const bool isAccepted = decision && decision->choice == Decision::Choice::Accept;
    return framed(
        {.title = Tr::tr("Review of %1").arg(inertLine(name, 80)),
         .result = decision ? Html::element("b", {describe(*decision)}) : headlineOf(assessment, program),
         .facts = factsOf(review, assessment),
         .policy = evidence.policy(),
         .interpreters = {run.language().title + ' ' + run.interpreterVersion},
         .receipt = decision ? receiptOf(*decision) : receiptOf(run, review.source),
         .receiptIsOf = decision ? Tr::tr("It states the decision, on exactly these bytes.")
                                 : Tr::tr("It states run %1, and no decision.").arg(run.id),
         .command = isAccepted ? QString("arifos-sandbox verify %1 --receipt receipt.json --key key.pem")
                                     .arg(decision->base ? "FOLDER --rev REV" : "PROGRAM")
                               : "arifos-sandbox receipt check receipt.json --key key.pem"},
        details);
}

} // namespace arifos

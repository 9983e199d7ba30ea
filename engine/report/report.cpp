#include "engine/report/report.h"

#include "engine/audit/catalogue.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/translation.h"
#include "engine/history/history.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"
#include "engine/report/trace_text.h"
#include "engine/review/naming.h"
#include "engine/review/standing.h"
#include "engine/review/typed_case.h"

#include <QDateTime>

namespace arifos {
namespace {

constexpr qsizetype kLongestExcerpt = 20'000;

/// HTML. Text becomes Html only by being escaped.
struct Html {
    Html(const QString& text) : markup(inert(text).toHtmlEscaped()) {}
    Html(const Phrase& text) : Html(text.local()) {}
    Html(const char* text) : Html(QString(text)) {}

    static Html element(const char* tag, const QList<Html>& children, const char* attributes = "")
    {
        Html html("");
        html.markup = QString("<%1%2>").arg(tag, attributes);
        for (const Html& child : children)
            html.markup += child.markup;
        html.markup += QString("</%1>\n").arg(tag);
        return html;
    }

    QString markup;
};

using Rows = QList<QList<Html>>;

Html status(const QString& text, bool good)
{
    return Html::element("b", {(good ? "✓ " : "✗ ") + text}, good ? " class=good" : " class=bad");
}

Html small(const QString& text)
{
    return Html::element("div", {text}, " class=small");
}

Html together(const QList<Html>& parts)
{
    return Html::element("div", parts);
}

/// `widths` are percentages. Without headings, the first column labels the rows.
Html table(const QStringList& headings, const QList<int>& widths, const Rows& rows)
{
    const auto line = [&](const QList<Html>& cells, bool isHeading) {
        QList<Html> written;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QByteArray width = " align=left width=" + QByteArray::number(widths.value(i)) + '%';
            written += Html::element(isHeading || (headings.isEmpty() && i == 0) ? "th" : "td", {cells[i]},
                                     width.constData());
        }
        return Html::element("tr", written);
    };
    QList<Html> lines;
    if (!headings.isEmpty())
        lines += Html::element("thead", {line(QList<Html>(headings.begin(), headings.end()), true)});
    for (const QList<Html>& row : rows)
        lines += line(row, false);
    return Html::element("table", lines, " width=100% cellspacing=0 cellpadding=4");
}

Html section(const QString& title, const Html& body)
{
    return together({Html::element("h2", {title}), body});
}

Html listing(const QString& title, const QByteArray& bytes, qsizetype longest = kLongestExcerpt)
{
    const QString rest = bytes.size() > longest
                             ? '\n' + Tr::tr("… and %1 more").arg(describe(Bytes{bytes.size() - longest}))
                             : QString();
    return bytes.isEmpty() ? Html("")
                           : section(title, Html::element("pre", {decodeUtf8(bytes.left(longest)) + rest}));
}

Rows circumstances(const Policy& policy, const QStringList& interpreters)
{
    const QJsonObject versions = hostVersions();
    const auto head = History::openToRead().and_then([](const History& history) { return history.head(); });
    const Html name = describeLeaning(policy);
    return {{Tr::tr("Made"), QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
            {Tr::tr("Policy"),
             together({leaningOf(policy) == Leaning::Looser ? Html::element("b", {name}, " class=bad") : name,
                       small("SHA-256 " + sha256(policy))})},
            {Tr::tr("Versions"), (QStringList{"arifOS Sandbox " + versions["product"].toString(),
                                              "bubblewrap " + versions["bwrap"].toString(),
                                              "Linux " + versions["kernel"].toString()} +
                                  interpreters)
                                     .join(", ")},
            {Tr::tr("History's head"), head
                                           ? together({Tr::tr("Record %1").arg(head->seq), small(head->hash)})
                                           : Html(head.error().message.local())}};
}

Html evidence(const RunRecord& run)
{
    Rows rows;
    for (const Check& check : run.checks)
        rows += {check.name, check.declared, check.observed, status({}, check.ok())};
    return together(
        {section(Tr::tr("Read back from the kernel before the %1 run").arg(run.language().title),
                 table({Tr::tr("Row"), Tr::tr("Declared"), Tr::tr("Observed"), {}}, {30, 33, 33, 4}, rows)),
         listing(Tr::tr("The exact command"), shellQuoted(run.command).toUtf8())});
}

Html whatIsNotPromised()
{
    QList<Html> items;
    for (const QString& text :
         {Tr::tr("The jail is not a virtual machine. The program shares the host's kernel, and a flaw in the "
                 "kernel can undo every wall."),
          Tr::tr("Bans are a review aid, which a determined program can get around. The kernel's walls are "
                 "the boundary, and they hold with every ban switched off."),
          Tr::tr("The program can read all of /usr, apart from third-party packages, and what /proc says "
                 "about the hardware and the kernel."),
          Tr::tr("Timing and other side channels are not closed."),
          Tr::tr("The memory limit is the process's. /tmp and bounded kernel buffers come on top of it."),
          Tr::tr("A run that ends well does not show that the program is correct, or that it would behave "
                 "elsewhere."),
          Tr::tr("This report describes one host at one time, and is not signed. A history whose end was cut "
                 "off, or that was wholly rewritten, shows only against a head hash kept elsewhere, such as "
                 "the one above: %1")
              .arg("arifos-sandbox history verify --head HASH")})
        items += Html::element("li", {text});
    return section(Tr::tr("What is not promised"), Html::element("ul", items));
}

QString page(const QString& title, const QList<Html>& parts)
{
    return filledIn(decodeUtf8(resourceBytes("report/page.html")),
                    {{"language", translationInUse()},
                     {"title", Html(title).markup},
                     {"body", together(parts + QList{whatIsNotPromised()}).markup}});
}

Html activityOf(const RunRecord& result)
{
    Rows rows;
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
        rows += {file.forWriting ? Tr::tr("Asked to write") : Tr::tr("Asked to read"), file.path};
    for (const Change& change : result.changes)
        rows += {Tr::tr("Files"), change.sentence()};
    return section(Tr::tr("Findings and activity"),
                   rows.isEmpty() ? Html(Tr::tr("None.")) : table({}, {22, 78}, rows));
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

Html headlineOf(const Standing& standing)
{
    const QString text = standing.title + " — " + standing.detail;
    if (standing.light == Standing::Light::Amber)
        return Html::element("b", {"⚠ " + text}, " class=doubtful");
    return status(text, standing.light == Standing::Light::Green);
}

Html casesOf(const Review& review)
{
    Rows rows;
    for (qsizetype index = 0; index < review.cases().size(); ++index) {
        const Case& trial = review.cases()[index];
        const CaseState state = review.stateOfCase(index);
        const Html label = trial.name.isEmpty()
                               ? Html(labelOf(trial))
                               : together({trial.name, small(excerptOf(codeOf(trial).toUtf8(), 200))});
        if (state == CaseState::NotRun) {
            rows += {label, status(Tr::tr("Not run"), false), ""};
            continue;
        }
        const RunRecord& record = *review.round().results[index];
        QStringList diff{Tr::tr("- expected, + actual")};
        for (const DiffLine& line : record.mismatch().mid(0, 20))
            diff += inertLine(marked(line));
        rows += {label,
                 state == CaseState::Unchecked ? Html(Tr::tr("Nothing expected"))
                                               : status(titleOf(record), record.passed()),
                 diff.size() > 1 ? Html::element("pre", {diff.join('\n')}) : Html(record.summary)};
    }
    return rows.isEmpty() ? Html("") : section(Tr::tr("Cases"), table({}, {30, 20, 50}, rows));
}

Html reportedFromInside(const Review& review, const Standing& standing)
{
    const Insight& insight = standing.insight;
    const SharedRecord traced = review.traceOf(standing.record);
    const Trace joined{.effects = insight.effects,
                       .actions = traced ? traced->trace.actions : QList<Action>(),
                       .caught = insight.caught};
    QList<Html> items;
    for (const QString& line : traceLines(joined, insight.coverage, review.program()))
        items += Html::element("li", {line});
    Rows tests;
    for (const TestResult& test : insight.tests) {
        tests += {together({test.name, small(review.program().describe(test.place).local())}),
                  status(titleOf(test.state), test.passed()), test.message};
    }
    return section(
        Tr::tr("Reported from inside"),
        together({small(Tr::tr("The program's own process reported this, and a hostile one can forge it.")),
                  items.isEmpty() ? Html(Tr::tr("Nothing: the program was not traced."))
                                  : Html::element("ul", items),
                  tests.isEmpty() ? Html("") : table({}, {35, 15, 50}, tests)}));
}

Html textOf(const Program& program)
{
    if (program.modules().isEmpty())
        return listing(Tr::tr("The program"), program.text(), 10 * kLongestExcerpt);
    QList<Html> files;
    for (const QString& path : program.sources())
        files += listing(path, program.textOf(path), 10 * kLongestExcerpt);
    return together(files);
}

} // namespace

QString auditReport(const Audit& audit)
{
    Rows summary;
    QList<Html> details;
    QStringList interpreters;
    QList<Html> jails;
    for (const Floor& floor : floors()) {
        summary += {floor.id, floor.claim, status(audit.tally(floor.id), audit.passed(floor.id))};
        Rows rows;
        for (qsizetype i = 0; i < audit.probes.size(); ++i) {
            const Probe& probe = audit.probes[i];
            const ProbeResult result = audit.results[i].value_or(ProbeResult());
            if (probe.floor != floor.id)
                continue;
            rows += {together({probe.claim, small(probe.id)}), result.observed, result.control,
                     status(titleOf(result.status), result.status == ProbeResult::Status::Passed)};
            // One jail for each language, under the very policy that is being audited.
            if (probe.id.startsWith("prompt-time.") && result.run) {
                interpreters += result.run->language().title + ' ' + result.run->interpreterVersion;
                jails += evidence(*result.run);
            }
        }
        details += section(
            floor.id + ": " + floor.claim,
            table({Tr::tr("Claim"), Tr::tr("Observed in the jail"), Tr::tr("Control"), Tr::tr("Result")},
                  {30, 30, 26, 14}, rows));
    }
    const Html verdict = status(
        (audit.passed() ? Tr::tr("Every claim holds: %1") : Tr::tr("Not every claim was shown to hold: %1"))
            .arg(audit.tally()),
        audit.passed());
    return page(
        Tr::tr("Audit of the jail"),
        QList<Html>{
            Html::element("p", {verdict}, " class=verdict"),
            table({}, {22, 78}, circumstances(audit.policy, interpreters)),
            section(Tr::tr("Floors"), table({}, {8, 62, 30}, summary)),
            Html::element(
                "p", {Tr::tr("Each probe has a control, which shows that it can tell the difference. A probe "
                             "whose control does not work is inconclusive, and does not pass.")})} +
            details + jails);
}

Expected<QString> reviewReport(const QString& name, const Review& review)
{
    const Standing standing = standingOf(review);
    if (review.currentRecords().isEmpty())
        return failure(standing.title);
    const RunRecord& run = *standing.record;
    const Program& program = review.program();
    const QString runsName =
        standing.record == review.currentRun() ? run.id : run.id + ", " + labelOf(run.request.trial);
    Rows facts{
        {Tr::tr("Program"), together({program.language().title, small("SHA-256 " + program.sha256())})},
        {Tr::tr("This run"), together({nameOf(run.verdict), small(runsName)})},
        {Tr::tr("Used"), Tr::tr("%1 of wall time, %2 of CPU time, %3 of memory at its peak")
                             .arg(describe(run.wall), describe(run.cpu), describe(run.peakMemory))}};
    if (!review.cases().isEmpty())
        facts += {Tr::tr("Cases"), describe(review.tally())};
    if (!review.source.isEmpty())
        facts += {Tr::tr("Source"), review.source};
    if (const auto& decision = review.round().decision) {
        facts +=
            {Tr::tr("Decision"),
             together({describe(*decision) + (decision->comment.isEmpty() ? "" : ": ") + decision->comment,
                       small(decision->time.toUTC().toString(Qt::ISODate) +
                             (decision->cases.total() > 0 ? ", " + describe(decision->cases) : QString()))})};
    }
    return page(
        Tr::tr("Review of %1").arg(name),
        {Html::element("p", {headlineOf(standing)}, " class=verdict"),
         table({}, {22, 78},
               facts + circumstances(run.policy(), {run.language().title + ' ' + run.interpreterVersion})),
         casesOf(review), reportedFromInside(review, standing), activityOf(run), textOf(program),
         listing(Tr::tr("Arguments"), shellQuoted(run.request.trial.arguments).toUtf8()),
         listing(Tr::tr("Input files"), run.request.trial.files.keys().join('\n').toUtf8()),
         listing("stdin", run.request.trial.input), listing("stdout", run.out), listing("stderr", run.err),
         floorsOf(run), evidence(run)});
}

} // namespace arifos

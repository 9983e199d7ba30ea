#include "ui/console/result_panes.h"

#include "engine/base/files.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/output_view.h"

#include <QFileDialog>
#include <QGraphicsOpacityEffect>
#include <QToolButton>

namespace arifos {
namespace {

// A finding's row holds its line and its column in one key.
constexpr int kColumnBits = 32;
constexpr qsizetype kMostMismatchLines = 200;

} // namespace

ResultPanes::ResultPanes(QWidget* diff)
    : m_output(named(new OutputView, "output", tr("Output"))),
      m_findings(
          named(new RowView({tr("Line"), tr("Finding")}, {9, 0}, tr("The check finds nothing in this text.")),
                "findings", tr("Findings"))),
      m_activity(named(new RowView({tr("Time"), tr("What the program did"), tr("Count"), tr("Witness")},
                                   {11, 0, 6, 7},
                                   tr("Denied calls and opened files appear here while the program runs.")),
                       "activity", tr("Activity")))
{
    setDocumentMode(true);
    m_findings->wrapText();
    m_activity->wrapText();
    m_foldBar = inRow(
        {new PlainLabel(tr("Part of the output is folded."), Tone::Muted), nullptr,
         buttonFor(makeAction(this, "saveAllOutput", tr("Save all…"), "save", {}, [this] { saveAll(); }))},
        2);
    QWidget* outputPane = inColumn({m_output, m_foldBar});
    outputPane->setFocusProxy(m_output);
    m_foldBar->hide();
    addTab(outputPane, m_output->accessibleName());
    for (QWidget* pane : QList<QWidget*>{m_findings, m_activity, diff})
        addTab(pane, pane->accessibleName());

    connect(m_output, &OutputView::foldedChanged, m_foldBar, &QWidget::setVisible);
    connect(m_output, &OutputView::lineChosen, this, [this](int line) { emit placeChosen(line, 1); });
    connect(m_findings, &RowView::chosen, this, [this](qint64 key) {
        if (key != 0)
            emit placeChosen(static_cast<int>(key >> kColumnBits), static_cast<int>(key));
    });
}

void ResultPanes::beginRun(const Language& language)
{
    m_allOutput.clear();
    m_output->begin(language);
    m_output->setEmptyText(tr("Nothing printed so far."));
    showActivity({});
}

void ResultPanes::showNoResult()
{
    beginRun(python());
    m_output->setEmptyText(tr("Output appears here as the program prints it."));
    m_activity->setEmptyText(tr("Denied calls and opened files appear here while the program runs."));
}

void ResultPanes::echo(const QString& line)
{
    m_output->echo(line);
}

void ResultPanes::addOutput(Stream stream, const QByteArray& bytes)
{
    m_allOutput += bytes;
    m_output->add(stream, bytes);
}

void ResultPanes::showActivity(const Activity& activity)
{
    QList<Row> rows;
    for (const Denial& denial : activity.denials) {
        rows += {{describe(denial.at), tr("Denied: %1").arg(denial.detail.local()),
                  QString::number(denial.count), witnessOf(denial).local()},
                 "blocked",
                 Tone::Bad,
                 denial.at.count()};
    }
    for (const FileAccess& file : activity.files) {
        const QString reading =
            file.existed ? tr("Asked to read %1") : tr("Asked to read %1, which is not there");
        rows += {{describe(file.at), (file.forWriting ? tr("Asked to write %1") : reading).arg(file.path),
                  QString::number(file.count), witnessOf({}).local()},
                 "file",
                 Tone::Muted,
                 file.at.count()};
    }
    std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) { return a.key < b.key; });
    if (activity.unlistedOpens > 0)
        rows += {{{},
                  tr("Opened more files than are listed"),
                  QString::number(activity.unlistedOpens),
                  witnessOf({}).local()},
                 "file",
                 Tone::Muted};
    m_activity->rows().setRows(rows);
    setCount(ActivityPane, m_activity->accessibleName(), rows.size());
    if (activity.denials.isEmpty() != tabIcon(ActivityPane).isNull())
        setTabIcon(ActivityPane, activity.denials.isEmpty() ? QIcon() : iconOf("blocked", Tone::Bad));
}

void ResultPanes::finishRun(const RunRecord& result)
{
    m_output->finish();
    if (result.passed())
        m_output->setEmptyText(
            tr("The program printed nothing. If it only defines things, add a case that calls them."));
    else
        m_output->setEmptyText(result.ran ? tr("The program printed nothing.")
                                          : tr("The program did not run."));
    m_activity->setEmptyText(result.ran ? tr("Nothing was denied, and no file was opened.")
                                        : tr("The program did not run."));
    showActivity(result.activity);
}

void ResultPanes::raiseFor(const RunRecord& result)
{
    const bool isInFindings = result.verdict == Verdict::Rejected || result.verdict == Verdict::SyntaxError;
    if (result.verdict == Verdict::Violation)
        setCurrentIndex(ActivityPane);
    else
        setCurrentIndex(isInFindings ? Findings : Output);
}

void ResultPanes::showResult(const RunRecord& result)
{
    beginRun(result.language());
    if (const Phrase hint = result.hint(); !hint.isEmpty())
        m_output->explain(hint.local() + "\n\n");
    if (const QList<DiffLine> lines = result.mismatch(); !lines.isEmpty())
        showMismatch(lines);
    // The line of a call's value is set apart from output that may not be there.
    const bool isOnlyAValue =
        !result.request.trial.call.isEmpty() && result.out.startsWith(QByteArray("\n") + kValueMark);
    bool skipsLineFeed = isOnlyAValue;
    for (const auto& [stream, bytes] : result.output())
        addOutput(stream, bytes.sliced(stream == Stream::Out && std::exchange(skipsLineFeed, false) ? 1 : 0));
    finishRun(result);
}

void ResultPanes::showMismatch(const QList<DiffLine>& lines)
{
    static const QMap<DiffLine::Kind, Tone> tones{{DiffLine::Kind::Removed, Tone::Plain},
                                                  {DiffLine::Kind::Added, Tone::Bad}};
    m_output->setFollowing(false);
    m_output->explain(tr("- expected, + actual") + '\n');
    for (const DiffLine& line : lines.mid(0, kMostMismatchLines))
        m_output->write(inertLine(marked(line), 400) + '\n', tones.value(line.kind, Tone::Muted));
    m_output->explain((lines.size() > kMostMismatchLines ? "…\n\n" : "\n") + tr("All that it printed:") +
                      '\n');
}

void ResultPanes::setStale(bool stale)
{
    for (QWidget* pane : {m_output->viewport(), m_activity->viewport()}) {
        if (stale == (pane->graphicsEffect() != nullptr))
            continue;
        auto* faded = stale ? new QGraphicsOpacityEffect : nullptr;
        if (stale)
            faded->setOpacity(0.5);
        pane->setGraphicsEffect(faded);
    }
}

void ResultPanes::showFindings(const QList<Finding>& findings, const IntakeNotes& intake)
{
    QList<Row> rows;
    for (const Finding& finding : findings) {
        const bool isError = finding.severity == Finding::Severity::Error;
        rows += {{QString("%1:%2").arg(finding.line).arg(finding.column), finding.message.local()},
                 isError ? "blocked" : "warning",
                 isError ? Tone::Bad : Tone::Warning,
                 (qint64{finding.line} << kColumnBits) + finding.column};
    }
    for (const LeftOut& code : intake.leftOut)
        rows +=
            {{{}, tr("Left out, at the answer's %1").arg(code.sentence().local())}, "warning", Tone::Warning};
    for (const Repair& repair : intake.repairs) {
        if (!repair.isExtraction)
            rows += {{{},
                      tr("Repaired, at line %1 of the original: %2")
                          .arg(QString::number(repair.line), repair.message.local())},
                     "edit",
                     Tone::Accent};
    }
    m_findings->rows().setRows(rows);
    setCount(Findings, m_findings->accessibleName(), rows.size());
}

void ResultPanes::focusPane(Pane pane)
{
    setCurrentIndex(pane);
    currentWidget()->setFocus();
}

void ResultPanes::saveAll()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save all output"), "output.txt");
    if (!path.isEmpty())
        succeeded(this, writeFile(path, m_allOutput));
}

void ResultPanes::setCount(Pane pane, const QString& title, qsizetype count)
{
    // Setting a title or an icon lays out and paints all the panes.
    if (const QString text = count == 0 ? title : QString("%1 (%2)").arg(title).arg(count);
        text != tabText(pane))
        setTabText(pane, text);
}

} // namespace arifos

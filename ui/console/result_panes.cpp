#include "ui/console/result_panes.h"

#include "engine/base/files.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/output_view.h"

#include <QFileDialog>
#include <QToolButton>

namespace arifos {
namespace {

// A finding's row holds its line and its column in one key.
constexpr int kColumnBits = 32;

} // namespace

ResultPanes::ResultPanes()
    : m_output(named(new OutputView, "output", tr("Output"))),
      m_findings(
          named(new RowView({tr("Line"), tr("Finding")}, {9, 0}, tr("The check finds nothing in this text.")),
                "findings", tr("Findings"))),
      m_activity(named(new RowView({tr("Time"), tr("What the program did"), tr("Count"), tr("Witness")},
                                   {11, 0, 6, 7},
                                   tr("Denied calls and opened files appear here while the program runs.")),
                       "activity", tr("Activity"))),
      m_diff(named(new TonedText(tr("Shows what a revised answer changed, or how a case's output differs.")),
                   "diff", tr("Diff")))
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
    for (QWidget* pane : QList<QWidget*>{m_findings, m_activity, m_diff})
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
    m_output->setPlaceholderText(tr("Nothing printed so far."));
    showActivity({});
    setCurrentIndex(Output);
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

void ResultPanes::finishRun(const Result& result)
{
    m_output->finish();
    m_output->setPlaceholderText(
        result.ran ? tr("The program printed nothing. If it only defines things, add a case that calls them.")
                   : tr("The program did not run."));
    m_activity->setEmptyText(result.ran ? tr("Nothing was denied, and no file was opened.")
                                        : tr("The program did not run."));
    showActivity(result.activity);
    if (result.verdict == Verdict::Violation)
        setCurrentIndex(ActivityPane);
    else if (result.verdict == Verdict::Rejected || result.verdict == Verdict::SyntaxError)
        setCurrentIndex(Findings);
}

void ResultPanes::showResult(const Result& result)
{
    beginRun(*result.language);
    addOutput(Stream::Out, result.out);
    addOutput(Stream::Err, result.err);
    finishRun(result);
}

void ResultPanes::showFindings(const QList<Finding>& findings, const QList<Repair>& repairs)
{
    QList<Row> rows;
    for (const Finding& finding : findings) {
        const bool isError = finding.severity == Finding::Severity::Error;
        rows += {{QString("%1:%2").arg(finding.line).arg(finding.column), finding.message.local()},
                 isError ? "blocked" : "warning",
                 isError ? Tone::Bad : Tone::Warning,
                 (qint64{finding.line} << kColumnBits) + finding.column};
    }
    for (const Repair& repair : repairs)
        rows += {{{},
                  tr("Repaired, at line %1 of the original: %2")
                      .arg(QString::number(repair.line), repair.message.local())},
                 "edit",
                 Tone::Accent};
    m_findings->rows().setRows(rows);
    setCount(Findings, m_findings->accessibleName(), rows.size());
}

void ResultPanes::showDiff(const QString& legend, const QList<DiffLine>& lines)
{
    static const QMap<DiffLine::Kind, Tone> tones{{DiffLine::Kind::Removed, Tone::Bad},
                                                  {DiffLine::Kind::Added, Tone::Good}};
    m_diff->clear();
    if (legend.isEmpty())
        return;
    m_diff->write(legend, Tone::Accent);
    for (const DiffLine& line : lines)
        m_diff->write('\n' + inertLine(marked(line), 400), tones.value(line.kind, Tone::Muted));
    setCurrentIndex(Diff);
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

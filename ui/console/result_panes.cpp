#include "ui/console/result_panes.h"

#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/activity_rows.h"
#include "ui/console/files_pane.h"
#include "ui/console/output_view.h"
#include "ui/console/picture.h"

#include <QFileDialog>
#include <QGraphicsEffect>
#include <QGuiApplication>
#include <QPainter>
#include <QToolButton>

namespace arifos {
namespace {

/// Fades a widget into a plain ground. Qt does not repaint what lies behind one that it takes for opaque.
class Veil : public QGraphicsOpacityEffect {
public:
    Veil() { setOpacity(0.5); }

protected:
    void draw(QPainter* painter) override
    {
        painter->fillRect(sourceBoundingRect(), QGuiApplication::palette().base());
        QGraphicsOpacityEffect::draw(painter);
    }
};

constexpr qsizetype kMaxMismatchLines = 200;

} // namespace

ResultPanes::ResultPanes(QWidget* diff)
    : m_output(named(new OutputView, "output", tr("Output"))),
      m_findings(
          named(new RowView({tr("Line"), tr("Finding")}, {9, 0}, tr("The check finds nothing in this text.")),
                "findings", tr("Findings"))),
      m_files(new FilesPane),
      m_activity(named(new RowView({tr("Time"), tr("What the program did"), tr("Count"), tr("Witness")},
                                   {10, 0, 5, 7},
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
    for (QWidget* pane : QList<QWidget*>{m_findings, m_files, m_activity, diff})
        addTab(pane, pane->accessibleName());

    connect(m_output, &OutputView::foldedChanged, m_foldBar, &QWidget::setVisible);
    connect(m_output, &OutputView::lineChosen, this,
            [this](const Place& place) { emit placeChosen(place, 1); });
    connect(m_findings, &RowView::chosen, this, [this](qint64 key) {
        if (const Finding finding = m_shownFindings.value(key - 1); key != 0)
            emit placeChosen({finding.file, finding.line}, finding.column);
    });
    connect(m_activity, &RowView::chosen, this, [this](qint64 key) {
        if (const Place place = m_activityPlaces.value(key); place.line > 0)
            emit placeChosen(place, 1);
    });
}

void ResultPanes::beginRun(const RunRequest& request)
{
    m_program = request.program;
    m_allOutput.clear();
    m_output->begin(request);
    m_files->clear({});
    setCount(FileChanges, m_files->accessibleName(), 0);
    m_output->setEmptyText(tr("Nothing printed so far."));
    showActivity({});
}

void ResultPanes::showNoResult()
{
    beginRun({});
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

void ResultPanes::showTracedActivity(const Activity& activity, const Trace& trace)
{
    const auto [rows, places] = activityRows(activity, trace, m_program);
    m_activityPlaces = places;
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
    m_files->showChanges(result);
    setCount(FileChanges, m_files->accessibleName(), result.changes.size());
}

void ResultPanes::raiseFor(const RunRecord& result)
{
    const bool isInFindings = result.verdict == Verdict::Rejected || result.verdict == Verdict::SyntaxError;
    const Files made = contentsOf(result.changes);
    const bool isInFiles =
        result.passed() && !result.changes.isEmpty() &&
        ((result.out.isEmpty() && result.err.isEmpty()) || std::any_of(made.begin(), made.end(), isPicture));
    if (result.verdict == Verdict::Violation)
        setCurrentIndex(ActivityPane);
    else if (isInFiles)
        setCurrentIndex(FileChanges);
    else
        setCurrentIndex(isInFindings ? Findings : Output);
}

void ResultPanes::showResult(const RunRecord& result)
{
    beginRun(result.request);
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
    for (const DiffLine& line : lines.mid(0, kMaxMismatchLines))
        m_output->write(inertLine(marked(line), 400) + '\n', tones.value(line.kind, Tone::Muted));
    m_output->explain((lines.size() > kMaxMismatchLines ? "…\n\n" : "\n") + tr("All that it printed:") +
                      '\n');
}

void ResultPanes::setStale(bool stale)
{
    for (QWidget* pane : QList<QWidget*>{m_output->viewport(), m_files, m_activity->viewport()}) {
        if (stale == (pane->graphicsEffect() != nullptr))
            continue;
        pane->setGraphicsEffect(stale ? new Veil : nullptr);
    }
}

void ResultPanes::showFindings(const QList<Finding>& findings, const IntakeNotes& intake,
                               const Program& program)
{
    m_shownFindings = findings;
    QList<Row> rows;
    for (const Finding& finding : findings) {
        const bool isError = finding.severity == Finding::Severity::Error;
        rows += {{QString("%1:%2").arg(finding.line).arg(finding.column),
                  (program.modules().isEmpty() ? QString() : inertLine(finding.file, 80) + ": ") +
                      finding.message.local()},
                 isError ? "blocked" : "warning",
                 isError ? Tone::Bad : Tone::Warning,
                 rows.size() + 1};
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
        succeeded(this, saveAs(path, m_allOutput));
}

void ResultPanes::setCount(Pane pane, const QString& title, qsizetype count)
{
    // Setting a title or an icon lays out and paints all the panes.
    if (const QString text = count == 0 ? title : QString("%1 (%2)").arg(title).arg(count);
        text != tabText(pane))
        setTabText(pane, text);
}

} // namespace arifos

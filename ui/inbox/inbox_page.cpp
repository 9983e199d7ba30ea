#include "ui/inbox/inbox_page.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/naming.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace arifos {
namespace {

constexpr qsizetype kLongestPreview = 20'000;

struct ReviewLook {
    /// The worst comes first.
    int rank;
    QString text;
    const char* icon;
    Tone tone;
};

ReviewLook lookOf(const Submission& submission)
{
    const QString reason = inertLine(submission.firstReason.local(), 200);
    if (submission.colour == Colour::Red)
        return {0, InboxPage::tr("red: %1").arg(reason), "blocked", Tone::Bad};
    if (submission.colour == Colour::Amber)
        return {1, InboxPage::tr("amber: %1").arg(reason), "warning", Tone::Warning};
    if (!submission.colour)
        return {2, InboxPage::tr("Not reviewed yet"), "pending", Tone::Accent};
    return {3, InboxPage::tr("green: %1").arg(reason), "ok", Tone::Good};
}

/// Those that nobody has looked at, the worst first; those on hold; and then the decided ones from the
/// newest.
QList<Submission> inOrderOfWork(QList<Submission> all)
{
    const auto decided = std::stable_partition(all.begin(), all.end(), std::mem_fn(&Submission::isWaiting));
    const auto rank = [](const Submission& each) {
        return std::pair(each.decision.has_value(), lookOf(each).rank);
    };
    std::stable_sort(all.begin(), decided, [&](auto& a, auto& b) { return rank(a) < rank(b); });
    std::reverse(decided, all.end());
    return all;
}

Row rowOf(const Submission& submission)
{
    const Program& program = submission.program;
    const QString name = mainDefinition(program);
    const QDateTime time = QDateTime::fromString(submission.time, Qt::ISODateWithMs).toLocalTime();
    const ReviewLook look = lookOf(submission);
    Row row{{submission.decision ? describe(*submission.decision) : InboxPage::tr("Waiting"),
             name.isEmpty() ? excerptOf(program.text(), 60) : name, look.text, program.language().title,
             inertLine(submission.source, 80),
             (leaningOf(submission.policy) == Leaning::Looser ? InboxPage::tr("▲ %1, looser") : "%1")
                 .arg(displayName(submission.policy).local()),
             time.toString("yyyy-MM-dd HH:mm"), inertLine(submission.note, 200)},
            "pending",
            Tone::Accent};
    if (!submission.decision) {
        row.icon = look.icon;
        row.tone = look.tone;
    } else if (!submission.isWaiting()) {
        const bool isAccepted = submission.status() == Decision::Choice::Accept;
        row.icon = isAccepted ? "check" : "cross";
        row.tone = isAccepted ? Tone::Good : Tone::Bad;
    }
    return row;
}

QWidget* titled(QPlainTextEdit* area)
{
    area->setReadOnly(true);
    return inColumn({inRow({new PlainLabel(area->accessibleName(), Tone::Muted)}, 6), area});
}

} // namespace

InboxPage::InboxPage()
    : m_problem(new Banner("inboxProblem")),
      m_list(
          named(new RowView({tr("Status"), tr("Program"), tr("Review"), tr("Language"), tr("Source"),
                             tr("Policy"), tr("Submitted"), tr("Note")},
                            {14, 20, 52, 10, 10, 12, 16, 0},
                            tr("Nothing has been submitted. Agents do that through \"arifos-sandbox mcp\".")),
                "inbox", tr("Inbox"))),
      m_note(makeTextArea("inboxNote", tr("The agent's note. Nothing in it has been checked."), {})),
      m_code(makeTextArea("inboxCode", tr("Program"), {})),
      m_open(makeAction(this, "openSubmission", tr("Open as a review"), "open", {},
                        [this] { openRow(m_list->currentRow()); })),
      m_remove(makeAction(this, "removeSubmission", tr("Remove"), "remove", {QKeySequence::Delete},
                          [this] { removeChosen(); })),
      m_openNext(makeAction(this, "openNextSubmission", tr("Open next from &Inbox"), {},
                            {QKeySequence("Ctrl+I")}, [this] { openRow(0); }))
{
    m_note->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    addAction(m_remove);
    QSplitter* details =
        rememberedSplitter("inboxDetails", Qt::Horizontal, {titled(m_code), titled(m_note)}, {3, 2});
    fillWith(this, {inRow({pushButtonFor(m_open), pushButtonFor(m_remove), nullptr}), m_problem,
                    rememberedSplitter("inboxRows", Qt::Vertical, {m_list, details}, {3, 2})});
    qobject_cast<QBoxLayout*>(layout())->setStretch(2, 1);
    setFocusProxy(m_list);
    display(Inbox());

    connect(m_list, &RowView::currentRowChanged, this, &InboxPage::showChosen);
    connect(m_list, &RowView::activated, m_open, &QAction::trigger);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &InboxPage::refresh);
    connect(&m_reading, &BackgroundJob::busyChanged, this, [this](bool busy) {
        if (!busy && m_isDue)
            refresh();
    });
    refresh();
}

void InboxPage::showEvent(QShowEvent* /*event*/)
{
    // The command line can decide too.
    refresh();
}

void InboxPage::refresh()
{
    if (m_watcher.directories().isEmpty() && makePrivateFolder(inboxFolder()))
        m_watcher.addPath(inboxFolder());
    m_isDue = !m_reading.start([this, opensNext = m_opensNext](const StopEvent&) {
        m_reading.post([this, opensNext, inbox = readInbox()] {
            display(inbox);
            if (opensNext && inbox && !m_submissions.isEmpty() && !m_submissions.constFirst().decision)
                openRow(0);
        });
    });
    m_opensNext &= m_isDue;
}

void InboxPage::refreshAndOpenNext()
{
    m_opensNext = true;
    refresh();
}

void InboxPage::display(const Expected<Inbox>& inbox)
{
    m_problem->hide();
    if (!inbox)
        return m_problem->announce("warning", Tone::Bad, inbox.error().message.local());
    if (!inbox->unreadable.isEmpty())
        m_problem->announce("warning", Tone::Warning,
                            tr("Damaged or from a newer release, and left as it is: %1")
                                .arg(inertLine(inbox->unreadable.join(", "))));

    const Program chosen = m_submissions.value(m_list->currentRow()).program;
    m_submissions = inOrderOfWork(inbox->submissions);
    QList<Row> rows;
    int row = 0;
    for (const Submission& submission : std::as_const(m_submissions)) {
        row = submission.program == chosen && submission.isWaiting() ? static_cast<int>(rows.size()) : row;
        rows += rowOf(submission);
    }
    m_list->rows().setRows(rows);
    m_list->selectRow(row);
    showChosen();
    const auto waiting =
        std::count_if(m_submissions.cbegin(), m_submissions.cend(), std::mem_fn(&Submission::isWaiting));
    m_openNext->setEnabled(waiting > 0);
    emit waitingCountChanged(waiting);
}

void InboxPage::showChosen()
{
    const Submission chosen = m_submissions.value(m_list->currentRow());
    const QString code = decodeUtf8(chosen.program.text()).replace("\r\n", "\n");
    m_note->setPlainText(inert(chosen.note.left(kLongestPreview)));
    m_code->setPlainText(inert(code.left(kLongestPreview)) + (code.size() > kLongestPreview ? "\n…" : ""));
    for (QAction* action : {m_open, m_remove})
        action->setEnabled(m_list->currentRow() >= 0);
}

void InboxPage::openRow(int row)
{
    emit openRequested(m_submissions.value(row));
}

void InboxPage::removeChosen()
{
    const Submission chosen = m_submissions.value(m_list->currentRow());
    if (!chosen.isWaiting() ||
        confirm(this,
                tr("Remove this program without a decision? The agent will be told that it is unknown."),
                tr("Remove")))
        succeeded(this, removeSubmission(chosen.program));
}

} // namespace arifos

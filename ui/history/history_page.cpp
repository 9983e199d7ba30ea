#include "ui/history/history_page.h"

#include "engine/base/text.h"
#include "engine/history/drafts.h"
#include "engine/history/gate.h"
#include "engine/history/statements.h"
#include "engine/report/entry_text.h"
#include "ui/audit/report_export.h"
#include "ui/common/row_view.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"
#include "ui/console/toned_text.h"
#include "ui/history/history_access.h"
#include "ui/history/history_dialogs.h"
#include "ui/policy/policy_state.h"
#include "ui/policy/tuning_dialogs.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QMimeData>
#include <QSplitter>
#include <QToolButton>

namespace arifos {
namespace {

constexpr qint64 kMostListed = 500;

VerdictLook lookOf(const Entry& entry)
{
    if (entry.body["wrong_output"].toBool())
        return wrongOutputLook();
    if (entry.verdict == nameOf(Verdict::Ok) && !entry.body["passed"].toBool(true))
        return {HistoryPage::tr("Not passed"), "error", Tone::Bad};
    if (entry.verdict == nameOf(Verdict::Ok) && !entry.body["left_out"].toArray().isEmpty())
        return {HistoryPage::tr("OK, in part"), "warning", Tone::Warning};
    if (entry.verdict == "hold")
        return {HistoryPage::tr("Decision: hold"), "pending", Tone::Accent};
    // Green is for an acceptance that opens the gate.
    if (entry.kind == "decision" && entry.verdict == "accept" &&
        (entry.body["overridden"].toBool() || !statementOf(entry, ownKeys())))
        return {HistoryPage::tr("Decision: accept"), "warning", Tone::Warning};
    if (const auto verdict = verdictNamed(entry.verdict))
        return lookOf(*verdict);
    if (entry.kind == "forget")
        return {HistoryPage::tr("Forgotten"), "remove", Tone::Muted};
    return entry.verdict == "accept" ? VerdictLook{HistoryPage::tr("Decision: accept"), "check", Tone::Good}
                                     : VerdictLook{HistoryPage::tr("Decision: reject"), "cross", Tone::Bad};
}

} // namespace

HistoryPage::HistoryPage(JailPool& pool, HistoryAccess& history, const PolicyState& policy)
    : m_pool(pool), m_history(history), m_policy(policy),
      m_text(named(new QLineEdit, "historySearch", tr("Search"))),
      m_verdict(named(new QComboBox, "historyVerdict", tr("Verdict"))), m_status(new Banner("historyStatus")),
      m_table(named(new RowView({tr("Verdict"), tr("Record"), tr("Time"), tr("Source"), tr("Summary")},
                                {17, 7, 18, 9, 0}, {}),
                    "history", tr("History"))),
      m_details(
          named(new TonedText(tr("Select a record to see all of it.")), "historyDetails", tr("Record"))),
      m_needProgram{makeAction(this, "reopen", tr("Reopen"), "open", {}, [this] { reopen(false); }),
                    makeAction(this, "rerun", tr("Run again"), "run", {}, [this] { reopen(true); }),
                    makeAction(this, "replayHistory", tr("Replay…"), "run-all", {}, [this] { replay(); })},
      m_forget(makeAction(this, "forget", tr("Forget…"), "remove", {}, [this] { forget(); })),
      m_receipt(makeAction(this, "saveReceipt", tr("Save receipt…"), "shield", {}, [this] { saveReceipt(); }))
{
    setAcceptDrops(true);
    m_text->setAcceptDrops(false);
    m_details->setAcceptDrops(false);
    m_needProgram[2]->setToolTip(
        tr("Run the selected programs under the current policy, and list each verdict that flips"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_status->makeDismissible();
    auto* keep =
        named(new QCheckBox(tr("Keep the code, input and output of runs in this window")), "keepContent", {});
    keep->setChecked(HistoryAccess::keepsContent());
    QList<QWidget*> tools;
    for (QAction* action : m_needProgram + QList{m_receipt, m_forget})
        tools += buttonFor(action);
    fillWith(this, {makeFilters(), m_status,
                    rememberedSplitter("history", Qt::Horizontal, {m_table, m_details}, {3, 2}),
                    inRow(tools << nullptr << keep)});
    setFocusProxy(m_text);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &HistoryPage::search);
    connect(m_text, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_verdict, &QComboBox::currentIndexChanged, this, &HistoryPage::search);
    connect(&history, &HistoryAccess::recorded, &m_pause, qOverload<>(&QTimer::start));
    connect(keep, &QCheckBox::toggled, this, &HistoryAccess::setKeepsContent);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryPage::showSelected);
    connect(m_table, &RowView::doubleClicked, m_needProgram[0], &QAction::trigger);
    showSelected();
}

QWidget* HistoryPage::makeFilters()
{
    m_text->setPlaceholderText(tr("Search code, summaries, comments, sources and ids"));
    m_text->setClearButtonEnabled(true);
    m_verdict->addItem(tr("All records"), QString());
    QStringList names;
    for (const Verdict verdict : allVerdicts())
        names += nameOf(verdict);
    for (const QString& name : names + QStringList{"accept", "hold", "reject"}) {
        Entry sample;
        sample.verdict = name;
        const VerdictLook look = lookOf(sample);
        m_verdict->addItem(iconOf(look.icon, look.tone), look.title, name);
    }
    m_verdict->setMaxVisibleItems(m_verdict->count());
    // The list has a margin for its icons and marks that the box does not count.
    m_verdict->setMinimumWidth(m_verdict->sizeHint().width() + 32);
    QAction* gate = makeAction(this, "verifyFile", tr("Verify a file…"), "check", {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Verify a file")); !path.isEmpty())
            askGate(path);
    });
    gate->setToolTip(
        tr("Were exactly these bytes accepted? You can also drop a file or a folder on this page."));
    QAction* sources = makeAction(this, "showStats", tr("Sources…"), "info", {}, [this] {
        m_history.ask(statsOf, [this](const Expected<QList<SourceStats>>& stats) {
            if (succeeded(this, stats))
                showStats(this, *stats);
        });
    });
    return inRow({m_text, m_verdict, buttonFor(sources),
                  buttonFor(makeAction(this, "showKey", tr("Key…"), "edit", {}, [this] { showKey(this); })),
                  buttonFor(gate),
                  buttonFor(makeAction(this, "verifyHistory", tr("Verify the chain"), "shield", {},
                                       [this] { verify(); }))},
                 6);
}

void HistoryPage::showEvent(QShowEvent* /*event*/)
{
    search();
}

void HistoryPage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->urls().size() == 1 &&
                       event->mimeData()->urls().constFirst().isLocalFile());
}

void HistoryPage::dropEvent(QDropEvent* event)
{
    askGate(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void HistoryPage::askGate(const QString& path)
{
    m_status->announce("clock", Tone::Accent, tr("Verifying…"));
    const auto work = [path](const History& history) {
        return history.head().and_then([&](const Head& head) {
            return Candidate::at(path)
                .and_then([](const Candidate& candidate) { return acceptanceOf(candidate, ownKeys()); })
                .map([&](const Decision& decision) { return std::pair(decision, head.hash); });
        });
    };
    m_history.ask(work, [this, path](const Expected<std::pair<Decision, QString>>& answer) {
        m_verifiedHead = answer ? std::optional(answer->second) : std::nullopt;
        m_status->announce(answer ? "ok" : "error", answer ? Tone::Good : Tone::Bad,
                           inertLine(path, 200) + ": " +
                               describeGate(answer.map([](auto& both) { return both.first; })));
    });
}

void HistoryPage::saveReceipt()
{
    const QString number = QString::number(m_entries.value(m_table->currentRow()).seq);
    m_history.ask([number](const History& history) { return receiptOf(history, number); },
                  [this](const Expected<QJsonObject>& receipt) { exportReceipt(this, receipt); });
}

void HistoryPage::search()
{
    if (!isVisible())
        return;
    m_history.ask([](const History& history) { return history.head(); },
                  [this](const Expected<Head>& head) {
                      if (m_verifiedHead && m_verifiedHead != head.value_or(Head()).hash) {
                          m_verifiedHead.reset();
                          m_status->hide();
                      }
                  });
    const HistoryQuery query{.text = m_text->text().trimmed(),
                             .verdict = m_verdict->currentData().toString(),
                             .limit = kMostListed};
    m_history.ask(
        [query](const History& history) {
            QList<Entry> entries;
            return history
                .each(query,
                      [&](const Entry& entry) {
                          entries += entry;
                          return true;
                      })
                .map([&] { return entries; });
        },
        [this, filtered = !(query.text + query.verdict).isEmpty()](const Expected<QList<Entry>>& entries) {
            const QString none =
                filtered ? tr("No record matches.") : tr("Every run and every decision will be listed here.");
            m_table->setEmptyText(entries ? none : entries.error().message.local());
            showEntries(entries.value_or(QList<Entry>()));
        });
}

void HistoryPage::showEntries(const QList<Entry>& entries)
{
    m_table->clearSelection();
    m_entries = entries;
    QList<Row> rows;
    for (const Entry& entry : entries) {
        const VerdictLook look = lookOf(entry);
        const QString time = QDateTime::fromString(entry.time, Qt::ISODateWithMs)
                                 .toLocalTime()
                                 .toString("yyyy-MM-dd HH:mm:ss");
        rows += {{look.title, QString::number(entry.seq), time, inertLine(entry.source, 40), headline(entry)},
                 look.icon,
                 look.tone};
    }
    if (entries.size() == kMostListed)
        rows +=
            {{{}, {}, {}, {}, tr("These are the newest %1. Search to find older ones.").arg(kMostListed)}};
    m_table->rows().setRows(rows);
    if (!rows.isEmpty())
        m_table->selectRow(0);
}

void HistoryPage::withSelected(qsizetype most, const std::function<void(const QList<Entry>&)>& act)
{
    QList<qint64> numbers;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
        if (index.row() < m_entries.size() && numbers.size() < most)
            numbers += m_entries.at(index.row()).seq;
    }
    m_history.ask(
        [numbers](const History& history) -> Expected<QList<Entry>> {
            QList<Entry> entries;
            for (const qint64 number : numbers) {
                const auto entry = history.find(QString::number(number));
                if (!entry)
                    return failure(entry.error());
                entries += *entry;
            }
            return entries;
        },
        [this, act](const Expected<QList<Entry>>& entries) {
            if (succeeded(this, entries) && !entries->isEmpty())
                act(*entries);
        });
}

void HistoryPage::showSelected()
{
    bool hasProgram = false;
    bool hasContent = false;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
        const Entry entry = m_entries.value(index.row());
        hasProgram |= entry.content && entry.kind == "run";
        hasContent |= entry.content.has_value();
    }
    for (QAction* action : std::as_const(m_needProgram))
        action->setEnabled(hasProgram);
    m_forget->setEnabled(hasContent);
    const Entry current = m_entries.value(m_table->currentRow());
    m_receipt->setEnabled(m_table->selectionModel()->selectedRows().size() == 1 &&
                          (current.kind == "run" || current.body.contains("receipt")));
    m_details->clear();
    if (m_table->selectionModel()->hasSelection())
        withSelected(1, [this](const QList<Entry>& entries) {
            m_details->setPlainText(describe(entries.first(), 20'000));
        });
}

void HistoryPage::reopen(bool run)
{
    withSelected(10, [this, run](const QList<Entry>& entries) {
        for (const Entry& entry : entries) {
            if (const auto request = requestIn(entry))
                emit reopenRequested(tr("Record %1").arg(entry.seq), *request, entry.source, run);
            else
                m_status->announce("warning", Tone::Warning,
                                   tr("Record %1 was not opened: %2.")
                                       .arg(QString::number(entry.seq), describe(request.error())));
        }
    });
}

void HistoryPage::replay()
{
    withSelected(kMostListed, [this](const QList<Entry>& entries) {
        QList<Trial> trials;
        QStringList skipped;
        for (const Entry& entry : entries) {
            if (const auto request = requestIn(entry))
                trials += {tr("Record %1").arg(entry.seq), *request, verdictNamed(entry.verdict)};
            else
                skipped += describe(request.error());
        }
        openReplay(this, m_pool, trials, m_policy.policy(), skipped);
    });
}

void HistoryPage::forget()
{
    QStringList ids;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
        if (const Entry entry = m_entries.value(index.row()); entry.content && !ids.contains(entry.id))
            ids += entry.id;
    }
    if (!confirm(this,
                 tr("Erase the code, input, output and comments of the selected runs (%1)? Their verdicts "
                    "and hashes stay in the chain.")
                     .arg(ids.size()),
                 tr("Erase")))
        return;
    m_history.ask(
        [ids](History& history) {
            Expected<void> erased;
            bool isInATab = false;
            for (const QString& id : ids) {
                isInATab |= history.find(id).map(isInADraft).value_or(false);
                erased = erased.and_then([&] { return history.forget(id); });
            }
            return erased.map([&] { return isInATab; });
        },
        [this](const Expected<bool>& isInATab) {
            if (succeeded(this, isInATab) && *isInATab) {
                m_verifiedHead.reset();
                m_status->announce("warning", Tone::Warning, draftWarning());
            }
            search();
        });
}

void HistoryPage::verify()
{
    m_status->announce("clock", Tone::Accent, tr("Verifying…"));
    m_history.ask([](const History& history) { return history.verify(); },
                  [this](const Expected<Verification>& found) {
                      const bool whole = found && !found->brokenAt;
                      m_verifiedHead = whole ? std::optional(found->head.hash) : std::nullopt;
                      m_status->announce(whole ? "ok" : "error", whole ? Tone::Good : Tone::Bad,
                                         found ? found->message : found.error().message.local());
                  });
}

} // namespace arifos

#include "ui/history/history_page.h"

#include "engine/archive/forgetting.h"
#include "engine/archive/replaying.h"
#include "engine/base/text.h"
#include "engine/report/entry_text.h"
#include "engine/signing/gate.h"
#include "engine/signing/statements.h"
#include "ui/audit/report_export.h"
#include "ui/common/widgets.h"
#include "ui/history/entry_view.h"
#include "ui/history/history_access.h"
#include "ui/history/history_dialogs.h"
#include "ui/history/history_filters.h"
#include "ui/history/program_tree.h"
#include "ui/policy/policy_state.h"
#include "ui/policy/tuning_dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSplitter>
#include <QToolButton>

namespace arifos {
namespace {

constexpr qint64 kFirstListed = 1000;
constexpr qsizetype kMaxReopened = 10;

} // namespace

HistoryPage::HistoryPage(JailPool& pool, HistoryAccess& history, const PolicyState& policy)
    : m_pool(pool), m_history(history), m_policy(policy), m_filters(new HistoryFilters),
      m_status(new Banner("historyStatus")), m_tree(named(new ProgramTree, "history", tr("History"))),
      m_count(named(new PlainLabel({}, Tone::Muted), "historyCount", {})), m_details(new EntryView),
      m_needProgram{makeAction(this, "reopen", tr("Reopen"), "open", {}, [this] { reopen(false); }),
                    makeAction(this, "rerun", tr("Run again"), "run", {}, [this] { reopen(true); }),
                    makeAction(this, "replayHistory", tr("Replay…"), "run-all", {},
                               [this] { replay(m_policy.policy()); }),
                    makeAction(this, "replayAsRecorded", tr("Replay as recorded…"), {}, {},
                               [this] { replay(std::nullopt); })},
      m_forget(makeAction(this, "forget", tr("Forget…"), "remove", {}, [this] { forget(); })),
      m_receipt(
          makeAction(this, "saveReceipt", tr("Save receipt…"), "shield", {}, [this] { saveReceipt(); })),
      m_older(makeAction(this, "showOlder", tr("Show older"), "down", {},
                         [this] {
                             m_listed *= 4;
                             search();
                         })),
      m_listed(kFirstListed)
{
    setAcceptDrops(true);
    m_count->setWordWrap(true);
    m_count->setMargin(6);
    m_needProgram[2]->setToolTip(
        tr("Run the selected programs under the policy in the toolbar, and list each verdict that flips"));
    m_needProgram[3]->setToolTip(tr("The same, each under the policy that it had"));
    m_status->makeDismissible();
    auto* keep =
        named(new QCheckBox(tr("Keep the code, input and output of runs in this window")), "keepContent", {});
    keep->setChecked(HistoryAccess::keepsContent());
    QList<QWidget*> tools;
    for (QAction* action : m_needProgram + QList{m_receipt, m_forget})
        tools += buttonFor(action);
    QToolButton* older = buttonFor(m_older);
    connect(m_older, &QAction::enabledChanged, older, &QWidget::setVisible);
    m_older->setEnabled(false);
    QWidget* foot = inRow({m_count, older}, 0);
    qobject_cast<QBoxLayout*>(foot->layout())->setStretchFactor(m_count, 1);
    QSplitter* split =
        rememberedSplitter("history", Qt::Horizontal, {inColumn({m_tree, foot}), m_details}, {3, 2});
    split->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    fillWith(this, {makeHead(), m_filters, m_status, split, inRow(tools << nullptr << keep)});
    setFocusProxy(m_filters);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &HistoryPage::search);
    connect(m_filters, &HistoryFilters::changed, this, [this] {
        m_listed = kFirstListed;
        m_pause.start();
    });
    connect(&history, &HistoryAccess::recorded, &m_pause, qOverload<>(&QTimer::start));
    connect(keep, &QCheckBox::toggled, this, &HistoryAccess::setKeepsContent);
    connect(m_tree, &ProgramTree::itemSelectionChanged, this, &HistoryPage::showSelected);
    connect(m_tree, &ProgramTree::activated, m_needProgram[0], &QAction::trigger);
    showSelected();
}

QWidget* HistoryPage::makeHead()
{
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
    return inRow({buttonFor(gate),
                  buttonFor(makeAction(this, "verifyHistory", tr("Verify the chain"), "shield", {},
                                       [this] { verify(); })),
                  buttonFor(makeAction(this, "showKey", tr("Key…"), "edit", {}, [this] { showKey(this); })),
                  buttonFor(sources), nullptr});
}

void HistoryPage::showEvent(QShowEvent* /*event*/)
{
    search();
    m_history.ask([](const History& history) { return history.sources(); },
                  [this](const Expected<QStringList>& sources) {
                      m_filters->offerSources(sources.value_or(QStringList()));
                  });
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
        const Gate gate(Candidate::at(path).and_then(
            [](const Candidate& candidate) { return votesInHistory(candidate, ownKeys()); }));
        return history.head().map([&](const Head& head) { return std::pair(gate, head.hash); });
    };
    m_history.ask(work, [this, path](const Expected<std::pair<Gate, QString>>& answer) {
        const Gate gate = answer ? answer->first : Gate(failure(answer.error()));
        m_verifiedHead = gate.isOpen() ? std::optional(answer->second) : std::nullopt;
        m_status->announce(gate.isOpen() ? "ok" : "error", gate.isOpen() ? Tone::Good : Tone::Bad,
                           inertLine(path, 200) + ": " + gate.describe());
    });
}

void HistoryPage::saveReceipt()
{
    const QString number = QString::number(m_tree->chosen().value(0).seq);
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
    HistoryQuery query = m_filters->query();
    query.limit = m_listed;
    const auto show = [this, most = m_listed,
                       isFiltered = m_filters->areSet()](const Expected<ProgramTree::Listing>& found) {
        const ProgramTree::Listing listing = found.value_or(ProgramTree::Listing());
        m_tree->display(listing, isFiltered);
        qsizetype records = 0;
        for (const ProgramRecords& program : listing.programs)
            records += program.entries.size();
        m_older->setEnabled(records == most);
        if (!found)
            m_count->setText(found.error().message.local());
        else if (records == 0)
            m_count->setText(isFiltered ? tr("No record matches.")
                                        : tr("Every run and every decision will be listed here."));
        else
            m_count->setText(records == most ? tr("These are the newest %1 records.").arg(records)
                                             : tr("Records: %1").arg(records));
    };
    m_history.ask(
        [query](const History& history) { return programsIn(history, query).map(ProgramTree::listingOf); },
        show);
}

void HistoryPage::load(const QList<Entry>& entries, const std::function<void(const Loaded&)>& act)
{
    m_history.ask(
        [entries](const History& history) -> Expected<Loaded> {
            Loaded loaded;
            for (const Entry& listed : entries) {
                const auto entry = history.find(QString::number(listed.seq));
                if (!entry)
                    return failure(entry.error());
                loaded.emplaceBack(*entry, runBehind(history, *entry));
            }
            return loaded;
        },
        [this, act](const Expected<Loaded>& loaded) {
            if (succeeded(this, loaded) && !loaded->isEmpty())
                act(*loaded);
        });
}

void HistoryPage::showSelected()
{
    const QList<Entry> chosen = m_tree->chosen();
    const QList<Entry> covered = m_tree->covered();
    const auto any = [&](const auto& test) { return std::any_of(covered.begin(), covered.end(), test); };
    const auto mayHaveProgram = [](const Entry& each) { return each.kind == "decision" || each.content; };
    // A program is opened as it last was, and replayed in all its runs.
    for (QAction* action : m_needProgram.first(2))
        action->setEnabled(std::any_of(chosen.begin(), chosen.end(), mayHaveProgram));
    for (QAction* action : m_needProgram.sliced(2))
        action->setEnabled(any(mayHaveProgram));
    m_forget->setEnabled(any([](auto& each) { return each.kind != "forget"; }));
    m_receipt->setEnabled(chosen.size() == 1 &&
                          (chosen.first().kind == "run" || chosen.first().body.contains("receipt")));
    if (chosen.isEmpty())
        return m_details->clear();
    load(chosen.first(1), [this](const Loaded& loaded) {
        if (loaded.first().first.seq == m_tree->chosen().value(0).seq)
            m_details->display(loaded.first().first, loaded.first().second);
    });
}

void HistoryPage::reopen(bool run)
{
    for (const Entry& listed : m_tree->chosen().mid(0, kMaxReopened)) {
        const QString number = QString::number(listed.seq);
        const auto work = [number](const History& history) {
            return history.find(number).and_then([&](const Entry& entry) {
                return arifos::reopen(history, entry).map_error([](NoRequest why) {
                    return Error{describe(why)};
                });
            });
        };
        m_history.ask(work, [this, number, run](const Expected<Reopened>& reopened) {
            if (reopened)
                emit reopenRequested(*reopened, run);
            else
                m_status->announce(
                    "warning", Tone::Warning,
                    tr("Record %1 was not opened: %2.").arg(number, reopened.error().message.local()));
        });
    }
}

void HistoryPage::replay(const std::optional<Policy>& policy)
{
    QList<Entry> runs = m_tree->covered();
    if (std::any_of(runs.cbegin(), runs.cend(), [](auto& each) { return each.kind == "run"; }))
        runs.removeIf([](const Entry& each) { return each.kind != "run"; });
    load(runs, [this, policy](const Loaded& loaded) {
        QList<Trial> trials;
        QStringList skipped;
        for (const auto& [entry, run] : loaded) {
            if (const auto trial = trialIn(run))
                trials += *trial;
            else
                skipped += trial.error().message.local();
        }
        openReplay(this, m_pool, trials, policy, skipped);
    });
}

void HistoryPage::forget()
{
    QStringList ids;
    for (const Entry& entry : m_tree->covered()) {
        if (entry.kind != "forget" && !ids.contains(entry.id))
            ids += entry.id;
    }
    if (!confirm(
            this,
            tr("Erase the code, input, output and comments of the selected runs (%1)? Their programs also "
               "leave your tabs and the inbox. Their verdicts and hashes stay in the chain.")
                .arg(ids.size()),
            tr("Erase")))
        return;
    m_history.ask([ids](History& history) { return forgetRuns(history, ids); },
                  [this](const Expected<Erased>& erased) {
                      if (succeeded(this, erased) && !erased->remarks().isEmpty()) {
                          m_verifiedHead.reset();
                          m_status->announce("info", Tone::Muted, erased->remarks().join(' '));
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

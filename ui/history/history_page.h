#pragma once

#include "engine/archive/reopening.h"

#include <QTimer>
#include <QWidget>

namespace arifos {

class Banner;
class EntryView;
class HistoryAccess;
class HistoryFilters;
class JailPool;
class PlainLabel;
class PolicyState;
class ProgramTree;

/// Searches the history, and acts on what is found.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    HistoryPage(JailPool& pool, HistoryAccess& history, const PolicyState& policy);

signals:
    void reopenRequested(const arifos::Reopened& reopened, bool run);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A record, and the run that has its program. Both are whole.
    using Loaded = QList<std::pair<Entry, Entry>>;

    QWidget* makeHead();
    void search();
    void showSelected();
    /// In the background.
    void load(const QList<Entry>& entries, const std::function<void(const Loaded&)>& act);
    void reopen(bool run);
    /// Without a policy, each under its own.
    void replay(const std::optional<Policy>& policy);
    void forget();
    void verify();
    void saveReceipt();
    /// Whether exactly that file or folder was accepted.
    void askGate(const QString& path);

    JailPool& m_pool;
    HistoryAccess& m_history;
    const PolicyState& m_policy;
    HistoryFilters* m_filters;
    Banner* m_status;
    ProgramTree* m_tree;
    PlainLabel* m_count;
    EntryView* m_details;
    QList<QAction*> m_needProgram;
    QAction* m_forget;
    QAction* m_receipt;
    QAction* m_older;
    /// How many records are asked for.
    qint64 m_listed;
    /// The head of the chain for which the banner's good news holds.
    std::optional<QString> m_verifiedHead;
    QTimer m_pause;
};

} // namespace arifos

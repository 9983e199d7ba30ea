#pragma once

#include "engine/history/entry.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace arifos {

class Banner;
class HistoryAccess;
class JailPool;
class PolicyState;
class RowView;
class TonedText;

/// Searches the history, and acts on what is found.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    HistoryPage(JailPool& pool, HistoryAccess& history, const PolicyState& policy);

signals:
    void reopenRequested(const QString& title, const arifos::RunRequest& request, const QString& source,
                         bool run);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeFilters();
    void search();
    void showEntries(const QList<Entry>& entries);
    void showSelected();
    /// Loads the selected entries whole, in the background.
    void withSelected(qsizetype most, const std::function<void(const QList<Entry>&)>& act);
    void reopen(bool run);
    void replay();
    void forget();
    void verify();
    void saveReceipt();
    /// Whether exactly that file or folder was accepted.
    void askGate(const QString& path);

    JailPool& m_pool;
    HistoryAccess& m_history;
    const PolicyState& m_policy;
    QLineEdit* m_text;
    QComboBox* m_verdict;
    Banner* m_status;
    RowView* m_table;
    TonedText* m_details;
    QList<QAction*> m_needProgram;
    QAction* m_forget;
    QAction* m_receipt;
    QList<Entry> m_entries;
    /// The head of the chain for which the banner's good news holds.
    std::optional<QString> m_verifiedHead;
    QTimer m_pause;
};

} // namespace arifos

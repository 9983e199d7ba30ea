#pragma once

#include "engine/inbox/inbox.h"
#include "ui/common/background_job.h"

#include <QFileSystemWatcher>
#include <QWidget>

class QPlainTextEdit;

namespace arifos {

class Banner;
class RowView;

/// What agents have submitted, and how each was decided.
class InboxPage : public QWidget {
    Q_OBJECT

public:
    InboxPage();

    /// Opens the worst program that nobody has looked at, from any page.
    [[nodiscard]] QAction* openNextAction() const { return m_openNext; }
    /// Reads the inbox again, in the background.
    void refresh();
    /// And then opens the worst program that has no decision, if there is one.
    void refreshAndOpenNext();

signals:
    void waitingCountChanged(qsizetype count);
    void openRequested(const arifos::Submission& submission);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void display(const Expected<Inbox>& inbox);
    void showChosen();
    void openRow(int row);
    void removeChosen();

    Banner* m_problem;
    RowView* m_list;
    QPlainTextEdit* m_note;
    QPlainTextEdit* m_code;
    QAction* m_open;
    QAction* m_remove;
    QAction* m_openNext;
    /// As the rows have them.
    QList<Submission> m_submissions;
    QFileSystemWatcher m_watcher;
    /// It has changed again while it was being read.
    bool m_isDue = false;
    bool m_opensNext = false;
    BackgroundJob m_reading;
};

} // namespace arifos

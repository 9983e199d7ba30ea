#pragma once

#include "engine/model/record.h"

#include <QWidget>

namespace arifos {

class FilePreview;
class RowView;

/// What a run did to the working folder, with each file to look at or to save.
class FilesPane : public QWidget {
    Q_OBJECT

public:
    FilesPane();

    void showChanges(const RunRecord& record);
    void clear(const QString& remark);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill(FilePreview& preview) const;
    void followChoice();
    void enlarge();
    void saveChosen();
    void saveAll();

    RowView* m_list;
    FilePreview* m_preview;
    QAction* m_enlarge;
    QAction* m_save;
    QAction* m_saveAll;
    QWidget* m_tools = nullptr;
    QList<Change> m_changes;
    Files m_before;
    bool m_mayTakeOut = false;
};

/// Writes `files` below a folder that the user chooses, and asks before it replaces any. False unless all
/// were written.
bool saveIntoFolder(QWidget* parent, const QString& title, const Files& files);

} // namespace arifos

#include "ui/console/files_pane.h"

#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/file_preview.h"
#include "ui/console/picture.h"

#include <QDialog>
#include <QFileDialog>
#include <QSplitter>
#include <QToolButton>

namespace arifos {
namespace {

Row rowOf(const Change& change)
{
    const QStringList cells{change.sentence().local()};
    if (change.kind == Change::Kind::Deleted || change.overwrote)
        return {cells, change.overwrote ? "warning" : "remove", Tone::Warning};
    return {cells, change.kind == Change::Kind::Created ? "add" : "edit", Tone::Accent};
}

/// Asks before it replaces anything.
bool saveBelow(QWidget* parent, const QString& folder, const Files& files)
{
    const auto left = saveTree(folder, files, false);
    if (!succeeded(parent, left) || left->isEmpty())
        return left.has_value();
    Files replacing;
    for (const QString& path : *left)
        replacing.insert(path, files[path]);
    return confirm(parent,
                   FilesPane::tr("These are already there, with other content: %1")
                       .arg(inertLine(left->join(", "))),
                   FilesPane::tr("Replace")) &&
           succeeded(parent, saveTree(folder, replacing, true));
}

} // namespace

bool saveIntoFolder(QWidget* parent, const QString& title, const Files& files)
{
    const QString folder = QFileDialog::getExistingDirectory(parent, title);
    return !folder.isEmpty() && saveBelow(parent, folder, files);
}

FilesPane::FilesPane()
    : m_list(named(new RowView({tr("Change")}, {0}, {}), "changes", tr("Files"))), m_preview(new FilePreview),
      m_enlarge(makeAction(this, "enlargeFile", tr("Enlarge"), {}, {}, [this] { enlarge(); })),
      m_save(makeAction(this, "saveFile", tr("Save…"), "save", {}, [this] { saveChosen(); })),
      m_saveAll(makeAction(this, "saveAllFiles", tr("Save all…"), "save", {}, [this] { saveAll(); }))
{
    setAccessibleName(m_list->accessibleName());
    setFocusProxy(m_list);
    m_list->setHeaderHidden(true);
    m_list->wrapText();
    m_tools = inRow({buttonFor(m_save), buttonFor(m_saveAll), nullptr, buttonFor(m_enlarge)}, 2);
    fillWith(this,
             {rememberedSplitter("filesAndPreview", Qt::Horizontal, {m_list, m_preview}, {2, 3}), m_tools});
    connect(m_list, &RowView::currentRowChanged, this, &FilesPane::followChoice);
    connect(m_list, &RowView::activated, m_enlarge, &QAction::trigger);
    clear({});
}

void FilesPane::clear(const QString& remark)
{
    m_changes.clear();
    m_before.clear();
    m_list->rows().setRows({});
    m_list->setEmptyText(
        remark.isEmpty() ? tr("What a run does to the files in its working folder appears here.") : remark);
    followChoice();
}

void FilesPane::showChanges(const RunRecord& record)
{
    clear(record.ran ? tr("It changed no file.") : tr("The program did not run."));
    if (record.changes.isEmpty())
        return;
    m_changes = record.changes;
    m_before = record.request.startingFiles();
    m_mayTakeOut = record.policy().files;
    QList<Row> rows;
    for (const Change& change : record.changes)
        rows += rowOf(change);
    m_list->rows().setRows(rows);
    const auto picture = std::find_if(m_changes.cbegin(), m_changes.cend(),
                                      [](auto& each) { return isPicture(each.content.value_or("")); });
    m_list->selectRow(picture != m_changes.cend() ? static_cast<int>(picture - m_changes.cbegin()) : 0);
}

void FilesPane::showEvent(QShowEvent* /*event*/)
{
    followChoice();
}

void FilesPane::followChoice()
{
    m_preview->setVisible(!m_changes.isEmpty());
    m_tools->setVisible(!m_changes.isEmpty());
    m_save->setEnabled(m_changes.value(m_list->currentRow()).content.has_value());
    m_enlarge->setEnabled(m_save->isEnabled());
    m_saveAll->setEnabled(!contentsOf(m_changes).isEmpty());
    if (isVisible())
        fill(*m_preview);
}

void FilesPane::fill(FilePreview& preview) const
{
    const Change change = m_changes.value(m_list->currentRow());
    // What was overwritten is what is lost.
    const QString earlier =
        change.kind == Change::Kind::Renamed && !change.overwrote ? change.from : change.path;
    const bool wasThere = change.kind != Change::Kind::Created && m_before.contains(earlier);
    if (change.content)
        preview.showFile(change.path, *change.content,
                         wasThere ? std::optional(m_before[earlier]) : std::nullopt);
    else if (change.kind == Change::Kind::Deleted)
        preview.showFile(change.path, m_before[change.path], std::nullopt);
    else
        preview.showRemark(m_mayTakeOut ? tr("It is no plain file or is too large, and stayed in the jail.")
                                        : tr("Files come out only under a policy with Files on."));
}

void FilesPane::enlarge()
{
    auto* dialog = new QDialog(this);
    auto* preview = new FilePreview;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(inertLine(m_changes.value(m_list->currentRow()).path, 80));
    dialog->resize(window()->size() * 0.8);
    fillWith(dialog, {preview});
    fill(*preview);
    dialog->show();
}

void FilesPane::saveChosen()
{
    const Change change = m_changes.value(m_list->currentRow());
    // The dialog has asked about a file that is there. Its replacement keeps neither its links nor its mode.
    const QFileInfo file(QFileDialog::getSaveFileName(this, tr("Save file"), change.path.section('/', -1)));
    if (!file.filePath().isEmpty())
        succeeded(this, saveTree(file.path(), {{file.fileName(), change.content.value_or("")}}, true));
}

void FilesPane::saveAll()
{
    if (saveIntoFolder(this, tr("Save all files"), treeOf(m_changes)))
        succeeded(this, checkAllInTree(m_changes));
}

} // namespace arifos

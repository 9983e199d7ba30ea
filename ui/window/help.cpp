#include "ui/window/help.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/editor/colouring.h"

#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace arifos {
namespace {

/// False, having brought it forward, when that window is open already.
bool isClosed(const QWidget& parent, const QString& name)
{
    auto* open = parent.findChild<QDialog*>(name);
    if (open != nullptr) {
        open->raise();
        open->activateWindow();
    }
    return open == nullptr;
}

void showDialog(QWidget& parent, const QString& name, const QString& title, QWidget* content, QSize size)
{
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName(name);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    fillWith(dialog, {content});
    dialog->resize(size.boundedTo(parent.screen()->availableSize() - QSize(40, 60)));
    dialog->show();
}

QString pageText(const QString& file)
{
    // The pictures are of the window that the reader is looking at.
    return decodeUtf8(resourceBytes("docs/" + file)).remove(QRegularExpression(R"(!\[[^\]]*\]\([^)]*\))"));
}

/// Gives each heading room, and the anchor by which links name it.
void markHeadings(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        QTextCursor cursor(block);
        format.setTopMargin(18);
        format.setBottomMargin(6);
        cursor.setBlockFormat(format);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames(
            {block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

void ruleTables(const QTextDocument& document)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(colourOf(Tone::Muted));
            format.setBorder(0.5);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

void addKeys(QList<Row>& rows, const QList<QAction*>& actions)
{
    for (const QAction* action : actions) {
        if (const QMenu* menu = action->menu())
            addKeys(rows, menu->actions());
        else if (!action->shortcut().isEmpty())
            rows += {{action->iconText(), action->shortcut().toString(QKeySequence::NativeText)}};
    }
}

} // namespace

void showManual(QWidget* parent)
{
    if (!isClosed(*parent, "manual"))
        return;
    QStringList files{"first-review.md", "reviewing.md",    "tests.md",    "rehearsal.md",
                      "changes.md",      "agents.md",       "policy.md",   "team.md",
                      "auditing.md",     "command-line.md", "reference.md"};
    files += QDir(":/docs").entryList(QDir::Files);
    files.removeDuplicates();
    auto* pages = named(new QListWidget, "manualPages", Tr::tr("Pages"));
    for (const QString& file : std::as_const(files))
        pages->addItem(pageText(file).section('\n', 0, 0).mid(2));
    pages->setSpacing(3);
    pages->setFrameShape(QFrame::NoFrame);
    pages->setFixedWidth(pages->sizeHintForColumn(0) + 32);
    auto* text = named(new QTextBrowser, "manualText", Tr::tr("Manual"));
    text->setFrameShape(QFrame::NoFrame);
    text->setOpenLinks(false);
    QObject::connect(pages, &QListWidget::currentRowChanged, text, [text, files](int row) {
        text->setMarkdown(pageText(files.value(row)));
        text->document()->setDocumentMargin(18);
        markHeadings(*text->document());
        ruleTables(*text->document());
    });
    QObject::connect(text, &QTextBrowser::anchorClicked, pages, [pages, text, files](const QUrl& link) {
        if (files.contains(link.path()))
            pages->setCurrentRow(static_cast<int>(files.indexOf(link.path())));
        text->scrollToAnchor(link.fragment());
    });
    pages->setCurrentRow(0);
    QWidget* both = inRow({pages, text}, 0);
    both->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    showDialog(*parent, "manual", Tr::tr("Manual"), both, {1000, 760});
    text->setFocus();
}

void showKeys(QMainWindow& window)
{
    if (!isClosed(window, "keyList"))
        return;
    QList<Row> rows;
    for (const QAction* menu : window.menuBar()->actions()) {
        rows += {.cells = {menu->iconText()}, .isHeading = true};
        addKeys(rows, menu->menu()->actions());
    }
    rows += {{.cells = {Tr::tr("In the table of cases")}, .isHeading = true},
             {{Tr::tr("Edit a cell, or end the edit"), "Enter"}},
             {{Tr::tr("Begin another line in a cell"), "Shift+Enter"}},
             {{Tr::tr("Remove case"), "Del"}}};
    auto* list = named(new RowView({Tr::tr("Action"), Tr::tr("Key")}, {0, 20}, {}), "keys", Tr::tr("Keys"));
    list->rows().setRows(rows);
    showDialog(window, "keyList", Tr::tr("Keys"), list, {480, 760});
}

void showAbout(QWidget* parent)
{
    QString text =
        "arifOS Sandbox " ARIFOS_VERSION "\n\n" +
        Tr::tr("Runs model-written code in a bubblewrap jail that is read back from the kernel before every "
               "run.\n\n"
               "Bans are a review aid, which a determined program can get around. The kernel's walls are the "
               "boundary. The program shares the host's kernel: this is not a virtual machine.") +
        '\n';
    for (const Language* language : languages())
        text += '\n' + Tr::tr("%1 is coloured by %2.").arg(language->title, colouringName(*language));
    QMessageBox::about(parent, Tr::tr("About"),
                       text + "\n\n" + Tr::tr("Free software under the GNU GPL, version 3."));
}

} // namespace arifos

#include "ui/history/entry_view.h"

#include "engine/archive/filing.h"
#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/history/entry_look.h"

#include <QEvent>
#include <QSplitter>
#include <QTextEdit>
#include <QTextTable>

namespace arifos {
namespace {

constexpr qsizetype kLongestPart = 20'000;
constexpr qsizetype kLongestCode = 200'000;

} // namespace

EntryView::EntryView()
    : m_headline(new Banner("historyHeadline")), m_code(named(new CodeEditor, "historyCode", tr("Program"))),
      m_table(named(new QTextEdit, "historyDetails", tr("Record")))
{
    m_table->setReadOnly(true);
    m_table->setUndoRedoEnabled(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setPlaceholderText(tr("Select a record to see all of it."));
    for (QWidget* part : QList<QWidget*>{m_code, m_code->viewport(), m_table, m_table->viewport()})
        part->setAcceptDrops(false);
    QSplitter* split = rememberedSplitter("historyEntry", Qt::Vertical, {m_code, m_table}, {2, 3});
    split->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    fillWith(this, {m_headline, split});
    clear();
}

void EntryView::clear()
{
    m_headline->hide();
    m_code->hide();
    m_parts.clear();
    m_table->clear();
}

void EntryView::display(const Entry& entry, const Entry& run)
{
    const VerdictLook look = lookOf(entry);
    m_headline->announce(look.icon, look.tone,
                         entry.kind == "run" ? look.title + " — " + headline(entry) : headline(entry));
    m_parts = {{tr("Record"), titleOf(entry) + '\n' +
                                  (localTimeOf(entry) + "   " + inertLine(entry.source, 80)).trimmed()}};
    auto program = programIn(run);
    if (const auto filed = !program && entry.kind == "decision" ? reviewFiledWith(entry) : std::nullopt)
        program = filed->program();
    m_code->setVisible(program.has_value());
    if (program) {
        // A run is shown with its case's lines. A decision is about the program alone.
        const QByteArray code =
            entry.kind == "run" ? entry.content.value_or(Content()).code : program->text();
        m_code->setReadOnly(false);
        m_code->setLanguage(program->language());
        m_code->setCode(code.left(kLongestCode));
        m_code->SendScintilla(CodeEditor::SCI_EMPTYUNDOBUFFER);
        m_code->setReadOnly(true);
        if (code.size() > kLongestCode)
            m_parts += {tr("Program"), tr("Only its start is shown. Reopen has all of it.")};
        if (entry.kind == "decision" && !program->modules().isEmpty())
            m_parts += {tr("Its other files"), inertLine(program->modules().keys().join(", "), 2000)};
    } else if (entry.kind != "forget") {
        m_parts += {tr("Program"), tr("It was not kept, or has been forgotten.")};
    }
    for (const EntryPart& part : partsOf(entry, kLongestPart)) {
        if (part.kind != EntryPart::Kind::Source || !program)
            m_parts += part;
    }
    layOutParts();
}

void EntryView::layOutParts()
{
    m_table->clear();
    if (m_parts.isEmpty())
        return;
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(4);
    format.setColumnWidthConstraints(
        {QTextLength(QTextLength::PercentageLength, 24), QTextLength(QTextLength::PercentageLength, 76)});
    QTextCursor editing(m_table->document());
    editing.beginEditBlock();
    const QTextTable* table = editing.insertTable(static_cast<int>(m_parts.size()), 2, format);
    for (int row = 0; row < m_parts.size(); ++row) {
        const EntryPart& part = m_parts.at(row);
        QTextCharFormat label;
        label.setForeground(colourOf(Tone::Accent));
        QTextCharFormat value;
        if (part.kind == EntryPart::Kind::Fault)
            value.setForeground(colourOf(Tone::Bad));
        else if (part.kind != EntryPart::Kind::Words)
            value.setFont(codeFont());
        table->cellAt(row, 0).firstCursorPosition().insertText(part.title, label);
        table->cellAt(row, 1).firstCursorPosition().insertText(
            part.text.chopped(part.text.endsWith('\n') ? 1 : 0), value);
    }
    editing.endEditBlock();
    m_table->moveCursor(QTextCursor::Start);
}

void EntryView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        layOutParts();
}

} // namespace arifos

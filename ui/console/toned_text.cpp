#include "ui/console/toned_text.h"

#include <QScrollBar>
#include <QTextBlock>

namespace arifos {
namespace {

QTextCharFormat formatOf(Tone tone)
{
    QTextCharFormat format;
    format.setProperty(QTextFormat::UserProperty, static_cast<int>(tone));
    if (tone != Tone::Plain)
        format.setForeground(colourOf(tone));
    return format;
}

} // namespace

TonedText::TonedText(const QString& emptyText)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    setPlaceholderText(emptyText);
}

void TonedText::write(const QString& text, Tone tone)
{
    QScrollBar* bar = verticalScrollBar();
    const bool atEnd = bar->value() == bar->maximum();
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text, formatOf(tone));
    if (m_following && atEnd)
        bar->setValue(bar->maximum());
}

void TonedText::explain(const QString& text)
{
    QTextCharFormat format = formatOf(Tone::Muted);
    format.setFont(QFont(), QTextCharFormat::FontPropertiesAll);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text, format);
}

void TonedText::truncate(int position)
{
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
}

void TonedText::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(
                formatOf(static_cast<Tone>(range.format.intProperty(QTextFormat::UserProperty))));
        }
    }
    cursor.endEditBlock();
}

} // namespace arifos

#include "ui/console/toned_text.h"

#include <QApplication>
#include <QPainter>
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

TonedText::TonedText(QString emptyText) : m_emptyText(std::move(emptyText))
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    // Qt repaints only the first line when text comes or goes.
    connect(this, &QPlainTextEdit::textChanged, viewport(), qOverload<>(&QWidget::update));
}

void TonedText::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void TonedText::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    if (!document()->isEmpty())
        return;
    QPainter painter(viewport());
    QFont plain = QApplication::font();
    // Or the painter would take from the code font whatever this one does not name.
    plain.setFamily(plain.family());
    plain.setPointSizeF(plain.pointSizeF());
    painter.setFont(plain);
    painter.setPen(colourOf(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(16, 4, -16, -4), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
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

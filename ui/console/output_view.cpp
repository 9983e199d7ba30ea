#include "ui/console/output_view.h"

#include <QMouseEvent>
#include <QTextBlock>

namespace arifos {

OutputView::OutputView() : TonedText(tr("Output appears here as the program prints it."))
{
    setWordWrapMode(QTextOption::WrapAnywhere);
    viewport()->setMouseTracking(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(25);
    connect(&m_pause, &QTimer::timeout, this, &OutputView::flush);
}

void OutputView::begin(const Language& language)
{
    clear();
    setFollowing(true);
    m_fold = {};
    m_headEnd = 0;
    m_traceback.setPattern(language.tracebackLine);
    m_pause.stop();
    emit foldedChanged(false);
}

void OutputView::add(Stream stream, const QByteArray& bytes)
{
    m_fold.add(stream, bytes);
    if (!m_pause.isActive())
        flush();
}

void OutputView::echo(const QString& line)
{
    flush();
    const bool isInHead = m_headEnd == endPosition();
    write(inert(line) + '\n', Tone::Accent);
    if (isInHead)
        m_headEnd = endPosition();
}

void OutputView::finish()
{
    m_fold.finish();
    flush();
}

void OutputView::flush()
{
    const QList<OutputPiece> head = m_fold.takeHead();
    if (!head.isEmpty()) {
        writePieces(head);
        m_headEnd = endPosition();
    }
    const auto tail = m_fold.takeTail();
    if (tail) {
        truncate(m_headEnd);
        writePieces(*tail);
    }
    if (!head.isEmpty() || tail) {
        m_pause.start();
        emit foldedChanged(m_fold.isFolded());
    }
}

void OutputView::writePieces(const QList<OutputPiece>& pieces)
{
    for (const auto& [stream, text] : pieces) {
        const Tone tone = stream == Stream::Err ? Tone::Bad : Tone::Plain;
        write(text, stream ? tone : Tone::Accent);
    }
}

int OutputView::lineNamedAt(const QTextCursor& cursor) const
{
    return m_traceback.match(cursor.block().text()).captured(1).toInt();
}

void OutputView::mouseMoveEvent(QMouseEvent* event)
{
    TonedText::mouseMoveEvent(event);
    viewport()->setCursor(lineNamedAt(cursorForPosition(event->pos())) > 0 ? Qt::PointingHandCursor
                                                                           : Qt::IBeamCursor);
}

void OutputView::mouseReleaseEvent(QMouseEvent* event)
{
    TonedText::mouseReleaseEvent(event);
    const int line = lineNamedAt(cursorForPosition(event->pos()));
    if (line > 0 && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit lineChosen(line);
}

void OutputView::keyPressEvent(QKeyEvent* event)
{
    if (const int line = lineNamedAt(textCursor()); line > 0 && event->key() == Qt::Key_Return)
        emit lineChosen(line);
    else
        TonedText::keyPressEvent(event);
}

} // namespace arifos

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

void OutputView::begin(const RunRequest& request)
{
    clear();
    setFollowing(true);
    m_fold = {};
    m_headEnd = 0;
    m_traceback.setPattern(request.program.language().tracebackLine);
    m_sources = request.program.sources();
    m_paths = request.sourcePaths();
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

Place OutputView::placeNamedAt(const QTextCursor& cursor) const
{
    const QRegularExpressionMatch match = m_traceback.match(cursor.block().text());
    const qsizetype file = m_paths.indexOf(match.captured(1));
    return file < 0 ? Place() : Place{m_sources[file], match.captured(2).toInt()};
}

void OutputView::mouseMoveEvent(QMouseEvent* event)
{
    TonedText::mouseMoveEvent(event);
    viewport()->setCursor(placeNamedAt(cursorForPosition(event->pos())).line > 0 ? Qt::PointingHandCursor
                                                                                 : Qt::IBeamCursor);
}

void OutputView::mouseReleaseEvent(QMouseEvent* event)
{
    TonedText::mouseReleaseEvent(event);
    const Place place = placeNamedAt(cursorForPosition(event->pos()));
    if (place.line > 0 && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit lineChosen(place);
}

void OutputView::keyPressEvent(QKeyEvent* event)
{
    if (const Place place = placeNamedAt(textCursor()); place.line > 0 && event->key() == Qt::Key_Return)
        emit lineChosen(place);
    else
        TonedText::keyPressEvent(event);
}

} // namespace arifos

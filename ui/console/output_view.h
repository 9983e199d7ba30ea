#pragma once

#include "ui/console/output_fold.h"
#include "ui/console/toned_text.h"

#include <QRegularExpression>
#include <QTimer>

namespace arifos {

/// A program's stdout and stderr, live and inert.
class OutputView : public TonedText {
    Q_OBJECT

public:
    OutputView();

    void begin(const RunRequest& request);
    void add(Stream stream, const QByteArray& bytes);
    /// Shows a line that the user has typed into the program, where it came among the output.
    void echo(const QString& line);
    void finish();

signals:
    /// A traceback line was clicked, or Enter was pressed on it.
    void lineChosen(const arifos::Place& place);
    void foldedChanged(bool folded);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void flush();
    void writePieces(const QList<OutputPiece>& pieces);
    /// No place when the text there names no line of the program.
    [[nodiscard]] Place placeNamedAt(const QTextCursor& cursor) const;

    OutputFold m_fold;
    int m_headEnd = 0;
    QTimer m_pause;
    QRegularExpression m_traceback;
    /// The program's sources, and their paths in the jail.
    QStringList m_sources;
    QStringList m_paths;
};

} // namespace arifos

#pragma once

#include "engine/base/descriptor.h"
#include "engine/run/request.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace arifos {

class Banner;

/// The program's stdin: typed beforehand, read from a file, or typed while it runs.
class InputPane : public QWidget {
    Q_OBJECT

public:
    InputPane();

    [[nodiscard]] QString text() const;
    void setText(const QString& text);
    /// Empty when the text is the input.
    [[nodiscard]] const QString& file() const { return m_file; }
    void setFile(const QString& path);

    /// Gives `request` its input, and the longer time limit if that was asked for. Lasts until endRun().
    Expected<void> feed(RunRequest& request);
    void endRun();
    /// The input alone, for runs that nobody types into.
    [[nodiscard]] Expected<QByteArray> bytes() const;

signals:
    void edited();

private:
    void sendLine();
    void showState();

    QPlainTextEdit* m_text;
    Banner* m_fileBanner;
    QCheckBox* m_keepOpen;
    QCheckBox* m_longer;
    QLineEdit* m_line;
    QWidget* m_options = nullptr;
    QWidget* m_typing = nullptr;
    QString m_file;
    DescriptorPair m_pipe;
};

/// A plain-text editor in the code font, which Tab leaves.
QPlainTextEdit* makeTextArea(const QString& name, const QString& title, const QString& hint);
/// Its text exactly: toPlainText() would turn a no-break space into a plain one.
QString exactText(const QPlainTextEdit& area);

} // namespace arifos

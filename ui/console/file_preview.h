#pragma once

#include <QStackedWidget>

#include <optional>

class QTableWidget;

namespace arifos {

class PictureView;
class TonedText;

/// One file of a program's: a picture, a table, what changed in its text, or its text.
class FilePreview : public QStackedWidget {
    Q_OBJECT

public:
    FilePreview();

    /// `before` is what it held at the start, if it was there.
    void showFile(const QString& path, const QByteArray& content, const std::optional<QByteArray>& before);
    void showRemark(const QString& text);

private:
    void showTable(const QString& text, QChar separator);
    void showText(const QByteArray& content, const std::optional<QByteArray>& before);

    TonedText* m_text;
    QTableWidget* m_table;
    PictureView* m_picture;
};

} // namespace arifos

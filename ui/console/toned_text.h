#pragma once

#include "ui/common/theme.h"

#include <QPlainTextEdit>

namespace arifos {

/// Read-only plain text in the code font, whose colours follow the scheme.
class TonedText : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TonedText(QString emptyText = {});

    /// Drawn while there is no text. Unlike a placeholder, it always wraps whole.
    void setEmptyText(const QString& text);

    /// Adds `text` at the end, and follows it there unless the user has scrolled away.
    void write(const QString& text, Tone tone = Tone::Plain);
    /// Adds a remark on the text above it, muted and in the window's own font.
    void explain(const QString& text);
    /// Removes everything from `position` on.
    void truncate(int position);
    [[nodiscard]] int endPosition() const { return document()->characterCount() - 1; }
    /// Whether write() scrolls.
    void setFollowing(bool following) { m_following = following; }

protected:
    void changeEvent(QEvent* event) override;

    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
    bool m_following = false;
};

} // namespace arifos

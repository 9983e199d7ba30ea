#pragma once

#include "engine/model/record.h"
#include "ui/common/theme.h"
#include "ui/editor/colouring.h"

#include <Qsci/qsciscintilla.h>

namespace arifos {

/// What runs have shown of one line.
struct LineMark {
    enum class Coverage { None, Ran, Missed };

    Coverage coverage = Coverage::None;
    /// Drawn after the line's end.
    QString note = {};
    Tone tone = Tone::Muted;
    /// The columns of its parts that never ran: the first, and the one past the last.
    QList<std::pair<int, int>> missedParts = {};

    friend bool operator==(const LineMark&, const LineMark&) = default;
};

/// The editor. What it shows is what runs: it keeps NULs, and draws invisible characters as labels.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    CodeEditor();

    [[nodiscard]] QByteArray code() const;
    /// Replaces everything, as one step that Undo takes back.
    void setCode(const QByteArray& code);
    /// Sets the text in view aside under `from`, with its Undo, and shows `code`: as it was left under `to`,
    /// if that is the same text.
    void turn(const QString& from, const QString& to, const QByteArray& code);
    /// Shows `code`, and forgets all that could be undone, here or in a text that was set aside.
    void startAfresh(const QByteArray& code);
    [[nodiscard]] const Language& language() const { return *m_language; }
    void setLanguage(const Language& language);

    /// Squiggles, margin marks, and each message under its line.
    void showFindings(const QList<Finding>& findings);
    /// Marks the new lines of the text in view, and shows the old ones between them. Nothing can be typed
    /// until it is given nothing.
    void showChange(const std::optional<ChangedFile>& change);
    /// By lines, which count from 1.
    void showMarks(const QMap<int, LineMark>& marks);
    [[nodiscard]] const QMap<int, LineMark>& marks() const { return m_marks; }
    [[nodiscard]] int caretLine() const;
    /// Both count from 1.
    void goTo(int line, int column = 1);

    void paste() override;

signals:
    /// The clipboard is to replace the whole text, or is too large: either way it is intake's business.
    void wholePasteRequested();
    void languageChanged();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// All that Scintilla keeps with a text, or forgets when it is given another.
    void setUpDocument();
    void recolour();
    void labelHiddenCharacters();
    void applyTheme();
    void fitMargin();
    /// By the line that they stand under, from 0.
    [[nodiscard]] QMap<int, QStringList> oldLines() const;
    void indentNewLine(int typed);
    [[nodiscard]] long positionOf(int line, int column) const;

    const Language* m_language = nullptr;
    std::unique_ptr<Colouring> m_colouring;
    QMap<int, LineMark> m_marks;
    std::optional<ChangedFile> m_change;
    /// Each with its caret.
    std::map<QString, std::pair<QsciDocument, long>> m_setAside;
};

} // namespace arifos

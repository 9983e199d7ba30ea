#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace arifos {

class CodeEditor;
class PlainLabel;

class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor& editor);

    /// Shows the bar, with the editor's selection as the text to find.
    void open(bool withReplace);
    void findNext(bool forward);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Selects the first match from `from` on, going round the end. False when there is none.
    bool selectMatch(long from, bool forward);
    long search(long from, long to);
    void replaceTarget();
    void replaceOne();
    void replaceAll();

    CodeEditor& m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    PlainLabel* m_status;
    QWidget* m_replaceRow = nullptr;
};

} // namespace arifos

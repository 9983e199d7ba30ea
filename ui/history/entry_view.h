#pragma once

#include "engine/report/entry_text.h"

#include <QWidget>

class QTextEdit;

namespace arifos {

class Banner;
class CodeEditor;

/// One record of the history: how it ended, its program, and the rest part by part.
class EntryView : public QWidget {
    Q_OBJECT

public:
    EntryView();

    /// `run` has the program, if that was kept. Both are whole.
    void display(const Entry& entry, const Entry& run);
    void clear();

protected:
    void changeEvent(QEvent* event) override;

private:
    void layOutParts();

    Banner* m_headline;
    CodeEditor* m_code;
    QTextEdit* m_table;
    QList<EntryPart> m_parts;
};

} // namespace arifos

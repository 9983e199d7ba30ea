#include "ui/editor/find_bar.h"

#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace arifos {

using Sci = QsciScintilla;

FindBar::FindBar(CodeEditor& editor)
    : m_editor(editor), m_wanted(named(new QLineEdit, "findText", tr("Find"))),
      m_replacement(named(new QLineEdit, "replaceText", tr("Replace with"))),
      m_matchCase(new QCheckBox(tr("Match case"))), m_status(new PlainLabel)
{
    const auto button = [this](const char* name, const QString& text, const char* icon,
                               const std::function<void()>& act) {
        return buttonFor(makeAction(this, name, text, icon, {}, act),
                         *icon != 0 ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
    };
    m_wanted->setPlaceholderText(m_wanted->accessibleName());
    m_replacement->setPlaceholderText(m_replacement->accessibleName());
    m_replaceRow = inRow({m_replacement, button("replaceOne", tr("Replace"), "", [this] { replaceOne(); }),
                          button("replaceAll", tr("Replace all"), "", [this] { replaceAll(); })},
                         0);
    fillWith(
        this,
        {inRow({m_wanted, button("previousMatch", tr("Previous"), "up", [this] { findNext(false); }),
                button("nextMatch", tr("Next"), "down", [this] { findNext(true); }), m_matchCase,
                m_replaceRow, m_status, button("closeFind", tr("Close"), "cross", [this] { hide(); })})});
    setTabOrder(m_wanted, m_replacement);
    hide();

    connect(m_wanted, &QLineEdit::textEdited, this,
            [this] { selectMatch(m_editor.SendScintilla(Sci::SCI_GETSELECTIONSTART), true); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
}

void FindBar::open(bool withReplace)
{
    if (const QString selected = m_editor.selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        m_wanted->setText(selected);
    m_replaceRow->setVisible(withReplace);
    m_status->clear();
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::findNext(bool forward)
{
    selectMatch(m_editor.SendScintilla(forward ? Sci::SCI_GETSELECTIONEND : Sci::SCI_GETSELECTIONSTART),
                forward);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        hide();
        m_editor.setFocus();
    } else if (m_wanted->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        findNext(!event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

long FindBar::search(long from, long to)
{
    const QByteArray wanted = m_wanted->text().toUtf8();
    m_editor.SendScintilla(Sci::SCI_SETSEARCHFLAGS, m_matchCase->isChecked() ? Sci::SCFIND_MATCHCASE : 0);
    m_editor.SendScintilla(Sci::SCI_SETTARGETRANGE, from, to);
    return wanted.isEmpty()
               ? -1
               : m_editor.SendScintilla(Sci::SCI_SEARCHINTARGET, static_cast<uintptr_t>(wanted.size()),
                                        wanted.constData());
}

bool FindBar::selectMatch(long from, bool forward)
{
    const long far = forward ? m_editor.length() : 0;
    const bool found = search(from, far) >= 0 || search(m_editor.length() - far, far) >= 0;
    if (found)
        m_editor.SendScintilla(Sci::SCI_SETSEL, m_editor.SendScintilla(Sci::SCI_GETTARGETSTART),
                               m_editor.SendScintilla(Sci::SCI_GETTARGETEND));
    m_status->display(found || m_wanted->text().isEmpty() ? QString() : tr("Not found"), Tone::Bad);
    return found;
}

void FindBar::replaceTarget()
{
    const QByteArray text = m_replacement->text().toUtf8();
    m_editor.SendScintilla(Sci::SCI_REPLACETARGET, static_cast<uintptr_t>(text.size()), text.constData());
}

void FindBar::replaceOne()
{
    if (!selectMatch(m_editor.SendScintilla(Sci::SCI_GETSELECTIONSTART), true))
        return;
    replaceTarget();
    selectMatch(m_editor.SendScintilla(Sci::SCI_GETTARGETEND), true);
}

void FindBar::replaceAll()
{
    int count = 0;
    m_editor.beginUndoAction();
    for (long from = 0; search(from, m_editor.length()) >= 0;
         from = m_editor.SendScintilla(Sci::SCI_GETTARGETEND)) {
        replaceTarget();
        ++count;
    }
    m_editor.endUndoAction();
    m_status->display(tr("Replaced: %1").arg(count), Tone::Muted);
}

} // namespace arifos

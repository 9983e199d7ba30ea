#pragma once

#include "engine/base/error.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>

#include <functional>

class QPlainTextEdit;
class QPushButton;
class QSplitter;
class QToolButton;

namespace arifos {

/// A label that never takes its text for HTML.
class PlainLabel : public QLabel {
    Q_OBJECT

public:
    explicit PlainLabel(const QString& text = {}, Tone tone = Tone::Plain);
    void display(const QString& text, Tone tone);

protected:
    void changeEvent(QEvent* event) override;

private:
    void recolour();
    Tone m_tone;
};

/// An icon and a sentence on a tinted strip, with room for buttons at its end.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(const QString& name);

    void announce(const QString& icon, Tone tone, const QString& text);
    [[nodiscard]] QString text() const { return m_text->text(); }
    void addWidget(QWidget* widget) { layout()->addWidget(widget); }
    /// Adds a button that hides the banner.
    void makeDismissible();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlainLabel* m_text;
    QIcon m_icon;
    Tone m_tone = Tone::Plain;
};

/// A tooltip that shows `text` as it is.
QString plainTip(const QString& text);
/// `text` for a tab, menu or button, where & would mark a shortcut.
QString withoutMnemonic(QString text);

/// Gives a widget the names by which tests and screen readers find it.
template <class Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QString& icon,
                    const QList<QKeySequence>& keys, const std::function<void()>& act);
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

/// A button with a frame, for a main action.
QPushButton* pushButtonFor(QAction* action);

/// A plain-text editor in the code font, which Tab leaves.
QPlainTextEdit* makeTextArea(const QString& name, const QString& title, const QString& hint);
/// Its text exactly: toPlainText() would turn a no-break space into a plain one.
QString exactText(const QPlainTextEdit& area);

/// Widgets side by side, or one above the other. A null stands for a stretch.
QWidget* inRow(const QList<QWidget*>& widgets, int margin = 4);
QWidget* inColumn(const QList<QWidget*>& widgets);
void fillWith(QWidget* parent, const QList<QWidget*>& column);

/// A splitter that starts in the given proportions, and later as the user last left it.
QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation,
                              const QList<QWidget*>& widgets, const QList<int>& shares);

void showError(QWidget* parent, const Error& error);

/// Shows the error, if `outcome` is one.
template <class T>
bool succeeded(QWidget* parent, const Expected<T>& outcome)
{
    if (!outcome)
        showError(parent, outcome.error());
    return outcome.has_value();
}

/// True when the user chooses `verb`.
bool confirm(QWidget* parent, const QString& question, const QString& verb);

} // namespace arifos

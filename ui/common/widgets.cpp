#include "ui/common/widgets.h"

#include "ui/common/settings.h"

#include <QAction>
#include <QEvent>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace arifos {
namespace {

constexpr int kBannerIcon = 18;

void arrange(QBoxLayout* layout, const QList<QWidget*>& widgets, int margin, int spacing)
{
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
}

} // namespace

PlainLabel::PlainLabel(const QString& text, Tone tone) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    // In a toolbar it would otherwise be drawn as a button's text.
    setForegroundRole(QPalette::WindowText);
    display(text, tone);
}

void PlainLabel::display(const QString& text, Tone tone)
{
    m_tone = tone;
    setText(text);
    recolour();
}

void PlainLabel::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        recolour();
}

void PlainLabel::recolour()
{
    if (palette().color(QPalette::WindowText) == colourOf(m_tone))
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, colourOf(m_tone));
    setPalette(own);
}

Banner::Banner(const QString& name) : m_text(new PlainLabel)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumHeight(kBannerIcon + 6);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kBannerIcon + 18, 4, 6, 4);
    row->addWidget(m_text, 1);
}

void Banner::announce(const QString& icon, Tone tone, const QString& text)
{
    m_icon = iconOf(icon, tone);
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    show();
    update();
}

void Banner::makeDismissible()
{
    addWidget(buttonFor(makeAction(this, "dismiss", tr("Dismiss"), "cross", {}, [this] { hide(); }),
                        Qt::ToolButtonIconOnly));
    hide();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), washOf(m_tone));
    m_icon.paint(&painter, 10, (height() - kBannerIcon) / 2, kBannerIcon, kBannerIcon);
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QString& icon,
                    const QList<QKeySequence>& keys, const std::function<void()>& act)
{
    auto* action = new QAction(iconOf(icon), text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.first().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = named(new QToolButton, action->objectName() + "Button", action->iconText());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    return button;
}

QPushButton* pushButtonFor(QAction* action)
{
    auto* button = named(new QPushButton(action->icon(), withoutMnemonic(action->iconText())),
                         action->objectName() + "Button", action->iconText());
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPlainTextEdit* makeTextArea(const QString& name, const QString& title, const QString& hint)
{
    auto* area = named(new QPlainTextEdit, name, title);
    area->setFont(codeFont());
    area->setTabChangesFocus(true);
    area->setPlaceholderText(hint);
    return area;
}

QString exactText(const QPlainTextEdit& area)
{
    return area.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

QWidget* inRow(const QList<QWidget*>& widgets, int margin)
{
    auto* row = new QWidget;
    row->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    arrange(new QHBoxLayout(row), widgets, margin, 6);
    return row;
}

QWidget* inColumn(const QList<QWidget*>& widgets)
{
    auto* column = new QWidget;
    fillWith(column, widgets);
    return column;
}

void fillWith(QWidget* parent, const QList<QWidget*>& column)
{
    arrange(new QVBoxLayout(parent), column, 0, 0);
}

QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation,
                              const QList<QWidget*>& widgets, const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QList<int> sizes;
    for (int i = 0; i < widgets.size(); ++i) {
        splitter->addWidget(widgets[i]);
        sizes += shares[i] * 1000;
    }
    splitter->setSizes(sizes);
    const QString key = "splitters/" + name;
    splitter->restoreState(Settings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { Settings().setValue(key, splitter->saveState()); });
    return splitter;
}

void showError(QWidget* parent, const Error& error)
{
    auto* box = new QMessageBox(QMessageBox::Warning, {}, error.message.local(), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(iconOf("error", Tone::Bad).pixmap({32, 32}, box->devicePixelRatioF()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool confirm(QWidget* parent, const QString& question, const QString& verb)
{
    QMessageBox box(QMessageBox::Question, {}, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(iconOf("warning", Tone::Warning).pixmap({32, 32}, box.devicePixelRatioF()));
    const QPushButton* chosen = named(box.addButton(verb, QMessageBox::DestructiveRole), "confirm", verb);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == chosen;
}

} // namespace arifos

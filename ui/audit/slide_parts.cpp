#include "ui/audit/slide_parts.h"

#include "ui/common/widgets.h"

#include <QPainter>

namespace arifos {

void enlarge(QWidget& widget, double factor)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * factor);
    widget.setFont(font);
}

OutcomePanel::OutcomePanel(const QString& name, const QString& caption)
    : m_caption(new PlainLabel(caption, Tone::Muted)), m_headline(new PlainLabel), m_text(new PlainLabel)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QFont bold;
    bold.setBold(true);
    m_headline->setFont(bold);
    m_headline->setWordWrap(true);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_caption);
    column->addWidget(m_headline);
    column->addWidget(m_text, 1);
}

void OutcomePanel::setCaption(const QString& caption)
{
    m_caption->setText(caption);
}

void OutcomePanel::display(const QString& icon, Tone tone, const QString& headline, const QString& text)
{
    m_icon = icon;
    m_tone = tone;
    const int line = fontMetrics().height();
    layout()->setContentsMargins(7 * line / 2, line / 2, line, line / 4);
    layout()->setSpacing(line / 6);
    QFont large = m_headline->font();
    large.setPointSizeF(1.4 * font().pointSizeF());
    m_headline->setFont(large);
    m_headline->display(headline, tone);
    m_text->setText(text);
    setAccessibleName(headline + " — " + text);
    update();
}

void OutcomePanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    painter.fillRect(rect(), washOf(m_tone));
    iconOf(m_icon, m_tone).paint(&painter, 3 * line / 4, line, 2 * line, 2 * line);
}

GuardBoard::GuardBoard()
{
    setObjectName("presentedPolicy");
}

void GuardBoard::display(const QList<Guard>& guards, const QList<Guard::Kind>& marked)
{
    m_guards = guards;
    m_marked = marked;
    QStringList spoken;
    for (const Guard& guard : guards) {
        if (marked.contains(guard.kind))
            spoken += guard.title + ": " + guard.words;
    }
    setAccessibleName(spoken.join("; "));
    setFixedHeight(9 * fontMetrics().height() / 2);
    update();
}

void GuardBoard::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kColumns = 3;
    QPainter painter(this);
    const int line = fontMetrics().height();
    QFont plain = font();
    plain.setPointSizeF(0.8 * plain.pointSizeF());
    QFont code = codeFont();
    code.setPointSizeF(0.95 * plain.pointSizeF());
    const QSize size(width() / kColumns, height() / kColumns);
    for (int at = 0; at < m_guards.size(); ++at) {
        const Guard& guard = m_guards.at(at);
        const bool isMarked = m_marked.contains(guard.kind);
        const QRect cell = QRect(QPoint(at % kColumns * size.width(), at / kColumns * size.height()), size)
                               .adjusted(0, 2, -4, -2);
        painter.fillRect(cell, palette().color(isMarked ? QPalette::Highlight : QPalette::Base));
        if (isMarked)
            iconOf("shield").paint(&painter,
                                   QRect(cell.topLeft(), QSize(line, cell.height())).adjusted(3, 3, 0, -3),
                                   Qt::AlignCenter, QIcon::Selected);
        plain.setBold(isMarked);
        painter.setFont(plain);
        painter.setPen(isMarked ? palette().color(QPalette::HighlightedText) : colourOf(Tone::Muted));
        const QRect text = cell.adjusted(line + 4, 0, -line / 4, 0);
        QRect title;
        painter.drawText(text, Qt::AlignVCenter, guard.title, &title);
        painter.setFont(code);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(guard.words, Qt::ElideRight,
                                                          text.width() - title.width() - line / 4));
    }
}

} // namespace arifos

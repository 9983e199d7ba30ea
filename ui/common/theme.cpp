#include "ui/common/theme.h"

#include "engine/base/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBuffer>
#include <QFontDatabase>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>

namespace arifos {
namespace {

QColor mixed(const QColor& base, const QColor& tint, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

QPalette paletteFor(bool dark)
{
    const QColor window(dark ? 0x2A2E32 : 0xEFF0F1);
    const QColor base(dark ? 0x1B1E20 : 0xFFFFFF);
    const QColor text(dark ? 0xEFF0F1 : 0x1F2326);
    QPalette palette(dark ? QColor(0x363B40) : window, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.45F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04F));
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.55F));
    palette.setColor(QPalette::Highlight, QColor(0x2468B4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6CB2FF : 0x1A5FB4));
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QColor colour = colourOf(m_tone);
        if (mode == QIcon::Disabled)
            colour = QApplication::palette().color(QPalette::Disabled, QPalette::Text);
        else if (mode == QIcon::Selected)
            colour = QApplication::palette().color(QPalette::HighlightedText);
        const QString key = m_name + colour.name() + QString::number(size.width());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            QByteArray svg =
                resourceBytes("icons/" + m_name + ".svg").replace("currentColor", colour.name().toLatin1());
            QBuffer buffer(&svg);
            QImageReader reader(&buffer, "svg");
            reader.setScaledSize(size);
            drawn = QPixmap::fromImageReader(&reader);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    Tone m_tone;
};

/// Fusion's focus frame is faint, its empty check box has no edge on a dark palette, and its button icons
/// clash.
class ClearerFusion : public QProxyStyle {
public:
    ClearerFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool hasFocus = element == PE_FrameFocusRect &&
                              option->state.testFlag(State_KeyboardFocusChange) &&
                              qobject_cast<const QAbstractButton*>(widget) != nullptr;
        if (!hasFocus && (element != PE_IndicatorCheckBox || !isDark()))
            return;
        painter->save();
        painter->setPen(colourOf(hasFocus ? Tone::Accent : Tone::Muted));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

} // namespace

void applyScheme(Scheme scheme)
{
    static const QString desktopStyle = QApplication::style()->name();
    // A desktop's own style may ignore the palette.
    const bool isOurs = dynamic_cast<ClearerFusion*>(QApplication::style()) != nullptr;
    const bool wantsOurs = scheme != Scheme::Desktop || desktopStyle == "fusion";
    if (isOurs && !wantsOurs)
        QApplication::setStyle(desktopStyle);
    else if (wantsOurs && !isOurs)
        QApplication::setStyle(new ClearerFusion);
    QApplication::setPalette(scheme == Scheme::Desktop ? QPalette() : paletteFor(scheme == Scheme::Dark));
}

bool isDark()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor colourOf(Tone tone)
{
    const QPalette palette = QApplication::palette();
    const auto pick = [](QRgb light, QRgb dark) { return QColor(isDark() ? dark : light); };
    switch (tone) {
    case Tone::Muted:
        return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.66F);
    case Tone::Accent:
        return pick(0x1A5FB4, 0x6CB2FF);
    case Tone::Good:
        return pick(0x17753A, 0x62D48A);
    case Tone::Warning:
        return pick(0x985800, 0xF2B54A);
    case Tone::Bad:
        return pick(0xBF1F2A, 0xFF8585);
    case Tone::Plain:
        break;
    }
    return palette.color(QPalette::Text);
}

QColor washOf(Tone tone)
{
    return mixed(QApplication::palette().color(QPalette::Base), colourOf(tone), isDark() ? 0.15F : 0.1F);
}

QIcon iconOf(const QString& name, Tone tone)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, tone));
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    return font;
}

} // namespace arifos

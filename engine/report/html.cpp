#include "engine/report/html.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/units.h"

namespace arifos::html {
namespace {

constexpr qsizetype kLongestListing = 20'000;
constexpr qsizetype kLongestCell = 300;
constexpr qsizetype kMaxLinesOfACell = 10;

Html startOf(const QByteArray& bytes, qsizetype size)
{
    const QString shown = decodeUtf8(bytes.left(size)).replace("\r\n", "\n");
    return Html::element("pre", {bytes.size() > size ? shown + '\n' + whatWasCut(bytes.size() - size)
                                                     : shown.chopped(shown.endsWith('\n') ? 1 : 0)});
}

} // namespace

Html::Html(const QString& text) : markup(inert(text).toHtmlEscaped()) {}

Html Html::element(const char* tag, const QList<Html>& children, const QByteArray& attributes)
{
    Html html("");
    html.markup = QString("<%1%2>").arg(tag, attributes);
    for (const Html& child : children)
        html.markup += child.markup;
    html.markup += QString("</%1>").arg(tag);
    return html;
}

Html together(const QList<Html>& parts)
{
    Html html("");
    for (const Html& part : parts)
        html.markup += part.markup;
    return html;
}

Html status(const QString& text, bool good)
{
    return Html::element("b", {(good ? "✓ " : "✗ ") + text}, good ? " class=good" : " class=bad");
}

Html small(const QString& text)
{
    return Html::element("div", {text}, " class=small");
}

Html literal(const QString& text)
{
    return Html::element("div", {text}, " class=literal");
}

Html excerpt(const QByteArray& bytes)
{
    return startOf(bytes, bytes.left(kLongestCell).split('\n').mid(0, kMaxLinesOfACell).join('\n').size());
}

Html list(const QStringList& items)
{
    QList<Html> written;
    for (const QString& item : items)
        written += Html::element("li", {item});
    return Html::element("ul", written);
}

Html table(const QStringList& headings, const QList<int>& widths, const Rows& rows)
{
    const auto line = [&](const QList<Html>& cells, bool isHeading) {
        QList<Html> written;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            written += Html::element(isHeading || (headings.isEmpty() && i == 0) ? "th" : "td", {cells[i]},
                                     " align=left width=" + QByteArray::number(widths.value(i)) + '%');
        }
        return Html::element("tr", written);
    };
    QList<Html> lines;
    if (!headings.isEmpty())
        lines += Html::element("thead", {line(QList<Html>(headings.begin(), headings.end()), true)});
    for (const QList<Html>& row : rows)
        lines += line(row, false);
    return Html::element("table", lines, " width=100% cellspacing=0 cellpadding=4");
}

Html section(const QString& title, const Html& body)
{
    return together({"\n", Html::element("h2", {title}), body});
}

Html listing(const QString& title, const QByteArray& bytes)
{
    return bytes.isEmpty() ? Html("") : section(title, startOf(bytes, kLongestListing));
}

QString whatWasCut(qsizetype bytes)
{
    return Tr::tr("… and %1 more").arg(describe(Bytes{bytes}));
}

} // namespace arifos::html

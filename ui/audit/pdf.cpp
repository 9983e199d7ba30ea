#include "ui/audit/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace arifos {
namespace {

constexpr int kMargin = 60;

/// Qt can begin a page before a table, but not before a row. So each row becomes a table. It also cannot
/// follow a link to data.
QString forPrinting(QString html)
{
    const QString opening = QRegularExpression("<table[^>]*>").match(html).captured();
    return html.replace(QRegularExpression("(</tr>|</thead>)<tr>"), "\\1</table>" + opening + "<tr>")
        .remove(QRegularExpression(" href=\"data:[^\"]*+\""));
}

void beginPageAt(const QTextFrame::iterator& item)
{
    if (QTextFrame* frame = item.currentFrame()) {
        QTextFrameFormat format = frame->frameFormat();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        frame->setFrameFormat(format);
    } else {
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(item.currentBlock()).mergeBlockFormat(format);
    }
}

void keepTogether(QTextDocument& document)
{
    const auto pagesOf = [&](const QTextFrame::iterator& item) {
        const QAbstractTextDocumentLayout& layout = *document.documentLayout();
        const QRectF area = item.currentFrame() != nullptr ? layout.frameBoundingRect(item.currentFrame())
                                                           : layout.blockBoundingRect(item.currentBlock());
        const qreal height = document.pageSize().height();
        return std::pair(static_cast<int>(area.top() / height), static_cast<int>(area.bottom() / height));
    };
    // The first of the headings that wait for something to head.
    QTextFrame::iterator start;
    bool isAfterHeading = false;
    for (auto item = document.rootFrame()->begin(); !item.atEnd(); ++item) {
        const auto* table = qobject_cast<QTextTable*>(item.currentFrame());
        if (table == nullptr && item.currentBlock().text().isEmpty())
            continue;
        if (!isAfterHeading)
            start = item;
        isAfterHeading = table != nullptr ? table->format().headerRowCount() > 0
                                          : item.currentBlock().blockFormat().headingLevel() > 0;
        if (!isAfterHeading && pagesOf(start).first != pagesOf(item).second)
            beginPageAt(start);
    }
}

/// By page: where the headings stand of a table that goes on there.
QMap<int, QRectF> headingsToRepeat(const QTextDocument& document)
{
    QMap<int, QRectF> repeated;
    QRectF headings;
    const auto pageAt = [&](qreal y) { return static_cast<int>(y / document.pageSize().height()); };
    for (auto item = document.rootFrame()->begin(); !item.atEnd(); ++item) {
        auto* table = qobject_cast<QTextTable*>(item.currentFrame());
        if (table == nullptr) {
            headings = item.currentBlock().text().isEmpty() ? headings : QRectF();
            continue;
        }
        const QRectF area = document.documentLayout()->frameBoundingRect(table);
        headings = table->format().headerRowCount() > 0 ? area : headings;
        for (int page = pageAt(headings.top()) + 1; headings.isValid() && page <= pageAt(area.bottom());
             ++page)
            repeated[page] = headings;
    }
    return repeated;
}

} // namespace

QByteArray pdfOf(const Report& report)
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setPageSize(QPageSize(QPageSize::A4));
    // The style sheet's pixels are a screen's.
    writer.setResolution(96);
    writer.setPageMargins({});
    if (!report.receipt.isEmpty())
        writer.addFileAttachment("receipt.json", report.receipt, "application/json");

    QTextDocument document;
    QFont font = document.defaultFont();
    // A ligature would be copied out of a hash as one character.
    font.setStyleStrategy(QFont::PreferNoShaping);
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.documentLayout()->setPaintDevice(&writer);
    document.setHtml(forPrinting(report.html));
    QTextFrameFormat margins = document.rootFrame()->frameFormat();
    margins.setMargin(kMargin);
    document.rootFrame()->setFrameFormat(margins);
    const QRectF sheet(0, 0, writer.width(), writer.height());
    document.setPageSize(sheet.size());
    keepTogether(document);

    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    QPainter painter(&writer);
    font.setPointSize(8);
    const QMap<int, QRectF> repeated = headingsToRepeat(document);
    const auto draw = [&](const QRectF& area, qreal top) {
        painter.save();
        painter.translate(0, top - area.top());
        document.drawContents(&painter, area);
        painter.restore();
    };
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0)
            writer.newPage();
        draw(sheet.translated(0, page * sheet.height()), 0);
        // In the margin, so that nothing else moves.
        if (repeated.contains(page))
            draw(repeated[page], kMargin - repeated[page].height());
        painter.setFont(font);
        painter.drawText(sheet.adjusted(0, 0, -kMargin, -kMargin / 2.0), Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 / %2").arg(page + 1).arg(document.pageCount()));
    }
    painter.end();
    return pdf.data();
}

} // namespace arifos

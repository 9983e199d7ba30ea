#include "ui/console/file_preview.h"

#include "engine/base/csv.h"
#include "engine/base/diff.h"
#include "engine/base/text.h"
#include "engine/policy/units.h"
#include "ui/common/widgets.h"
#include "ui/console/picture.h"
#include "ui/console/toned_text.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableWidget>

namespace arifos {
namespace {

constexpr qsizetype kMaxBytes = 1 << 20;
constexpr qsizetype kMaxLines = 1000;
constexpr qsizetype kLongestLine = 400;
constexpr qsizetype kMaxColumns = 40;

QStringList linesOf(const QByteArray& bytes)
{
    return comparableLines(decodeUtf8(bytes.left(kMaxBytes)));
}

} // namespace

/// As large as fits, and never larger than it is.
class PictureView : public QWidget {
public:
    void setImage(const QImage& image)
    {
        m_image = image;
        m_scaled = {};
        setAccessibleDescription(QString("%1×%2").arg(image.width()).arg(image.height()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const qreal ratio = devicePixelRatioF();
        const QSize fitted =
            m_image.size().scaled((size() * ratio).boundedTo(m_image.size() * ratio), Qt::KeepAspectRatio);
        if (m_scaled.size() != fitted)
            m_scaled = m_image.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QRect place({}, fitted / ratio);
        place.moveCenter(rect().center());
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        // Plots with a clear background are drawn for paper.
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, m_scaled);
    }

private:
    QImage m_image;
    QImage m_scaled;
};

FilePreview::FilePreview()
    : m_text(named(new TonedText, "fileText", tr("The file's text"))),
      m_table(named(new QTableWidget, "fileTable", tr("The file as a table"))),
      m_picture(named(new PictureView, "filePicture", tr("The file as a picture")))
{
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->horizontalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    for (QWidget* view : QList<QWidget*>{m_text, m_table, m_picture})
        addWidget(view);
}

void FilePreview::showRemark(const QString& text)
{
    m_text->clear();
    m_text->setEmptyText(text);
    m_picture->setImage({});
    setCurrentWidget(m_text);
}

void FilePreview::showFile(const QString& path, const QByteArray& content,
                           const std::optional<QByteArray>& before)
{
    showRemark(tr("The file is empty."));
    const bool isTable =
        path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
    if (isPicture(content)) {
        const auto picture = readPicture(content);
        if (!picture)
            return showRemark(picture.error().message.local());
        m_picture->setImage(*picture);
        setCurrentWidget(m_picture);
    } else if (content.left(kMaxBytes).contains('\0')) {
        showRemark(tr("%1, and neither text nor a picture.").arg(describe(Bytes{content.size()})));
    } else if (isTable && !content.isEmpty() && before.value_or(content) == content) {
        showTable(decodeUtf8(content.left(kMaxBytes)),
                  path.endsWith("tsv", Qt::CaseInsensitive) ? '\t' : ',');
    } else {
        showText(content, before);
    }
}

void FilePreview::showTable(const QString& text, QChar separator)
{
    QList<QStringList> rows = readCsv(text, separator, kMaxLines + 1, kMaxColumns);
    if (rows.size() > kMaxLines)
        rows.last() = QStringList("…");
    m_table->clear();
    m_table->setRowCount(static_cast<int>(rows.size()));
    m_table->setColumnCount(0);
    for (int row = 0; row < rows.size(); ++row) {
        const QStringList& cells = rows.at(row);
        m_table->setColumnCount(std::max(m_table->columnCount(), static_cast<int>(cells.size())));
        for (int column = 0; column < cells.size(); ++column)
            m_table->setItem(row, column, new QTableWidgetItem(inertLine(cells[column], 80)));
    }
    m_table->horizontalHeader()->setResizeContentsPrecision(50);
    m_table->resizeColumnsToContents();
    setCurrentWidget(m_table);
}

void FilePreview::showText(const QByteArray& content, const std::optional<QByteArray>& before)
{
    static const QMap<DiffLine::Kind, Tone> tones{{DiffLine::Kind::Removed, Tone::Bad},
                                                  {DiffLine::Kind::Added, Tone::Good}};
    const QStringList lines = linesOf(content);
    const QList<DiffLine> changed = before ? diffLines(linesOf(*before), lines) : QList<DiffLine>();
    for (const DiffLine& line : changed.mid(0, kMaxLines))
        m_text->write(inertLine(marked(line), kLongestLine) + '\n', tones.value(line.kind, Tone::Muted));
    QString text;
    for (const QString& line : changed.isEmpty() ? lines.mid(0, kMaxLines) : QStringList())
        text += inert(line.left(kLongestLine)) + (line.size() > kLongestLine ? "…\n" : "\n");
    m_text->write(text);
    if ((changed.isEmpty() ? lines.size() : changed.size()) > kMaxLines || content.size() > kMaxBytes)
        m_text->explain(tr("Only the start is shown. Save has it all."));
}

} // namespace arifos

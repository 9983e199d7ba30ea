#include "ui/console/picture.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace arifos {
namespace {

constexpr qint64 kMaxPixels = 25'000'000;
constexpr qsizetype kLargestFile = 32 << 20;
/// Each scan of a JPEG is a pass over the whole picture. An ordinary one has about ten.
constexpr qsizetype kMaxScans = 40;
constexpr QByteArrayView kPngStart("\x89PNG\r\n\x1a\n");

/// With only the chunks that make the picture. A small chunk of text can unpack to gigabytes.
QByteArray withoutExtras(const QByteArray& png)
{
    // Its length, its type and its checksum.
    constexpr qsizetype kFrame = 12;
    QByteArray kept = kPngStart.toByteArray();
    for (qsizetype at = kept.size(); at + kFrame <= png.size();) {
        const qsizetype size = kFrame + qFromBigEndian<quint32>(png.constData() + at);
        if (QList<QByteArray>{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"}.contains(png.sliced(at + 4, 4)))
            kept += png.mid(at, size);
        at += size;
    }
    return kept;
}

} // namespace

bool isPicture(const QByteArray& bytes)
{
    return bytes.startsWith(kPngStart) || bytes.startsWith("\xff\xd8\xff");
}

Expected<QImage> readPicture(const QByteArray& bytes)
{
    const bool isPng = bytes.startsWith(kPngStart);
    if (bytes.size() > kLargestFile || (!isPng && bytes.count("\xff\xda") > kMaxScans))
        return failure(Phrase::tr("The picture would take too long to draw."));
    QBuffer buffer;
    buffer.setData(isPng ? withoutExtras(bytes) : bytes);
    QImageReader reader(&buffer, isPng ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > kMaxPixels)
        return failure(Phrase::tr("The picture is too large to draw: %1 by %2 pixels.")
                           .arg(size.width(), size.height()));
    const QImage image = reader.read();
    return image.isNull() ? failure(Phrase::tr("The picture is damaged.")) : Expected<QImage>(image);
}

} // namespace arifos

#include "engine/base/file_tree.h"

#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"

#include <QDir>
#include <QLocale>
#include <QSet>

#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr qsizetype kLongestPath = 1024;

/// Empty for a plain path.
Phrase whyNotPlain(const QString& path)
{
    const QStringList names = path.split('/');
    if (names.contains("") || names.contains(".") || names.contains(".."))
        return Phrase::tr("it has to be relative, without \".\", \"..\" or an empty name");
    if (names.size() > kDeepestPath)
        return Phrase::tr("it is %1 names deep, and %2 is the most").arg(names.size(), kDeepestPath);
    if (path.size() > kLongestPath)
        return Phrase::tr("it has more than %1 characters").arg(kLongestPath);
    if (std::any_of(names.begin(), names.end(), [](auto& name) { return name.toUtf8().size() > NAME_MAX; }))
        return Phrase::tr("a name in it has more than %1 bytes").arg(NAME_MAX);
    if (std::any_of(path.begin(), path.end(), [](QChar c) { return c < ' ' || c == '\\'; }))
        return Phrase::tr("it holds a backslash or a control character");
    return {};
}

tl::unexpected<Error> notPlain(const QString& path)
{
    return failure(
        Phrase::tr("The path \"%1\" cannot be used: %2.").arg(inertLine(path, 80), whyNotPlain(path)));
}

tl::unexpected<Error> tooLarge(const QString& path, qint64 bytes, qint64 room)
{
    const auto rounded = [](qint64 count) { return QLocale::c().formattedDataSize(count, 1); };
    const auto inWords = [&](qint64 count) {
        return rounded(bytes) == rounded(room) ? QString::number(count) + " bytes" : rounded(count);
    };
    return failure(Phrase::tr("%1 is too large: it has %2, and there is room for %3.")
                       .arg(inertLine(path), inWords(bytes), inWords(room)));
}

struct Listing {
    QStringList files;
    qint64 bytes = 0;
    qsizetype entries = 0;
    QStringList emptyFolders = {};
};

/// `folder` is empty, or ends in a slash.
Expected<void> list(const QString& root, const QString& folder, const TreeLimits& limits, Listing& listing)
{
    const auto refuse = [&](const QString& path, const Phrase& reason) {
        return failure(Phrase::tr("Cannot read %1: %2.").arg(inertLine(root + '/' + path), reason));
    };
    const Descriptor here(open(QFile::encodeName(root + '/' + folder), O_DIRECTORY | O_CLOEXEC));
    if (!here)
        return refuse(folder, qt_error_string());
    const QList<QByteArray> names = listFolderAt(here.get(), ".");
    if (names.isEmpty())
        listing.emptyFolders += folder;
    for (const QByteArray& bytes : names) {
        const QString name = decodeUtf8(bytes);
        const QString path = folder + name;
        struct stat status {};
        if (limits.skips && limits.skips(path))
            continue;
        if (++listing.entries > limits.entries)
            return refuse({}, Phrase::tr("it holds more than %1 files and folders").arg(limits.entries));
        if (name.toUtf8() != bytes)
            return refuse(path, Phrase::tr("its name is not UTF-8. Rename it"));
        if (!isPlainPath(path))
            return notPlain(path);
        if (fstatat(here.get(), bytes, &status, AT_SYMLINK_NOFOLLOW) != 0)
            return refuse(path, qt_error_string());
        if (S_ISREG(status.st_mode)) {
            listing.files += path;
            listing.bytes += status.st_size;
        } else if (!S_ISDIR(status.st_mode)) {
            return refuse(path, S_ISLNK(status.st_mode) ? Phrase::tr("it is a link, and none is followed")
                                                        : Phrase::tr("it is not a regular file"));
        } else if (auto listed = list(root, path + '/', limits, listing); !listed) {
            return listed;
        }
    }
    return {};
}

} // namespace

bool isPlainPath(const QString& path)
{
    return whyNotPlain(path).isEmpty();
}

Expected<void> checkPaths(const QStringList& paths)
{
    QSet<QString> taken;
    for (const QString& path : paths) {
        if (const QString bare = path.chopped(isFolderPath(path) ? 1 : 0); !isPlainPath(bare))
            return notPlain(bare);
        if (taken.contains(path))
            return failure(Phrase::tr("\"%1\" is given twice.").arg(inertLine(path, 80)));
        if (!isFolderPath(path))
            taken += path;
    }
    for (const QString& path : paths) {
        for (QString folder = path; !(folder = folder.section('/', 0, -2)).isEmpty();) {
            if (taken.contains(folder))
                return failure(Phrase::tr("\"%1\" is both a file and a folder.").arg(inertLine(folder, 80)));
        }
    }
    return {};
}

qint64 sizeOf(const Files& files)
{
    return std::accumulate(files.begin(), files.end(), qint64{},
                           [](qint64 sum, const QByteArray& content) { return sum + content.size(); });
}

Expected<Files> readTree(const QString& path, const QString& name, const TreeLimits& limits)
{
    const bool isFolder = QFileInfo(path).isDir();
    Listing listing{isFolder ? QStringList() : QStringList(QString()), isFolder ? 0 : QFileInfo(path).size()};
    if (const auto listed = isFolder ? list(path, {}, limits, listing) : Expected<void>(); !listed)
        return failure(listed.error());
    if (listing.files.isEmpty() && !limits.takesEmptyFolders)
        return failure(Phrase::tr("%1 holds no files.").arg(inertLine(path)));
    if (listing.bytes > limits.bytes)
        return tooLarge(path, listing.bytes, limits.bytes);
    Files files;
    for (const QString& below : limits.takesEmptyFolders ? listing.emptyFolders : QStringList())
        files.insert(name.isEmpty() ? below : name + '/' + below, {});
    files.remove({});
    qint64 room = limits.bytes;
    for (const QString& below : std::as_const(listing.files)) {
        const QString file = isFolder ? path + '/' + below : path;
        if (isSigningKey(file))
            return failure(Phrase::tr("%1 is your signing key, which no jail may see.").arg(inertLine(file)));
        const auto content = readRegularFile(file, room);
        if (!content)
            return failure(content.error());
        room -= content->size();
        files.insert(name.isEmpty() || below.isEmpty() ? name + below : name + '/' + below, *content);
    }
    return checkPaths(files.keys()).map([&] { return files; });
}

Descriptor openBelow(int root, const QByteArray& path)
{
    Descriptor at(openat(root, ".", O_PATH | O_CLOEXEC));
    for (const QByteArray& name : path.split('/'))
        at = Descriptor(openat(at.get(), name, O_PATH | O_NOFOLLOW | O_CLOEXEC));
    return at;
}

Expected<Descriptor> makeFolderOf(int root, const QString& path)
{
    if (const auto checked = checkPaths({path}); !checked)
        return failure(checked.error());
    Descriptor folder(openat(root, ".", O_PATH | O_CLOEXEC));
    for (const QString& name : path.section('/', 0, -2).split('/', Qt::SkipEmptyParts)) {
        if (!folder || (mkdirat(folder.get(), name.toUtf8(), 0777) != 0 && errno != EEXIST))
            return unwritable(path, qt_error_string());
        folder =
            Descriptor(openat(folder.get(), name.toUtf8(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    }
    return folder ? Expected<Descriptor>(std::move(folder)) : unwritable(path, qt_error_string());
}

Expected<void> createBelow(int root, const QString& path, QByteArrayView content)
{
    return makeFolderOf(root, path).and_then([&](const Descriptor& folder) -> Expected<void> {
        if (isFolderPath(path))
            return {};
        const Descriptor file(openat(folder.get(), path.section('/', -1).toUtf8(),
                                     O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        return file && append(file, content) ? Expected<void>() : unwritable(path, qt_error_string());
    });
}

} // namespace arifos

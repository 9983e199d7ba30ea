#include "engine/base/file_tree.h"

#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"

#include <QDir>
#include <QLocale>
#include <QRandomGenerator>
#include <QSet>

#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr qsizetype kLongestPath = 1024;

tl::unexpected<Error> notPlain(const QString& path)
{
    return failure(Phrase::tr("\"%1\" is not a plain relative path.").arg(inertLine(path, 80)));
}

QString sizeInWords(qint64 bytes)
{
    return QLocale::c().formattedDataSize(bytes, 1);
}

struct Listing {
    QStringList files;
    qint64 bytes = 0;
    qsizetype entries = 0;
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
    for (const QByteArray& bytes : listFolderAt(here.get(), ".")) {
        const QString name = decodeUtf8(bytes);
        const QString path = folder + name;
        struct stat status {};
        if (limits.skips && limits.skips(path))
            continue;
        if (++listing.entries > limits.entries)
            return refuse({}, Phrase::tr("it holds more than %1 files and folders").arg(limits.entries));
        if (name.toUtf8() != bytes || !isPlainPath(path))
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

Descriptor makeFolders(int root, const QStringList& names)
{
    Descriptor folder(openat(root, ".", O_PATH | O_CLOEXEC));
    for (const QString& name : names) {
        if (!folder || (mkdirat(folder.get(), name.toUtf8(), 0777) != 0 && errno != EEXIST))
            return {};
        folder =
            Descriptor(openat(folder.get(), name.toUtf8(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    }
    return folder;
}

bool holdsExactly(const QString& path, const QByteArray& content)
{
    return !QFileInfo(path).isSymLink() && readRegularFile(path, content.size()) == content;
}

} // namespace

bool isPlainPath(const QString& path)
{
    const QStringList names = path.split('/');
    const auto isOdd = [](const QString& name) {
        return name.isEmpty() || name == "." || name == ".." || name.toUtf8().size() > NAME_MAX;
    };
    return path.size() <= kLongestPath && names.size() <= kDeepestPath &&
           std::none_of(names.begin(), names.end(), isOdd) &&
           std::none_of(path.begin(), path.end(), [](QChar c) { return c < ' ' || c == '\\'; });
}

Expected<void> checkPaths(const QStringList& paths)
{
    QSet<QString> taken;
    for (const QString& path : paths) {
        if (!isPlainPath(path))
            return notPlain(path);
        if (taken.contains(path))
            return failure(Phrase::tr("\"%1\" is given twice.").arg(inertLine(path, 80)));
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
    if (listing.files.isEmpty())
        return failure(Phrase::tr("%1 holds no files.").arg(inertLine(path)));
    if (listing.bytes > limits.bytes) {
        return failure(Phrase::tr("%1 is too large: it has %2, and there is room for %3.")
                           .arg(inertLine(path), sizeInWords(listing.bytes), sizeInWords(limits.bytes)));
    }
    Files files;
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

Expected<bool> writeBelow(int root, const QString& path, QByteArrayView content, bool replace)
{
    if (!isPlainPath(path))
        return notPlain(path);
    QStringList names = path.split('/');
    const QByteArray name = names.takeLast().toUtf8();
    // What is replaced stays whole until the new file is, and is never written through.
    const QByteArray draft =
        replace ? ".new-" + QByteArray::number(QRandomGenerator::global()->generate()) : name;
    const Descriptor folder = makeFolders(root, names);
    const Descriptor file(folder ? openat(folder.get(), draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                                 : -1);
    if (!file && errno == EEXIST && !replace)
        return false;
    // A private file stays private.
    if (struct stat old{}; file && replace && fstatat(folder.get(), name, &old, AT_SYMLINK_NOFOLLOW) == 0 &&
                           S_ISREG(old.st_mode))
        fchmod(file.get(), old.st_mode & 0666);
    if (file && append(file, content) && (!replace || renameat(folder.get(), draft, folder.get(), name) == 0))
        return true;
    const QString reason = qt_error_string();
    if (file)
        unlinkat(folder.get(), draft, 0);
    return failure(Phrase::tr("Cannot write %1: %2.").arg(inertLine(path), reason));
}

Expected<QStringList> writeTree(const QString& folder, const Files& files, bool replace)
{
    QDir().mkpath(folder);
    const Descriptor root(open(QFile::encodeName(folder), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!root)
        return failure(
            Phrase::tr("Cannot make the folder %1: %2.").arg(inertLine(folder), qt_error_string()));
    QStringList left;
    std::optional<Error> firstError;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const auto written = writeBelow(root.get(), file.key(), file.value(), replace);
        if (!written)
            firstError = firstError.value_or(written.error());
        else if (!*written && !holdsExactly(folder + '/' + file.key(), file.value()))
            left += file.key();
    }
    return firstError ? failure(*firstError) : Expected<QStringList>(left);
}

} // namespace arifos

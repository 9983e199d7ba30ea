#include "engine/base/saving.h"

#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"

#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

/// With the links resolved in as much of it as exists.
QString wherePathLeads(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    return wherePathLeads(file.absolutePath()) + '/' + file.fileName();
}

/// -1 for a path that names none.
int descriptorAt(const QString& path)
{
    if (path == "/dev/stdout" || path == "/dev/stderr")
        return path == "/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO;
    const QFileInfo file(path);
    return isSameFile(file.absolutePath(), "/proc/self/fd") ? file.fileName().toInt() : -1;
}

Expected<void> writeToStream(const QString& path, QByteArrayView content)
{
    // Of this process's descriptors, only those that it was started with stay open across exec.
    if (const int number = descriptorAt(path); number >= 0 && fcntl(number, F_GETFD) != 0)
        return unwritable(path, qt_error_string(EBADF));
    const Descriptor stream(path == "-"
                                ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                : open(QFile::encodeName(path), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC));
    QFile file;
    if (!stream || !file.open(stream.get(), QIODevice::WriteOnly | QIODevice::Unbuffered))
        return unwritable(path, qt_error_string());
    // Qt reports a write that was cut short only by its count.
    if (file.write(content.data(), content.size()) != content.size())
        return unwritable(path, qt_error_string());
    return {};
}

/// Gives all of `content` the name `draft`. Where the file system can, it has no name until it is whole, so a
/// kill leaves nothing.
bool writeDraft(int folder, const QByteArray& draft, QByteArrayView content, const struct stat& old)
{
    Descriptor file(openat(folder, ".", O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
    const bool isNamed = !file;
    if (isNamed)
        file = Descriptor(openat(folder, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    // A private file stays private.
    if (file && S_ISREG(old.st_mode))
        fchmod(file.get(), old.st_mode & 0666);
    return file && append(file, content) && fsync(file.get()) == 0 &&
           (isNamed || linkat(AT_FDCWD, "/proc/self/fd/" + QByteArray::number(file.get()), folder, draft,
                              AT_SYMLINK_FOLLOW) == 0);
}

/// False, with nothing changed, when something is there and `replace` is not set.
Expected<bool> saveBelow(int root, const QString& path, QByteArrayView content, bool replace)
{
    return makeFolderOf(root, path).and_then([&](const Descriptor& folder) -> Expected<bool> {
        const QByteArray name = path.section('/', -1).toUtf8();
        struct stat old {};
        const bool isTaken = fstatat(folder.get(), name, &old, AT_SYMLINK_NOFOLLOW) == 0;
        if (isFolderPath(path) || (isTaken && !replace))
            return isFolderPath(path);
        const QByteArray draft = ".new-" + QByteArray::number(QRandomGenerator::global()->generate());
        if (writeDraft(folder.get(), draft, content, old) &&
            renameat(folder.get(), draft, folder.get(), name) == 0)
            return true;
        const QString reason = qt_error_string();
        unlinkat(folder.get(), draft, 0);
        return unwritable(path, reason);
    });
}

bool holdsExactly(const QString& path, const QByteArray& content)
{
    return !QFileInfo(path).isSymLink() && readRegularFile(path, content.size()) == content;
}

} // namespace

Expected<void> refuseOwnFile(const QString& path)
{
    const QString target = wherePathLeads(path);
    if (isSigningKey(path) || target == wherePathLeads(signingKeyPath()))
        return unwritable(path, Phrase::tr("it is your signing key"));
    if (isWithin(target, wherePathLeads(stateFolder())))
        return unwritable(path, Phrase::tr("that folder holds the history"));
    return {};
}

bool isStream(const QString& path)
{
    const QFileInfo file(path);
    // To replace the file behind a descriptor would cut its holder off.
    return path == "-" || descriptorAt(path) >= 0 || (file.exists() && !file.isFile() && !file.isDir());
}

Expected<void> saveAs(const QString& path, QByteArrayView content)
{
    return (path == "-" ? Expected<void>() : refuseOwnFile(path)).and_then([&] {
        return isStream(path) ? writeToStream(path, content) : writeFile(path, content);
    });
}

Expected<QStringList> saveTree(const QString& folder, const Files& files, bool replace)
{
    QDir().mkpath(folder);
    const Descriptor root(open(QFile::encodeName(folder), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!root)
        return failure(
            Phrase::tr("Cannot make the folder %1: %2.").arg(inertLine(folder), qt_error_string()));
    QStringList left;
    std::optional<Error> firstError;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const auto written = refuseOwnFile(folder + '/' + file.key()).and_then([&] {
            return saveBelow(root.get(), file.key(), file.value(), replace);
        });
        if (!written)
            firstError = firstError.value_or(written.error());
        else if (!*written && !holdsExactly(folder + '/' + file.key(), file.value()))
            left += file.key();
    }
    return firstError ? failure(*firstError) : Expected<QStringList>(left);
}

} // namespace arifos

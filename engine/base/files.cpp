#include "engine/base/files.h"

#include "engine/base/descriptor.h"
#include "engine/base/text.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>

#include <fcntl.h>
#include <filesystem>
#include <glob.h>
#include <pwd.h>
#include <span>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

tl::unexpected<Error> unreadable(const QString& path, const Phrase& reason)
{
    return failure(Phrase::tr("Cannot read %1: %2.").arg(inertLine(path), reason));
}

QString productFolder(const char* variable, const char* fallback)
{
    const QString base = qEnvironmentVariable(variable);
    // Without HOME, Qt would answer "/".
    const passwd* account = qEnvironmentVariableIsEmpty("HOME") ? getpwuid(getuid()) : nullptr;
    const QString home = account != nullptr ? QFile::decodeName(account->pw_dir) : QDir::homePath();
    return QDir::cleanPath((base.startsWith('/') ? base : home + fallback) + "/arifos-sandbox");
}

} // namespace

Expected<void> openForReading(QFile& file, const QString& path)
{
    const QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (path == "-")
        return file.open(STDIN_FILENO, mode) ? Expected<void>() : unreadable(path, file.errorString());
    if (path.isEmpty())
        return failure(Phrase::tr("The file name is empty."));
    // To Qt, a leading colon means a compiled-in resource.
    file.setFileName(path.startsWith(':') ? "./" + path : path);
    if (QFileInfo(file).isDir())
        return unreadable(path, Phrase::tr("it is a folder"));
    return file.open(mode) ? Expected<void>() : unreadable(path, file.errorString());
}

Expected<QByteArray> readFile(const QString& path, qint64 limit)
{
    QFile file;
    if (const auto opened = openForReading(file, path); !opened)
        return failure(opened.error());
    QByteArray content;
    while (content.size() <= limit) {
        const QByteArray chunk = file.read(65536);
        if (file.error() != QFile::NoError)
            return unreadable(path, file.errorString());
        if (chunk.isEmpty())
            return content;
        content += chunk;
    }
    return unreadable(path, Phrase::tr("it is larger than %1").arg(QLocale::c().formattedDataSize(limit, 0)));
}

Expected<QByteArray> readRegularFile(const QString& path, qint64 limit)
{
    const QFileInfo file(path);
    if (file.exists() && !file.isFile() && !file.isDir())
        return unreadable(path, Phrase::tr("it is not a regular file"));
    return readFile(file.absoluteFilePath(), limit);
}

Expected<void> writeFile(const QString& path, QByteArrayView content)
{
    QSaveFile file(path);
    // commit() alone overlooks a full disk, for whatever is still in its buffer or the kernel's.
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), content.size()) != content.size() ||
        !file.flush())
        return unwritable(path, file.errorString());
    if (fsync(file.handle()) != 0)
        return unwritable(path, qt_error_string());
    return file.commit() ? Expected<void>() : unwritable(path, file.errorString());
}

Expected<void> removeFile(const QString& path)
{
    std::error_code error;
    std::filesystem::remove_all(QFile::encodeName(path).toStdString(), error);
    if (error)
        return failure(
            Phrase::tr("Cannot remove %1: %2.").arg(inertLine(path), qt_error_string(error.value())));
    return {};
}

void syncFolder(const QString& path)
{
    fsync(Descriptor(open(QFile::encodeName(path), O_DIRECTORY | O_CLOEXEC)).get());
}

bool isSameFile(const QString& one, const QString& other)
{
    struct stat first {};
    struct stat second {};
    return stat(QFile::encodeName(one), &first) == 0 && stat(QFile::encodeName(other), &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

tl::unexpected<Error> unwritable(const QString& path, const Phrase& reason)
{
    return failure(Phrase::tr("Cannot write %1: %2.").arg(inertLine(path), reason));
}

QString configFolder()
{
    return productFolder("XDG_CONFIG_HOME", "/.config");
}

QString stateFolder()
{
    return productFolder("XDG_STATE_HOME", "/.local/state");
}

Expected<void> makePrivateFolder(const QString& path)
{
    if (QFileInfo(path).isDir())
        return {};
    return makePrivateFolder(QFileInfo(path).path()).and_then([&]() -> Expected<void> {
        if (mkdir(QFile::encodeName(path).constData(), 0700) == 0)
            return {};
        const QString reason = qt_error_string();
        // Another process may have been quicker.
        if (QFileInfo(path).isDir())
            return {};
        return failure(Phrase::tr("Cannot make the folder %1: %2.").arg(inertLine(path), reason));
    });
}

QStringList foldersMatching(const QString& prefix, const QStringList& wildcards)
{
    QByteArray literal = QFile::encodeName(prefix);
    for (const char special : {'\\', '*', '?', '['})
        literal.replace(special, QByteArray("\\") + special);

    QStringList folders;
    for (const QString& wildcard : wildcards) {
        glob_t matches{};
        const QByteArray pattern = literal + '/' + wildcard.toUtf8() + '/';
        if (glob(pattern.constData(), 0, nullptr, &matches) == 0) {
            for (const char* path : std::span(matches.gl_pathv, matches.gl_pathc))
                folders += QFileInfo(QFile::decodeName(path)).canonicalFilePath();
        }
        globfree(&matches);
    }
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

} // namespace arifos

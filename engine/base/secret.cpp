#include "engine/base/secret.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QFileInfo>

#include <sys/stat.h>

namespace arifos {

QString signingKeyPath()
{
    return configFolder() + "/signing-key.pem";
}

bool holdsSigningKey(const QString& folder)
{
    QFileInfo existing(signingKeyPath());
    while (!existing.exists())
        existing = QFileInfo(existing.path());
    return isWithin(existing.canonicalFilePath(), folder);
}

bool isSigningKey(const QString& path)
{
    struct stat key {};
    struct stat file {};
    return stat(QFile::encodeName(signingKeyPath()), &key) == 0 &&
           stat(QFile::encodeName(path), &file) == 0 && key.st_dev == file.st_dev &&
           key.st_ino == file.st_ino;
}

} // namespace arifos

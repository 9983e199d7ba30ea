#include "engine/base/secret.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QFileInfo>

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
    return isSameFile(path, signingKeyPath());
}

} // namespace arifos

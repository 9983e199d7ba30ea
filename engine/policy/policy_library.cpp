#include "engine/policy/policy_library.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_file.h"

#include <QDir>

namespace arifos {
namespace {

QString savedFolder()
{
    return configFolder() + "/policies";
}

QString savedPath(const QString& name)
{
    return savedFolder() + '/' + name + ".json";
}

QStringList namesIn(const QString& folder)
{
    QStringList names = QDir(folder).entryList({"*.json"}, QDir::Files);
    for (QString& name : names)
        name = QFileInfo(name).completeBaseName();
    return names;
}

QStringList shippedNames()
{
    return QStringList(Policy().name) + namesIn(":/policies");
}

} // namespace

QStringList policyNames()
{
    QStringList saved = namesIn(savedFolder());
    saved.removeIf(isShippedPolicy);
    return shippedNames() + saved;
}

bool isShippedPolicy(const QString& name)
{
    return shippedNames().contains(name, Qt::CaseInsensitive);
}

Expected<Policy> policyNamed(const QString& name)
{
    if (name.toLower() == Policy().name)
        return Policy();
    if (isShippedPolicy(name))
        return parsePolicy(resourceBytes("policies/" + name.toLower() + ".json"));
    if (!policyNames().contains(name)) {
        return failure(Tr::tr("There is no policy file or saved policy \"%1\". The names are: %2.")
                           .arg(inertLine(name), inertLine(policyNames().join(", "))));
    }
    // A file that was copied in may carry another name, or none.
    return readPolicy(savedPath(name)).map([&](Policy policy) {
        policy.name = name;
        return policy;
    });
}

Expected<Policy> loadPolicy(const QString& fileOrName)
{
    const bool isFile =
        !isShippedPolicy(fileOrName) && (fileOrName.contains('/') || QFileInfo::exists(fileOrName));
    return isFile ? readPolicy(fileOrName) : policyNamed(fileOrName);
}

Expected<void> savePolicy(const Policy& policy)
{
    const QString& name = policy.name;
    if (isShippedPolicy(name))
        return failure(Tr::tr("\"%1\" is read-only. Choose another name.").arg(name));
    if (name.isEmpty() || name.size() > 64 || name.contains('/') || name.startsWith('.') ||
        inertLine(name) != name)
        return failure(Tr::tr("A name has 1 to 64 characters, no slash, and no dot at its start."));
    return makePrivateFolder(savedFolder()).and_then([&] { return writePolicy(savedPath(name), policy); });
}

Expected<void> removePolicy(const QString& name)
{
    if (QFile file(savedPath(name)); !file.remove())
        return failure(Tr::tr("Cannot remove \"%1\": %2.").arg(inertLine(name), file.errorString()));
    return {};
}

} // namespace arifos

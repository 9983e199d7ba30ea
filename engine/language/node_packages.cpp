#include "engine/language/node_packages.h"

#include "engine/base/file_tree.h"
#include "engine/base/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace arifos {
namespace {

QStringList moduleFolders(const QString& interpreter)
{
    const QString prefix = QDir::cleanPath(QFileInfo(interpreter).canonicalFilePath() + "/../..");
    QStringList folders;
    // Debian's packages serve any Node.
    for (const QString& each : {prefix == "/usr" ? "/usr/local" : prefix, QString("/usr")})
        folders += foldersMatching(each, javascript().packageFolders);
    folders.removeDuplicates();
    return folders;
}

QStringList dependenciesOf(const QString& package)
{
    const QByteArray text =
        readRegularFile(package + "/package.json", mebibytes(1).count).value_or(QByteArray());
    QStringList names = QJsonDocument::fromJson(text)["dependencies"].toObject().keys();
    names.removeIf([&](const QString& name) {
        return !isPlainPath(name) || QFileInfo::exists(package + "/node_modules/" + name);
    });
    return names;
}

} // namespace

PackageSet findNodePackages(const QString& interpreter, const QStringList& names)
{
    const QStringList folders = moduleFolders(interpreter);
    PackageSet set;
    if (names.contains(kEveryPackage)) {
        set.paths = set.searchPath = folders;
        for (const QString& folder : folders)
            set.importNames += QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        return set;
    }
    QStringList wanted = names;
    for (qsizetype at = 0; at < wanted.size(); ++at) {
        const QString name = wanted.at(at);
        const auto folder = std::find_if(folders.begin(), folders.end(), [&](const QString& each) {
            return QFileInfo::exists(each + '/' + name + "/package.json");
        });
        if (folder == folders.end()) {
            if (at < names.size())
                set.missing += name;
            continue;
        }
        set.searchPath += *folder;
        set.paths += *folder + '/' + name;
        set.importNames += name;
        wanted += dependenciesOf(set.paths.constLast());
        wanted.removeDuplicates();
    }
    set.searchPath.removeDuplicates();
    return set;
}

} // namespace arifos

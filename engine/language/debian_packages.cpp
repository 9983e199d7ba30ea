#include "engine/language/debian_packages.h"

#include "engine/base/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

#include <mutex>

namespace arifos {
namespace {

using DebianPackages = QMap<QString, DebianPackage>;

QList<QByteArray> askDpkg(const QStringList& arguments)
{
    QProcess query;
    query.setEnvironment({"LC_ALL=C"});
    query.start("/usr/bin/dpkg-query", arguments, QIODevice::ReadOnly);
    return query.waitForFinished() ? query.readAllStandardOutput().split('\n') : QList<QByteArray>();
}

/// "a (>= 1), b:any | c" gives {{"a"}, {"b", "c"}}.
QList<QStringList> alternativesIn(QString field)
{
    static const QRegularExpression details(R"(\([^)]*\)|:\w+|\s)");
    QList<QStringList> groups;
    for (const QString& group : field.remove(details).split(',', Qt::SkipEmptyParts))
        groups += group.split('|');
    return groups;
}

DebianPackages readPackages()
{
    QStringList listed;
    QMap<QString, QString> providers;
    QMap<QString, QString> depends;
    for (const QByteArray& line :
         askDpkg({"-W", "-f=${db:Status-Status};${binary:Package};${Package};${Provides};${Depends}\\n",
                  "python3-*"})) {
        const QStringList fields = decodeUtf8(line).split(';');
        if (fields.size() != 5 || fields[0] == "not-installed" || fields[0] == "config-files")
            continue;
        listed += fields[1];
        providers.insert(fields[2], fields[2]);
        for (const QStringList& provided : alternativesIn(fields[3]))
            providers.insert(provided.first(), providers.value(provided.first(), fields[2]));
        depends.insert(fields[2], fields[4]);
    }

    DebianPackages packages;
    for (auto each = depends.cbegin(); each != depends.cend(); ++each) {
        QStringList& needs = packages[each.key()].needs;
        for (const QStringList& group : alternativesIn(*each)) {
            const auto met = std::find_if(group.begin(), group.end(),
                                          [&](auto& name) { return providers.contains(name); });
            if (met != group.end())
                needs += providers[*met];
        }
    }
    // An empty line ends each package's list.
    const QByteArray folder = QByteArray(kDebianPythonFolder) + '/';
    qsizetype index = 0;
    for (const QByteArray& path :
         listed.isEmpty() ? QList<QByteArray>() : askDpkg(QStringList("-L") + listed)) {
        index += path.isEmpty() ? 1 : 0;
        if (path.startsWith(folder) && path.indexOf('/', folder.size()) < 0)
            packages[listed.value(index).section(':', 0, 0)].entries +=
                decodeUtf8(path.sliced(folder.size()));
    }
    return packages;
}

} // namespace

DebianPackages debianPythonPackages()
{
    static std::mutex mutex;
    static DebianPackages known;
    static QDateTime knownAt;
    const std::scoped_lock lock(mutex);
    if (const QDateTime changed = QFileInfo("/var/lib/dpkg/status").lastModified(); changed != knownAt) {
        known = readPackages();
        // Nothing may also mean that dpkg could not be started just now.
        knownAt = known.isEmpty() ? QDateTime() : changed;
    }
    return known;
}

} // namespace arifos

#include "engine/language/python_packages.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/language/debian_packages.h"

#include <QDir>
#include <QRegularExpression>

namespace arifos {
namespace {

struct Distribution {
    QString name;
    QString folder;
    /// Empty where it has none.
    QString metadata;
    /// Its files and folders at the top of `folder`.
    QStringList entries;
    /// The Debian package that holds it, if one does, and those that it needs.
    QString debianName = {};
    QStringList debianNeeds = {};
};

QString normalised(QString name)
{
    return name.replace('-', '_').replace('.', '_').toLower();
}

QString importName(const QString& entry)
{
    return entry.section('.', 0, 0);
}

QStringList linesOf(const QString& path)
{
    return decodeUtf8(readFile(path, mebibytes(16).count).value_or(QByteArray())).remove('\r').split('\n');
}

QString prefixOf(const QString& interpreter)
{
    return QDir::cleanPath(QFileInfo(interpreter).canonicalFilePath() + "/../..");
}

QStringList siteFolders(const QString& interpreter)
{
    const QFileInfo real(QFileInfo(interpreter).canonicalFilePath());
    QStringList prefixes{prefixOf(interpreter)};
    if (prefixes.first() == "/usr")
        prefixes.prepend("/usr/local");
    if (const QString venv = QDir::cleanPath(interpreter + "/../.."); QFileInfo::exists(venv + "/pyvenv.cfg"))
        prefixes = {venv};

    const QString version = real.fileName().startsWith("python3.") ? real.fileName() : "python3.*";
    QStringList folders;
    for (const QString& prefix : prefixes)
        folders += foldersMatching(prefix, {"lib*/" + version + "/*-packages", "lib/python3/*-packages"});
    return folders;
}

bool isCode(const QString& entry)
{
    return !entry.endsWith("-info") && entry != "__pycache__" && !entry.endsWith(".pth");
}

/// Adds what dpkg knows to the distributions of its folder, and the packages that come without metadata.
void addDebians(QList<Distribution>& found)
{
    const auto packages = debianPythonPackages();
    for (auto package = packages.begin(); package != packages.end(); ++package) {
        const auto isIts = [&](const Distribution& each) { return package->entries.contains(each.metadata); };
        if (std::none_of(found.cbegin(), found.cend(), isIts))
            found += {package.key(), kDebianPythonFolder, {}, {}};
        for (Distribution& each : found) {
            if (!isIts(each) && each.name != package.key())
                continue;
            each.debianName = package.key();
            each.debianNeeds = package->needs;
            std::copy_if(
                package->entries.begin(), package->entries.end(), std::back_inserter(each.entries),
                [&](auto& entry) { return isCode(entry) && QFileInfo::exists(each.folder + '/' + entry); });
        }
    }
}

QList<Distribution> installedIn(const QString& folder)
{
    const QStringList present = QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    QList<Distribution> found;
    for (const QString& metadata : present) {
        if (!metadata.endsWith(".dist-info") && !metadata.endsWith(".egg-info"))
            continue;
        const QString path = folder + '/' + metadata;
        Distribution distribution{
            normalised(metadata.section('.', 0, -2).section('-', 0, 0)), folder, metadata, {}};
        QSet<QString> owned{distribution.name};
        for (const QString& line : linesOf(path + "/top_level.txt") + linesOf(path + "/RECORD"))
            owned += line.section(',', 0, 0).section('/', 0, 0);
        for (const QString& entry : present) {
            if (isCode(entry) && (owned.contains(entry) || owned.contains(importName(entry))))
                distribution.entries += entry;
        }
        found += distribution;
    }
    if (folder == kDebianPythonFolder)
        addDebians(found);
    return found;
}

QStringList requirementsOf(const Distribution& distribution)
{
    static const QRegularExpression leadingName(R"(^\s*([\w.-]+))");
    const QString path = distribution.folder + '/' + distribution.metadata;
    QStringList lines;
    for (const QString& line : linesOf(path + "/METADATA") + linesOf(path + "/PKG-INFO")) {
        if (line.startsWith("Requires-Dist:") && !line.section(';', 1).contains("extra"))
            lines += line.section(':', 1);
    }
    // In requires.txt, "[name]" opens an extra and "[:marker]" a condition.
    bool inExtra = false;
    for (const QString& line : linesOf(path + "/requires.txt")) {
        if (line.startsWith('['))
            inExtra = !line.startsWith("[:");
        else if (!inExtra)
            lines += line;
    }
    QStringList names;
    for (const QString& line : lines) {
        if (const auto match = leadingName.match(line); match.hasMatch())
            names += match.captured(1);
    }
    return names;
}

const Distribution* lookUp(const QList<Distribution>& installed, const QString& name)
{
    for (const Distribution& distribution : installed) {
        if (distribution.name == normalised(name))
            return &distribution;
    }
    // People know PyYAML as "yaml".
    for (const Distribution& distribution : installed) {
        if (distribution.entries.contains(name) || distribution.entries.contains(name + ".py"))
            return &distribution;
    }
    return nullptr;
}

void addNeeds(PackageSet& set, const QString& prefix)
{
    set.lookUps = {"/usr/lib/ssl/", "/proc/stat",           "/proc/cpuinfo",  "/proc/self/auxv",
                   "/proc/2/auxv",  "/sys/devices/system/", "/sys/kernel/mm/"};
    // conda keeps the packages' shared libraries and data beside the interpreter.
    if (prefix != "/usr")
        set.lookUps += {prefix + "/lib", prefix + "/ssl/", prefix + "/share/zoneinfo", prefix + "/fonts"};
    // Debian's has no certificates of its own, and the clients of HTTP load them before they do anything.
    if (const QString bundle = "/etc/ssl/certs/ca-certificates.crt";
        set.importNames.contains("certifi") && prefix == "/usr" && QFileInfo::exists(bundle)) {
        set.paths += bundle;
        set.lookUps += bundle;
    }
    if (set.importNames.contains("dateutil"))
        set.lookUps += {"/usr/share/zoneinfo", "/etc/localtime"};
    if (set.importNames.contains("matplotlib")) {
        // Debian's does not load without its defaults.
        if (const QString defaults = "/etc/matplotlibrc"; prefix == "/usr" && QFileInfo::exists(defaults)) {
            set.paths += defaults;
            set.lookUps += defaults;
        }
        set.cache = "/tmp/.matplotlib";
        set.environment = {{"MPLBACKEND", "Agg"}, {"MPLCONFIGDIR", set.cache}};
        set.lookUps += {"/usr/share/matplotlib",           "/usr/share/fonts", "/usr/local/share/fonts",
                        "/usr/lib/openoffice/share/fonts", "/usr/X11",         "/tmp/.fonts",
                        "/tmp/.local/share/fonts"};
    }
}

} // namespace

PackageSet findPythonPackages(const QString& interpreter, const QStringList& names)
{
    const QStringList folders = siteFolders(interpreter);
    PackageSet set;
    if (names.contains(kEveryPackage)) {
        set.paths = set.searchPath = folders;
        for (const QString& folder : folders) {
            for (const QString& entry : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
                set.importNames += isCode(entry) ? QStringList(importName(entry)) : QStringList();
        }
        set.importNames.removeDuplicates();
        addNeeds(set, prefixOf(interpreter));
        return set;
    }
    QList<Distribution> installed;
    for (const QString& folder : folders)
        installed += installedIn(folder);

    QList<const Distribution*> wanted;
    for (const QString& name : names) {
        if (const Distribution* distribution = lookUp(installed, name))
            wanted += distribution;
        else
            set.missing += name;
    }
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        const Distribution& distribution = *wanted[i];
        set.searchPath += distribution.folder;
        if (!distribution.metadata.isEmpty())
            set.paths += distribution.folder + '/' + distribution.metadata;
        for (const QString& entry : distribution.entries) {
            set.paths += distribution.folder + '/' + entry;
            set.importNames += importName(entry);
        }
        // A requirement that is not installed is one for another platform or version.
        for (const QString& name : requirementsOf(distribution)) {
            if (const Distribution* next = lookUp(installed, name); next != nullptr && !wanted.contains(next))
                wanted += next;
        }
        for (const Distribution& next : std::as_const(installed)) {
            if (distribution.debianNeeds.contains(next.debianName) && !wanted.contains(&next))
                wanted += &next;
        }
    }
    for (QStringList* list : {&set.paths, &set.searchPath, &set.importNames})
        list->removeDuplicates();
    addNeeds(set, prefixOf(interpreter));
    return set;
}

} // namespace arifos

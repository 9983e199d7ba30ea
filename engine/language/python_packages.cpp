#include "engine/language/python_packages.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace arifos {
namespace {

struct Distribution {
    QString name;
    QString folder;
    QString metadata;
    /// Its files and folders at the top of `folder`.
    QStringList entries;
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
        // Debian 13 strips both lists, and matplotlib loads this part of itself at the start.
        if (distribution.name == "matplotlib")
            owned += "mpl_toolkits";
        for (const QString& line : linesOf(path + "/top_level.txt") + linesOf(path + "/RECORD"))
            owned += line.section(',', 0, 0).section('/', 0, 0);
        for (const QString& entry : present) {
            const bool isMetadata =
                entry.endsWith("-info") || entry == "__pycache__" || entry.endsWith(".pth");
            if (!isMetadata && (owned.contains(entry) || owned.contains(importName(entry))))
                distribution.entries += entry;
        }
        found += distribution;
    }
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
    // Debian leaves these to its own package manager, and strips them from the metadata.
    static const QMap<QString, QStringList> stripped{
        {"pandas", {"numpy", "pytz", "python_dateutil"}},
        {"matplotlib",
         {"numpy", "contourpy", "cycler", "fonttools", "kiwisolver", "packaging", "pillow", "pyparsing",
          "python_dateutil"}},
        {"python_dateutil", {"six"}},
        {"scipy", {"decorator"}}};
    QStringList names = stripped[distribution.name];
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
    set.lookUps = {"/usr/lib/ssl/", "/proc/stat"};
    // conda keeps the packages' shared libraries and data beside the interpreter.
    if (prefix != "/usr")
        set.lookUps += {prefix + "/lib", prefix + "/ssl/", prefix + "/share/zoneinfo", prefix + "/fonts"};
    if (set.importNames.contains("numpy"))
        set.lookUps +=
            {"/proc/cpuinfo", "/proc/self/auxv", "/proc/2/auxv", "/sys/devices/system/", "/sys/kernel/mm/"};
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
    QList<Distribution> installed;
    for (const QString& folder : folders)
        installed += installedIn(folder);

    PackageSet set;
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
    }
    for (QStringList* list : {&set.paths, &set.searchPath, &set.importNames})
        list->removeDuplicates();
    addNeeds(set, prefixOf(interpreter));
    return set;
}

} // namespace arifos

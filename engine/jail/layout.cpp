#include "engine/jail/layout.h"

#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDir>

#include <algorithm>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

QString canonical(const QString& path)
{
    return QFileInfo(path).canonicalFilePath();
}

bool undoesTheJail(const QString& path)
{
    for (const char* tree : {"/proc", "/sys", "/dev", "/run"}) {
        if (isWithin(path, QString(tree)))
            return true;
    }
    const QStringList wholeFolders{"/tmp", "/root", "/home/any", QDir::homePath(),
                                   canonical(QDir::homePath())};
    return QFileInfo(path).path() == "/home" ||
           std::any_of(wholeFolders.begin(), wholeFolders.end(),
                       [&](auto& whole) { return isWithin(whole, path); });
}

/// The first folder on the way to `path` that uid 65534 may not enter.
QString closedFolderAbove(const QString& path)
{
    QString closed;
    for (QString folder = QFileInfo(path).path(); folder != "/"; folder = QFileInfo(folder).path()) {
        struct stat status {};
        if (stat(QFile::encodeName(folder), &status) == 0 && (status.st_mode & S_IXOTH) == 0 &&
            status.st_uid != 65534)
            closed = folder;
    }
    return closed;
}

Expected<Mount> hostMount(const QString& key, const QString& path, const QString& purpose)
{
    const QString source = canonical(path);
    const auto refuse = [&](const Phrase& reason) { return failure(key + ": " + reason.arg(path)); };
    if (undoesTheJail(path) || (!source.isEmpty() && undoesTheJail(source))) {
        return refuse(
            Phrase::tr("showing %1 would undo the jail. /, /tmp, a whole home folder, anything in /proc, "
                       "/sys, /dev or /run, and links to those are refused. Name a narrower folder."));
    }
    if (source.isEmpty())
        return refuse(Phrase::tr("%1 does not exist."));
    if (!QFileInfo(source).isDir() && !QFileInfo(source).isFile())
        return refuse(Phrase::tr("%1 is neither a file nor a folder."));
    if (const QString closed = closedFolderAbove(source); geteuid() == 0 && !closed.isEmpty()) {
        return failure(
            Phrase::tr("%1: %2 cannot be shown. Started by root, the jail is built by uid 65534, which may "
                       "not enter %3. Move it, or run as an ordinary user.")
                .arg(key, path, closed));
    }
    return Mount{Mount::Kind::Host, path, source, purpose};
}

/// Every path in the jail that leads to the host's `path`: on most hosts /lib shows /usr/lib a second time.
QStringList appearances(const QString& path)
{
    QStringList paths{path};
    for (const QString& folder : systemFolders()) {
        if (const QString source = canonical(folder); source != folder && isWithin(path, source))
            paths += folder + path.sliced(source.size());
    }
    return paths;
}

bool linksStayInUsr(QString path)
{
    for (int hops = 0; hops < 8 && isWithin(path, u"/usr"); ++hops) {
        if (!QFileInfo(path).isSymLink())
            return true;
        path = QFileInfo(path).symLinkTarget();
    }
    return false;
}

void maskPackages(Layout& layout, const Language& language, const QStringList& prefixes)
{
    QStringList folders;
    for (const QString& prefix : prefixes)
        folders += foldersMatching(prefix, language.packageFolders);
    folders.removeDuplicates();
    for (const QString& folder : folders) {
        const bool shown =
            std::any_of(prefixes.begin(), prefixes.end(), [&](auto& p) { return isWithin(folder, p); });
        if (!shown || QDir(folder).isEmpty())
            continue;
        for (const QString& path : appearances(folder))
            layout.mounts += {Mount::Kind::Mask, path, {}, Tr::tr("Hides the host's third-party packages.")};
        for (const QString& own : language.ownPackages) {
            if (const QString path = folder + '/' + own; QFileInfo::exists(path))
                layout.mounts +=
                    {Mount::Kind::Host, path, canonical(path), Tr::tr("A part of the interpreter.")};
        }
    }
}

Expected<void> show(Layout& layout, const QString& key, const QStringList& paths, const QString& purpose)
{
    for (const QString& path : paths) {
        const auto mount = hostMount(key, path, purpose);
        if (!mount)
            return failure(mount.error());
        layout.mounts += *mount;
    }
    return {};
}

Expected<void> showPackages(Layout& layout, const Policy& policy, const Language& language)
{
    if (policy.packages.isEmpty())
        return {};
    const QString interpreter = policy.interpreters[language.id];
    layout.packages =
        language.findPackages(interpreter, QStringList(policy.packages).replaceInStrings("?", ""));
    // One list serves both languages. Python's jail is the one that notices a name which neither has.
    for (const QString& name : &language == &python() ? layout.packages.missing : QStringList()) {
        if (policy.packages.contains(name) &&
            !javascript().findPackages(policy.interpreters[javascript().id], {name}).missing.isEmpty()) {
            return failure(Phrase::tr("packages: \"%1\" is not installed for %2. Try: %3")
                               .arg(name, interpreter, language.installCommand(interpreter).arg(name)));
        }
    }
    if (layout.packages.paths.isEmpty())
        return {};
    layout.ownTree += layout.packages.searchPath + layout.packages.lookUps;
    // Debian reaches shared libraries such as BLAS through these links.
    if (const QString links = "/etc/alternatives"; QFileInfo::exists(links))
        layout.mounts += {Mount::Kind::Host, links, links, Tr::tr("Links to libraries that packages load.")};
    return show(layout, "packages", layout.packages.paths, Tr::tr("A package that the policy allows."));
}

Expected<void> showOwnPackages(Layout& layout, const Language& language, const QString& folder)
{
    return hostMount("packages", folder, Tr::tr("The project's own packages.")).map([&](Mount mount) {
        mount.path = language.projectPackagesAt;
        layout.packages.searchPath.prepend(mount.path);
        layout.ownTree += mount.path + '/';
        layout.mounts += mount;
    });
}

Expected<void> showTestRunner(Layout& layout, const Policy& policy, const Language& language)
{
    layout.testRunner = language.findPackages(policy.interpreters[language.id], {language.testRunner});
    layout.ownTree += layout.testRunner.searchPath;
    QStringList paths = layout.testRunner.paths;
    paths.removeIf([&](const QString& path) { return layout.packages.paths.contains(path); });
    return show(layout, "packages", paths, Tr::tr("The test runner."));
}

/// Each path gets the highest link that is clear of all that the jail has.
Layout withLinks(Layout layout, const QStringList& paths)
{
    QStringList taken = systemFolders() << "/proc"
                                        << "/dev"
                                        << "/run"
                                        << "/tmp"
                                        << "/program.py"
                                        << "/program.js";
    for (const Mount& mount : std::as_const(layout.mounts))
        taken += mount.path;
    for (const QString& path : paths) {
        for (int depth = 1; depth <= path.count('/'); ++depth) {
            const QString link = path.section('/', 0, depth);
            if (std::none_of(taken.cbegin(), taken.cend(),
                             [&](auto& each) { return isWithin(each, link) || isWithin(link, each); })) {
                layout.links += link;
                taken += link;
            }
        }
    }
    return layout;
}

Expected<Layout> withoutSigningKey(const Layout& layout)
{
    QStringList shown = systemFolders();
    for (const Mount& mount : layout.mounts)
        shown += mount.source;
    for (const QString& path : std::as_const(shown)) {
        if (!path.isEmpty() && holdsSigningKey(canonical(path)))
            return failure(
                Phrase::tr("%1 cannot be shown to a jail: it holds the place of your signing key, %2.")
                    .arg(path, signingKeyPath()));
    }
    return layout;
}

} // namespace

QStringList systemFolders()
{
    QStringList folders{"/usr", "/lib"};
    if (QFileInfo::exists("/lib64"))
        folders += "/lib64";
    return folders;
}

Expected<Layout> layOut(const Policy& policy, const Language& language, const JailNeeds& needs)
{
    Layout layout;
    const QString named = policy.interpreters[language.id];
    const QString real = canonical(named);
    // A missing interpreter is the host's fault and not the policy's; building the jail reports it.
    layout.interpreter = real.isEmpty() || linksStayInUsr(named) ? named : real;

    QStringList prefixes{"/usr", "/usr/local"};
    if (!real.isEmpty()) {
        const QString folder = QFileInfo(real).path();
        const QString prefix = folder.endsWith("/bin") ? QFileInfo(folder).path() : folder;
        prefixes += prefix;
        if (!isWithin(prefix, u"/usr")) {
            if (auto shown =
                    show(layout, "interpreters", {prefix}, Tr::tr("The interpreter's installation."));
                !shown)
                return failure(shown.error());
        }
        for (const QString& stem : language.libraryStems)
            layout.ownTree += appearances(prefix + '/' + stem);
    }
    prefixes.removeDuplicates();
    maskPackages(layout, language, prefixes);

    // A folder has to be mounted before what lies inside it.
    QStringList mounts = policy.mounts;
    mounts.sort();
    const bool allowsAll = policy.packages.contains(kEveryPackage);
    const bool hasOwn = allowsAll && !needs.packages.isEmpty();
    const bool lacksRunner = needs.testRunner && (hasOwn || !allowsAll);
    Policy ofHost = policy;
    ofHost.packages.removeAll(hasOwn ? kEveryPackage : "");
    return showPackages(layout, ofHost, language)
        .and_then(
            [&] { return hasOwn ? showOwnPackages(layout, language, needs.packages) : Expected<void>(); })
        .and_then([&] { return lacksRunner ? showTestRunner(layout, policy, language) : Expected<void>(); })
        .and_then([&] { return show(layout, "mounts", mounts, Tr::tr("Shown read-only by the policy.")); })
        .and_then([&] { return withoutSigningKey(withLinks(layout, needs.hostPaths)); });
}

} // namespace arifos

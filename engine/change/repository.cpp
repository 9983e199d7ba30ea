#include "engine/change/repository.h"

#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"
#include "engine/change/libgit.h"
#include "engine/intake/several_files.h"
#include "engine/policy/units.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fcntl.h>
#include <sys/stat.h>

namespace arifos {
namespace {

using git::made;
using Mode = TreeFile::Mode;

QByteArray hexOf(const git_oid* id)
{
    return LIBGIT(oid_tostr_s)(id);
}

Mode modeOf(unsigned bits)
{
    return bits == GIT_FILEMODE_LINK     ? Mode::Link
           : bits == GIT_FILEMODE_COMMIT ? Mode::Submodule
           : (bits & S_IXUSR) != 0       ? Mode::Executable
                                         : Mode::Plain;
}

git::Owned<git_object> objectNamed(git_repository* repository, const QString& revision)
{
    return made(LIBGIT(object_free), LIBGIT(revparse_single), repository, revision.toUtf8().constData());
}

/// Lists a tree's files, and reads them once it knows that they are within the limits.
class Listing {
public:
    explicit Listing(QString folder) : m_folder(std::move(folder)) {}

    using Read = std::function<Expected<QByteArray>()>;

    Expected<void> add(const QByteArray& name, Mode mode, qint64 size, Read read)
    {
        const QString path = decodeUtf8(name);
        if (path.toUtf8() != name)
            return refuse(path, Phrase::tr("its name is not UTF-8. Rename it"));
        m_bytes += size;
        m_files.insert(path, {mode, std::move(read)});
        if (m_files.size() > kMaxTreeFiles || m_bytes > kMaxTreeBytes)
            return tooLarge();
        return checkPaths({path});
    }

    /// A tree of folders alone has to end too.
    Expected<void> addFolder() { return ++m_folders > kMaxTreeFiles ? tooLarge() : Expected<void>(); }
    [[nodiscard]] bool has(const QByteArray& name) const { return m_files.contains(decodeUtf8(name)); }

    [[nodiscard]] Expected<Tree> read(Files* receipts = nullptr) const
    {
        Tree tree;
        for (auto file = m_files.begin(); file != m_files.end(); ++file) {
            const auto content = file->second();
            if (!content)
                return refuse(file.key(), content.error().message);
            if (file->first != Mode::Plain || !isReceiptFile(file.key(), *content))
                tree.insert(file.key(), {*content, file->first});
            else if (receipts != nullptr)
                receipts->insert(file.key(), *content);
        }
        QStringList paths = tree.keys();
        paths.removeIf([&](const QString& path) { return tree[path].mode == Mode::Submodule; });
        return checkPaths(paths).map([&] { return tree; });
    }

    [[nodiscard]] tl::unexpected<Error> refuse(const QString& path, const Phrase& reason) const
    {
        return failure(Phrase::tr("Cannot read %1: %2.").arg(inertLine(m_folder + '/' + path), reason));
    }

private:
    [[nodiscard]] Expected<void> tooLarge() const
    {
        return failure(Phrase::tr("%1 is too large: a repository may have %2 files, and %3.")
                           .arg(inertLine(m_folder), kMaxTreeFiles, describe(Bytes{kMaxTreeBytes})));
    }

    QString m_folder;
    QMap<QString, std::pair<Mode, Read>> m_files;
    qint64 m_bytes = 0;
    qsizetype m_folders = 0;
};

using SharedGit = std::shared_ptr<git_repository>;

Expected<void> addBlob(Listing& listing, const SharedGit& repository, const QByteArray& path, Mode mode,
                       const git_oid& id)
{
    const auto objects = made(LIBGIT(odb_free), LIBGIT(repository_odb), repository.get());
    size_t size = 0;
    git_object_t type{};
    if (!objects || LIBGIT(odb_read_header)(&size, &type, objects.get(), &id) != 0)
        return listing.refuse(decodeUtf8(path), git::lastError());
    const auto bounded = static_cast<qint64>(std::min<size_t>(size, kMaxTreeBytes + 1));
    return listing.add(path, mode, bounded, [repository, id]() -> Expected<QByteArray> {
        const auto blob = made(LIBGIT(blob_free), LIBGIT(blob_lookup), repository.get(), &id);
        if (!blob)
            return failure(git::lastError());
        return QByteArray(static_cast<const char*>(LIBGIT(blob_rawcontent)(blob.get())),
                          static_cast<qsizetype>(LIBGIT(blob_rawsize)(blob.get())));
    });
}

SharedGit openedAt(const QString& folder, unsigned flags)
{
    return made(LIBGIT(repository_free), LIBGIT(repository_open_ext), QFile::encodeName(folder).constData(),
                flags, static_cast<const char*>(nullptr));
}

/// Reads trees of commits, with those of the submodules that are checked out.
struct CommitReader {
    Listing& listing;
    QString folder;

    Expected<void> addSubmodule(const QByteArray& path, const git_oid& commit, bool isInner)
    {
        const QString inside = folder + '/' + decodeUtf8(path);
        const SharedGit inner = QFileInfo(inside).canonicalFilePath() == inside
                                    ? openedAt(inside, GIT_REPOSITORY_OPEN_NO_SEARCH)
                                    : nullptr;
        const auto added = isInner
                               ? Expected<void>()
                               : listing.add(path, Mode::Submodule, 0, [id = hexOf(&commit)] { return id; });
        const auto root = inner ? objectNamed(inner.get(), hexOf(&commit) + "^{tree}")
                                : git::Owned<git_object>(nullptr, nullptr);
        return added && root ? add(inner, *LIBGIT(object_id)(root.get()), path + '/', true) : added;
    }

    Expected<void> add(const SharedGit& repository, const git_oid& id, const QByteArray& prefix, bool isInner)
    {
        const auto tree = made(LIBGIT(tree_free), LIBGIT(tree_lookup), repository.get(), &id);
        if (!tree)
            return listing.refuse(decodeUtf8(prefix), git::lastError());
        Expected<void> added =
            listing.addFolder().and_then([&] { return checkPaths({decodeUtf8(prefix) + 'x'}); });
        for (size_t at = 0; added && at < LIBGIT(tree_entrycount)(tree.get()); ++at) {
            const git_tree_entry* entry = LIBGIT(tree_entry_byindex)(tree.get(), at);
            const QByteArray path = prefix + LIBGIT(tree_entry_name)(entry);
            const git_oid& inner = *LIBGIT(tree_entry_id)(entry);
            const git_filemode_t bits = LIBGIT(tree_entry_filemode)(entry);
            if (bits == GIT_FILEMODE_TREE)
                added = add(repository, inner, path + '/', isInner);
            else if (bits == GIT_FILEMODE_COMMIT)
                added = addSubmodule(path, inner, isInner);
            else if (!isInner || bits != GIT_FILEMODE_LINK)
                added = addBlob(listing, repository, path, isInner ? Mode::InSubmodule : modeOf(bits), inner);
        }
        return added;
    }
};

/// Reads what is on disk, and never takes the index's word for a file that is there.
class DiskReader {
public:
    DiskReader(const QString& folder, const SharedGit& repository)
        : m_folder(folder), m_git(repository), m_listing(folder),
          m_root(::open(QFile::encodeName(folder), O_PATH | O_DIRECTORY | O_CLOEXEC)),
          m_index(made(LIBGIT(index_free), LIBGIT(repository_index), repository.get()))
    {
        const auto config = made(LIBGIT(config_free), LIBGIT(repository_config), repository.get());
        LIBGIT(config_get_bool)(&m_trustsModes, config.get(), "core.filemode");
    }

    Expected<Tree> read()
    {
        if (!m_index)
            return m_listing.refuse(".git/index", git::lastError());
        Expected<void> added;
        for (size_t at = 0; added && at < LIBGIT(index_entrycount)(m_index.get()); ++at) {
            const git_index_entry& entry = *LIBGIT(index_get_byindex)(m_index.get(), at);
            added = m_listing.has(entry.path) ? added : checkPaths({decodeUtf8(entry.path)}).and_then([&] {
                return add(entry.path, &entry);
            });
        }
        return added.and_then([&] { return addNewIn({}); }).and_then([&] { return m_listing.read(); });
    }

private:
    Expected<void> add(const QByteArray& path, const git_index_entry* known)
    {
        const Descriptor file = openBelow(m_root.get(), path);
        struct stat status {};
        const bool isThere = fstat(file.get(), &status) == 0;
        if (S_ISDIR(status.st_mode) && (known == nullptr || known->mode == GIT_FILEMODE_COMMIT)) {
            const SharedGit inner =
                openedAt(m_folder + '/' + decodeUtf8(path), GIT_REPOSITORY_OPEN_NO_SEARCH);
            git_oid head = known != nullptr ? known->id : git_oid();
            const bool hasHead = inner && LIBGIT(reference_name_to_id)(&head, inner.get(), "HEAD") == 0;
            return hasHead || known != nullptr
                       ? CommitReader{m_listing, m_folder}.addSubmodule(path, head, false)
                       : addNewIn(path + '/');
        }
        if (S_ISLNK(status.st_mode))
            return m_listing.add(path, Mode::Link, 0,
                                 [target = readLinkAt(file.get(), "")] { return target; });
        if (S_ISREG(status.st_mode)) {
            const Mode mode = modeOf(m_trustsModes != 0 ? status.st_mode
                                     : known != nullptr ? known->mode
                                                        : 0);
            return m_listing.add(path, mode, status.st_size,
                                 [this, path, size = status.st_size] { return contentOf(path, size); });
        }
        // A sparse checkout has only some of its files on disk.
        if (!isThere && known != nullptr && (known->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0)
            return addBlob(m_listing, m_git, path, modeOf(known->mode), known->id);
        return {};
    }

    Expected<void> addNewIn(const QByteArray& folder)
    {
        Expected<void> added =
            m_listing.addFolder().and_then([&] { return checkPaths({decodeUtf8(folder) + 'x'}); });
        for (const QByteArray& name : listFolderAt(m_root.get(), folder.isEmpty() ? "." : folder)) {
            const QByteArray path = folder + name;
            int isIgnored = 0;
            if (added && !m_listing.has(path) && !isForeign(decodeUtf8(path)) &&
                LIBGIT(ignore_path_is_ignored)(&isIgnored, m_git.get(), path) == 0 && isIgnored == 0)
                added = add(path, nullptr);
        }
        return added;
    }

    [[nodiscard]] Expected<QByteArray> contentOf(const QByteArray& path, qint64 size) const
    {
        const QString file = m_folder + '/' + decodeUtf8(path);
        if (isSigningKey(file))
            return failure(Phrase::tr("%1 is your signing key, which no jail may see.").arg(inertLine(file)));
        return readRegularFile(file, size).map([&](const QByteArray& bytes) {
            return asCommitted(path, bytes);
        });
    }

    /// With git's own changes of line ends, and as the pointer that stands for a large file.
    [[nodiscard]] QByteArray asCommitted(const QByteArray& path, const QByteArray& bytes) const
    {
        const char* filter = nullptr;
        if (m_hasAttributes && LIBGIT(attr_get)(&filter, m_git.get(), 0, path, "filter") == 0 &&
            LIBGIT(attr_value)(filter) == GIT_ATTR_VALUE_STRING && qstrcmp(filter, "lfs") == 0 &&
            !bytes.isEmpty() && !bytes.startsWith(kPointer))
            return kPointer +
                   ("oid sha256:" + sha256(bytes) + "\nsize " + QString::number(bytes.size()) + '\n')
                       .toUtf8();
        if (!bytes.contains('\r') && !bytes.contains("$Id:"))
            return bytes;
        const auto filters = made(LIBGIT(filter_list_free), LIBGIT(filter_list_load), m_git.get(),
                                  static_cast<git_blob*>(nullptr), path.constData(), GIT_FILTER_TO_ODB,
                                  uint32_t{GIT_FILTER_ALLOW_UNSAFE});
        const auto apply = [&](git_buf* out) {
            return LIBGIT(filter_list_apply_to_buffer)(out, filters.get(), bytes.constData(), bytes.size());
        };
        return filters ? git::filled(apply).value_or(bytes) : bytes;
    }

    static constexpr const char* kPointer = "version https://git-lfs.github.com/spec/v1\n";

    QString m_folder;
    SharedGit m_git;
    Listing m_listing;
    Descriptor m_root;
    git::Owned<git_index> m_index;
    int m_trustsModes = 1;
    bool m_hasAttributes =
        readRegularFile(m_folder + "/.gitattributes", mebibytes(1).count).value_or("").contains("filter=lfs");
};

} // namespace

bool Repository::isAt(const QString& folder)
{
    return QFileInfo::exists(folder + "/.git");
}

Expected<Repository> Repository::open(const QString& folder)
{
    if (const auto loaded = git::load(); !loaded)
        return failure(loaded.error());
    Repository repository;
    repository.m_folder = QFileInfo(folder).canonicalFilePath();
    if (QFileInfo(folder).isDir())
        repository.m_git = openedAt(repository.m_folder, isAt(folder) ? GIT_REPOSITORY_OPEN_NO_SEARCH : 0);
    if (!repository.m_git && isAt(folder))
        return failure(Phrase::tr("%1 is a repository that libgit2 cannot read: %2.")
                           .arg(inertLine(folder), git::lastError()));
    const char* top = repository.m_git ? LIBGIT(repository_workdir)(repository.m_git.get()) : nullptr;
    if (top == nullptr)
        return failure(Phrase::tr("%1 is not the working tree of a git repository.").arg(inertLine(folder)));
    // Its configuration could name any folder of the host.
    if (const QString real = QFileInfo(decodeUtf8(top)).canonicalFilePath(); real != repository.m_folder)
        return failure(Phrase::tr("%1 is not the top of its repository, which is %2.")
                           .arg(inertLine(folder), inertLine(real)));
    return repository;
}

Expected<QString> Repository::resolve(const QString& revision) const
{
    const bool wantsFork = revision.endsWith("...");
    const QString name = revision.chopped(wantsFork ? 3 : 0);
    for (const char* kind : {"^{commit}", "^{tree}"}) {
        const auto object =
            name.isEmpty() ? git::Owned<git_object>(nullptr, nullptr) : objectNamed(m_git.get(), name + kind);
        git_oid id{};
        git_oid head{};
        if (object && !wantsFork)
            return hexOf(LIBGIT(object_id)(object.get()));
        if (object && LIBGIT(reference_name_to_id)(&head, m_git.get(), "HEAD") == 0 &&
            LIBGIT(merge_base)(&id, m_git.get(), LIBGIT(object_id)(object.get()), &head) == 0)
            return hexOf(&id);
    }
    return failure(
        Phrase::tr("%1 has no revision \"%2\".").arg(inertLine(m_folder), inertLine(revision, 80)));
}

Expected<Tree> Repository::treeAt(const QString& revision, Files* receipts) const
{
    return resolve(revision).and_then([&](const QString& id) -> Expected<Tree> {
        Listing listing(m_folder);
        const auto root = objectNamed(m_git.get(), id + "^{tree}");
        if (!root)
            return listing.refuse({}, git::lastError());
        return CommitReader{listing, m_folder}
            .add(m_git, *LIBGIT(object_id)(root.get()), {}, false)
            .and_then([&] { return listing.read(receipts); });
    });
}

Expected<Tree> Repository::workingTree() const
{
    return DiskReader(m_folder, m_git).read();
}

} // namespace arifos

#include "engine/change/changes.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/change/libgit.h"
#include "engine/change/repository.h"
#include "engine/intake/several_files.h"

#include <QFileInfo>

namespace arifos {
namespace {

Expected<Tree> filesAt(const QString& folder, const QString& revision)
{
    if (revision.isEmpty() && !Repository::isAt(folder))
        return readProgramFolder(folder).map(treeOfFiles);
    return Repository::open(folder).and_then([&](const Repository& repository) {
        return revision.isEmpty() ? repository.workingTree() : repository.treeAt(revision);
    });
}

Expected<QString> idOf(const QString& folder, const QString& revision)
{
    return Repository::open(folder).and_then(
        [&](const Repository& repository) { return repository.resolve(revision); });
}

Program changeBetween(const Tree& before, const Tree& after, const QString& folder, const QString& base,
                      const Language* named)
{
    Project project = Project::between(before, after, QFileInfo(folder).canonicalFilePath(), base);
    const Language& language = named != nullptr ? *named : project.language();
    return Program::ofChange(std::move(project), language);
}

QByteArray gitModeOf(const TreeFile& file)
{
    using enum TreeFile::Mode;
    return file.mode == Link         ? "120000"
           : file.mode == Submodule  ? "160000"
           : file.mode == Executable ? "100755"
                                     : "100644";
}

/// A null side is one on which the file is not there.
Expected<QByteArray> patchOf(const QString& path, const TreeFile* before, const TreeFile* after)
{
    const auto textOf = [](const TreeFile* file) {
        return file == nullptr                           ? QByteArray()
               : file->mode == TreeFile::Mode::Submodule ? "Subproject commit " + file->content + '\n'
                                                         : file->content;
    };
    const QByteArray name = path.toUtf8();
    const QByteArray old = textOf(before);
    const QByteArray fresh = textOf(after);
    git_diff_options options{};
    LIBGIT(diff_options_init)(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags |= GIT_DIFF_SHOW_BINARY;
    options.id_abbrev = GIT_OID_HEXSZ;
    const auto patch = git::made(LIBGIT(patch_free), LIBGIT(patch_from_buffers),
                                 static_cast<const void*>(before != nullptr ? old.constData() : nullptr),
                                 static_cast<size_t>(old.size()), name.constData(),
                                 static_cast<const void*>(after != nullptr ? fresh.constData() : nullptr),
                                 static_cast<size_t>(fresh.size()), name.constData(), &options);
    const auto text = patch
                          ? git::filled([&](git_buf* out) { return LIBGIT(patch_to_buf)(out, patch.get()); })
                          : std::nullopt;
    if (!text)
        return failure(git::lastError());
    // The library takes every buffer for a plain file.
    QByteArray modes;
    if (before == nullptr || after == nullptr)
        modes = before == nullptr ? "new file mode " + gitModeOf(*after) + '\n'
                                  : "deleted file mode " + gitModeOf(*before) + '\n';
    else if (before->mode != after->mode)
        modes = "old mode " + gitModeOf(*before) + "\nnew mode " + gitModeOf(*after) + '\n';
    const qsizetype index = text->indexOf("\nindex ") + 1;
    QByteArray body = old == fresh ? QByteArray() : text->sliced(index);
    if (const qsizetype mode = body.indexOf('\n') - 7; mode > 0 && body.mid(mode, 7) == " 100644")
        body.replace(mode, 7, modes.isEmpty() ? ' ' + gitModeOf(*after) : QByteArray());
    const QByteArray heading =
        text->isEmpty() ? "diff --git a/" + name + " b/" + name + '\n' : text->left(text->indexOf('\n') + 1);
    return heading + modes + body;
}

} // namespace

Expected<QList<ChangeChoice>> changesOnOffer(const QString& folder)
{
    return Repository::open(folder).map([&](const Repository& repository) {
        QList<ChangeChoice> choices;
        const auto head = repository.resolve("HEAD");
        // One that cannot be read is offered, so that the reason gets told.
        if (const auto files = repository.workingTree();
            head && (!files || repository.treeAt(*head).map([](const Tree& tree) { return sha256(tree); }) !=
                                   sha256(*files)))
            choices += {folder, *head, {}, Tr::tr("The uncommitted work")};
        if (const auto parent = repository.resolve("HEAD~1"); parent && head)
            choices += {folder, *parent, *head, Tr::tr("The last commit")};
        for (const QString base : {"origin/HEAD", "main", "master", "origin/main", "origin/master"}) {
            if (const auto fork = repository.resolve(base + "..."); fork && head && *fork != *head)
                return choices << ChangeChoice{folder, *fork, {}, Tr::tr("The branch, against %1").arg(base)};
        }
        return choices;
    });
}

Expected<Program> readChange(const ChangeChoice& choice, const Language* language)
{
    const auto base = idOf(choice.folder, choice.base);
    const auto after = base.and_then([&](auto&) { return filesAt(choice.folder, choice.tip); });
    const auto before = after.and_then([&](auto&) { return filesAt(choice.folder, *base); });
    if (!before)
        return failure(before.error());
    const Program program = changeBetween(*before, *after, choice.folder, *base, language);
    if (program.project()->files.isEmpty())
        return failure(
            Phrase::tr("Nothing in %1 differs from %2.").arg(inertLine(choice.folder), base->left(12)));
    return program;
}

Applied<Program> readEdit(const ChangeChoice& choice, const QString& reply, const Language* language)
{
    const auto before = filesAt(choice.folder, choice.base);
    if (!before)
        return tl::unexpected(EditRefusal{before.error().message});
    // Uncommitted work is in no commit, and a decision must not seem to cover it.
    const QString revision = choice.base.isEmpty() ? "HEAD" : choice.base;
    const auto committed = filesAt(choice.folder, revision);
    const bool isCommitted = committed == *before;
    return applyReply(reply, *before).map([&](const auto& done) {
        const QString base = isCommitted ? idOf(choice.folder, revision).value_or(QString()) : QString();
        return std::pair(changeBetween(*before, done.first, choice.folder, base, language), done.second);
    });
}

Program withUnchangedFiles(const Program& stored)
{
    const Project* project = stored.project();
    for (const QString& revision :
         project == nullptr || project->unchanged ? QStringList() : QStringList{project->base, {}}) {
        Project whole = *project;
        whole.unchanged =
            project->folder.isEmpty() ? Tree() : filesAt(project->folder, revision).value_or(Tree());
        for (const ChangedFile& file : project->files) {
            whole.unchanged->remove(file.path);
            whole.unchanged->remove(file.from);
        }
        const auto wasCut = [](const ChangedFile& file) {
            return file.before && file.before->content == QByteArray(1, '\0');
        };
        if (sha256(whole.tree({})) == project->sha256 &&
            std::none_of(whole.files.cbegin(), whole.files.cend(), wasCut))
            return Program::ofChange(whole, stored.language());
    }
    return stored;
}

Expected<QByteArray> patchBetween(const Tree& before, const Tree& after)
{
    QStringList paths = before.keys() + after.keys();
    paths.sort();
    paths.removeDuplicates();
    QByteArray whole;
    Expected<void> made = git::load();
    const auto add = [&](const QString& path, const TreeFile* old, const TreeFile* fresh) {
        made = made.and_then(
            [&] { return patchOf(path, old, fresh).map([&](const QByteArray& text) { whole += text; }); });
    };
    for (const QString& path : std::as_const(paths)) {
        const auto sideIn = [&](const Tree& tree) {
            const auto file = tree.find(path);
            return file == tree.end() || file->mode == TreeFile::Mode::InSubmodule ? nullptr : &*file;
        };
        const TreeFile* old = sideIn(before);
        const TreeFile* fresh = sideIn(after);
        if (old == fresh || (old != nullptr && fresh != nullptr && *old == *fresh))
            continue;
        // git takes a file that becomes a link, or the reverse, as two changes.
        if (old != nullptr && fresh != nullptr && old->mode != fresh->mode &&
            !(old->isRegular() && fresh->isRegular()))
            add(path, std::exchange(old, nullptr), nullptr);
        add(path, old, fresh);
    }
    return made.map([&] { return whole; });
}

} // namespace arifos

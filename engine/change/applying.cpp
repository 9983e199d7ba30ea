#include "engine/change/applying.h"

#include "engine/base/text.h"
#include "engine/change/definitions.h"
#include "engine/intake/line_kinds.h"
#include "engine/intake/placeholders.h"
#include "engine/intake/several_files.h"

#include <QDir>
#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kMaxEdits = 2000;
constexpr qsizetype kMaxLinesShown = 40;

QStringList linesOfBlock(const Edit& edit)
{
    QStringList lines;
    for (const Passage& passage : edit.passages) {
        for (const DiffLine& line : passage.lines)
            lines += line.text;
    }
    return lines;
}

bool says(const Edit& edit, const QString& words)
{
    return edit.introduction.contains(QRegularExpression("(?i)\\b(?:" + words + ")\\b"));
}

class Applier {
public:
    using Done = tl::expected<void, EditRefusal>;

    explicit Applier(Tree& files) : m_files(files) {}

    Done apply(const Edit& edit)
    {
        if (!edit.fault.isEmpty())
            return refuse(edit, edit.fault);
        if (says(edit, "(?:use|call|run|try)\\b.*\\b(?:like|as follows)|usage|for example")) {
            leftOut += {edit.line, edit.lastLine, Phrase::tr("an example")};
            return {};
        }
        if (edit.path.isEmpty())
            return applyUnnamed(edit);
        const QStringList meant =
            filesMeantBy(edit.path, edit.kind == Edit::Kind::Create || says(edit, "create|new file"));
        if (meant.size() > 1)
            return refuse(edit,
                          Phrase::tr("it could mean %1 or %2").arg(inertLine(meant[0]), inertLine(meant[1])));
        const bool onlyAdds = !edit.passages.isEmpty() &&
                              std::all_of(edit.passages.begin(), edit.passages.end(), [](auto& each) {
                                  return std::all_of(each.lines.begin(), each.lines.end(), [](auto& line) {
                                      return line.kind == DiffLine::Kind::Added;
                                  });
                              });
        if (meant.isEmpty() && !onlyAdds && edit.kind != Edit::Kind::Create)
            return refuse(edit, Phrase::tr("there is no such file"));
        if (!meant.isEmpty() && edit.kind == Edit::Kind::Create)
            return refuse(edit, Phrase::tr("it makes a file that is there already"));
        return applyTo(meant.value(0, newPath(edit.path)), edit);
    }

    /// Blocks of code that say nothing of where they go.
    QList<LeftOut> leftOut;

private:
    static tl::unexpected<EditRefusal> refuse(const Edit& edit, const Phrase& why, qsizetype passage = 0)
    {
        QStringList shown;
        for (const DiffLine& line : edit.passages.value(passage).lines.mid(0, kMaxLinesShown))
            shown += inertLine(decodeUtf8(marked(line).toLatin1()), 200);
        const Phrase which =
            edit.path.isEmpty()
                ? Phrase::tr("The edit at line %1 of the reply is refused: %2.").arg(edit.line, why)
                : Phrase::tr("The edit of %1, at line %2 of the reply, is refused: %3.")
                      .arg(inertLine(edit.path.mid(edit.path.startsWith("b/") ? 2 : 0), 120), edit.line, why);
        return tl::unexpected(EditRefusal{which, shown.join('\n')});
    }

    [[nodiscard]] QString newPath(const QString& given) const
    {
        const QString path = given.startsWith("./") ? given.sliced(2) : given;
        const bool hasFolder = m_files.lowerBound(path.left(2)) != m_files.end() &&
                               m_files.lowerBound(path.left(2)).key().startsWith(path.left(2));
        return (path.startsWith("a/") || path.startsWith("b/")) && !hasFolder ? path.sliced(2) : path;
    }

    /// A model may give only the end of a path, or the whole of it on another machine.
    [[nodiscard]] QStringList filesMeantBy(const QString& given, bool isExact) const
    {
        static const QRegularExpression prefix(R"(^(?:[ab]|\.)/)");
        const QString path = QString(given).replace('\\', '/').remove(prefix);
        for (const QString& each : {path, given}) {
            if (m_files.contains(each))
                return {each};
        }
        QStringList paths = isExact ? QStringList() : m_files.keys();
        const bool isAbsolute = path.startsWith('/') || path.mid(1, 2) == ":/";
        paths.removeIf([&](const QString& each) {
            return isAbsolute ? !path.endsWith('/' + each) : !each.endsWith('/' + path);
        });
        std::sort(paths.begin(), paths.end(), [](auto& a, auto& b) { return a.size() > b.size(); });
        return isAbsolute ? paths.mid(0, 1) : paths;
    }

    Done applyUnnamed(const Edit& edit)
    {
        QStringList fitting;
        for (auto file = m_files.cbegin(); file != m_files.cend() && fitting.size() < 2; ++file) {
            const Language* language = languageOfFile(file.key());
            if (!file->isText() || (edit.kind == Edit::Kind::Block && language == nullptr))
                continue;
            const LinedText text = LinedText::of(*file);
            const auto fits = [&] {
                const auto tried = withPassages(text, edit.passages);
                return tried || !tried.error().fitsNowhere;
            };
            if (edit.kind == Edit::Kind::Block ? sharesDefinition(text, linesOfBlock(edit), *language)
                                               : fits())
                fitting += file.key();
        }
        if (fitting.size() == 1)
            return applyTo(fitting.first(), edit);
        if (!fitting.isEmpty())
            return refuse(
                edit, Phrase::tr("it could mean %1 or %2").arg(inertLine(fitting[0]), inertLine(fitting[1])));
        if (edit.kind != Edit::Kind::Block)
            return refuse(edit, Phrase::tr("it fits nowhere"));
        leftOut += {edit.line, edit.lastLine, Phrase::tr("a block that names no file")};
        return {};
    }

    static Expected<LinedText> withBlock(LinedText text, const Edit& edit, const QString& path)
    {
        QStringList block = linesOfBlock(edit);
        if (const QString first = block.value(0);
            isComment(first) && first.contains(QFileInfo(path).fileName()) && first != text.lines.value(0))
            block.removeFirst();
        const Language* language = languageOfFile(path);
        const bool hasGaps =
            !findPlaceholders({block.join('\n').toLatin1(), language != nullptr ? *language : javascript()})
                 .isEmpty();
        const bool isCalledWhole =
            !hasGaps &&
            says(edit,
                 R"((?:whole|full|complete|entire)\b.*\b(?:file|module|code|version|contents?|\w+\.\w+))");
        const auto isKept = [&](const QString& line) { return block.contains(line); };
        std::optional<bool> isPart =
            language != nullptr && !isCalledWhole ? isPartOf(text, block, *language) : false;
        if (language == nullptr && !isCalledWhole && text.lines.size() > 1 &&
            3 * std::count_if(text.lines.cbegin(), text.lines.cend(), isKept) < 2 * text.lines.size())
            isPart.reset();
        if (!isPart)
            return failure(Phrase::tr("it could be the whole file, or only a part of it"));
        if (*isPart && language != nullptr)
            return withDefinitions(text, block, *language, edit.introduction);
        if (hasGaps)
            return failure(Phrase::tr("a comment stands for a part of %1").arg(inertLine(path, 60)));
        while (!block.isEmpty() && block.constLast().isEmpty())
            block.removeLast();
        text.replace(0, text.lines.size(), block);
        return text;
    }

    Done applyTo(const QString& path, const Edit& edit)
    {
        const QString target = edit.movedTo.isEmpty() ? path : newPath(edit.movedTo);
        if (!isPlainPath(target) || target.split('/').contains(".git", Qt::CaseInsensitive))
            return refuse(edit, Phrase::tr("its path is not one inside the project"));
        if (target != path && m_files.contains(target))
            return refuse(edit, Phrase::tr("it makes a file that is there already"));
        TreeFile file = m_files.take(path);
        const TreeFile::Mode mode = edit.mode.value_or(file.mode);
        if (file.mode == TreeFile::Mode::InSubmodule ||
            (!edit.passages.isEmpty() && edit.kind != Edit::Kind::Delete && !file.isText()))
            return refuse(edit, Phrase::tr("it is no change of a text"));
        if (edit.kind == Edit::Kind::Delete)
            return {};
        if (edit.kind == Edit::Kind::Block) {
            const auto text = withBlock(LinedText::of(file), edit, path);
            if (!text)
                return refuse(edit, text.error().message);
            file.content = text->bytes();
        } else if (!edit.passages.isEmpty()) {
            const auto text = withPassages(LinedText::of(file), edit.passages);
            if (!text)
                return refuse(edit, text.error().why, text.error().passage);
            file.content = text->bytes();
        }
        m_files.insert(target, {file.content, mode});
        return {};
    }

    Tree& m_files;
};

Applied<Tree> applyEdits(const QList<Edit>& edits, Tree files)
{
    const Tree before = files;
    if (edits.size() > kMaxEdits)
        return tl::unexpected(EditRefusal{Phrase::tr("The reply has more than %1 edits.").arg(kMaxEdits)});
    // Beside an edit that says where it goes, a block without a name only shows something.
    const bool hasPlaced =
        std::any_of(edits.begin(), edits.end(), [](auto& each) { return each.kind != Edit::Kind::Block; });
    Applier applier(files);
    for (const Edit& edit : edits) {
        if (hasPlaced && edit.kind == Edit::Kind::Block && edit.path.isEmpty())
            applier.leftOut += {edit.line, edit.lastLine, Phrase::tr("a block that names no file")};
        else if (const auto done = applier.apply(edit); !done)
            return tl::unexpected(done.error());
    }
    QStringList paths = files.keys();
    paths.removeIf([&](const QString& path) { return files[path].mode == TreeFile::Mode::Submodule; });
    if (const auto checked = checkPaths(paths); !checked)
        return tl::unexpected(EditRefusal{checked.error().message});
    if (files == before)
        return tl::unexpected(EditRefusal{Phrase::tr("The reply has no edit that changes anything.")});
    return std::pair(files, IntakeNotes{.leftOut = applier.leftOut});
}

Applied<Program> applyToChange(const QString& reply, const Program& program, const Project& project)
{
    if (!project.unchanged)
        return tl::unexpected(
            EditRefusal{Phrase::tr("%1 no longer has the files that this change was made to. Open it again.")
                            .arg(inertLine(project.folder))});
    const Tree before = project.tree({true, true});
    const auto onResult = applyReply(reply, project.tree({}));
    const auto onBase = onResult ? onResult : applyReply(reply, before);
    return (onBase ? onBase : onResult).map([&](const auto& done) {
        return std::pair(Program::ofChange(Project::between(before, done.first, project.folder, project.base),
                                           program.language()),
                         done.second);
    });
}

} // namespace

QString EditRefusal::feedback() const
{
    return "Your edit could not be applied, so nothing has run.\n" + message.english() + '\n' +
           (edit.isEmpty() ? QString() : '\n' + indented(edit) + '\n') +
           "\nReply with a unified diff. Name each file, and copy enough unchanged lines around each change "
           "for it to fit in one place only.\n";
}

bool isEditOf(const Program& program, const QString& reply)
{
    const QList<Edit> edits =
        program.isBlank() ? QList<Edit>() : editsIn(reply, program.filesByPath().keys());
    return program.project() != nullptr || std::any_of(edits.begin(), edits.end(), [&](const Edit& edit) {
               return edit.kind != Edit::Kind::Block ||
                      (!findPlaceholders({linesOfBlock(edit).join('\n').toLatin1(), program.language()})
                            .isEmpty() &&
                       applyReply(reply, program));
           });
}

Applied<Tree> applyReply(const QString& reply, Tree files)
{
    const QList<Edit> edits = editsIn(reply, files.keys());
    return applyEdits(edits, std::move(files));
}

Applied<Program> applyReply(const QString& reply, const Program& program)
{
    if (const Project* project = program.project())
        return applyToChange(reply, program, *project);
    Files files = program.modules();
    files.insert(program.entry(), program.text());
    QList<Edit> edits = editsIn(reply, files.keys());
    // The model has its own name for the one file.
    const QString called = edits.value(0).path;
    for (Edit& edit : edits)
        edit.path =
            files.size() == 1 && edit.kind != Edit::Kind::Create && edit.path == called && !called.isEmpty()
                ? program.entry()
                : edit.path;
    return applyEdits(edits, treeOfFiles(files)).and_then([&](const auto& done) -> Applied<Program> {
        Files modules;
        for (auto file = done.first.begin(); file != done.first.end(); ++file)
            modules.insert(file.key(), file->content);
        const QByteArray entry = modules.take(program.entry());
        const auto next = program.edited(entry, program.language()).withModules(modules);
        if (!next || !done.first.contains(program.entry()))
            return tl::unexpected(
                EditRefusal{next ? Phrase::tr("The reply takes away the file that the program starts at.")
                                 : next.error().message});
        return std::pair(*next, done.second);
    });
}

} // namespace arifos

#include "engine/intake/file_names.h"

#include "engine/base/file_tree.h"
#include "engine/intake/fences.h"
#include "engine/intake/line_kinds.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kLongestLine = 400;
/// A label and its "Copy code" may stand between an introduction and its block.
constexpr int kMaxLinesBetween = 4;

/// The paths in `text`, in order and each once.
QStringList pathsIn(const QString& text, const QStringList& extensions)
{
    static const QRegularExpression path(
        R"((?<![\w./\\-])(?:\./)?((?:[\w-][\w.-]*/)*[\w-][\w.-]*\.(\w+))\b)");
    // Names of the runtime and of libraries, and not of files.
    static const QRegularExpression product("^(node|vue|next|react|express|d3|three|chart)\\.js$",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    for (const QRegularExpressionMatch& match : path.globalMatch(text)) {
        const QString name = match.captured(1);
        if (extensions.contains(match.captured(2)) && isPlainPath(name) && !name.contains(product))
            paths += name;
    }
    paths.removeDuplicates();
    return paths;
}

/// The path that `text` begins with, after any marks, number and "File:".
QString leadingPath(const QString& text, const QStringList& extensions)
{
    static const QRegularExpression lead(R"(^[\W\d]*(?:(?:file ?name|file|path)\b[\W\d]*)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString first = pathsIn(text, extensions).value(0);
    return text.left(text.indexOf(first)).contains(lead) ? first : QString();
}

} // namespace

QString introductionOf(const QStringList& lines, int firstLine)
{
    int fences = 0;
    for (int line = firstLine - 1; line >= std::max(firstLine - 1 - kMaxLinesBetween, 1); --line) {
        const QString text = lines.value(line - 1).left(kLongestLine).trimmed();
        const bool isFence = text.startsWith("```") || text.startsWith("~~~");
        // A second fence closes the block before.
        if (isFence && ++fences > 1)
            break;
        if (!isFence && !text.isEmpty() && !languageNamed(text) && !text.contains("Copy") && text != "Edit")
            return text;
    }
    return {};
}

QString fileNameOf(const QStringList& lines, int firstLine, const QStringList& extensions)
{
    // A shebang keeps the first line for itself.
    const int commentLine = firstLine + (lines.value(firstLine - 1).startsWith("#!") ? 1 : 0);
    const QString comment = lines.value(commentLine - 1).left(kLongestLine);
    const QString fence = lines.value(firstLine - 2).left(kLongestLine);
    const QString introduction = introductionOf(lines, firstLine);
    const QStringList mentioned = pathsIn(introduction, extensions);
    for (const QString& name :
         {isComment(comment) ? leadingPath(comment, extensions) : QString(),
          fenceOpening(fence) ? pathsIn(fence, extensions).value(0) : QString(),
          mentioned.size() == 1 ? mentioned.first() : leadingPath(introduction, extensions)}) {
        if (!name.isEmpty())
            return name;
    }
    return {};
}

} // namespace arifos

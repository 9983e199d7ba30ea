#include "engine/mutate/undoing.h"

#include <QRegularExpression>

namespace arifos::mutate {
namespace {

constexpr qsizetype kMaxUndoings = 40;

qsizetype countIn(const QStringList& lines, const QRegularExpression& pattern)
{
    return lines.filter(pattern).size();
}

} // namespace

QList<Mutant> undoingsOf(const Program& change, const std::set<Place>& mutated)
{
    static const QRegularExpression guard(R"(^\s*(?:if\b.*)?\b(?:raise|throw|assert)\b|^\s*@\w)");
    static const QRegularExpression setting(
        R"(^\s*(?:(?:\} else |el)?if|while)\b.*[:{)]\s*$|^\s*(?:export )?(?:const |let |var )?[\w.$]+(?::[^=]+)? = (?!require\()|^\s*["']?\w+["']?: *["'\dTtFf\[].*,\s*$)");
    static const QRegularExpression doing(
        R"(^\s*(?!import\b|from\b|def\b|class\b|print\(|console\.|log(?:ger|ging)?\.)(?:[\w.$]+\(|return\b|await\b|del\b))");
    QList<Mutant> mutants;
    for (const ChangedFile& file : change.project()->files) {
        if (file.isOfTests() || !file.before || !change.modules().contains(file.path))
            continue;
        const QStringList before = file.before->rawLines();
        const QStringList after = file.after.value_or(TreeFile()).rawLines();
        for (const Hunk& hunk : file.hunks) {
            const QStringList gone = before.mid(hunk.oldStart, hunk.oldCount);
            const QStringList come = after.mid(hunk.newStart, hunk.newCount);
            const auto next = mutated.lower_bound({file.path, hunk.newStart + 1});
            const bool isMutated = next != mutated.end() && next->file == file.path &&
                                   next->line <= hunk.newStart + hunk.newCount;
            // What has only moved is on trial where it now stands.
            const bool hasMoved =
                !gone.isEmpty() && after.join("").simplified().contains(gone.join("").simplified());
            if (hasMoved || mutants.size() == kMaxUndoings ||
                (countIn(gone, guard) <= countIn(come, guard) &&
                 (isMutated || countIn(gone + come, setting) + countIn(gone, doing) == 0)))
                continue;
            const auto start = static_cast<int>(after.first(hunk.newStart).join("").size());
            mutants += {.file = file.path,
                        .whole = {start, start + static_cast<int>(come.join("").size())},
                        .head = {},
                        .text = gone.join("").toLatin1(),
                        .tail = {}};
        }
    }
    return mutants;
}

} // namespace arifos::mutate

#include "engine/intake/repair.h"

#include "engine/base/text.h"
#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"

#include <algorithm>

namespace arifos {
namespace {

Phrase describeMending(const QString& before, const QString& after)
{
    QMap<QChar, int> lost;
    for (const QChar character : before)
        lost[character] += 1;
    for (const QChar character : after)
        lost[character] -= 1;
    QList<Phrase> changes;
    const auto note = [&](const Phrase& change) {
        if (!changes.contains(change))
            changes += change;
    };
    for (auto entry = lost.cbegin(); entry != lost.cend(); ++entry) {
        const QString name = codePointName(entry.key().unicode());
        if (entry.value() <= 0)
            continue;
        if (entry.key().isSpace())
            note(Phrase::tr("replaced the space %1 with a plain one").arg(name));
        else if (entry.key().isPunct())
            note(Phrase::tr("straightened typographic quotes"));
        else
            note(Phrase::tr("removed the invisible character %1").arg(name));
    }
    return Phrase::joined(changes, "; ");
}

} // namespace

Draft Draft::slice(qsizetype from, qsizetype to) const
{
    while (from < to && isBlank(lines[from]))
        ++from;
    while (from < to && isBlank(lines[to - 1]))
        --to;
    return {lines.mid(from, to - from), firstLine + static_cast<int>(from), language};
}

void removePrompts(Draft& draft)
{
    if (draft.lines.isEmpty() || !isPrompt(draft.lines.constFirst()))
        return;
    QStringList typed;
    bool continues = false;
    bool inTraceback = false;
    bool inCode = false;
    for (const QString& line : std::as_const(draft.lines)) {
        const QString text = line.sliced(indentOf(line).size());
        continues = isPrompt(text) || (continues && (text.startsWith("... ") || text.trimmed() == "..."));
        inTraceback = text.startsWith("Traceback (") || (inTraceback && text != line);
        const int number = draft.firstLine + static_cast<int>(typed.size());
        const bool goesOn = inCode && !continues && !isBlank(line) && !isProse(line);
        inCode = goesOn || (!continues && !inTraceback && isSureStatement(line));
        if (goesOn)
            draft.leftOut.last().lastLine = number;
        else if (inCode)
            draft.leftOut += {number, number, Phrase::tr("code without a >>> prompt")};
        // Output leaves an empty line, so that later lines keep their numbers.
        typed += continues ? text.mid(4) : QString();
    }
    draft.lines = typed;
    draft.language = &python();
    draft.repairs += {draft.firstLine, Phrase::tr("removed the >>> prompts and the output between them")};
}

void disableInstallLines(Draft& draft)
{
    Lexer lexer(*draft.language);
    for (int i = 0; i < draft.lines.size(); ++i) {
        if (lexer.inCode() && !installedBy(draft.lines.at(i)).isEmpty()) {
            draft.lines[i].insert(indentOf(draft.lines.at(i)).size(), draft.language->lineComment + ' ');
            draft.repairs += {draft.firstLine + i, Phrase::tr("turned an install command into a comment")};
        }
        lexer.feed(draft.lines.at(i));
    }
}

void mendCharacters(Draft& draft)
{
    Lexer lexer(*draft.language);
    for (int i = 0; i < draft.lines.size(); ++i) {
        if (const QString mended = lexer.feed(draft.lines.at(i)); mended != draft.lines.at(i)) {
            draft.repairs += {draft.firstLine + i, describeMending(draft.lines.at(i), mended)};
            draft.lines[i] = mended;
        }
    }
}

void removeCommonIndent(Draft& draft)
{
    Lexer lexer(*draft.language);
    std::optional<QString> common;
    for (const QString& line : std::as_const(draft.lines)) {
        const QStringView text = QStringView(line).trimmed();
        if (lexer.inCode() && !text.isEmpty() && !text.startsWith(draft.language->lineComment)) {
            const QStringView indent = indentOf(line);
            common = common.value_or(indent.toString());
            while (!indent.startsWith(*common))
                common->chop(1);
            if (common->isEmpty())
                return;
        }
        lexer.feed(line);
    }
    if (!common)
        return;
    for (QString& line : draft.lines)
        line.remove(0, line.startsWith(*common) ? common->size() : 0);
    draft.repairs += {draft.firstLine, Phrase::tr("removed the indentation that all lines shared")};
}

} // namespace arifos

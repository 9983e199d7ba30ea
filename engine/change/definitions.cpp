#include "engine/change/definitions.h"

#include "engine/base/text.h"
#include "engine/intake/line_kinds.h"
#include "engine/intake/placeholders.h"
#include "engine/intake/statements.h"

#include <QRegularExpression>

namespace arifos {
namespace {

using Statements = QList<SourceStatement>;

const QString& headOf(const SourceStatement& statement)
{
    return statement.lines[statement.head].text;
}

/// What it defines or assigns. Empty for any other statement.
QString definedBy(const SourceStatement& statement)
{
    static const QRegularExpression name(
        R"(^\s*(?:(?:export|default|async|static|public|private|protected) )*(?|(?:def|class|function\*?|const|let|var|interface|type|enum) ?([\w$]+)|)"
        R"((?!(?:if|for|while|switch|catch)\b)((?:[gs]et )?[\w$]+) ?\(.*\)[^;]*\{\s*$|([\w$.]+) *(?::[^=]+)?= ))");
    return name.match(headOf(statement)).captured(1);
}

bool isClass(const SourceStatement& statement)
{
    static const QRegularExpression opening(R"(^\s*(?:export )?(?:default )?class\b)");
    return headOf(statement).contains(opening);
}

bool isImport(const SourceStatement& statement)
{
    static const QRegularExpression loading(R"(^(?:import|from) |\brequire\()");
    return headOf(statement).contains(loading);
}

bool standsForMore(const QString& text, const Language& language)
{
    return !findPlaceholders({text.toLatin1(), language}).isEmpty();
}

/// Without the empty lines and comments that follow it at its own depth.
QStringList ownLinesOf(const SourceStatement& statement, const Language& language)
{
    QStringList lines;
    for (const SourceStatement::Line& line : statement.lines)
        lines += line.text;
    const auto isLoose = [&](const QString& line) {
        const QString bare = line.trimmed();
        return bare.isEmpty() ||
               ((bare.startsWith(language.lineComment) || bare.startsWith("/*") || bare.startsWith('*')) &&
                indentOf(line).size() <= indentOf(headOf(statement)).size() + 1);
    };
    while (lines.size() > 1 && isLoose(lines.constLast()))
        lines.removeLast();
    return lines;
}

bool isMethod(const SourceStatement& statement)
{
    static const QRegularExpression takesSelf(R"(^(?:async )?def \w+\((?:self|cls)\b)");
    return !indentOf(headOf(statement)).isEmpty() || headOf(statement).contains(takesSelf);
}

/// Whether a comment for "the rest" follows a function so closely that it may stand for the end of that.
bool mayBeCutShort(const SourceStatement& given, const SourceStatement& old, const Language& language)
{
    static const QRegularExpression ending(R"(^\s*(?:return|raise)\b)");
    const QStringList lines = ownLinesOf(given, language);
    const Statements body = given.body(language);
    return language.hasPythonLiterals && !body.isEmpty() && lines.size() < std::ssize(given.lines) &&
           standsForMore(given.lines[lines.size()].text, language) && !headOf(body.last()).contains(ending) &&
           lines.filter(ownLinesOf(old, language).constLast().trimmed()).isEmpty();
}

Statements namesakes(const Statements& all, const QString& name, const Language& language,
                     bool looksInClasses)
{
    Statements found;
    std::copy_if(all.begin(), all.end(), std::back_inserter(found),
                 [&](auto& each) { return !name.isEmpty() && definedBy(each) == name; });
    for (const SourceStatement& each : found.isEmpty() && looksInClasses ? all : Statements())
        found += isClass(each) ? namesakes(each.body(language), name, language, false) : Statements();
    return found;
}

class Merger {
public:
    explicit Merger(const Language& language) : m_language(language) {}

    /// `owner` is the class whose members these are. Null at the top of the file.
    Expected<void> merge(const Statements& old, const Statements& given, const SourceStatement* owner)
    {
        const SourceStatement* previous = nullptr;
        Statements kept;
        kept.reserve(given.size());
        for (qsizetype at = 0; at < given.size(); ++at) {
            const SourceStatement& each = given[at];
            const QString name = definedBy(each);
            const Statements same = namesakes(old, name, m_language, owner == nullptr);
            const auto isCopy = [&](auto& other) {
                return ownLinesOf(other, m_language).join(' ').simplified() ==
                       ownLinesOf(each, m_language).join(' ').simplified();
            };
            if (headOf(each).trimmed().startsWith("...") || std::any_of(old.begin(), old.end(), isCopy))
                continue;
            if (same.size() > 1)
                return failure(
                    Phrase::tr("it fits twice, at the lines %1 and %2").arg(same[0].number, same[1].number));
            Expected<void> placed;
            if (!same.isEmpty()) {
                previous = &kept.emplaceBack(same.first());
                placed = replace(*previous, each);
            } else if (isImport(each)) {
                const auto last = std::find_if(old.rbegin(), old.rend(), isImport);
                placed = last != old.rend() ? insert(each, *last, endOf(*last), false)
                                            : insert(each, old.first(), old.first().number - 1, false);
            } else if (const bool isMember = owner == nullptr && isMethod(each);
                       isMember && !name.isEmpty() && std::count_if(old.begin(), old.end(), isClass) == 1) {
                placed =
                    add(each, std::find_if(old.begin(), old.end(), isClass)->body(m_language), previous, {});
            } else if (name.isEmpty() || (isMember && previous == nullptr)) {
                return failure(
                    Phrase::tr("nothing tells where \"%1\" goes").arg(inertLine(headOf(each).trimmed(), 60)));
            } else {
                placed = add(each, old, previous, given.mid(at + 1));
            }
            if (!placed)
                return placed;
        }
        return {};
    }

    [[nodiscard]] LinedText appliedTo(LinedText text) const
    {
        for (auto each = m_changes.rbegin(); each != m_changes.rend(); ++each)
            text.replace(each->first.first, each->first.second, each->second);
        return text;
    }

private:
    [[nodiscard]] qsizetype endOf(const SourceStatement& statement) const
    {
        return statement.number - 1 + ownLinesOf(statement, m_language).size();
    }

    /// At the depth of `model`.
    [[nodiscard]] Expected<QStringList> linesLike(const SourceStatement& statement,
                                                  const SourceStatement& model) const
    {
        QStringList lines = ownLinesOf(statement, m_language);
        const auto isDots = [](const QString& line) { return line.trimmed() == "..."; };
        if (standsForMore(lines.join('\n'), m_language) ||
            (lines.size() > 2 && std::any_of(lines.cbegin(), lines.cend(), isDots)))
            return failure(
                Phrase::tr("a comment stands for a part of %1").arg(inertLine(definedBy(statement), 60)));
        const QStringView own = indentOf(headOf(statement));
        for (qsizetype at = 0; at < lines.size(); ++at) {
            if (!statement.lines[at].isInSpan && !lines[at].isEmpty() && lines[at].startsWith(own))
                lines[at].replace(0, own.size(), indentOf(headOf(model)).toString());
        }
        return lines;
    }

    Expected<void> replace(const SourceStatement& old, const SourceStatement& given)
    {
        const Statements members = isClass(old) ? old.body(m_language) : Statements();
        // What it does not name stays.
        if (!members.isEmpty() && headOf(old).simplified() == headOf(given).simplified())
            return merge(members, given.body(m_language), &old);
        if (mayBeCutShort(given, old, m_language))
            return failure(
                Phrase::tr("a comment stands for a part of %1").arg(inertLine(definedBy(given), 60)));
        // A function that is given without its decorators keeps them.
        const qsizetype start = old.number - 1 + (given.head == 0 ? old.head : 0);
        return linesLike(given, old).map([&](const QStringList& lines) {
            m_changes[{start, endOf(old) - start}] = lines;
        });
    }

    Expected<void> insert(const SourceStatement& given, const SourceStatement& model, qsizetype at,
                          bool isSpaced)
    {
        const qsizetype gap = !isSpaced                                                           ? 0
                              : m_language.hasPythonLiterals && indentOf(headOf(model)).isEmpty() ? 2
                                                                                                  : 1;
        const bool isAbove = at < model.number;
        return linesLike(given, model).map([&](const QStringList& lines) {
            m_changes[{at, 0}] += isAbove ? lines + QStringList(gap, {}) : QStringList(gap, {}) + lines;
        });
    }

    /// Beside the one that the block has next to it, or else after the last definition.
    Expected<void> add(const SourceStatement& given, const Statements& old, const SourceStatement* previous,
                       const Statements& later)
    {
        if (previous != nullptr)
            return insert(given, *previous, endOf(*previous), true);
        for (const SourceStatement& each : later) {
            if (const Statements next = namesakes(old, definedBy(each), m_language, false); next.size() == 1)
                return insert(given, next.first(), next.first().number - 1, true);
        }
        const auto last = std::find_if(old.rbegin(), old.rend(), [](auto& each) {
            return !definedBy(each).isEmpty() && !headOf(each).contains("exports");
        });
        const SourceStatement& model = last != old.rend() ? *last : old.last();
        return insert(given, model, endOf(model), true);
    }

    const Language& m_language;
    /// By where they start, and how many lines they take away.
    std::map<std::pair<qsizetype, qsizetype>, QStringList> m_changes;
};

} // namespace

bool sharesDefinition(const LinedText& text, const QStringList& block, const Language& language)
{
    const Statements given = statementsOf(block.join('\n'), language);
    const QString whole = text.lines.join('\n');
    return std::any_of(given.begin(), given.end(), [&](const SourceStatement& each) {
        const QString name = definedBy(each);
        return !isImport(each) && ownLinesOf(each, language).size() > 1 && whole.contains(name) &&
               !namesakes(statementsOf(whole, language), name, language, true).isEmpty();
    });
}

std::optional<bool> isPartOf(const LinedText& text, const QStringList& block, const Language& language)
{
    const Statements given = statementsOf(block.join('\n'), language);
    const Statements old = statementsOf(text.lines.join('\n'), language);
    const auto imports = [](const Statements& all) { return std::any_of(all.begin(), all.end(), isImport); };
    const auto lacking = [&](const Statements& all, const Statements& others) {
        return std::count_if(all.begin(), all.end(), [&](const SourceStatement& each) {
            const Statements same = namesakes(others, definedBy(each), language, false);
            const auto isGone = [&](auto& member) {
                return !definedBy(member).isEmpty() &&
                       namesakes(same.first().body(language), definedBy(member), language, false).isEmpty();
            };
            const Statements members = isClass(each) && !same.isEmpty() ? each.body(language) : Statements();
            return !definedBy(each).isEmpty() && !isImport(each) &&
                   (same.isEmpty() || std::any_of(members.begin(), members.end(), isGone));
        });
    };
    if (old.isEmpty() || given.isEmpty())
        return false;
    if (standsForMore(block.join('\n'), language) || !indentOf(headOf(given.first())).isEmpty() ||
        (imports(old) && !imports(given) && lacking(old, given) > 0))
        return true;
    const qsizetype missing = lacking(old, given);
    const auto others = [](const Statements& all) {
        return std::count_if(all.begin(), all.end(), [](auto& each) { return definedBy(each).isEmpty(); });
    };
    if (missing == 0)
        return others(given) == 0 && others(old) > 0;
    return given.size() == 1 || missing > lacking(given, old) + 1 || others(given) < others(old)
               ? std::optional(true)
               : std::nullopt;
}

Expected<LinedText> withDefinitions(LinedText text, const QStringList& block, const Language& language,
                                    const QString& introduction)
{
    const Statements old = statementsOf(text.lines.join('\n'), language);
    const Statements given = statementsOf(block.join('\n'), language);
    Statements named = std::all_of(given.begin(), given.end(), isMethod) ? old : Statements();
    named.removeIf([&](const SourceStatement& each) {
        return !isClass(each) || each.body(language).isEmpty() ||
               !introduction.contains(
                   QRegularExpression(R"(\b)" + QRegularExpression::escape(definedBy(each)) + R"(\b)"));
    });
    Merger merger(language);
    return (named.size() == 1 ? merger.merge(named.first().body(language), given, &named.first())
                              : merger.merge(old, given, nullptr))
        .map([&] { return merger.appliedTo(std::move(text)); });
}

} // namespace arifos

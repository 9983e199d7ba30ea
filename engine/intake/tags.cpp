#include "engine/intake/tags.h"

#include "engine/intake/line_kinds.h"

#include <QRegularExpression>

namespace arifos {
namespace {

using Holds = TagOpening::Holds;

/// A line with more is data. Each costs a pass over the line.
constexpr int kMaxTagsOnALine = 100;

const QString kReasoning = QStringLiteral("think|thinking|thought|reasoning|scratchpad");

std::optional<Holds> contentOf(const QString& name)
{
    static const QRegularExpression reasoning(QRegularExpression::anchoredPattern(kReasoning));
    static const QRegularExpression code(
        "(?<!end_)code|^(?:pre|program|script|solution|exec\\w*|verbatim|lstlisting|minted)$");
    if (name == "code_payload")
        return Holds::Payload;
    if (name == "html")
        return Holds::Page;
    if (name.contains(reasoning))
        return Holds::Reasoning;
    return name.contains(code) || languageNamed(name) ? std::optional(Holds::Code) : std::nullopt;
}

/// Where `line` closes the tag; -1 where it does not, or only mentions the closer among other text.
qsizetype closerIn(const QString& line, const TagOpening& opening)
{
    const qsizetype first = line.indexOf(opening.closer);
    if (first < 0 || opening.holds == Holds::Reasoning || isBlank(line.first(first)))
        return first;
    const qsizetype last = line.lastIndexOf(opening.closer);
    const QString after = line.sliced(last + opening.closer.size());
    // Within a string or inline code, it is the program or the prose that speaks of it.
    const auto isOpen = [&](QChar quote) { return line.first(last).count(quote) % 2 == 1; };
    const bool proseGoesOn =
        after.startsWith(' ') && !isOpen('"') && !isOpen('\'') && !isOpen('`') && opening.isBeforeCode;
    return isBlank(after) || isTagLine(after) || proseGoesOn ? last : -1;
}

/// How much of the closer stands at the end of `line`, where the reply was cut off in it.
qsizetype partOfCloser(const QString& line, const TagOpening& opening)
{
    const QString text = line.trimmed();
    qsizetype length = opening.closer.size() - 1;
    while (length > 0 && !text.endsWith(opening.closer.first(length)))
        --length;
    return length > 1 || length == text.size() ? length : 0;
}

} // namespace

std::optional<TagOpening> tagOpening(const QString& line)
{
    static const QRegularExpression tag(
        R"((?:<pre\b[^<>]*+>(?=<code))?(?:<([\w-]++)( [^<>]*+)?>|\[([A-Z]++|code|python)\]|\\begin\{(\w++)\}((?:\[.*?\]|\{\w+\})*)))");
    static const QRegularExpression named(R"((?:lang(?:uage)?(?:-|="?)|\{)([\w+#]+))");
    if (!line.contains('<') && !line.contains('[') && !line.contains("\\begin"))
        return std::nullopt;
    int tagsLeft = kMaxTagsOnALine;
    for (auto found = tag.globalMatch(line); found.hasNext() && tagsLeft-- > 0;) {
        const QRegularExpressionMatch match = found.next();
        const QString name = match.captured(1) + match.captured(3) + match.captured(4);
        const auto holds = contentOf(name.toLower());
        if (!holds)
            continue;
        const QString pattern = match.capturedLength(1) > 0   ? "<%1>"
                                : match.capturedLength(3) > 0 ? "[%1]"
                                                              : "";
        TagOpening opening{
            *holds, pattern.isEmpty() ? "\\begin{" + name + '}' : pattern.arg(name),
            pattern.isEmpty() ? "\\end{" + name + '}' : pattern.arg('/' + name),
            (languageNamed(name) ? name : named.match(match.captured(2) + match.captured(5)).captured(1))
                .toLower(),
            match.capturedEnd()};
        const QString before = line.first(match.capturedStart());
        const QString after = line.sliced(opening.end);
        const bool opensTheLine = isBlank(before) || isTagLine(before);
        const QString content = after.left(kTellingLength).section(opening.closer, 0, 0).trimmed();
        opening.isBeforeCode =
            *holds != Holds::Reasoning && isLikelyStatement(content) && !readsAsText(content);
        if (opening.isBeforeCode && !opensTheLine && before.endsWith(' ') && !isLikelyStatement(before) &&
            !isComment(before) &&
            (*holds == Holds::Payload || (name == "code" && isSureStatement(content)))) {
            opening.isInProse = *holds != Holds::Payload && !before.trimmed().endsWith(':');
            return opening;
        }
        const bool closesOnIt = closerIn(after, opening) >= 0;
        if (opensTheLine ? closesOnIt || !after.contains(opening.closer)
                         : match.capturedLength(3) == 0 &&
                               (isBlank(after) || (closesOnIt && before.trimmed().endsWith(':'))))
            return opening;
    }
    return std::nullopt;
}

std::optional<qsizetype> endOfReasoning(const QString& line)
{
    static const QRegularExpression closer("^\\s*</(?:" + kReasoning + ")>|</(?:" + kReasoning + ")>\\s*$");
    const QRegularExpressionMatch match =
        line.contains("</") ? closer.match(line) : QRegularExpressionMatch();
    return match.hasMatch() ? std::optional(match.capturedEnd()) : std::nullopt;
}

std::optional<qsizetype> closingLine(const Draft& text, qsizetype at, const TagOpening& opening)
{
    for (qsizetype line = at; line < text.lines.size(); ++line) {
        if (closerIn(line == at ? text.lines[at].sliced(opening.end) : text.lines[line], opening) >= 0)
            return line;
    }
    const qsizetype last = text.lines.size() - 1;
    return last > at && partOfCloser(text.lines[last], opening) > 0 ? std::optional(last) : std::nullopt;
}

Draft readTagged(Draft& text, qsizetype& at, const TagOpening& opening, std::optional<qsizetype> closing)
{
    Draft inside{text.lines.mid(at, closing ? *closing + 1 - at : -1), text.firstLine + static_cast<int>(at)};
    inside.lines.first().remove(0, opening.end);
    at = closing.value_or(text.lines.size());
    if (closing) {
        QString& last = inside.lines.last();
        qsizetype closer = closerIn(last, opening);
        if (closer < 0)
            closer = last.lastIndexOf(opening.closer.first(partOfCloser(last, opening)));
        text.lines[at] = last.mid(closer + opening.closer.size());
        last.truncate(closer);
    }
    return inside.trimmed();
}

} // namespace arifos

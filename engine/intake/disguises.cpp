#include "engine/intake/disguises.h"

#include "engine/base/json_text.h"
#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace arifos {
namespace {

/// Adds each text under one of `keys`, at any depth. A tool's arguments are often JSON in a string.
void collectTexts(const QJsonValue& value, const QStringList& keys, QStringList& found)
{
    for (const auto& item : value.toArray())
        collectTexts(item, keys, found);
    const QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QString text = field->toString();
        if (field.key() == "arguments" && field->isString())
            collectTexts(parseJson(text.toUtf8()).value_or(QJsonDocument()).object(), keys, found);
        else if (keys.contains(field.key().toLower()) && Draft{text.split('\n')}.anyLine(isLikelyStatement))
            found += text;
        else
            collectTexts(*field, keys, found);
    }
}

/// The lines of `line`, split at each "\n" that stands in code or in a comment.
QStringList splitOutsideStrings(const QString& line, const Language& language)
{
    static const QRegularExpression literal(R"((["'`/])(?:\\.|(?!\1)[^\\])*+\1)");
    static const QRegularExpression beforeARegex(R"((?:^|[(\[,=>:!&|?]|return) *$)");
    QStringList lines{{}};
    bool inComment = false;
    for (qsizetype at = 0; at < line.size();) {
        const QStringView rest = QStringView(line).sliced(at);
        inComment |= rest.startsWith(language.lineComment);
        qsizetype length = 1;
        if (rest.startsWith(u"\\n") || rest.startsWith(u"\\r\\n")) {
            lines.emplaceBack();
            inComment = false;
            at += rest[1] == 'n' ? 2 : 4;
        } else if (rest.startsWith(u"\\t") && !inComment) {
            lines.last() += '\t';
            at += 2;
        } else {
            const bool opensARegex =
                language.hasRegexLiterals && rest[0] == '/' && lines.last().right(9).contains(beforeARegex);
            if (!inComment && (opensARegex || QStringView(u"\"'`").contains(rest[0])))
                length = literal
                             .match(line, at, QRegularExpression::NormalMatch,
                                    QRegularExpression::AnchorAtOffsetMatchOption |
                                        QRegularExpression::DontCheckSubjectStringMatchOption)
                             .capturedLength();
            // A string that never ends.
            if (length == 0)
                return {};
            lines.last() += rest.first(length);
            at += length;
        }
    }
    return lines;
}

} // namespace

std::optional<JsonReply> jsonReplyIn(const Draft& text)
{
    static const QRegularExpression lead(R"((?:^|\n|[>\]])\h*\[?\s*\z)");
    static const QRegularExpression goesOn(R"(\A[\s\]]*\.[a-z]\w*\()");
    static const QRegularExpression mark(R"(^\s*(?:(?:```|~~~)\w*|(?:\[\w+\] *)?[\[\]]?)\s*$)");
    static const QRegularExpression call(
        R"(\A\{\s*["']\w+["']\s*:[^()]*?(?:["']code["']\s*:\s*["'])|\A\{\s*["']code["']\s*:\s*["'])");
    const QString whole = text.lines.join('\n');
    const qsizetype start = whole.indexOf('{');
    const qsizetype end = whole.lastIndexOf('}') + 1;
    if (start < 0 || end <= start || !whole.first(start).right(200).contains(lead) ||
        whole.sliced(end).left(200).contains(goesOn))
        return std::nullopt;
    const Draft around{(whole.first(start) + '\n' + whole.sliced(end)).split('\n')};
    if (around.anyLine([](auto& line) {
            return !isProse(line) && !isTagLine(line) && !line.left(kTellingLength).contains(mark);
        }))
        return std::nullopt;
    const QString object = whole.sliced(start, end - start);
    JsonReply reply{text.firstLine + static_cast<int>(whole.first(start).count('\n'))};
    const auto document = parseJson('[' + object.toUtf8() + ']');
    if (!document) {
        reply.fault = document.error().reason;
        return object.left(kTellingLength).contains(call) ? std::optional(reply) : std::nullopt;
    }
    if (document->array().first().toObject().isEmpty())
        return std::nullopt;
    QStringList found;
    collectTexts(
        document->array(),
        {"code", "code_payload", "script", "source", "source_code", "program", "python", "javascript"},
        found);
    if (found.isEmpty())
        collectTexts(document->array(), {"content", "text", "response", "answer", "input", "query"}, found);
    if (!found.isEmpty())
        reply.inside =
            found.size() == 1 ? found.first() : "<code>\n" + found.join("\n</code>\n<code>\n") + "\n</code>";
    return reply;
}

std::optional<QStringList> withRealLineEnds(const Draft& draft)
{
    const Draft trimmed = draft.trimmed();
    if (trimmed.lines.size() != 1 || !trimmed.lines.first().contains("\\n") ||
        !trimmed.lines.first().isValidUtf16())
        return std::nullopt;
    const QString line = trimmed.lines.first();
    const QStringList plain = splitOutsideStrings(line, *draft.language);
    // Where the quotes are escaped too, all of it is the inside of a string.
    const auto string = line.contains("\\\"") && plain.size() != 1 ? parseJson("[\"" + line.toUtf8() + "\"]")
                                                                   : QJsonDocument();
    const Draft real{string && string->isArray() ? string->array().first().toString().split('\n') : plain};
    const bool hidesCode = real.lines.size() > 1 && Draft{real.lines.sliced(1)}.anyLine(isLikelyStatement);
    return hidesCode ? std::optional(real.lines) : std::nullopt;
}

bool isDiff(const Draft& draft)
{
    Lexer lexer(draft.language != nullptr ? *draft.language : python());
    bool allAreMarked = true;
    bool changesCode = false;
    QChar lastChange = ' ';
    QString open;
    for (const QString& line : draft.trimmed().lines) {
        // Between round or square brackets, a sign goes on with a sum.
        const bool mayBeMarked = !line.isEmpty() && lexer.inCode() && (open.isEmpty() || open.back() == '{');
        const QChar mark = mayBeMarked ? line[0] : ' ';
        const bool isChange = (mark == '+' || mark == '-') && isLikelyStatement(line.sliced(1));
        // Models leave the space before an unchanged line out. A removal beside its replacement still tells.
        if (isChange && lastChange != ' ' && lastChange != mark)
            return true;
        lastChange = isChange ? mark : lastChange == mark ? mark : ' ';
        changesCode |= isChange && (mark == '+' || !isProse(line));
        allAreMarked &=
            QStringView(u"+- @\\").contains(mark) || line.startsWith("diff ") || line.startsWith("index ");
        for (const QChar each : mark == '-' ? QString() : line) {
            if (QStringView(u"([{").contains(each))
                open += each;
            else if (QStringView(u")]}").contains(each))
                open.chop(1);
        }
        lexer.feed(line);
    }
    return allAreMarked && changesCode;
}

} // namespace arifos

#include "engine/intake/line_kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace arifos {
namespace {

bool matches(const QRegularExpression& expression, const QString& line)
{
    return expression.match(line.left(kTellingLength)).hasMatch();
}

bool isKeyword(const QString& word)
{
    const auto& all = runtimes();
    return std::any_of(all.begin(), all.end(),
                       [&](auto* language) { return language->keywords.contains(word); });
}

/// "and then we call it", in lower case or after a symbol.
bool opensWithThreeWords(const QString& text)
{
    static const QRegularExpression words(
        R"(^(?:[^\x00-\x7f\pL“‘]+ *|> |`[^`]+` )?(\pL[\pL'’]*),? (\pL[\pL'’]*),? (\pL+)(?:[ ,.:!]|$)(?!.*[;{}]$))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = words.match(text);
    return match.hasMatch() && !isKeyword(match.captured(1)) &&
           (!isKeyword(match.captured(2)) || text.endsWith('.'));
}

} // namespace

bool isBlank(QStringView line)
{
    return line.trimmed().isEmpty();
}

QStringView indentOf(QStringView line)
{
    return {line.begin(),
            std::find_if(line.begin(), line.end(), [](QChar c) { return c != ' ' && c != '\t'; })};
}

bool isPrompt(QStringView line)
{
    line = line.trimmed();
    return line.startsWith(u">>> ") || line == u">>>";
}

bool isRuler(QStringView line)
{
    line = line.trimmed();
    return line.size() >= 6 && QStringView(u"-=_*─━═—–").contains(line[0]) &&
           line.first(6).count(line[0]) == 6 && line.back() == line[0];
}

bool isTagLine(const QString& line)
{
    static const QRegularExpression tags(R"(^\s*(?:</?[\w|｜-][^<>]*>\s*)+$)");
    return line.contains('<') && matches(tags, line);
}

bool isComment(QStringView line)
{
    const auto& all = runtimes();
    return std::any_of(all.begin(), all.end(), [&](const Language* language) {
        const auto opens = [&](auto& span) {
            return span.first.size() > 1 && line.trimmed().startsWith(span.first);
        };
        return line.trimmed().startsWith(language->lineComment) ||
               std::any_of(language->longSpans.begin(), language->longSpans.end(), opens);
    });
}

bool isProse(const QString& line)
{
    const QString text = line.left(kTellingLength).trimmed();
    if (text.isEmpty() || opensWithThreeWords(text))
        return !text.isEmpty();
    if (text[0].unicode() < 0x80 && !text[0].isUpper() && !text[0].isDigit() &&
        !QStringView(u"-*(").contains(text[0]))
        return false;
    // A heading in another script may be one word, without a capital or a colon.
    static const QRegularExpression heading(R"(^(?=.*\pL)[^\x00-\x7f][\pL\pM\pN【】「」 ]*+[:.!]?$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    if (indentOf(line).isEmpty() && text.contains(heading))
        return true;
    static const QRegularExpression sentence(
        // A list item, bold text, a heading such as "Explanation:", writing without spaces, or words in a row
        R"(^(?:\d+[.)] +\S|[-*] +\pL|•|\*\*\pL|\p{Lu}[\pL'’ -]*(?:[:!]|\pL\.)$|[^=("'“‘#]*[，。：！]|)"
        R"(\(?([\pL][\pL\d'’-]*)[,.!]? ([\pL][\pL\d'’-]*)[,.!:]?(?: |$)))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = sentence.match(text);
    if (!match.hasMatch() || isKeyword(match.captured(1)))
        return false;
    // "X if ready else Y" is code, and "Here is the code" is not.
    static const QRegularExpression signsOfCode(R"([=(\[]| else )");
    return !isKeyword(match.captured(2)) || !text.contains(signsOfCode) ||
           QStringView(u".:!").contains(text.back()) || text.count(' ') > 12;
}

bool isShellCommand(const QString& line)
{
    static const QRegularExpression command(
        R"(^\s*(?:\$ |[!%]?(?:sudo|pip3?|py|python[\d.]*|node|npm|npx|uv|yarn|conda|apt|apt-get|brew|cd|ls|echo|mkdir|curl|)"
        R"(git|docker|source|chmod|streamlit|flask|pytest) +[\w./"'~+-]|pytest\s*$|\./\w|export [A-Z_]+=|[A-Z][A-Z_]+=[a-z][\w-]*$))");
    return matches(command, line) && !isKeyword(line.section(' ', 1, 1, QString::SectionSkipEmpty));
}

QString installedBy(const QString& line)
{
    if (!line.contains(" install "))
        return {};
    static const QRegularExpression command(
        R"(^\s*[$!%]?\s*(?:sudo +)?(?:py(?:thon)?[\d.]* +-m +)?((?:pip3?|conda|npm) +install +[^#\r]+))");
    return command.match(line.left(kTellingLength)).captured(1).trimmed();
}

bool isSureStatement(const QString& line)
{
    static const QRegularExpression statement(
        [] {
            QStringList patterns;
            for (const Language* language : runtimes())
                patterns += language->sureStatement;
            return patterns.join('|');
        }(),
        QRegularExpression::UseUnicodePropertiesOption);
    return matches(statement, line);
}

bool isLikelyStatement(const QString& line)
{
    static const QRegularExpression statement(
        R"(^\s*(?:@[\w.]+|["']use strict|[(!;]?(?:async|await|function)\b|\(\(.*=>|)"
        R"((?:return|raise|throw|assert|del|delete|yield|new|export|global) +[^\s=]|(?:if|switch|for|while) ?\(|)"
        R"((?:else|finally|except\b.*|elif .*):\s*$|\[.*\](?:\.\w+\(| = )|)"
        R"([\pL_$][\pL\w$.]*(?:\[.*?\][\w.]*)?(?:\(|\+\+;?$|--;?$|(?:, *[\w, ]+|: *[\w\[\], ]+)? *(?:[-+*/%|&^]|//|\*\*)?= *[^=\s])))",
        QRegularExpression::UseUnicodePropertiesOption);
    return isSureStatement(line) || (matches(statement, line) && !isProse(line));
}

bool isCall(const QString& line)
{
    static const QRegularExpression call(
        R"(^\s*(?:await )?[a-zA-Z_$][\w$.]*(\((?:[^()]++|(?1))*+\))(?:\.\w+(?1))*;?\s*(?:#|//|$))");
    return matches(call, line);
}

QString statementWithin(const QString& line)
{
    static const QRegularExpression lead(
        R"(^\s*(?:> *)*((?:[-*•]|\d+[.)]) +)?([^`=(]*?:\** +)?(?|`([^`]+)`\.?|(.+?))\s*$)");
    const QRegularExpressionMatch match = lead.match(line.left(kTellingLength));
    const QString code = match.captured(3);
    // A list or a label that only names a function explains it.
    const bool standsAlone = match.capturedLength(1) + match.capturedLength(2) == 0;
    const bool isStatement = isSureStatement(code) || (standsAlone && isCall(code));
    return isStatement && !readsAsText(code) && !code.endsWith(':') ? code : QString();
}

bool readsAsText(const QString& line)
{
    static const QRegularExpression quoted(
        R"("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|“.*?”|‘.*?’|`[^`]*`|(?:#|//|/\*).*)");
    static const QRegularExpression formula(
        R"([^\x00-\x7f\pL\p{Z}\p{Cf}]|^\s*\w+\([^()]*\) *=[^=>]|\\|[^.]\.\s*$|^[^(\[{]*,\s*$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression neighbours(R"((\w+|[)\]]) +(?=(\w+)))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QString code = line.left(kTellingLength).replace(quoted, "''");
    for (auto found = neighbours.globalMatch(code); found.hasNext();) {
        const QRegularExpressionMatch pair = found.next();
        if (!isKeyword(pair.captured(1)) && !isKeyword(pair.captured(2)))
            return true;
    }
    return code.contains(formula);
}

} // namespace arifos

#include "engine/base/words.h"

#include <algorithm>

namespace arifos {

QString shellQuoted(const QStringList& words)
{
    QStringList quoted;
    for (QString word : words) {
        const bool plain = !word.isEmpty() && std::all_of(word.cbegin(), word.cend(), [](QChar c) {
            return c.isLetterOrNumber() || QStringView(u"-_./=:,+@%").contains(c);
        });
        quoted += plain ? word : '\'' + word.replace('\'', "'\\''") + '\'';
    }
    return quoted.join(' ');
}

std::optional<QStringList> shellWords(const QString& line)
{
    QStringList words;
    bool isInWord = false;
    QChar quote;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar c = line[at];
        if (quote.isNull() && c.isSpace()) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words += QString("");
        const bool escapes =
            c == '\\' && at + 1 < line.size() &&
            (quote.isNull() || (quote == '"' && QStringView(u"\"\\$`").contains(line[at + 1])));
        if (escapes)
            words.last() += line[++at];
        else if (quote.isNull() ? c == '"' || c == '\'' : c == quote)
            quote = quote.isNull() ? c : QChar();
        else
            words.last() += c;
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

} // namespace arifos

#include "engine/intake/extract.h"

#include "engine/intake/fences.h"
#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace arifos {
namespace {

using Drafts = QList<Draft>;

const QString kPayloadOpens = QStringLiteral("<code_payload>");
const QString kPayloadCloses = QStringLiteral("</code_payload>");

/// The lines from `from` up to `to`, without empty ones at either end.
Draft slice(const Draft& text, qsizetype from, qsizetype to)
{
    while (from < to && isBlank(text.lines[from]))
        ++from;
    while (from < to && isBlank(text.lines[to - 1]))
        --to;
    return {text.lines.mid(from, to - from), text.firstLine + static_cast<int>(from), text.language,
            text.repairs};
}

Draft trimmed(const Draft& text)
{
    return slice(text, 0, text.lines.size());
}

Draft noted(Draft draft, const Phrase& source)
{
    const QString last = QString::number(draft.firstLine + draft.lines.size() - 1);
    draft.repairs += {draft.firstLine,
                      Phrase::tr("took lines %1 to %2 as the program, from %3")
                          .arg(QString::number(draft.firstLine), last, source),
                      true};
    return draft;
}

bool anyLine(const Draft& draft, const std::function<bool(const QString&)>& test)
{
    return std::any_of(draft.lines.begin(), draft.lines.end(), test);
}

bool isOnlyShell(const Draft& draft)
{
    return anyLine(draft, isShellCommand) && !anyLine(draft, [](auto& line) {
               return !isBlank(line) && !isComment(line) && !isShellCommand(line);
           });
}

/// For a block that nothing vouches for. `sure` asks for more than assignments and calls.
bool looksLikeCode(const Draft& draft, bool sure)
{
    const auto first = std::find_if(draft.lines.begin(), draft.lines.end(), [](const QString& line) {
        return !isBlank(line) && installedBy(line).isEmpty() &&
               (!isComment(line) || !line.trimmed().startsWith('#'));
    });
    if (first == draft.lines.end() || isPrompt(*first))
        return first != draft.lines.end();
    return (isLikelyStatement(*first) || isComment(*first)) &&
           anyLine(draft, sure ? isSureStatement : isLikelyStatement);
}

/// Whether a line that `test` accepts stands outside the strings and comments of a text that opens as code.
bool hasMarker(const Draft& text, const Language& language, const std::function<bool(const QString&)>& test)
{
    if (!anyLine(text, test))
        return false;
    if (isProse(text.lines.first()))
        return true;
    Lexer lexer(language);
    return anyLine(text, [&](const QString& line) {
        const bool found = lexer.inCode() && !isComment(line) && test(line);
        lexer.feed(line);
        return found;
    });
}

/// Where the code that starts at `from` gives way to prose, or to a line that `ends` accepts.
qsizetype endOfCode(const Draft& text, qsizetype from, const std::function<bool(const QString&)>& ends)
{
    Lexer lexer(text.language != nullptr ? *text.language
                                         : languageOfText(text.lines.mid(from, 40).join('\n')));
    const qsizetype margin = indentOf(text.lines.value(from)).size();
    for (qsizetype at = from; at < text.lines.size(); ++at) {
        const QString& line = text.lines[at];
        // A broken line in the middle of code stays in it, and so shows as a syntax error.
        const bool opensParagraph =
            at > from && isBlank(text.lines[at - 1]) && indentOf(line).size() <= margin;
        if (lexer.inCode() && (ends(line) || (opensParagraph && isProse(line))))
            return at;
        lexer.feed(line);
    }
    // A string that never ends must not swallow the closing mark and the prose after it.
    qsizetype last = text.lines.size() - 1;
    while (!lexer.inCode() && last > from && !ends(text.lines[last]))
        --last;
    return !lexer.inCode() && last > from ? last : text.lines.size();
}

bool opensPayload(const QString& line)
{
    const QStringView text = QStringView(line).trimmed();
    return text.startsWith(kPayloadOpens) || text.endsWith(kPayloadOpens);
}

Drafts fromFences(const Draft& text)
{
    static const QRegularExpression announcesOutput("output|result|prints|you will see|you should see",
                                                    QRegularExpression::CaseInsensitiveOption);
    const QList<FencedBlock> blocks = findFences(text);
    const auto languageOf = [](const FencedBlock& block) {
        return block.tag == "pycon" ? &python() : languageNamed(block.tag).value_or(nullptr);
    };
    const bool anyTagged = std::any_of(blocks.begin(), blocks.end(), languageOf);
    Drafts drafts;
    for (const FencedBlock& block : blocks) {
        Draft draft = trimmed(block.draft);
        draft.language = languageOf(block);
        const bool wanted =
            draft.language != nullptr
                ? !draft.lines.isEmpty() && !isOnlyShell(draft)
                : block.tag.isEmpty() &&
                      looksLikeCode(draft, anyTagged || block.introduction.contains(announcesOutput));
        if (wanted)
            drafts += noted(draft, Phrase::tr("a code fence"));
    }
    return drafts;
}

Drafts fromPayloads(const Draft& text)
{
    Drafts drafts;
    for (qsizetype at = 0; at < text.lines.size(); ++at) {
        if (!opensPayload(text.lines[at]))
            continue;
        Draft inside{{text.lines[at].section(kPayloadOpens, -1)}, text.firstLine + static_cast<int>(at)};
        while (!inside.lines.last().trimmed().endsWith(kPayloadCloses) && at + 1 < text.lines.size())
            inside.lines += text.lines[++at];
        if (inside.lines.last().trimmed().endsWith(kPayloadCloses))
            inside.lines.last().truncate(inside.lines.last().lastIndexOf(kPayloadCloses));
        inside = trimmed(inside);
        if (inside.lines.isEmpty())
            continue;
        const bool fenced = opensFence(inside.lines.first());
        drafts += fenced ? fromFences(inside) : Drafts{noted(inside, QString(kPayloadOpens))};
    }
    return drafts;
}

/// The label that a chat page puts over a block: "python", "Copy code" and "Edit", apart or glued together.
QRegularExpressionMatch copyLabel(const QString& line)
{
    static const QRegularExpression label(R"(^([a-zA-Z\d]*?) ?Copy(?: code|Edit|\s*$)\s*?)");
    return line.contains("Copy") ? label.match(line) : QRegularExpressionMatch();
}

bool isCopyLabel(const QString& line)
{
    return copyLabel(line).hasMatch();
}

const Language* labelledLanguage(const QString& line)
{
    return line.size() < 20 ? languageNamed(line).value_or(nullptr) : nullptr;
}

Drafts fromCopyLabels(Draft text)
{
    const auto isWord = [](const QString& line) {
        const QString word = line.trimmed();
        return !word.isEmpty() &&
               std::all_of(word.begin(), word.end(), [](QChar c) { return c.isLetterOrNumber(); });
    };
    Drafts drafts;
    for (qsizetype at = 0; at < text.lines.size();) {
        const QRegularExpressionMatch label = copyLabel(text.lines.at(at));
        if (!label.hasMatch()) {
            ++at;
            continue;
        }
        const QString above = text.lines.value(at - 1);
        const QString tag = label.capturedLength(1) == 0 && isWord(above) ? above : label.captured(1);
        text.lines[at].remove(0, label.capturedLength());
        while (at < text.lines.size() &&
               (isBlank(text.lines.at(at)) || text.lines.at(at).trimmed() == "Edit"))
            ++at;
        text.language = labelledLanguage(tag);
        const qsizetype end = endOfCode(text, at, isCopyLabel);
        // The next block's tag stands on the line before its label.
        const bool tagFollows =
            end > at && isCopyLabel(text.lines.value(end)) && isWord(text.lines.at(end - 1));
        const Draft draft = slice(text, at, end - (tagFollows ? 1 : 0));
        const bool wanted =
            draft.language != nullptr ? !isOnlyShell(draft) : tag.isEmpty() && looksLikeCode(draft, false);
        if (wanted && !draft.lines.isEmpty())
            drafts += noted(draft, Phrase::tr("under a \"Copy code\" label"));
        at = end;
    }
    return drafts;
}

Drafts fromRulers(const Draft& text)
{
    Drafts drafts;
    for (qsizetype at = 0; at < text.lines.size();) {
        if (!isRuler(text.lines[at++]))
            continue;
        while (at < text.lines.size() && isBlank(text.lines[at]))
            ++at;
        if (!isLikelyStatement(text.lines.value(at)) && !isComment(text.lines.value(at)))
            continue;
        const qsizetype end = endOfCode(text, at, isRuler);
        if (const Draft draft = slice(text, at, end); looksLikeCode(draft, !drafts.isEmpty()))
            drafts += noted(draft, Phrase::tr("between ruler lines"));
        at = end;
    }
    return drafts;
}

/// Paragraphs of code among paragraphs of prose, with nothing to mark them.
Drafts fromProse(const Draft& text)
{
    Drafts drafts;
    for (qsizetype at = 0; at < text.lines.size(); ++at) {
        const QString& line = text.lines[at];
        const bool opensParagraph =
            at == 0 || isBlank(text.lines[at - 1]) || text.lines[at - 1].trimmed().endsWith(':');
        if (!opensParagraph || !(isLikelyStatement(line) || isComment(line)))
            continue;
        // A Markdown heading looks like a comment.
        if (line.startsWith('#') && isProse(text.lines.value(at + 1) + text.lines.value(at + 2)))
            continue;
        const qsizetype end = endOfCode(text, at, [](auto&) { return false; });
        if (const Draft draft = slice(text, at, end); looksLikeCode(draft, true))
            drafts += noted(draft, Phrase::tr("the text around it"));
        at = std::max(at, end - 1);
    }
    return drafts;
}

bool hasProse(const Draft& text)
{
    const bool opensWithProse = isProse(text.lines.first());
    return opensWithProse ||
           (anyLine(text, isProse) && endOfCode(text, 0, [](auto&) { return false; }) < text.lines.size());
}

} // namespace

std::optional<QList<Draft>> extractPrograms(const Draft& whole)
{
    const Draft text = trimmed(whole);
    if (text.lines.isEmpty())
        return std::nullopt;
    const Language& guess = *whole.language;
    Draft open = text;
    open.language = nullptr;

    if (hasMarker(text, guess, opensPayload))
        return fromPayloads(open);
    if (hasMarker(text, guess, [](auto& line) { return opensFence(line) || line.startsWith("```"); }))
        return fromFences(open);
    if (hasMarker(text, guess, isCopyLabel))
        return fromCopyLabels(open);
    if ((open.language = labelledLanguage(text.lines.first())) != nullptr && text.lines.size() > 1) {
        const qsizetype end = endOfCode(open, 1, [](auto&) { return false; });
        return Drafts{noted(slice(open, 1, end), Phrase::tr("under a language label"))};
    }
    open.language = nullptr;
    if (hasMarker(text, guess, isPrompt)) {
        const auto prompt = std::find_if(text.lines.begin(), text.lines.end(), isPrompt) - text.lines.begin();
        if (!anyLine(slice(text, 0, prompt), isSureStatement))
            return Drafts{slice(open, prompt, text.lines.size())};
    }
    // A stray ruler in a broken program must not cut off what stands above it.
    if (hasMarker(text, guess, isRuler) && !isLikelyStatement(text.lines.first())) {
        if (Drafts drafts = fromRulers(open); !drafts.isEmpty())
            return drafts;
    }
    if (hasProse(text))
        return fromProse(open);
    return std::nullopt;
}

bool isWrappedEvenIfItParses(const Draft& whole, const Language& language)
{
    const Draft text = trimmed(whole);
    if (text.lines.size() > 1 && labelledLanguage(text.lines.first()) != nullptr)
        return true;
    Lexer lexer(language);
    return anyLine(text, [&](const QString& line) {
        const bool isFence = lexer.inCode() && QStringView(line).trimmed().startsWith(u"```");
        lexer.feed(line);
        return isFence;
    });
}

} // namespace arifos

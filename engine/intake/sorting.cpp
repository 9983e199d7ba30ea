#include "engine/intake/sorting.h"

#include "engine/base/text.h"
#include "engine/intake/disguises.h"
#include "engine/intake/line_kinds.h"
#include "engine/intake/other_languages.h"

#include <QRegularExpression>

namespace arifos {
namespace {

using Frame = Section::Frame;

enum class Kind {
    NoCode,
    /// In a language that does not run here.
    Foreign,
    /// Code, but too little or too doubtful to ask about while there is a program.
    Fragment,
    Program,
};

struct Judged {
    Section section;
    Kind kind = Kind::NoCode;
    /// For Foreign.
    QString language = {};
};

bool parsesAsOurs(Draft draft, const Parses& parses)
{
    draft.language = &languageOfText(draft.lines.join('\n'));
    removeCommonIndent(draft);
    return parses(draft.lines.join('\n'), *draft.language);
}

bool isOnlyShell(const Draft& draft)
{
    return draft.anyLine(isShellCommand) && !draft.anyLine([](auto& line) {
        return !isBlank(line) && !isComment(line) && !isShellCommand(line);
    });
}

/// As in "x = f(1)". What a program prints of an object has its class, and so a capital, before the bracket.
bool callsSomething(const QString& line)
{
    static const QRegularExpression call(R"((?<![\w$])[a-z_$][\w$]*\()");
    return isLikelyStatement(line) && !readsAsText(line) && line.left(400).contains(call);
}

/// How to install or start the program, perhaps with what that prints.
bool isAboutRunning(const Draft& draft)
{
    const auto first = std::find_if(draft.lines.begin(), draft.lines.end(),
                                    [](auto& line) { return !isBlank(line) && !isComment(line); });
    static const QRegularExpression inlineProgram(R"(\b(?:python[\d.]* +-c|node +(?:-e|-p|--eval))\b)");
    const auto isCode = [](const QString& line) {
        return isSureStatement(line) || isPrompt(line) || line.contains(inlineProgram);
    };
    return first == draft.lines.end() || (isShellCommand(*first) && !draft.anyLine(isCode));
}

/// For a section whose frame does not say that it is code.
Kind kindByLines(const Section& section, bool replyNamesALanguage)
{
    const Draft& draft = section.draft;
    if (isPrompt(draft.lines.first()))
        return Kind::Program;
    if (draft.anyLine(
            [](auto& line) { return line.startsWith("Traceback (") || line.startsWith("  File \""); }))
        return Kind::NoCode;
    if (draft.anyLine(isSureStatement))
        return isTagOfData(section.tag) ? Kind::Fragment : Kind::Program;
    const bool hasCall = draft.anyLine(isCall);
    if (section.isOutput ? !draft.anyLine(callsSomething) : !hasCall && !draft.anyLine([](auto& line) {
            return isLikelyStatement(line) && !readsAsText(line);
        }))
        return Kind::NoCode;
    const bool isShown =
        section.frame == Frame::Marks && !section.isOutput && isLikelyStatement(draft.lines.first());
    return isShown && (hasCall || !replyNamesALanguage) ? Kind::Program : Kind::Fragment;
}

Judged asTypeScript(Section section)
{
    section.draft.language = &typescript();
    return {section, Kind::Program};
}

Judged judge(const Section& section, bool replyNamesALanguage, const Parses& parses)
{
    const Draft& draft = section.draft;
    if (section.isInProse)
        return {section, Kind::Fragment};
    if (section.tag == "diff" || section.tag == "patch" || (!section.isOutput && isDiff(draft)))
        return {section, Kind::Foreign, kDiff};
    if (isOnlyShell(draft))
        return isAboutRunning(draft) ? Judged{section} : Judged{section, Kind::Foreign, kShell};
    // Models also put output, and TypeScript, into a fence that names one of ours.
    if (draft.language != nullptr && section.isOutput &&
        !draft.anyLine([](auto& line) { return isLikelyStatement(line) || isPrompt(line); }) &&
        !draft.anyLine([](auto& line) { return line.contains('('); }))
        return {section};
    const bool isPayload =
        draft.language == nullptr && section.frame == Frame::Payload && section.tag.isEmpty();
    if (const QString start = draft.lines.mid(0, 1000).join('\n');
        (isPayload ? &languageOfText(start) : draft.language) == &javascript() &&
        otherLanguageOf(start) == kTypeScript && !parses(draft.lines.join('\n'), javascript()))
        return asTypeScript(section);
    if (draft.language != nullptr || isPayload)
        return {section, Kind::Program};
    QString language = languageTagged(section.tag);
    if (language.isEmpty() && !isTagOfData(section.tag))
        language = foreignLanguageOf(draft, parses);
    if ((language.isEmpty() || language == kShell) && isAboutRunning(draft) &&
        (language == kShell || section.frame == Frame::Marks))
        return {section};
    if (!language.isEmpty())
        return language == kTypeScript ? asTypeScript(section) : Judged{section, Kind::Foreign, language};
    const Kind kind = kindByLines(section, replyNamesALanguage);
    // An unknown tag is some language's name, unless the code is plainly ours.
    if (!section.tag.isEmpty() && !isTagOfData(section.tag) &&
        (kind == Kind::NoCode || !parsesAsOurs(draft, parses)))
        return {section, Kind::Foreign, inertLine(section.tag, 20)};
    return {section, kind};
}

/// A reply in another language has pieces of it that show no telltale.
void spreadForeignness(QList<Judged>& all, const Parses& parses)
{
    const auto foreign = std::find_if(all.cbegin(), all.cend(), [](const Judged& each) {
        return each.kind == Kind::Foreign && each.language != kShell && each.language != kDiff &&
               each.section.tag.isEmpty();
    });
    const QString language = foreign == all.cend() ? QString() : foreign->language;
    for (Judged& each : all) {
        const bool isUnnamed = each.section.draft.language == nullptr && each.section.frame != Frame::Payload;
        if (!language.isEmpty() && isUnnamed &&
            (each.kind == Kind::Fragment ||
             (each.kind == Kind::Program && !parsesAsOurs(each.section.draft, parses))))
            each = {each.section, Kind::Foreign, language};
    }
}

/// How strongly the reply puts a section forward as its answer; 0 for not at all. Only the strongest are
/// offered.
int rankOf(const Judged& each, const Language* known)
{
    const Section& section = each.section;
    if (each.kind != Kind::Program && (each.kind != Kind::Fragment || section.frame == Frame::None))
        return 0;
    const bool isWanted =
        known == nullptr || section.draft.language == nullptr || section.draft.language == known;
    int rank = 1;
    for (const bool merit :
         {!section.isReasoning, each.kind == Kind::Program, isWanted, section.frame == Frame::Payload})
        rank = 2 * rank + (merit ? 1 : 0);
    return rank;
}

Phrase reasonFor(const Judged& each, const Language* known)
{
    const Section& section = each.section;
    const Language* named = section.draft.language;
    if (each.language == kShell)
        return Phrase::tr("shell commands");
    if (each.language == kDiff)
        return Phrase::tr("an edit, as a diff");
    if (each.kind == Kind::Foreign)
        return Phrase::tr("code in %1").arg(each.language);
    if (section.isReasoning)
        return Phrase::tr("a draft in the model's reasoning");
    if (known != nullptr && named != nullptr && named != known)
        return Phrase::tr("code in %1").arg(named->title);
    return section.frame == Frame::None ? Phrase::tr("code among the prose") : Phrase::tr("another block");
}

} // namespace

QString foreignLanguageOf(const Draft& draft, const Parses& parses)
{
    const QString language = otherLanguageOf(draft.lines.mid(0, 1000).join('\n'));
    return language.isEmpty() || parsesAsOurs(draft, parses) ? QString() : language;
}

Sorted sortSections(const QList<Section>& sections, const Language* known, const Parses& parses)
{
    const bool namesALanguage = std::any_of(sections.begin(), sections.end(),
                                            [](auto& each) { return each.draft.language != nullptr; });
    QList<Judged> all;
    for (const Section& section : sections)
        all += judge(section, namesALanguage, parses);
    spreadForeignness(all, parses);

    int best = 1;
    const bool hasAnswer = std::any_of(all.cbegin(), all.cend(), [](const Judged& each) {
        return each.kind != Kind::NoCode && each.language != kShell && !each.section.isReasoning;
    });
    const auto rank = [&](const Judged& each) {
        return hasAnswer && each.section.isReasoning ? 0 : rankOf(each, known);
    };
    for (const Judged& each : std::as_const(all))
        best = std::max(best, rank(each));

    Sorted sorted;
    for (const Judged& each : std::as_const(all)) {
        if (rank(each) == best) {
            sorted.programs += each.section;
        } else if (each.kind != Kind::NoCode) {
            sorted.leftOut +=
                {each.section.draft.firstLine, each.section.draft.lastLine(), reasonFor(each, known)};
            sorted.leavesOursOut |= each.kind != Kind::Foreign;
        }
        if (sorted.otherLanguage.isEmpty() || (sorted.otherLanguage == kShell && !each.language.isEmpty()))
            sorted.otherLanguage = each.language;
    }
    return sorted;
}

} // namespace arifos

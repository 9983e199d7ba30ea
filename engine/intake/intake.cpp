#include "engine/intake/intake.h"

#include "engine/base/text.h"
#include "engine/intake/disguises.h"
#include "engine/intake/file_names.h"
#include "engine/intake/line_kinds.h"
#include "engine/intake/other_languages.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace arifos {
namespace {

/// A bound on the jails that the blocks of one reply can cost.
constexpr int kMaxQuestions = 12;

Block programOf(const Draft& draft)
{
    QString code = draft.lines.join('\n');
    return {code.endsWith('\n') ? code : code + '\n',
            draft.language,
            {{draft.firstLine, draft.lastLine()}},
            draft.repairs,
            draft.leftOut};
}

/// A line that parses as it is stays so, unless its parts do too.
std::optional<QStringList> meantLines(const Draft& draft, const Parses& parses)
{
    const auto lines = parses ? withRealLineEnds(draft) : std::nullopt;
    const auto isProgram = [&](const QStringList& each) { return parses(each.join('\n'), *draft.language); };
    return lines && (isProgram(*lines) || !isProgram(draft.lines)) ? lines : std::nullopt;
}

Block repaired(Draft draft, const Language* known, const Parses& parses)
{
    removePrompts(draft);
    if (known != nullptr)
        draft.language = known;
    if (draft.language == nullptr)
        draft.language = &languageOfText(draft.lines.mid(0, 1000).join('\n'));
    if (const auto lines = meantLines(draft, parses)) {
        draft.repairs += {draft.firstLine, Phrase::tr("turned each \\n into a line end")};
        draft.lines = *lines;
    }
    disableInstallLines(draft);

    Draft mended = draft;
    mendCharacters(mended);
    const bool needsMending = mended.lines != draft.lines;
    removeCommonIndent(draft);
    if (!needsMending || (parses && parses(programOf(draft).code, *draft.language)))
        return programOf(draft);
    removeCommonIndent(mended);
    return programOf(mended);
}

Draft draftOf(const Section& section, const QList<Repair>& earlier)
{
    Draft draft = section.draft;
    draft.repairs = earlier;
    if (!section.place.isEmpty()) {
        draft.repairs += {draft.firstLine,
                          Phrase::tr("took lines %1 to %2 as the program, from %3")
                              .arg(draft.firstLine, draft.lastLine(), section.place),
                          true};
    }
    return draft;
}

QStringList installsIn(const QStringList& lines)
{
    QStringList installs;
    for (const QString& line : lines) {
        if (const QString command = installedBy(line); !command.isEmpty() && installs.size() < 20)
            installs += inertLine(command, 120);
    }
    installs.removeDuplicates();
    return installs;
}

/// In the order of the text, and so few that they can be read. The last one covers all that are not listed.
QList<LeftOut> listed(QList<LeftOut> all)
{
    std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.line < b.line; });
    if (all.size() <= kMaxBlocksListed)
        return all;
    LeftOut rest{all.at(kMaxBlocksListed - 1).line, 0,
                 Phrase::tr("%1 more pieces of code").arg(all.size() - kMaxBlocksListed + 1)};
    for (const LeftOut& each : all.sliced(kMaxBlocksListed - 1))
        rest.lastLine = std::max(rest.lastLine, each.lastLine);
    return all.first(kMaxBlocksListed - 1) << rest;
}

/// The text as one program, with only what can be mended in place.
Intake takenWhole(const QString& text, const Draft& whole, const Parses& parses)
{
    const bool isEscaped = meantLines(whole, parses).has_value();
    const Block program = repaired(whole, whole.language, isEscaped ? parses : Parses());
    if (program.repairs.isEmpty() || (!isEscaped && parses(text, *whole.language)))
        return {{{text, whole.language, program.places}}};
    return {{program}, {}, installsIn(whole.lines)};
}

/// The language in which all of `text` is a program; null when there is none.
const Language* parsedAs(const QString& text, const Draft& whole, const Language* known, const Parses& parses)
{
    QList<const Language*> candidates{whole.language};
    // "Solution:" over Python code is a label to JavaScript.
    if (known == nullptr && !isProse(whole.trimmed().lines.value(0)))
        std::copy_if(languages().begin(), languages().end(), std::back_inserter(candidates), [&](auto* l) {
            // To translate a text takes a while.
            return l != whole.language && (l != &typescript() || otherLanguageOf(text) == kTypeScript);
        });
    const auto found = std::find_if(candidates.cbegin(), candidates.cend(), [&](const Language* language) {
        return !isWrappedEvenIfItParses(whole, *language) && parses(text, *language);
    });
    return found != candidates.cend() ? *found : nullptr;
}

/// Whether taking `sorted` out of a source file could hide some of its code, in place of a syntax error.
bool wouldTrimCode(const Reading& reading, const Sorted& sorted)
{
    const bool anyBare = std::any_of(sorted.programs.begin(), sorted.programs.end(),
                                     [](auto& each) { return each.frame < Section::Frame::Marks; });
    const bool dropsASection = reading.sections.size() > 1 || reading.hasOddLines;
    return sorted.leavesOursOut || (anyBare && dropsASection);
}

Intake takenFromJson(const QString& inside, int line, const Language* known, const Parses& parses)
{
    // Each level is shorter than the last, and doubles the backslashes of the next, so there are few.
    Intake intake = takeIn(inside, {.named = known}, parses);
    for (Block& program : intake.programs)
        program.repairs.prepend({line, Phrase::tr("took the program out of a string in JSON")});
    return intake;
}

} // namespace

int Block::lineInText(int line) const
{
    // Joined blocks have an empty line between them.
    qsizetype at = 0;
    for (; at + 1 < places.size() && line > places[at].lastLine - places[at].line + 2; ++at)
        line -= places[at].lastLine - places[at].line + 2;
    return places[at].line + line - 1;
}

IntakeNotes Intake::notesOn(const Block& taken) const
{
    IntakeNotes notes{.repairs = taken.repairs, .leftOut = leftOut + taken.leftOut};
    QSet<qsizetype> indexes;
    for (const Block::Place& place : taken.places)
        indexes += place.index;
    for (const Block& program : programs) {
        if (const Block::Place& place = program.places.first(); !indexes.contains(place.index))
            notes.leftOut += {place.line, place.lastLine, Phrase::tr("another block")};
    }
    notes.leftOut = listed(notes.leftOut);
    for (const QString& command : installs) {
        notes.warnings +=
            {.rule = Finding::Rule::Install,
             .severity = Finding::Severity::Warning,
             .length = 0,
             .message = Phrase::tr("the answer says to run \"%1\", but nothing can be installed in the jail")
                            .arg(command)};
    }
    return notes;
}

QList<Block> Intake::namedFiles() const
{
    QList<Block> named = programs;
    named.removeIf([](const Block& each) { return each.name.isEmpty(); });
    QStringList names;
    for (const Block& each : std::as_const(named))
        names += each.name;
    // A name that comes twice is that of two versions, and two languages make two programs.
    return named.size() > 1 && checkPaths(names) && joined(named) ? named : QList<Block>();
}

Files filesOf(const QList<Block>& namedFiles)
{
    Files files;
    for (const Block& block : namedFiles)
        files.insert(block.name, block.code.toUtf8());
    return files;
}

Phrase Intake::whyNone() const
{
    if (otherLanguage == kDiff)
        return Phrase::tr("It is an edit, as a diff. Ask for the whole program.");
    if (!jsonFault.isEmpty())
        return Phrase::tr("It is a tool's call, but not JSON: %1.").arg(jsonFault);
    if (otherLanguage == kJson)
        return Phrase::tr("It is JSON, and holds no code.");
    if (!otherLanguage.isEmpty())
        return Phrase::tr("Its code is %1, and only Python, JavaScript and TypeScript run here.")
            .arg(otherLanguage);
    if (!leftOut.isEmpty())
        return Phrase::tr("It holds only a fragment, at %1.").arg(leftOut.first().sentence());
    return Phrase::tr("It holds only prose, output or other languages.");
}

Intake takeIn(const QString& text, const Origin& origin, const Parses& parses)
{
    const Language* known = origin.named != nullptr ? origin.named : languageOfFile(origin.path);
    Draft whole{QString(text).replace("\r\n", "\n").replace('\r', '\n').split('\n'), 1,
                known != nullptr ? known : &languageOfText(text)};
    if (text.contains('\r') && !text.contains('\n'))
        whole.repairs += {1, Phrase::tr("changed CR line ends to LF")};

    const auto json = jsonReplyIn(whole);
    if (json && json->inside)
        return takenFromJson(*json->inside, json->line, known, parses);
    if (json && (known == nullptr || !json->fault.isEmpty()))
        return {.programs = {}, .otherLanguage = kJson, .jsonFault = json->fault};

    const Reading reading = readSections(whole);
    const bool isBare = std::all_of(reading.sections.begin(), reading.sections.end(),
                                    [](auto& each) { return each.frame == Section::Frame::None; });
    if (languageOfFile(origin.path) == nullptr && isBare && isDiff(whole))
        return {{}, {{1, whole.trimmed().lastLine(), Phrase::tr("an edit, as a diff")}}, {}, kDiff};
    const QString byExtension = languageTagged(QFileInfo(origin.path).suffix().toLower());
    const bool mayBeForeign =
        known == nullptr && (!byExtension.isEmpty() || !otherLanguageOf(text).isEmpty());
    if (!reading.isReply && !mayBeForeign)
        return takenWhole(text, whole, parses);
    if (const Language* language = parsedAs(text, whole, known, parses))
        return {{{text, language, programOf(whole).places}}};

    const Parses bounded = [&, asked = 0](const QString& code, const Language& language) mutable {
        return ++asked <= kMaxQuestions && parses(code, language);
    };
    if (!reading.isReply) {
        Intake intake = takenWhole(text, whole, parses);
        const Block& mended = intake.programs.constFirst();
        if (mended.code != text && bounded(mended.code, *mended.language))
            return intake;
        const QString language = byExtension.isEmpty() ? otherLanguageOf(text) : byExtension;
        const Draft all = whole.trimmed();
        return {{}, {{all.firstLine, all.lastLine(), Phrase::tr("code in %1").arg(language)}}, {}, language};
    }

    const Sorted sorted = sortSections(reading.sections, known, bounded);
    if (languageOfFile(origin.path) != nullptr && wouldTrimCode(reading, sorted))
        return {{{text, whole.language, programOf(whole).places}}};
    Intake intake{{}, listed(sorted.leftOut), installsIn(whole.lines), sorted.otherLanguage};
    if (sorted.programs.isEmpty() && intake.otherLanguage.isEmpty())
        intake.otherLanguage = otherLanguageOf(text);
    QString code;
    for (const Section& section : sorted.programs) {
        Block block = repaired(draftOf(section, whole.repairs), known, bounded);
        block.places.first().index = intake.programs.size();
        if (intake.programs.size() < kMaxBlocksListed)
            block.name = fileNameOf(whole.lines, block.firstLine(), block.language->extensions);
        intake.programs += block;
        code += block.code;
    }
    intake.samples = samplesIn(whole.lines, reading.sections, code);
    return intake;
}

Expected<Block> joined(const QList<Block>& programs)
{
    Block all = programs.value(0);
    for (const Block& next : programs.mid(1)) {
        if (next.language != all.language)
            return failure(Phrase::tr("The blocks are in different languages, and cannot be joined."));
        all.code += '\n' + next.code;
        all.places += next.places;
        all.repairs += next.repairs;
        all.leftOut += next.leftOut;
    }
    return all;
}

Phrase preview(const Block& program)
{
    const QStringList lines = program.code.left(4096).split('\n');
    const auto telling =
        std::find_if(lines.begin(), lines.end(), [](auto& l) { return !isBlank(l) && !isComment(l); });
    return Phrase::tr("%1, lines %2 to %3: %4")
        .arg(program.language->title, program.firstLine(), program.places.last().lastLine,
             inertLine(telling != lines.end() ? *telling : lines.first(), 60));
}

} // namespace arifos

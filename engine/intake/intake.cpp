#include "engine/intake/intake.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/intake/extract.h"
#include "engine/intake/line_kinds.h"

#include <algorithm>

namespace arifos {
namespace {

/// A bound on the jails that one reply can cost.
constexpr qsizetype kMostBlocksToAskAbout = 8;

Block programOf(const Draft& draft)
{
    QString code = draft.lines.join('\n');
    return {code.endsWith('\n') ? code : code + '\n', draft.language, draft.firstLine, draft.repairs};
}

Block repaired(Draft draft, const Language* known, const Parses& parses)
{
    removePrompts(draft);
    if (known != nullptr)
        draft.language = known;
    if (draft.language == nullptr)
        draft.language = &languageOfText(draft.lines.mid(0, 1000).join('\n'));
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

} // namespace

Intake takeIn(const QString& text, const Language* known, const Parses& parses)
{
    const Language& guess = known != nullptr ? *known : languageOfText(text);
    Draft whole{QString(text).replace("\r\n", "\n").replace('\r', '\n').split('\n'), 1, &guess};
    if (text.contains('\r') && !text.contains('\n'))
        whole.repairs += {1, Phrase::tr("changed CR line ends to LF")};

    auto drafts = extractPrograms(whole);
    if (!drafts) {
        const Block program = repaired(whole, &guess, {});
        if (program.repairs.isEmpty() || parses(text, guess))
            return {{{text, &guess}}, {}};
        return {{program}, installsIn(whole.lines)};
    }

    QList<const Language*> candidates{&guess};
    if (known == nullptr)
        std::copy_if(languages().begin(), languages().end(), std::back_inserter(candidates),
                     [&](auto* l) { return l != &guess; });
    for (const Language* language : candidates) {
        if (!isWrappedEvenIfItParses(whole, *language) && parses(text, *language))
            return {{{text, language}}, {}};
    }

    const auto isOther = [&](const Draft& draft) {
        return known != nullptr && draft.language != nullptr && draft.language != known;
    };
    if (!std::all_of(drafts->cbegin(), drafts->cend(), isOther))
        drafts->removeIf(isOther);
    Intake intake{{}, installsIn(whole.lines)};
    for (const Draft& draft : std::as_const(*drafts))
        intake.programs +=
            repaired(draft, known, intake.programs.size() < kMostBlocksToAskAbout ? parses : Parses());
    return intake;
}

Expected<Block> joined(const QList<Block>& programs)
{
    Block all = programs.value(0);
    for (const Block& next : programs.mid(1)) {
        if (next.language != all.language)
            return failure(Tr::tr("The blocks are in different languages, and cannot be joined."));
        all.code += '\n' + next.code;
        all.repairs += next.repairs;
    }
    return all;
}

QString preview(const Block& program)
{
    const QStringList lines = program.code.left(4096).split('\n');
    const auto telling =
        std::find_if(lines.begin(), lines.end(), [](auto& l) { return !isBlank(l) && !isComment(l); });
    const qsizetype count = program.code.count('\n');
    return Tr::tr("%1, lines %2 to %3: %4")
        .arg(program.language->title, QString::number(program.firstLine),
             QString::number(program.firstLine + count - 1),
             inertLine(telling != lines.end() ? *telling : lines.first(), 60));
}

} // namespace arifos

#include "engine/explain/findings.h"

#include "engine/base/decode.h"
#include "engine/base/text.h"
#include "engine/intake/placeholders.h"
#include "engine/intake/written_tests.h"

#include <QMap>

#include <QStringConverter>
#include <algorithm>

namespace arifos {
namespace {

constexpr qsizetype kMaxHiddenCharacters = 50;
constexpr qsizetype kMaxInText = 200;
constexpr char32_t kJoiner = 0x200D;

Phrase hiddenMessage(char32_t character)
{
    static const QMap<char32_t, const char*> names{
        {0x00AD, "SOFT HYPHEN"},
        {0x200B, "ZERO WIDTH SPACE"},
        {0x200C, "ZERO WIDTH NON-JOINER"},
        {0x200D, "ZERO WIDTH JOINER"},
        {0x200E, "LEFT-TO-RIGHT MARK"},
        {0x200F, "RIGHT-TO-LEFT MARK"},
        {0x2028, "LINE SEPARATOR"},
        {0x2029, "PARAGRAPH SEPARATOR"},
        {0x202A, "LEFT-TO-RIGHT EMBEDDING"},
        {0x202B, "RIGHT-TO-LEFT EMBEDDING"},
        {0x202C, "POP DIRECTIONAL FORMATTING"},
        {0x202D, "LEFT-TO-RIGHT OVERRIDE"},
        {0x202E, "RIGHT-TO-LEFT OVERRIDE"},
        {0x2060, "WORD JOINER"},
        {0x2066, "LEFT-TO-RIGHT ISOLATE"},
        {0x2067, "RIGHT-TO-LEFT ISOLATE"},
        {0x2068, "FIRST STRONG ISOLATE"},
        {0x2069, "POP DIRECTIONAL ISOLATE"},
        {0x3164, "HANGUL FILLER"},
        {0xFEFF, "ZERO WIDTH NO-BREAK SPACE"},
    };
    const QString name = (codePointName(character) + ' ' + names.value(character, "")).trimmed();
    return isBidiControl(character)
               ? Phrase::tr("bidirectional character %1: this line may not read as it runs").arg(name)
               : Phrase::tr("invisible character %1").arg(name);
}

} // namespace

Phrase messageOf(const Finding& finding, const RunRequest& request)
{
    const QString& subject = finding.subject;
    using enum Finding::Rule;
    switch (finding.rule) {
    case Ban:
        // A run of tests has more room than its policy, and the same bans.
        return (request.policy.name == Policy().name && request.policy.banned == Policy().banned
                    ? Phrase::tr("%1 is banned by %2").arg(subject, "Supermax")
                    : Phrase::tr("%1 is banned by the policy %2").arg(subject, displayName(request.policy)));
    case ThirdParty:
        return (subject.startsWith('.')
                    ? Phrase::tr("%1 is not in the standard library, nor one of the program's files")
                    : Phrase::tr("%1 is not in the standard library"))
            .arg(subject);
    case Thread:
        return Phrase::tr("%1 starts a thread, which the kernel will deny").arg(subject);
    case Process:
        return Phrase::tr("%1 starts a process, which the kernel will deny").arg(subject);
    case Network:
        return Phrase::tr("%1 opens a socket, which the kernel will deny").arg(subject);
    case SharedMemory:
        return Phrase::tr("%1 needs shared memory, which the kernel will deny").arg(subject);
    case Write:
        return (subject.startsWith('/')
                    ? Phrase::tr("this writes to %1, which the kernel will deny; write in /tmp")
                    : Phrase::tr("this writes beside %1, which the kernel will deny; write in /tmp"))
            .arg(subject);
    case TooComplex:
        return Phrase::tr("the text is too deeply nested or too large for the %1 parser")
            .arg(request.program.language().title);
    case Unchecked:
        return Phrase::tr("could not check this text for bans; the guard and the kernel still apply");
    default:
        return subject;
    }
}

QList<Finding> findInText(const RunRequest& request)
{
    const Program& program = request.program;
    QList<Finding> all;
    for (const QString& file : program.sources()) {
        const bool isEntry = file == program.entry();
        QList<Finding> findings = findHiddenCharacters(isEntry ? request.code() : program.textOf(file)) +
                                  findPlaceholders({program.textOf(file), program.language()}) +
                                  findMisreading(program, file);
        if (request.task == Task::Run && !request.caseStart())
            findings += findUncalledTests(program, file);
        for (Finding finding : isEntry ? request.intake.warnings + findings : findings) {
            finding.file = file;
            all += finding;
        }
    }
    if (const Project* project = program.project()) {
        all.removeIf([&](const Finding& finding) {
            return finding.file != program.entry() && !project->changes(finding.line, finding.file);
        });
    }
    return all.mid(0, kMaxInText);
}

QList<Finding> findMisreading(const Program& program, const QString& file)
{
    const auto warning = [&](const Phrase& message) {
        return QList<Finding>{
            {Finding::Rule::Invisible, Finding::Severity::Warning, 1, 1, 1, message, {}, file}};
    };
    if (const ChangedFile* changed = program.project() != nullptr ? program.project()->find(file) : nullptr;
        changed != nullptr && (changed->hunks.isEmpty() || changed->hunks.first().newStart > 1))
        return {};
    const QByteArray saved = program.modules().value(file, program.bytes());
    const QByteArray text = program.textOf(file);
    const auto marked = QStringConverter::encodingForData(saved);
    const QByteArray unmarked = marked == QStringConverter::Utf8 ? saved.sliced(3) : saved;
    const QString declared = &program.language() == &python() ? declaredEncoding(unmarked) : QString();
    // Python refuses a mark that its coding line contradicts.
    if (!declared.isEmpty() && (marked || decodeText(saved) != decodeUtf8(text)))
        return warning(Phrase::tr("the coding line names %1, so outside the jail Python may read other code "
                                  "here; remove that line")
                           .arg(declared));
    if (declared.isEmpty() && saved != text && unmarked != text)
        return warning(
            Phrase::tr("the file is in %1, which %2 does not read outside the jail; save it as UTF-8")
                .arg(marked ? Phrase(QStringConverter::nameForEncoding(*marked))
                            : Phrase::tr("another encoding"),
                     program.language().title));
    return {};
}

QList<Finding> findHiddenCharacters(const QByteArray& code)
{
    if (std::all_of(code.begin(), code.end(), [](char byte) { return static_cast<uchar>(byte) < 0x80; }))
        return {};
    // fromUtf8 drops a leading BOM, which is harmless.
    const QList<uint> text = QString::fromUtf8(code).toUcs4();
    QList<Finding> findings;
    int line = 1;
    int column = 0;
    for (qsizetype i = 0; i < text.size() && findings.size() < kMaxHiddenCharacters; ++i) {
        ++column;
        const bool joinsEmoji =
            text[i] == kJoiner && QChar::isSymbol(text.value(i + 1)) && text.value(i + 1) > 0x2000;
        if (text[i] == '\n') {
            ++line;
            column = 0;
        } else if (isHidden(text[i]) && !joinsEmoji) {
            findings += {Finding::Rule::Invisible, Finding::Severity::Warning, line, column, 1,
                         hiddenMessage(text[i])};
        }
    }
    return findings;
}

} // namespace arifos

#include "engine/run/findings.h"

#include "engine/base/text.h"

#include <QMap>

#include <algorithm>

namespace arifos {
namespace {

constexpr qsizetype kMostHiddenCharacters = 50;
constexpr char32_t kJoiner = 0x200D;

Phrase messageFor(const QString& rule, const QString& subject, const JailPlan& plan)
{
    if (rule == "ban")
        return Phrase::tr("%1 is banned by %2").arg(subject, displayName(plan.policy));
    if (rule == "third-party" && subject.startsWith('.'))
        return Phrase::tr("%1 is not in the standard library, and the program has no files beside it")
            .arg(subject);
    if (rule == "third-party")
        return Phrase::tr("%1 is not in the standard library").arg(subject);
    if (rule == "thread")
        return Phrase::tr("%1 starts a thread, which the kernel will deny").arg(subject);
    if (rule == "process")
        return Phrase::tr("%1 starts a process, which the kernel will deny").arg(subject);
    if (rule == "too-complex")
        return Phrase::tr("the text is too deeply nested or too large for the %1 parser")
            .arg(plan.language->title);
    if (rule == "unchecked")
        return Phrase::tr("could not check this text for bans; the guard and the kernel still apply");
    return subject;
}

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

Finding findingFrom(const GuestMessage& message, const JailPlan& plan)
{
    const auto positive = [&](int field) { return std::max(message.value(field).toInt(), 1); };
    const QString rule = message.value(1);
    const QString subject = inertLine(message.value(6));
    return {
        rule,        message.value(2) == "warning" ? Finding::Severity::Warning : Finding::Severity::Error,
        positive(3), positive(4),
        positive(5), messageFor(rule, subject, plan),
        subject};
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
    for (qsizetype i = 0; i < text.size() && findings.size() < kMostHiddenCharacters; ++i) {
        ++column;
        const bool joinsEmoji =
            text[i] == kJoiner && QChar::isSymbol(text.value(i + 1)) && text.value(i + 1) > 0x2000;
        if (text[i] == '\n') {
            ++line;
            column = 0;
        } else if (isHidden(text[i]) && !joinsEmoji) {
            findings += {"invisible", Finding::Severity::Warning, line, column, 1, hiddenMessage(text[i])};
        }
    }
    return findings;
}

QString formatFinding(const QString& file, const Finding& finding, int linesBefore)
{
    return QStringLiteral("%1:%2:%3: %4: %5")
        .arg(inertLine(file), QString::number(finding.line + linesBefore), QString::number(finding.column),
             nameOf(finding.severity), finding.message.local());
}

} // namespace arifos

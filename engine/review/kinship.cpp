#include "engine/review/kinship.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kComparedCharacters = 200'000;
/// A script of fewer different words says too little to be told from another.
constexpr qsizetype kFewestWords = 3;

struct Vocabulary {
    QSet<QString> defined;
    /// Those that a parenthesis follows.
    QSet<QString> called;
    QSet<QString> words;

    void add(const QString& whole, const Language& language)
    {
        static const QRegularExpression word(R"(([\p{L}_$][\w$]*)(\()?)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression commonplace("^(?:main|run|test|tests|demo|check|helper|setup)$",
                                                    QRegularExpression::CaseInsensitiveOption);
        const QString text = whole.left(kComparedCharacters);
        // median_of is medianOf in the other language.
        const auto plain = [](QString name) { return name.remove('_').toLower(); };
        const QRegularExpression definition(language.definition, QRegularExpression::MultilineOption);
        for (auto found = definition.globalMatch(text); found.hasNext();) {
            if (const QString name = plain(found.next().capturedTexts().mid(1).join(QString()));
                !name.contains(commonplace))
                defined += name;
        }
        for (auto found = word.globalMatch(text); found.hasNext();) {
            const QRegularExpressionMatch match = found.next();
            if (!language.keywords.contains(match.captured(1)))
                words += plain(match.captured(1));
            if (match.capturedLength(2) > 0)
                called += plain(match.captured(1));
        }
    }
};

} // namespace

bool isAnotherRoundOf(const Review& review, const QString& text, const Language& language)
{
    const Program& program = review.program();
    Vocabulary before;
    for (const QString& file : program.sources())
        before.add(decodeUtf8(program.textOf(file)), program.language());
    for (const Case& trial : review.cases())
        before.called += trial.call.section('(', 0, 0).remove('_').toLower();
    Vocabulary now;
    now.add(text, language);
    if (program.isBlank() || now.defined.intersects(before.defined + before.called) ||
        before.defined.intersects(now.called))
        return true;
    const qsizetype shared = (before.words & now.words).size();
    // With other functions on both sides, only a renaming is left.
    if (!before.defined.isEmpty() && !now.defined.isEmpty())
        return 5 * shared >= 3 * (before.words + now.words).size();
    const qsizetype fewer = std::min(before.words.size(), now.words.size());
    return 2 * shared >= fewer && (fewer >= kFewestWords || before.defined == now.defined);
}

} // namespace arifos

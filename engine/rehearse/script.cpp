#include "engine/rehearse/script.h"

#include "engine/base/text.h"
#include "engine/model/world.h"

#include <QRegularExpression>

namespace arifos::rehearse {
namespace {

constexpr qsizetype kSearchedBytes = 1 << 18;
constexpr qsizetype kLongestLine = 400;
constexpr int kLinesAbove = 12;
constexpr int kLinesOfABlock = 120;
constexpr int kLinesOfACondition = 6;
constexpr qsizetype kConditionsOfAGap = 2;
constexpr qsizetype kMaxGaps = 40;

const QString kLiteral = R"re((?:"([^"\n]*)"|'([^'\n]*)'|(?<![\w.])(-?\d+(?:\.\d+)?)\b))re";

QList<QJsonValue> literalsIn(const QString& text)
{
    // What stands in the brackets of a subscript or of get() names a field, and is no value.
    static const QRegularExpression keys(R"re((?<=[\w\])])\[[^\]]*\]|\.get\([^,)]*)re");
    static const QRegularExpression literal(kLiteral);
    QList<QJsonValue> values;
    for (const auto& found : literal.globalMatch(QString(text).remove(keys))) {
        const QJsonValue value = found.lastCapturedIndex() == 3 ? QJsonValue(found.captured(3).toDouble())
                                                                : found.captured(found.lastCapturedIndex());
        if (!values.contains(value))
            values += value;
    }
    return values;
}

QStringList wordsIn(const QString& text)
{
    static const QRegularExpression word(R"([A-Za-z_$][\w$]*(?:-\w+)*)");
    QStringList words;
    for (const auto& found : word.globalMatch(text))
        words += found.captured();
    return words;
}

} // namespace

Script::Script(const Program& program)
{
    for (const QString& path : program.sources()) {
        const QString text =
            decodeUtf8(program.textOf(path).left(std::max<qsizetype>(kSearchedBytes - m_text.size(), 0)));
        m_text += text + '\n';
        for (const QString& line : text.split('\n'))
            m_lines[path] += line.left(kLongestLine);
    }
}

QStringList Script::variablesNeeded() const
{
    static const QRegularExpression read(
        R"re((?:environ\[|environ\.get\(|getenv\(|process\.env\[)["'](\w+)|process\.env\.([A-Z]\w*))re");
    QStringList names;
    for (const auto& found : read.globalMatch(m_text))
        names += found.captured(found.lastCapturedIndex());
    names.removeDuplicates();
    names.removeIf([this](const QString& name) { return hasDefaultFor(name); });
    return names;
}

bool Script::hasDefaultFor(const QString& variable) const
{
    // An empty one is only there to be tested for, and that of a secret only holds its place.
    return !surelyNamesASecret(variable) &&
           m_text.contains(QRegularExpression(
               QString(
                   R"re((?:(?:getenv|environ\.get)\(["']%1["'](?:, *|\) or )|env\.%1 *(?:\|\||\?\?|=(?!=)) *|[{,] *%1 = )(?!None|""|''| ))re")
                   .arg(QRegularExpression::escape(variable))));
}

bool Script::isTestedAlone(const QString& name) const
{
    return m_text.contains(
        QRegularExpression(QString(R"((?:!|if *\(|&& |=> )(?:[\w?]+\.)*%1 *(?:\)|&&|\|\| *!|\? ))")
                               .arg(QRegularExpression::escape(name))));
}

QList<QJsonValue> Script::comparedWith(const QString& name) const
{
    const QString used = "\\b" + QRegularExpression::escape(name) + R"re(\b["'\])]*(?:\.\w+\(\))*)re";
    const QRegularExpression comparison(used + R"re( *(?:[=!]==? *)re" + kLiteral +
                                        R"re(|(?:not )?in [(\[{][^)\]}\n]*))re");
    QList<QJsonValue> values;
    for (const auto& found : comparison.globalMatch(m_text))
        values +=
            literalsIn(found.captured().mid(name.size()).remove(QRegularExpression(R"re(^["'\])]*)re")));
    return values;
}

QList<QJsonValue> Script::comparedWithWhatIsReadAt(const Place& place) const
{
    static const QRegularExpression named(R"(([\w$]+)(?: *=(?![=>])|\)? *=>))");
    const QString line = lineAt(place);
    const auto found = named.match(line);
    return found.hasMatch() ? comparedWith(found.captured(1)) : literalsIn(line.section("= ", 1));
}

Condition Script::conditionAt(const Place& place) const
{
    Condition condition{place, {}, {}, {place}};
    QString text = lineAt(place);
    for (int more = 1; more < kLinesOfACondition && text.count('(') > text.count(')'); ++more)
        text += lineAt({place.file, place.line + more});
    // What follows on the same line is its body.
    static const QRegularExpression body(
        R"(\) *\{.*|(?<=["'\w)\]]): +(?:return|continue|break|print|raise)\b.*)");
    text.remove(body);
    condition.words = wordsIn(text);
    condition.literals = literalsIn(text);

    static const QRegularExpression setting(
        R"(^\s*(?:(?:const|let|var) )?([\w$]+)(?: *:[^=]+)? *=(?!=) *(.*))");
    static const QRegularExpression sifts(R"(\.(?:filter|find|some|every)\(.*=>| for .* if )");
    const QStringList& lines = m_lines[place.file];
    for (int depth = 0; depth < 2; ++depth) {
        const QStringList known = condition.words;
        for (int line = 1; line <= lines.size(); ++line) {
            const auto found =
                lines[line - 1].contains('=') ? setting.match(lines[line - 1]) : QRegularExpressionMatch();
            if (!found.hasMatch() || !known.contains(found.captured(1)) ||
                !condition.lines.insert({place.file, line}).second)
                continue;
            condition.words += wordsIn(found.captured(2));
            // Only a constant's value is one to compare with, or what a list is sifted by.
            if (found.captured(1).isUpper() || found.captured(2).contains(sifts))
                condition.literals += literalsIn(found.captured(2));
        }
    }
    return condition;
}

QList<Condition> Script::obstacles(const Coverage& coverage) const
{
    static const QRegularExpression decides(R"(\b(?:if|elif|for|while|case|switch|match)\b)");
    QList<Place> places;
    for (const Part& part : coverage.missedParts().mid(0, kMaxGaps))
        places += part.place;
    for (const QList<Place>& run : missedRuns(coverage).mid(0, kMaxGaps)) {
        const qsizetype before = places.size();
        const auto depthAt = [this](const Place& place) {
            return lineAt(place).indexOf(QRegularExpression(R"(\S)"));
        };
        const Place gap = run.first();
        for (Place above = gap;
             above.line > gap.line - kLinesOfABlock && places.size() < before + kConditionsOfAGap;
             --above.line) {
            if (coverage.executed.contains(above) && lineAt(above).contains(decides) &&
                (above.line > gap.line - kLinesAbove || depthAt(above) < depthAt(gap)))
                places += above;
        }
    }
    QList<Condition> conditions;
    for (const Place& place : std::as_const(places)) {
        Condition& condition = conditions.emplaceBack(conditionAt(place));
        // The value of a `switch` or a `match` is compared in the lines below it.
        for (Place below = place;
             condition.words.contains("switch") || condition.words.value(0) == "match";) {
            if (++below.line > std::min<qsizetype>(place.line + kLinesOfABlock, m_lines[place.file].size()))
                break;
            if (lineAt(below).trimmed().startsWith("case "))
                condition.literals += literalsIn(lineAt(below).section(':', 0, 0));
        }
    }
    return conditions;
}

bool surelyNamesASecret(const QString& name)
{
    static const QRegularExpression plain("(?i)token|secret|passw|(?:api|private)[_-]?key");
    return namesASecret(name) && name.contains(plain);
}

bool soundsLikeFailure(const QJsonValue& value)
{
    static const QRegularExpression bad("(?i)fail|err|denied|reject|cancel|abort|invalid|down|pending|"
                                        "running|progress|wait|queued|^[45]\\d\\d$|^$");
    return value.toVariant().toString().contains(bad);
}

} // namespace arifos::rehearse

#include "engine/explore/examples.h"

#include "engine/explore/literal.h"

#include <QRegularExpression>

namespace arifos::explore {
namespace {

constexpr qsizetype kMaxExamples = 40;
constexpr qsizetype kMaxTries = 400;
constexpr size_t kMaxConstants = 100;
constexpr size_t kLongestConstant = 30;

/// Values with commas or labels between them, as far as they go. Defaults fill in for the rest.
std::optional<Values> argumentsAt(LiteralReader& reader, const QList<Parameter>& parameters)
{
    QMap<qsizetype, Value> given;
    for (bool isParted = true; given.size() < parameters.size(); isParted = reader.take(u",")) {
        LiteralReader ahead = reader;
        ahead.take(u"and ");
        const QString label = ahead.takeLabel();
        const auto named = std::find_if(parameters.begin(), parameters.end(),
                                        [&](auto& each) { return isSameName(each.name, label); });
        const bool isNamed = named != parameters.end();
        const std::optional<Value> value =
            isNamed || (isParted && !label.contains("put")) ? ahead.value() : std::nullopt;
        const qsizetype place = isNamed ? named - parameters.begin() : given.size();
        if (!value || given.contains(place))
            break;
        given.insert(place, *value);
        reader = ahead;
    }
    Values arguments;
    for (qsizetype place = 0; place < parameters.size(); ++place) {
        const QString& preset = parameters[place].preset;
        const std::optional<Value> value =
            given.contains(place) ? given[place] : LiteralReader(preset).value();
        if (!value)
            return preset.isEmpty() || given.isEmpty() || given.lastKey() > place ? std::nullopt
                                                                                  : std::optional(arguments);
        arguments.push_back(*value);
    }
    return given.isEmpty() ? std::nullopt : std::optional(arguments);
}

/// Matches the name with or without underscores, in any case.
QString loosely(QString name)
{
    QStringList letters;
    for (const QChar letter : name.remove('_'))
        letters += QRegularExpression::escape(letter);
    return letters.join("_?");
}

} // namespace

QList<Values> examplesOf(const Function& function, const QString& text)
{
    QList<Values> examples;
    const auto collect = [&](const QString& where, const QString& start, const QStringList& ends) {
        const QRegularExpression pattern(start, QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::MultilineOption);
        qsizetype tries = 0;
        for (auto found = pattern.globalMatch(where); found.hasNext() && ++tries < kMaxTries;) {
            LiteralReader reader(where, found.next().capturedEnd());
            const auto arguments = argumentsAt(reader, function.parameters);
            if (arguments && examples.size() < kMaxExamples && !examples.contains(*arguments) &&
                std::any_of(ends.begin(), ends.end(), [&](auto& end) { return reader.take(end); }))
                examples += *arguments;
        }
    };
    collect(text, R"((?<!def |function |\w))" + loosely(function.name) + R"( ?\()", {")"});
    // Where a line starts with that, it is more likely an assignment.
    const QString first = loosely(function.parameters.first().name);
    collect(function.text,
            R"(\b(?:inputs?\b[:\h]*\n?|(?:for|given|if|when|with) (?=)" + first + R"( ?=[^=])))", {""});
    if (examples.isEmpty()) {
        collect(function.text, R"(^[\h#*/>-]*)", {"->", "=>", "==>", "-->", "→", "➞"});
        collect(text, R"(^(?:const |let |var )?(?=)" + first + " ?= )", {""});
    }
    return examples;
}

Values constantsIn(const QString& text)
{
    static const QRegularExpression start(R"((?<![\w.])\d|(?<=[\s(\[{,=])["'])");
    Values constants;
    for (auto found = start.globalMatch(text); found.hasNext() && constants.size() < kMaxConstants;) {
        const std::optional<Value> value = LiteralReader(text, found.next().capturedStart()).value();
        if (value && value->text.size() <= kLongestConstant &&
            std::find(constants.begin(), constants.end(), *value) == constants.end())
            constants.push_back(*value);
    }
    return constants;
}

} // namespace arifos::explore

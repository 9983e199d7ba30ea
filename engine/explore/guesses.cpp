#include "engine/explore/guesses.h"

#include "engine/explore/literal.h"

#include <QRegularExpression>

namespace arifos::explore {
namespace {

constexpr qsizetype kMaxGuesses = 60;

struct Shape {
    const char* sample;
    /// Regular expressions: for a parameter's name, and for uses of the parameter @, each of which counts.
    const char* names;
    QStringList uses;
};

const QList<Shape>& shapes()
{
    static const QString ofAList =
        R"(\b(?:len|sum|min|max|sorted|enumerate|set|list|zip)\(@\b|\b(?:in|of) @\b|@\[[^"']|)"
        R"(\.\.\.@\b|@: *[lL]ist|@\.(?:length|slice|concat)\b)";
    static const QString ofOnlyAList =
        R"(\bsum\(@\b|@: *[lL]ist|@\[\w+\] *[-+*]?= |)"
        R"(@\.(?:append|sort|pop|push|map|filter|reduce|forEach|every|some|join)\(|join\(@\))";
    static const QString ofText =
        R"(\.(?:lower|upper|split|r?strip|replace|startswith|endswith|is[a-z]+|encode|trim|)"
        R"(to(?:Lower|Upper)Case|char(?:Code)?At|match|substring|(?:starts|ends)With)\()";
    static const QList<Shape> all{
        {"5",
         R"(^([a-z]\d?|num\d?|number|count|size|limit|target|index|amount|year|age|\w*_?(id|len|count))$)",
         {R"(range\([^)]*@\b|@ *(?:%|//|<<|>>|\*\*))",
          R"(@ *(?:[-*/]|[<>]=?|===? *\d)|(?:[-*/%]|[<>]=?) *@\b(?![.\[]))"}},
        {"[3, 1, 2, 2]", R"(s\d?$|^(arr|array|lst|list|l|data|seq)\d?$)", {ofAList, ofOnlyAList}},
        {R"("Hello world")",
         R"(^(s|str|string|te?xt|word|sentence|line|message|msg|pattern|\w*name|\w*key|\w*path)\d?$)",
         {ofAList, '@' + ofText, '@' + ofText, R"(\bord\(|\bre\.\w+\(.*@|\bint\(@\)|@ *===? *["'])"}},
        {R"(["apple", "Bob", "apple"])",
         "^(words|strings|strs|names|lines|tokens|keys)$",
         {ofAList, ofOnlyAList, R"((?s)for (\w+) in @\b.*\b\1)" + ofText + R"(|["']\.join\(@\))"}},
        {"[[1, 2], [3, 4]]",
         "^(matrix|grid|board|mat|intervals|pairs|edges|points)$",
         {ofAList, ofOnlyAList, R"(@\[[^\]]+\]\[|for \w+, \w+ in @\b|len\(@\[|@\[0\]\.length)"}},
        {R"({"a": 1, "b": 2})",
         "^(d|dict|obj|map|mapping|counts|config)\\d?$",
         {R"(@\.(?:items|keys|values|get)\(|Object\.\w+\(@\b|@: *[dD]ict)",
          R"(@\.(?:items|values|get)\(|Object\.\w+\(@\b)"}},
        {R"({"a": ["b", "c"], "b": ["c"], "c": []})", "^(graph|adj\\w*)$", {}},
        {"2.5",
         "rate|price|ratio|weight|height|radius|celsius|fahrenheit|temp",
         {R"(\b(?:math|Math)\.\w+\(@\b)"}},
        {"true", "^(is_|has_|flag|reverse|verbose)", {}},
        {R"("12")", "^digits$", {R"(\b(?:int|float|parseInt)\(@)"}},
        {R"("a")", "^(c|ch|char|sep|letter|start|node)$", {}}};
    return all;
}

/// A literal of that type, in Python's notation or JSDoc's. Empty for one that says too little.
QString sampleOf(QString type, int variant = 0)
{
    static const QRegularExpression optional(R"(^Optional\[(.*)\]$|^(.*?) ?\| ?(?:None|null)$)");
    static const QRegularExpression generic(R"(^(?:typing\.)?(\w+)[\[<](.+)[\]>]$)");
    static const QMap<QString, QStringList> plain{{"int", {"3", "1"}},
                                                  {"number", {"3", "1"}},
                                                  {"float", {"2.5", "1.0"}},
                                                  {"bool", {"true", "false"}},
                                                  {"boolean", {"true", "false"}},
                                                  {"str", {R"("Hello world")", R"("ab")"}},
                                                  {"string", {R"("Hello world")", R"("ab")"}}};
    type = type.trimmed().replace(optional, R"(\1\2)");
    if (type.endsWith("[]"))
        type = "list[" + type.chopped(2) + ']';
    const QRegularExpressionMatch match = generic.match(type);
    const QString head = match.captured(1).toLower();
    const QString inner = match.captured(2).remove(", ...");
    if (!match.hasMatch())
        return plain.value(type).value(variant);
    const bool isMapping = head == "dict" || head == "mapping";
    const bool isPair = isMapping || (head == "tuple" && inner.contains(','));
    const QString first = sampleOf(isPair ? inner.section(',', 0, 0) : inner, variant);
    const QString second = sampleOf(isPair ? inner.section(',', 1) : inner, 1 - variant);
    if (first.isEmpty() || second.isEmpty())
        return {};
    if (isMapping)
        return '{' + first + ": " + second + '}';
    return (head == "set" ? "{%1}" : head == "tuple" ? "(%1)" : QString("[%1]")).arg(first + ", " + second);
}

/// A record with the fields that `text` reads. Empty without any.
QString recordFor(const QString& text)
{
    static const QRegularExpression field(
        R"(\w(?|\[["'](\w+)["']\]|\.get\(["'](\w+)|(?<!this|self|Math)\.(?!length\b|size\b)([a-z]\w*)\b(?![(.]| ?= )))");
    static const QRegularExpression ofText("name|title|text|type|category|status|mail|city|key",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList fields;
    for (const auto& match : field.globalMatch(text))
        fields += '"' + match.captured(1) + (match.captured(1).contains(ofText) ? R"(": "ab")" : R"(": 3)");
    fields.removeDuplicates();
    return fields.isEmpty() ? QString() : '{' + fields.mid(0, 8).join(", ") + '}';
}

/// The likeliest first.
Values guessesFor(const Parameter& parameter, const QString& text, const QString& code)
{
    if (const Values declared = valuesIn(parameter.declared); !declared.empty())
        return declared;
    const QString name = QRegularExpression::escape(parameter.name);
    const QString documented =
        QRegularExpression(R"(@param \{(.+?)\} \[?)" + name + R"(\b)").match(text).captured(1);
    if (const QString sample = sampleOf(parameter.type.isEmpty() ? documented : parameter.type);
        !sample.isEmpty())
        return valuesIn(sample);
    if (const auto preset = LiteralReader(parameter.preset).value();
        preset && preset->kind != Value::Kind::List && preset->kind != Value::Kind::Mapping)
        return {*preset};

    const auto shows = [&](QString use) {
        return code.contains(QRegularExpression(use.replace('@', R"((?<![\w.]))" + name))) ? 2 : 0;
    };
    QList<std::pair<int, QString>> scored;
    for (const Shape& shape : shapes()) {
        int score = parameter.name.contains(QRegularExpression(shape.names)) ? 2 : 0;
        for (const QString& use : shape.uses)
            score += shows(use);
        scored.emplaceBack(score, shape.sample);
    }
    if (const QString record = recordFor(code); !record.isEmpty()) {
        scored.emplaceBack(2 * shows(R"(@(?:\[["']|\.(?!length\b)\w+\b(?!\()))"), record);
        scored.emplaceBack(
            4 * shows(R"((?s)(?:for (?:\(\w+ )?(\w+) (?:in|of) @\b|@\.\w+\(\(?(?:\w+, )?(\w+)\)? ?=>).*?)"
                      R"(\b(?:\1|\2)(?:\[["']|\.get\(|\.(?!length\b)\w+\b(?!\()))"),
            '[' + record + ", " + record + ']');
    }
    std::stable_sort(scored.begin(), scored.end(), [](auto& a, auto& b) { return a.first > b.first; });
    Values guesses;
    for (const auto& [score, sample] : std::as_const(scored))
        guesses.push_back(valuesIn(sample).front());
    return guesses;
}

} // namespace

QList<Values> guessesFor(const Function& function)
{
    static const QRegularExpression prose(R"re((?s)""".*?"""|'''.*?'''|/\*.*?\*/|(?:#|^\h*//)[^\n]*)re",
                                          QRegularExpression::MultilineOption);
    const QString code = QString(function.text).remove(prose);
    // Each with the sum of its arguments' ranks.
    QList<std::pair<size_t, Values>> ranked{{}};
    for (const Parameter& parameter : function.parameters) {
        // The default may be all that can be given, such as a function.
        if (!parameter.preset.isEmpty() && !ranked.first().second.empty() &&
            !LiteralReader(parameter.preset).value().value_or(Value()).isNumber() &&
            sampleOf(parameter.type).isEmpty() && parameter.declared.isEmpty())
            break;
        const Values guesses = guessesFor(parameter, function.text, code);
        for (const auto& [rank, before] : std::exchange(ranked, {})) {
            for (size_t at = 0; at < guesses.size(); ++at)
                ranked.emplaceBack(rank + at, before).second.push_back(guesses[at]);
        }
        std::stable_sort(ranked.begin(), ranked.end(), [](auto& a, auto& b) { return a.first < b.first; });
        ranked = ranked.mid(0, kMaxGuesses);
    }
    QList<Values> all;
    for (const auto& [rank, arguments] : std::as_const(ranked))
        all += arguments;
    return all;
}

} // namespace arifos::explore

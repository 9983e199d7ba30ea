#include "engine/explore/functions.h"

#include "engine/base/text.h"
#include "engine/explore/declared_types.h"
#include "engine/intake/written_tests.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos::explore {
namespace {

constexpr qsizetype kMaxFunctions = 40;
constexpr qsizetype kMaxParameters = 8;
constexpr qsizetype kSearchedBytes = 1 << 18;
constexpr qsizetype kLongestHead = 2000;

bool isInType(const QString& parameter)
{
    return parameter.contains(':') && !QString(parameter).remove("=>").contains('=');
}

/// The text between the commas of the bracket that opens at `open`.
QStringList piecesOfBracket(const QString& text, qsizetype open)
{
    QStringList pieces{{}};
    int depth = 0;
    QChar quote;
    for (const QChar character : QStringView(text).mid(open + 1, kLongestHead)) {
        if (!quote.isNull() || character == '"' || character == '\'')
            quote = quote.isNull() ? character : quote == character ? QChar() : quote;
        else if (QStringView(u"([{").contains(character) ||
                 (character == '<' && isInType(pieces.constLast())))
            ++depth;
        else if (character == '>' && isInType(pieces.constLast()) && !pieces.constLast().endsWith('='))
            --depth;
        else if (QStringView(u")]}").contains(character) && --depth < 0)
            return pieces;
        if (character == ',' && depth == 0 && quote.isNull())
            pieces.emplaceBack();
        else
            pieces.last() += character;
    }
    return {};
}

/// Those that a call can give by their places. `head` starts after the function's name.
QList<Parameter> parametersIn(const QString& head)
{
    static const QRegularExpression bare(R"(^\s*=\s*(?:async\s+)?([\w$]+)\s*=>)");
    static const QRegularExpression comment(R"((?:#|//)[^\n'"]*\n)");
    static const QRegularExpression parts(
        R"((*UCP)^([\w$]+|[\[{].*?[\]}])\??(?:\s*:\s*((?:[^=]|=>)+?))?(?:\s*=(?!>)\s*(.+))?$)");
    if (const auto only = bare.match(head); only.hasMatch())
        return {{only.captured(1)}};
    const QString text = QString(head).remove(comment);
    QList<Parameter> parameters;
    for (const QString& piece : piecesOfBracket(text, text.indexOf('('))) {
        const QRegularExpressionMatch match = parts.match(piece.simplified());
        if (piece.trimmed().startsWith('*') || piece.trimmed().startsWith("..."))
            break;
        if (match.hasMatch() && match.captured(1) != "self" && match.captured(1) != "cls")
            parameters += {match.captured(1), match.captured(2), match.captured(3)};
    }
    return parameters;
}

struct Definition {
    QString name;
    /// Its first line.
    QString line;
    QList<Parameter> parameters;
    QString text;
};

QList<Definition> definitionsIn(const QString& text, const QString& pattern)
{
    static const QRegularExpression lastComment(R"((?:(?:^|\n)\h*(?:#|//|/?\*).*)++\n$)");
    QList<QRegularExpressionMatch> matches;
    for (const auto& match :
         QRegularExpression("(*UCP)" + pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        if (matches.size() < 4 * kMaxFunctions)
            matches += match;
    }
    QList<Definition> definitions;
    for (qsizetype at = 0; at < matches.size(); ++at) {
        const QRegularExpressionMatch& match = matches.at(at);
        const qsizetype start = match.capturedStart();
        const qsizetype end = at + 1 < matches.size() ? matches.at(at + 1).capturedStart() : text.size();
        const QString comment = lastComment.match(text.first(start).right(kLongestHead)).captured();
        definitions += {match.captured(match.lastCapturedIndex()), match.captured(),
                        parametersIn(text.mid(match.capturedEnd(match.lastCapturedIndex()), kLongestHead)),
                        comment + text.sliced(start, end - start)};
    }
    return definitions;
}

bool isWorthCalling(const Definition& definition, const Language& language)
{
    static const QRegularExpression scaffolding("^(_|test(_|[A-Z]|$)|main$|constructor$)");
    const auto isCalled = [&](const Parameter& parameter) {
        return parameter.type.contains("=>") ||
               (definition.text.contains(QRegularExpression(
                    R"((?<![\w.]))" + QRegularExpression::escape(parameter.name) + R"(\([\w\['"*)-])")) &&
                parameter.name.size() > 1);
    };
    const QList<Parameter>& parameters = definition.parameters;
    // What follows its last indented line is no longer the function's.
    static const QRegularExpression after(R"(\n(?=[A-Za-z]))");
    const QString body = definition.text.mid(definition.text.indexOf(definition.line)).section(after, 0, 0);
    return !parameters.isEmpty() && parameters.size() <= kMaxParameters &&
           !definition.name.contains(scaffolding) &&
           std::none_of(parameters.begin(), parameters.end(), isCalled) &&
           !body.contains(QRegularExpression(language.readsInput));
}

/// Those of a class whose objects are made without arguments.
QList<Function> methodsOf(const Definition& type, const Language& language)
{
    static const QRegularExpression isNoPlainClass(
        R"(@dataclass|\((?:\w+\.)?\w*(?:TestCase|Enum|Error|Exception)\b)");
    QList<Function> methods;
    for (const Definition& method : definitionsIn(type.text, language.method)) {
        const bool needsArguments =
            !method.parameters.isEmpty() && method.parameters.first().preset.isEmpty();
        if ((method.name == "__init__" || method.name == "constructor") && needsArguments)
            return {};
        const QString object = method.line.contains("static ") ? type.name
                               : language.hasPythonLiterals    ? type.name + "()"
                                                               : "new " + type.name + "()";
        if (isWorthCalling(method, language))
            methods += {method.name, object + '.' + method.name, method.parameters, method.text};
    }
    return type.name.startsWith("Test") || type.text.contains(isNoPlainClass) ? QList<Function>() : methods;
}

/// How the entry's text speaks of `name`, which another file defines: "" or "module.". Nothing if it does
/// not.
std::optional<QString> prefixIn(const QString& entry, const QString& path, const QString& name)
{
    const QString module = QFileInfo(path).completeBaseName() + '.';
    if (entry.contains(module + name))
        return module;
    const QRegularExpression bare(R"((?<![\w.]))" + QRegularExpression::escape(name) + R"(\b)");
    return entry.contains(bare) ? std::optional(QString()) : std::nullopt;
}

} // namespace

QList<Function> functionsIn(const Program& program)
{
    const Language& language = program.language();
    const QString entry = decodeUtf8(program.text().left(kSearchedBytes));
    QList<Function> functions;
    for (const QString& path : program.sources()) {
        const bool isEntry = path == program.entry();
        for (const Definition& each :
             definitionsIn(decodeUtf8(program.textOf(path).left(kSearchedBytes)), language.definition)) {
            const auto prefix = isEntry ? QString() : prefixIn(entry, path, each.name);
            if (!prefix || functions.size() >= kMaxFunctions || (!isEntry && isTestFile(path)))
                continue;
            // A later definition takes the place of an earlier one.
            functions.removeIf([&](const Function& known) { return known.callee == *prefix + each.name; });
            if (each.line.contains("class "))
                functions += prefix->isEmpty() ? methodsOf(each, language) : QList<Function>();
            else if (isWorthCalling(each, language))
                functions += {each.name, *prefix + each.name, each.parameters, each.text};
        }
    }
    functions = functions.mid(0, kMaxFunctions);
    const TypeNames types = language.translatedTo != nullptr ? typeNamesIn(program) : TypeNames();
    for (Function& function : functions) {
        for (Parameter& parameter : function.parameters)
            parameter.declared =
                language.translatedTo != nullptr ? sampleOfType(parameter.type, types) : QString();
    }
    return functions;
}

bool isSameName(const QString& one, const QString& other)
{
    return QString(one).remove('_').compare(QString(other).remove('_'), Qt::CaseInsensitive) == 0;
}

} // namespace arifos::explore

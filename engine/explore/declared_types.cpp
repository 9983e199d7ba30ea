#include "engine/explore/declared_types.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos::explore {
namespace {

constexpr int kDeepestType = 5;
constexpr qsizetype kMaxMembers = 12;
constexpr qsizetype kLongestSample = 2000;

/// At each of `signs` that is in no bracket.
QStringList piecesOfType(const QString& type, QStringView signs)
{
    QStringList pieces{{}};
    int depth = 0;
    for (const QString bare = QString(type).replace("=>", "→"); const QChar character : bare) {
        depth += QStringView(u"([{<").contains(character)   ? 1
                 : QStringView(u")]}>").contains(character) ? -1
                                                            : 0;
        if (depth == 0 && signs.contains(character))
            pieces.emplaceBack();
        else
            pieces.last() += character;
    }
    pieces.removeIf([](const QString& piece) { return piece.trimmed().isEmpty(); });
    return pieces.mid(0, kMaxMembers);
}

struct Sampler {
    const TypeNames& names;

    /// The two variants differ where they can, so that the items of a list do.
    [[nodiscard]] QString of(const QString& given, int variant, int depth) const
    {
        static const QRegularExpression literal(R"(^(?:"[^"]*"|'[^']*'|-?[\d.]+|true|false)$)");
        static const QRegularExpression generic(R"((?s)^(\w+)<(.+)>$)");
        static const QMap<QString, QStringList> plain{{"number", {"3", "1"}},
                                                      {"boolean", {"true", "false"}},
                                                      {"string", {R"("Hello world")", R"("ab")"}}};
        QStringList choices = piecesOfType(given, u"|");
        choices.removeIf(
            [](const QString& each) { return each.trimmed() == "null" || each.trimmed() == "undefined"; });
        if (depth > kDeepestType || choices.isEmpty())
            return {};
        const QString type =
            choices[variant % choices.size()].trimmed().remove(QRegularExpression("^readonly "));
        const auto match = generic.match(type);
        const QString head = match.captured(1);
        const QStringList arguments = piecesOfType(match.captured(2), u",");
        if (type.endsWith("[]") || head == "Array" || head == "ReadonlyArray")
            return list(QStringList(2, type.endsWith("[]") ? type.chopped(2) : arguments.value(0)), depth);
        if (head == "Record")
            return object("[key]: " + arguments.value(1), variant, depth);
        if (head == "Readonly" || head == "Partial" || head == "Required" || type.startsWith('('))
            return of(head.isEmpty() ? type.sliced(1).chopped(type.size() > 1 ? 1 : 0) : arguments.value(0),
                      variant, depth + 1);
        if (type.size() > 1 && (type.startsWith('[') || type.startsWith('{')))
            return type[0] == '[' ? list(piecesOfType(type.sliced(1).chopped(1), u","), depth)
                                  : object(type.sliced(1).chopped(1), variant, depth);
        if (names.contains(type))
            return of(names[type], variant, depth + 1);
        // A parameter of a generic function takes anything.
        return type.contains(literal) ? type : plain.value(type.size() == 1 ? "number" : type).value(variant);
    }

    [[nodiscard]] QString list(const QStringList& types, int depth) const
    {
        QStringList items;
        for (const QString& type : types)
            items += of(type, static_cast<int>(items.size() % 2), depth + 1);
        return items.contains(QString()) || items.join("").size() > kLongestSample
                   ? QString()
                   : '[' + items.join(", ") + ']';
    }

    [[nodiscard]] QString object(const QString& body, int variant, int depth) const
    {
        static const QRegularExpression member(
            R"((?s)^\s*(?:readonly )?(?|["']?([\w$]+)["']?|(\[).*?\])(\??):(.+))");
        QStringList fields;
        for (const QString& piece : piecesOfType(body, u";,\n")) {
            const auto match = member.match(piece);
            const QString value = of(match.captured(3), variant, depth + 1);
            if (value.isEmpty() && match.captured(2).isEmpty())
                return {};
            if (match.captured(1) == "[")
                fields += "\"a\": " + value + ", \"b\": " + of(match.captured(3), 1 - variant, depth + 1);
            else if (!value.isEmpty() && (variant == 0 || match.captured(2).isEmpty()))
                fields += '"' + match.captured(1) + "\": " + value;
        }
        return fields.join("").size() > kLongestSample ? QString() : '{' + fields.join(", ") + '}';
    }
};

/// The union of its values.
QString typeOfEnum(const QString& body)
{
    QStringList values;
    for (const QString& member : piecesOfType(body, u","))
        values += member.contains('=') ? member.section('=', 1).trimmed()
                                       : QString::number(values.isEmpty() ? 0 : values.last().toInt() + 1);
    return values.join('|');
}

} // namespace

TypeNames typeNamesIn(const Program& program)
{
    static const QRegularExpression comment(R"((?s)/\*.*?\*/|(?<![:'"])//[^\n]*)");
    static const QRegularExpression declaration(
        R"(^(?:export )?(?:const )?(?|(interface|enum) (\w+) *(\{(?:[^{}]++|(?3))*\})|(type) (\w+) *=\s*(\{(?:[^{}]++|(?3))*\}|(?:.+|\n\s*\|)+)))",
        QRegularExpression::MultilineOption);
    TypeNames names;
    for (const QString& path : program.sources()) {
        for (const auto& match :
             declaration.globalMatch(decodeUtf8(program.textOf(path).left(1 << 18)).remove(comment))) {
            const QString body = match.captured(3).trimmed();
            names.insert(match.captured(2), match.captured(1) == "enum"
                                                ? typeOfEnum(body.sliced(1).chopped(1))
                                                : body.chopped(body.endsWith(';') ? 1 : 0));
        }
    }
    return names;
}

QString sampleOfType(const QString& type, const TypeNames& names)
{
    return Sampler{names}.of(type, 0, 0);
}

} // namespace arifos::explore

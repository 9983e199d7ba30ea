#include "engine/model/world.h"

#include "engine/base/json.h"
#include "engine/base/json_text.h"
#include "engine/base/text.h"
#include "engine/policy/policy.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace arifos {
namespace {

constexpr int kWorldVersion = 1;
constexpr qsizetype kMaxEntries = 2000;
/// It has to fit into a pipe that nothing reads yet.
constexpr qsizetype kLongestOutput = 60'000;

/// Takes a value and its place. Gives what is wrong, or nothing.
using Rule = std::function<Phrase(const QJsonValue&, const QString&)>;

Rule being(const Phrase& what, const std::function<bool(const QJsonValue&)>& holds)
{
    return [=](const QJsonValue& value, const QString& place) {
        return holds(value) ? Phrase() : Phrase::tr("%1: expected %2.").arg(inertLine(place), what);
    };
}

Rule textLike(const Phrase& what, const char* pattern)
{
    return being(what, [whole = QRegularExpression(QRegularExpression::anchoredPattern(pattern))](
                           auto& value) { return value.isString() && value.toString().contains(whole); });
}

Rule numberIn(int least, int most)
{
    return being(Phrase::tr("a whole number from %1 to %2").arg(least, most),
                 [=](auto& value) { return value.toInt(least - 1) >= least && value.toInt() <= most; });
}

Rule listBy(const Rule& each, qsizetype least = 0)
{
    return [=](const QJsonValue& value, const QString& place) {
        const QJsonArray list = value.toArray();
        if (!value.isArray() || list.size() < least || list.size() > kMaxEntries)
            return Phrase::tr("%1: expected a list of %2 to %3 items.")
                .arg(inertLine(place), least, kMaxEntries);
        Phrase fault;
        for (qsizetype at = 0; at < list.size() && fault.isEmpty(); ++at)
            fault = each(list[at], QString("%1[%2]").arg(place).arg(at));
        return fault;
    };
}

Rule mappingBy(const std::function<Rule(const QString& key)>& ruleFor)
{
    return [=](const QJsonValue& value, const QString& place) {
        const QJsonObject object = value.toObject();
        if (!value.isObject() || object.size() > kMaxEntries)
            return Phrase::tr("%1: expected an object of up to %2 keys.").arg(inertLine(place), kMaxEntries);
        Phrase fault;
        for (auto each = object.begin(); each != object.end() && fault.isEmpty(); ++each)
            fault = ruleFor(each.key())(*each, place + '.' + each.key());
        return fault;
    };
}

Rule refusing(const Phrase& why)
{
    return [=](auto&, const QString& place) { return inertLine(place) + ": " + why; };
}

/// It may have one of `exclusive` at most.
Rule recordBy(const QMap<QString, Rule>& fields, const QStringList& needed = {},
              const QStringList& exclusive = {})
{
    const Rule known = mappingBy([=](const QString& key) {
        return fields.value(
            key,
            refusing(Phrase::tr("there is no such key. The keys are: %1.").arg(fields.keys().join(", "))));
    });
    return [=](const QJsonValue& value, const QString& place) {
        const auto has = [&](const QString& key) { return !value[key].isUndefined(); };
        if (Phrase fault = known(value, place); !fault.isEmpty())
            return fault;
        if (const auto missing = std::find_if_not(needed.begin(), needed.end(), has); missing != needed.end())
            return Phrase::tr("%1: \"%2\" is missing.").arg(inertLine(place), *missing);
        return std::count_if(exclusive.begin(), exclusive.end(), has) < 2
                   ? Phrase()
                   : Phrase::tr("%1: give only one of %2.").arg(inertLine(place), exclusive.join(", "));
    };
}

Rule ruleOfAWorld()
{
    const Rule anything = being({}, [](auto&) { return true; });
    const Rule truth = being(Phrase::tr("true or false"), std::mem_fn(&QJsonValue::isBool));
    const Rule text = being(Phrase::tr("text in quotes"), std::mem_fn(&QJsonValue::isString));
    const Rule line = textLike(Phrase::tr("one line of text"), R"([^\r\n\x00]*)");
    const Rule base64 = being("base64", [](const QJsonValue& value) {
        return value.isString() && QByteArray::fromBase64Encoding(value.toString().toUtf8(),
                                                                  QByteArray::AbortOnBase64DecodingErrors);
    });
    const Rule output =
        being(Phrase::tr("text of up to %1 bytes").arg(kLongestOutput), [](const QJsonValue& value) {
            return value.isString() && value.toString().toUtf8().size() <= kLongestOutput;
        });
    const Rule fitting =
        being(Phrase::tr("JSON of up to %1 bytes").arg(kLongestOutput / 3), [](const QJsonValue& value) {
            return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).size() <=
                   kLongestOutput / 3;
        });
    const Rule headers = mappingBy([=](const QString& name) {
        return name.contains(QRegularExpression(R"(\A[\w-]+\z)"))
                   ? line
                   : refusing(Phrase::tr("this is no name of a header."));
    });
    const Rule reply =
        recordBy({{"status", numberIn(200, 599)},
                  {"headers", headers},
                  {"json", anything},
                  {"text", text},
                  {"base64", base64},
                  {"error", textLike(Phrase::tr("\"timeout\" or \"refused\""), "timeout|refused")}},
                 {}, {"json", "text", "base64", "error"});
    const Rule request =
        textLike(Phrase::tr("a method and a URL, such as GET https://api.example.test/users*"),
                 R"(\*|[A-Z*]+ (?:https?://|\S*\*).*)");
    const Rule variable = recordBy({{"value", textLike(Phrase::tr("text in quotes"), R"([^\x00]*)")},
                                    {"secret", truth},
                                    {"made_up", truth}});
    const Rule file = recordBy(
        {{"text", text},
         {"base64", base64},
         {"json", anything},
         {"made_up", truth},
         {"age", textLike(Phrase::tr("an age such as 90s, 5m, 2h or 40d"), R"(\d{1,4}(?:\.\d+)?[smhd])")}},
        {}, {"text", "base64", "json"});
    return recordBy(
        {{"version", being(Phrase::tr("version %1, which is what this release reads").arg(kWorldVersion),
                           [](auto& value) { return value == kWorldVersion; })},
         {"http", listBy(recordBy({{"match", request}, {"replies", listBy(reply, 1)}, {"made_up", truth}},
                                  {"match", "replies"}))},
         {"commands", listBy(recordBy({{"match", text},
                                       {"exit", numberIn(0, 255)},
                                       {"stdout", output},
                                       {"json", fitting},
                                       {"stderr", output},
                                       {"made_up", truth}},
                                      {"match"}, {"stdout", "json"}))},
         {"input", listBy(recordBy({{"match", text}, {"replies", listBy(line, 1)}, {"made_up", truth}},
                                   {"match", "replies"}))},
         {"env", mappingBy([=](const QString& name) {
              return name.contains(QRegularExpression(R"(\A[A-Za-z_]\w*\z)"))
                         ? variable
                         : refusing(Phrase::tr("this is no name of a variable."));
          })},
         {"files", mappingBy([=](const QString& path) {
              return isPathOfAWorld(path)
                         ? file
                         : refusing(Phrase::tr(
                               "a path has no \"..\", and is not in /tmp or among the system's folders."));
          })}});
}

QByteArray contentOfFile(const QJsonValue& entry)
{
    if (!entry["json"].isUndefined())
        return QJsonDocument(QJsonArray{entry["json"]}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    return entry["base64"].isString() ? QByteArray::fromBase64(entry["base64"].toString().toUtf8())
                                      : entry["text"].toString().toUtf8();
}

QString valueOfVariable(const QString& name, const QJsonValue& entry)
{
    return entry["value"].toString(
        entry["secret"].toBool() ? "made-up-secret-" + name + '-' + sha256(name.toUtf8()).left(6) : "");
}

QJsonValue withoutMark(const QJsonValue& entry)
{
    QJsonObject object = entry.toObject();
    object.remove("made_up");
    return object;
}

} // namespace

Expected<World> World::fromJson(const QJsonValue& value)
{
    World world;
    if (value.isUndefined() || value.isNull())
        return world;
    static const Rule rule = ruleOfAWorld();
    if (const Phrase fault = rule(value, "world"); !fault.isEmpty())
        return failure(fault);
    for (const char* key : {"http", "commands", "input", "env", "files"}) {
        if (!value[key].toArray().isEmpty() || !value[key].toObject().isEmpty())
            world.m_parts.insert(key, value[key]);
    }
    if (Bytes{QJsonDocument(world.m_parts).toJson(QJsonDocument::Compact).size()} > kLargest)
        return failure(Phrase::tr("A world may take %1.").arg(describe(kLargest)));
    return world;
}

Expected<World> World::parse(const QByteArray& text)
{
    const auto document = parseJson(text);
    if (!document)
        return failure(Phrase::tr("line %1: %2.").arg(document.error().line, document.error().reason));
    return fromJson(document->isObject() ? QJsonValue(document->object()) : QJsonValue(document->array()));
}

QJsonObject World::toJson() const
{
    QJsonObject object = m_parts;
    object.insert("version", kWorldVersion);
    return object;
}

QByteArray World::toText() const
{
    return QJsonDocument(toJson()).toJson();
}

QByteArray World::forGuest() const
{
    if (isEmpty())
        return {};
    QJsonObject variables = m_parts["env"].toObject();
    for (auto each = variables.begin(); each != variables.end(); ++each) {
        QJsonObject entry = each->toObject();
        entry.insert("value", valueOfVariable(each.key(), entry));
        *each = entry;
    }
    QJsonObject paths = m_parts["files"].toObject();
    for (auto each = paths.begin(); each != paths.end(); ++each) {
        QJsonObject entry = only(each->toObject(), {"age", "made_up", "json"});
        if (entry.contains("json"))
            entry.insert("text", decodeUtf8(contentOfFile(entry)));
        *each = entry;
    }
    QJsonObject object = m_parts;
    addAll(object, {{"env", variables}, {"files", paths}});
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Files World::files() const
{
    Files all;
    const QJsonObject paths = m_parts["files"].toObject();
    for (auto each = paths.begin(); each != paths.end(); ++each) {
        const QString path = each.key().startsWith('/') ? kHostFolder + each.key() : each.key();
        // A folder needs an entry of its own only while it is empty.
        const bool holdsNext =
            path.endsWith('/') && each + 1 != paths.end() && (each + 1).key().startsWith(each.key());
        if (!holdsNext)
            all.insert(path, contentOfFile(*each));
    }
    return all;
}

QStringList World::hostPaths() const
{
    QStringList paths;
    for (const QString& path : m_parts["files"].toObject().keys()) {
        if (path.startsWith('/'))
            paths += path.endsWith('/') ? path.chopped(1) : path;
    }
    return paths;
}

QMap<QString, QString> World::secrets() const
{
    QMap<QString, QString> all;
    const QJsonObject variables = m_parts["env"].toObject();
    for (auto each = variables.begin(); each != variables.end(); ++each) {
        if (const QString value = valueOfVariable(each.key(), *each);
            each->toObject().value("secret").toBool() && !value.isEmpty())
            all.insert(each.key(), value);
    }
    return all;
}

World World::vouchedFor() const
{
    World world;
    for (auto part = m_parts.begin(); part != m_parts.end(); ++part) {
        QJsonArray rules = part->toArray();
        QJsonObject entries = part->toObject();
        for (auto&& rule : rules)
            rule = withoutMark(rule);
        for (auto&& entry : entries)
            entry = withoutMark(entry);
        world.m_parts.insert(part.key(), part->isArray() ? QJsonValue(rules) : entries);
    }
    return world;
}

bool isPathOfAWorld(const QString& path)
{
    static const QRegularExpression ofTheSystem(
        R"(\A(?:/(?:usr|lib(?:x?32|64)?|etc/ld\.so[^/]*|s?bin|proc|sys|dev|run|tmp|program\.\w+)|\.host)(?:/|\z))");
    const QString inner = path.mid(path.startsWith('/') ? 1 : 0);
    return isPlainPath(inner.endsWith('/') ? inner.chopped(1) : inner) && !path.contains(ofTheSystem);
}

bool matchesPattern(const QString& pattern, const QString& text)
{
    const QStringList pieces = pattern.split('*');
    if (pieces.size() == 1 || !text.startsWith(pieces.first()))
        return pattern == text;
    qsizetype at = pieces.first().size();
    for (const QString& piece : pieces.sliced(1, pieces.size() - 2)) {
        if ((at = text.indexOf(piece, at)) < 0)
            return false;
        at += piece.size();
    }
    return QStringView(text).sliced(at).endsWith(pieces.last());
}

bool namesASecret(const QString& name)
{
    static const QRegularExpression secret(
        "(?i)(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|authorization|signature|webhook(?:."
        "url)?|jwt|"
        "(?:^|[_-]|api|access|private)(?:key|pass|pwd|pat|sig|auth)|session.?id)$");
    static const QRegularExpression ofPages("(?i)page|continu|next|cursor");
    return name.contains(secret) && !name.contains(ofPages);
}

} // namespace arifos

#include "engine/rehearse/shape.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace arifos::rehearse {
namespace {

/// The guests know it.
const QString kOpen = "made up";
/// After the name of a list, it names what is in it.
const QString kItem = "[]";

/// "hasMore" and "HAS_MORE" are both "has_more".
QString plainName(QString name)
{
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+");
    return name.replace(kItem, "_item").replace(hump, "_").toLower();
}

bool isNamed(const QString& name, const char* pattern)
{
    return plainName(name).contains(QRegularExpression(QString("(?:^|_)(?:%1)(?:_|$)").arg(pattern)));
}

bool leadsToNextPage(const QString& name)
{
    return isNamed(name, "more|next|cursor|truncated|continuation");
}

} // namespace

bool Shape::learn(const QStringList& path, const QString& use)
{
    const QString own = path.isEmpty() ? use : "any";
    const bool isNew = !m_uses.contains(own);
    if (isNew)
        m_uses += own;
    // A list has an item, though nothing may be learnt of it.
    if (own == "list")
        m_inner.try_emplace({});
    return (!path.isEmpty() && m_inner[path.first()].learn(path.sliced(1), use)) || isNew;
}

QJsonValue Shape::make(const Making& making, const QString& name) const
{
    if (making.pins.contains(name) && !(making.isRepeat && leadsToNextPage(name)))
        return making.pins[name];
    const auto item = m_inner.find({});
    if (m_inner.size() > (item != m_inner.end() ? 1U : 0U) || m_uses.contains("object")) {
        QJsonObject object;
        for (const auto& [key, inner] : m_inner) {
            if (!key.isEmpty())
                object.insert(key, inner.make(making, key));
        }
        return object;
    }
    if (item == m_inner.end())
        return scalar(making, name);
    if (making.isRepeat && !m_uses.contains("indexed"))
        return QJsonArray();
    return QJsonArray{item->second.make(making, name + kItem)};
}

QJsonValue Shape::scalar(const Making& making, const QString& name) const
{
    const bool isText = m_uses.contains("text");
    if (leadsToNextPage(name) || isNamed(name, "^errors?$"))
        return isNamed(name, "has|is|more") ? QJsonValue(false) : QJsonValue();
    for (const QJsonValue& value : name.isEmpty() ? QList<QJsonValue>() : making.script.comparedWith(name)) {
        if (!soundsLikeFailure(value))
            return value;
    }
    if (m_uses.contains("number") || (m_uses.contains("order") && textForName(name).isEmpty()))
        return 1;
    if (const QString text = textForName(name); !text.isEmpty())
        return text;
    if (isNamed(name, "id|count|total|size|days|amount|price|pages?|number|age|timeout|port|retries|interval|"
                      "delay|seconds|limit|threshold"))
        return isText ? QJsonValue("1") : QJsonValue(1);
    if (!isText && isNamed(name, "is|has|active|enabled|ok|success|ready|healthy|valid"))
        return true;
    if (making.isOpen && !isText)
        return kOpen;
    if (m_uses.contains("sliced") && !isText && (name.isEmpty() || name.endsWith('s') || name == "data"))
        return making.isRepeat ? QJsonArray() : QJsonArray{"made-up"};
    if (name.isEmpty())
        return QJsonObject{{"made_up", true}};
    return (m_uses.contains("flag") || making.script.isTestedAlone(name)) && !isText &&
                   !m_uses.contains("sliced")
               ? QJsonValue(true)
               : "made-up-" + plainName(name);
}

void Shape::list(const Script& script, Fields& fields, const QString& name) const
{
    for (const auto& [key, inner] : m_inner) {
        const QString own = key.isEmpty() ? name + kItem : key;
        fields.insert(own, inner.make({script}, own));
        inner.list(script, fields, own);
    }
}

QString textForName(const QString& name)
{
    static const QList<std::pair<const char*, QString>> texts{
        {"url|uri|link|href|endpoint|website|webhook", "https://made-up.example.test/path"},
        {"host|hostname|server|domain", "made-up.example.test"},
        {"e_?mail", "made-up@example.test"},
        {"ip", "192.0.2.1"},
        {"at$|time|timestamp|datetime|created|updated|modified|expires", "2024-01-15T10:30:00Z"},
        {"date|day", "2024-01-15"},
        {"version", "1.2.3"}};
    for (const auto& [pattern, text] : texts) {
        if (isNamed(name, pattern))
            return text;
    }
    return {};
}

} // namespace arifos::rehearse

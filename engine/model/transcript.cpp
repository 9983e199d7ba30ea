#include "engine/model/transcript.h"

#include "engine/base/json.h"
#include "engine/model/world.h"

namespace arifos {
namespace {

constexpr std::array kActs{"http", "command", "environment", "read", "write", "delete", "sleep", "other"};

} // namespace

QString Act::text() const
{
    return kind == Kind::Http ? method + ' ' + target : target;
}

Phrase Act::verb() const
{
    const std::array<Phrase, kActs.size()> verbs{method,
                                                 Phrase::tr("run"),
                                                 Phrase::tr("use"),
                                                 method == "input" ? Phrase::tr("ask") : Phrase::tr("read"),
                                                 Phrase::tr("write"),
                                                 Phrase::tr("delete"),
                                                 Phrase::tr("wait"),
                                                 Phrase::tr("connect")};
    return verbs.at(static_cast<size_t>(kind));
}

QJsonObject Act::toJson() const
{
    return placed(place, {{"kind", kActs.at(static_cast<size_t>(kind))},
                          {"method", method.isEmpty() ? QJsonValue() : method},
                          {"target", target},
                          {"made_up", isMadeUp},
                          {"unanswered", isUnanswered},
                          {"failed", hasFailed},
                          {"secrets", QJsonArray::fromStringList(secrets)}});
}

Act Act::fromJson(const QJsonObject& object)
{
    return {.kind = actKindNamed(object["kind"].toString()).value_or(Kind::Other),
            .method = object["method"].toString(),
            .target = object["target"].toString(),
            .place = placeIn(object),
            .isMadeUp = object["made_up"].toBool(),
            .isUnanswered = object["unanswered"].toBool(),
            .hasFailed = object["failed"].toBool(),
            .secrets = object["secrets"].toVariant().toStringList()};
}

QStringList Transcript::calls() const
{
    QStringList texts;
    for (const Act& act : acts) {
        if (act.isCall())
            texts += act.text();
    }
    return texts;
}

Phrase Transcript::differenceFrom(const QStringList& patterns) const
{
    const QStringList made = calls();
    for (qsizetype at = 0; at < std::max(made.size(), patterns.size()); ++at) {
        if (at == made.size())
            return Phrase::tr("It never did %1.").arg(patterns[at]);
        if (at == patterns.size())
            return Phrase::tr("It also did %1.").arg(made[at]);
        // As in a world, a query counts only where the pattern has one.
        if (!matchesPattern(patterns[at], made[at]) &&
            !(patterns[at].contains("://") && matchesPattern(patterns[at], made[at].section('?', 0, 0))))
            return Phrase::tr("It did %1 in the place of %2.").arg(made[at], patterns[at]);
    }
    return {};
}

std::optional<Act::Kind> actKindNamed(const QString& name)
{
    return enumNamed<Act::Kind>(kActs, name);
}

} // namespace arifos

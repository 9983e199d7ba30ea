#include "engine/review/rehearsal.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

namespace arifos {
namespace {

constexpr std::array kHazards{"denied",        "ignored-failure", "secret-sent", "shell-text",
                              "retry-forever", "exception",       "no-timeout",  "no-stand-in"};
constexpr int kTimeoutsOfARehearsal = 3;

QJsonObject sceneJson(const Scene& scene, Form form)
{
    QJsonObject object{{"verdict", nameOf(scene.verdict)},
                       {"transcript", jsonArray(scene.acts, std::mem_fn(&Act::toJson))},
                       {"when", toJson(scene.when, form)},
                       {"reaches_more", scene.reachesMore}};
    (form == Form::Whole ? addBytes : printBytes)(object, "stdout", scene.out);
    if (form == Form::Whole)
        object.insert("case", scene.trial.toJson());
    else
        addAll(object, {{"world", scene.trial.world.toJson()},
                        {"args", QJsonArray::fromStringList(scene.trial.arguments)}});
    return object;
}

Scene sceneFrom(const QJsonObject& object)
{
    return {Case::fromJson(object["case"].toObject()).value_or(Case()),
            verdictNamed(object["verdict"].toString()).value_or(Verdict::Error),
            bytesIn(object, "stdout").value_or(QByteArray()),
            listFrom(object["transcript"], Act::fromJson),
            Phrase::fromJson(object["when"]),
            object["reaches_more"].toBool()};
}

Hazard hazardFrom(const QJsonObject& object)
{
    return {enumNamed<Hazard::Kind>(kHazards, object["kind"].toString()).value_or(Hazard::Kind::Exception),
            Phrase::fromJson(object["message"]), placeIn(object), object["run"].toInteger()};
}

} // namespace

Case Scene::kept() const
{
    Case vouched = trial;
    vouched.world = trial.world.vouchedFor();
    vouched.name = when.isEmpty() ? "all goes well" : inertLine(when.english(), 120);
    return vouched;
}

QList<std::pair<Act, qsizetype>> Rehearsal::acts() const
{
    QList<std::pair<Act, qsizetype>> all;
    std::set<std::tuple<Place, Act::Kind, QString>> seen;
    for (qsizetype number = 0; number < scenes.size(); ++number) {
        for (const Act& act : scenes[number].acts) {
            if (!act.target.contains(kTextForShells) && seen.emplace(act.place, act.kind, act.text()).second)
                all.emplaceBack(act, number);
        }
    }
    return all;
}

Phrase Rehearsal::summary() const
{
    QList<Phrase> verbs;
    QList<qsizetype> counts;
    for (const auto& [act, number] : acts()) {
        if (!act.isCall() && act.kind != Act::Kind::Write && act.kind != Act::Kind::Delete)
            continue;
        if (!verbs.contains(act.verb())) {
            verbs += act.verb();
            counts += 0;
        }
        ++counts[verbs.indexOf(act.verb())];
    }
    for (qsizetype at = 0; at < verbs.size(); ++at)
        verbs[at] = verbs[at] + " ×" + QString::number(counts[at]);
    return verbs.isEmpty() ? Phrase::tr("no request, command or change of a file")
                           : Phrase::joined(verbs, ", ");
}

QJsonObject Rehearsal::toJson(Form form) const
{
    const auto secretJson = [this](const QString& name) {
        return QJsonObject{{"name", name}, {"to", QJsonArray::fromStringList(secrets[name])}};
    };
    const auto hazardJson = [&](const Hazard& hazard) {
        QJsonObject object{{"kind", nameOf(hazard.kind)},
                           {"message", arifos::toJson(hazard.message, form)},
                           {"run", hazard.scene}};
        if (form == Form::Public)
            object.insert("world", scenes[hazard.scene].trial.world.toJson());
        return placed(hazard.place, object);
    };
    QJsonObject object{{"runs", jsonArray(scenes, [form](auto& scene) { return sceneJson(scene, form); })},
                       {"coverage", form == Form::Whole ? coverage.toJson() : coverage.toSummaryJson()},
                       {"secrets", jsonArray(secrets.keys(), secretJson)},
                       {"found", jsonArray(found, hazardJson)},
                       {"unfinished", isUnfinished},
                       {"stopped", wasStopped}};
    if (form == Form::Whole)
        object.insert("request", request.toJson());
    else
        addAll(object, {{"policy_name", request.policy.name}, {"program_sha256", request.program.sha256()}});
    return object;
}

Expected<Rehearsal> Rehearsal::fromJson(const QJsonObject& object)
{
    return RunRequest::fromJson(object["request"].toObject()).map([&](const RunRequest& request) {
        Rehearsal read{request,
                       listFrom(object["runs"], sceneFrom),
                       Coverage::fromJson(object["coverage"]),
                       {},
                       listFrom(object["found"], hazardFrom),
                       object["unfinished"].toBool(),
                       object["stopped"].toBool()};
        read.found.removeIf(
            [&](const Hazard& each) { return each.scene < 0 || each.scene >= read.scenes.size(); });
        for (const QJsonValue each : object["secrets"].toArray())
            read.secrets.insert(each["name"].toString(), each["to"].toVariant().toStringList());
        return read;
    });
}

QString nameOf(Hazard::Kind kind)
{
    return kHazards.at(static_cast<size_t>(kind));
}

Milliseconds usualRehearsalBudget(const Policy& policy)
{
    return kTimeoutsOfARehearsal * std::max<Milliseconds>(policy.timeout, std::chrono::seconds(10));
}

} // namespace arifos

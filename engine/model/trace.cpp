#include "engine/model/trace.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

namespace arifos {
namespace {

constexpr std::array kEffects{"delete",      "network", "process", "dynamic-code", "write",
                              "environment", "read",    "thread",  "ban"};
constexpr std::array kSteps{"argument", "assignment", "return", "condition"};
constexpr std::array kLapses{"no-assertion", "never-awaited"};
constexpr std::array kStates{"found", "running", "passed", "unchecked", "skipped", "unsupported", "failed"};

Effect::Kind kindIn(const QJsonObject& object)
{
    return effectKindNamed(object["kind"].toString()).value_or(Effect::Kind::Read);
}

QJsonObject actionJson(const Action& action)
{
    return placed(action.place, {{"kind", nameOf(action.kind)}, {"target", action.target}});
}

QJsonObject caughtJson(const Caught& caught)
{
    return placed(caught.place, {{"type", caught.type}, {"message", caught.message}});
}

QJsonObject stepJson(const Step& step)
{
    const auto valueJson = [](const std::pair<QString, QString>& each) {
        return QJsonObject{{"name", each.first}, {"value", each.second}};
    };
    return placed(step.place, {{"kind", kSteps.at(static_cast<size_t>(step.kind))},
                               {"call", step.call},
                               {"values", jsonArray(step.values, valueJson)}});
}

Effect effectFrom(const QJsonObject& object)
{
    return {kindIn(object), object["subject"].toString(), placeIn(object), object["statement_line"].toInt()};
}

Action actionFrom(const QJsonObject& object)
{
    return {kindIn(object), object["target"].toString(), placeIn(object)};
}

Caught caughtFrom(const QJsonObject& object)
{
    return {object["type"].toString(), object["message"].toString(), placeIn(object)};
}

Step stepFrom(const QJsonObject& object)
{
    const auto valueFrom = [](const QJsonObject& each) {
        return std::pair(each["name"].toString(), each["value"].toString());
    };
    return {stepKindNamed(object["kind"].toString()).value_or(Step::Kind::Assignment), placeIn(object),
            object["call"].toInt(), listFrom(object["values"], valueFrom)};
}

QJsonObject lapseJson(const Lapse& lapse)
{
    return placed(lapse.place, {{"kind", kLapses.at(static_cast<size_t>(lapse.kind))}, {"name", lapse.name}});
}

Lapse lapseFrom(const QJsonObject& object)
{
    return {lapseKindNamed(object["kind"].toString()).value_or(Lapse::Kind::NoAssertion),
            object["name"].toString(), placeIn(object)};
}

TestResult testFrom(const QJsonObject& object)
{
    return {testStateNamed(object["state"].toString()).value_or(TestResult::State::Failed),
            object["origin"].toString(),
            object["name"].toString(),
            object["message"].toString(),
            placeIn(object),
            object["defined_in"].toString(),
            object["denied"].toBool()};
}

} // namespace

std::optional<bool> Effect::isReached(const Coverage& coverage) const
{
    if (!coverage.isKnown)
        return std::nullopt;
    if (coverage.parts) {
        for (auto site = coverage.parts->lower_bound(Part{place});
             site != coverage.parts->end() && site->first.place == place; ++site) {
            if (site->first.effect == subject && !site->second)
                return false;
        }
    }
    return coverage.executed.contains({place.file, statement});
}

Phrase Action::sentence() const
{
    const std::array<Phrase, kEffects.size()> patterns{Phrase::tr("tried to delete %1"),
                                                       Phrase::tr("tried to connect to %1"),
                                                       Phrase::tr("tried to start %1"),
                                                       Phrase::tr("tried to run the text %1"),
                                                       Phrase::tr("tried to write to %1"),
                                                       Phrase::tr("used the environment: %1"),
                                                       Phrase::tr("tried to read %1"),
                                                       Phrase::tr("tried to start a thread: %1"),
                                                       Phrase::tr("tried to use %1, which is banned")};
    return patterns.at(static_cast<size_t>(kind)).arg(target);
}

QString Step::text() const
{
    QStringList parts;
    for (const auto& [name, value] : values)
        parts += name.isEmpty() ? value : name + " = " + value;
    return (kind == Kind::Return ? "→ " : "") + parts.join(", ");
}

QJsonObject TestResult::toJson() const
{
    QJsonObject object{{"name", name},
                       {"origin", origin},
                       {"passed", passed()},
                       {"state", nameOf(state)},
                       {"message", message}};
    if (!home.isEmpty())
        addAll(object, {{"defined_in", home}, {"denied", wasDenied}});
    return placed(place, object);
}

QList<Phrase> Trace::cuts() const
{
    QList<Phrase> said;
    if (effectsUnlisted > 0)
        said += Phrase::tr("%1 more effects are not listed").arg(effectsUnlisted);
    if (actionsWereCut)
        said += Phrase::tr("it tried more than is listed");
    if (caughtWereCut)
        said += Phrase::tr("it may have caught more errors than are listed");
    return said;
}

QJsonObject Trace::toPublicJson() const
{
    return {{"actions", jsonArray(actions, actionJson)},
            {"caught", jsonArray(caught, caughtJson)},
            {"values", jsonArray(steps, stepJson)},
            {"values_cut", stepsWereCut},
            {"actions_cut", actionsWereCut},
            {"caught_cut", caughtWereCut}};
}

QJsonObject Trace::toJson() const
{
    QJsonObject object = toPublicJson();
    addAll(object, {{"effects", effectsJson(effects, coverage)},
                    {"effects_unlisted", effectsUnlisted},
                    {"coverage", coverage.toJson()},
                    {"tests", jsonArray(tests, std::mem_fn(&TestResult::toJson))},
                    {"tests_ended", testsEnded},
                    {"transcript", jsonArray(transcript.acts, std::mem_fn(&Act::toJson))},
                    {"transcript_cut", transcript.wasCut},
                    {"lapses", jsonArray(lapses, lapseJson)},
                    {"types", jsonArray(types,
                                        [](const TypeRemark& each) {
                                            return placed(each.place, {{"column", each.column},
                                                                       {"message", each.message},
                                                                       {"error", each.isError}});
                                        })},
                    {"assertions", assertions ? *assertions : QJsonValue()}});
    return object;
}

TypeRemark typeRemarkFrom(const QJsonObject& object)
{
    return {placeIn(object), object["column"].toInt(), inertLine(object["message"].toString(), 400),
            object["error"].toBool()};
}

Trace Trace::fromJson(const QJsonObject& object)
{
    return {.effects = listFrom(object["effects"], effectFrom),
            .coverage = Coverage::fromJson(object["coverage"]),
            .actions = listFrom(object["actions"], actionFrom),
            .caught = listFrom(object["caught"], caughtFrom),
            .steps = listFrom(object["values"], stepFrom),
            .stepsWereCut = object["values_cut"].toBool(),
            .actionsWereCut = object["actions_cut"].toBool(),
            .caughtWereCut = object["caught_cut"].toBool(),
            .effectsUnlisted = object["effects_unlisted"].toInteger(),
            .tests = listFrom(object["tests"], testFrom),
            .testsEnded = object["tests_ended"].toBool(),
            .lapses = listFrom(object["lapses"], lapseFrom),
            .assertions = object["assertions"].isDouble() ? std::optional(object["assertions"].toInteger())
                                                          : std::nullopt,
            .transcript = {listFrom(object["transcript"], Act::fromJson), object["transcript_cut"].toBool()},
            .types = listFrom(object["types"], typeRemarkFrom)};
}

std::optional<Effect::Kind> effectKindNamed(const QString& name)
{
    return enumNamed<Effect::Kind>(kEffects, name);
}

std::optional<Step::Kind> stepKindNamed(const QString& name)
{
    return enumNamed<Step::Kind>(kSteps, name);
}

std::optional<Lapse::Kind> lapseKindNamed(const QString& name)
{
    return enumNamed<Lapse::Kind>(kLapses, name);
}

std::optional<TestResult::State> testStateNamed(const QString& name)
{
    return enumNamed<TestResult::State>(kStates, name);
}

QString nameOf(Effect::Kind kind)
{
    return kEffects.at(static_cast<size_t>(kind));
}

QString nameOf(TestResult::State state)
{
    return kStates.at(static_cast<size_t>(state));
}

Phrase abilityOf(Effect::Kind kind)
{
    const std::array<Phrase, kEffects.size()> abilities{
        Phrase::tr("delete files"),     Phrase::tr("use the network"), Phrase::tr("start processes"),
        Phrase::tr("run text as code"), Phrase::tr("write files"),     Phrase::tr("use the environment"),
        Phrase::tr("read files"),       Phrase::tr("start threads"),   Phrase::tr("use a banned name")};
    return abilities.at(static_cast<size_t>(kind));
}

QJsonArray effectsJson(const QList<Effect>& effects, const Coverage& coverage)
{
    return jsonArray(effects, [&](const Effect& effect) {
        const auto reached = effect.isReached(coverage);
        return placed(effect.place, {{"kind", nameOf(effect.kind)},
                                     {"subject", effect.subject},
                                     {"statement_line", effect.statement},
                                     {"reached", reached ? QJsonValue(*reached) : QJsonValue()}});
    });
}

} // namespace arifos

#include "engine/model/decision.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"

#include <QJsonDocument>
#include <array>

namespace arifos {
namespace {

constexpr std::array kColours{"green", "amber", "red"};
constexpr std::array kChoices{"accept", "reject", "hold"};

QJsonObject runJson(const Decision::Run& run)
{
    return {{"id", run.id}, {"verdict", nameOf(run.verdict)}, {"passed", run.passed}};
}

Decision::Run runFrom(const QJsonObject& object)
{
    return {object["id"].toString(),
            verdictNamed(object["verdict"].toString()).value_or(Verdict::JailFailure),
            object["passed"].toBool()};
}

QJsonObject tallyJson(const Tally& tally)
{
    return {{"total", tally.total()},
            {"passed", tally.passed},
            {"failed", tally.failed},
            {"unchecked", tally.unchecked},
            {"not_run", tally.notRun}};
}

Tally tallyFrom(const QJsonValue& tally)
{
    return {tally["passed"].toInteger(), tally["failed"].toInteger(), tally["unchecked"].toInteger(),
            tally["not_run"].toInteger()};
}

QJsonObject abilityJson(const Decision::Ability& ability)
{
    return {{"kind", nameOf(ability.kind)}, {"line", ability.line}, {"reached", ability.reached}};
}

Decision::Ability abilityFrom(const QJsonObject& object)
{
    return {effectKindNamed(object["kind"].toString()).value_or(Effect::Kind::Read), object["line"].toInt(),
            object["reached"].toBool()};
}

} // namespace

QString describe(const Tally& tally)
{
    QString text = Tr::tr("%1 of %2 passed").arg(tally.passed).arg(tally.total());
    if (tally.failed > 0)
        text += Tr::tr(", %1 failed").arg(tally.failed);
    if (tally.unchecked > 0)
        text += Tr::tr(", %1 with nothing expected").arg(tally.unchecked);
    if (tally.notRun > 0)
        text += Tr::tr(", %1 not run").arg(tally.notRun);
    return text;
}

QString nameOf(Colour colour)
{
    return kColours.at(static_cast<size_t>(colour));
}

std::optional<Colour> colourNamed(const QString& name)
{
    return enumNamed<Colour>(kColours, name);
}

QString nameOf(Decision::Choice choice)
{
    return kChoices.at(static_cast<size_t>(choice));
}

std::optional<Decision::Choice> choiceNamed(const QString& name)
{
    return enumNamed<Decision::Choice>(kChoices, name);
}

QString describe(const Decision& decision)
{
    const QString reviewer = inertLine(decision.reviewer, 60);
    if (decision.choice == Decision::Choice::Reject)
        return Tr::tr("Rejected by %1").arg(reviewer);
    if (decision.choice == Decision::Choice::Hold)
        return Tr::tr("Put on hold by %1").arg(reviewer);
    return (decision.overridden ? Tr::tr("Accepted by %1, overriding the evidence")
                                : Tr::tr("Accepted by %1"))
        .arg(reviewer);
}

QString evidenceOf(const Decision& decision)
{
    QString text =
        decision.colour ? nameOf(*decision.colour) : Tr::tr("no colour, as it is from an earlier release");
    if (!decision.reasons.isEmpty())
        text += " (" + inertLine(decision.reasons.join(", ")) + ')';
    if (const std::optional<Policy>& policy = decision.policy)
        return Tr::tr("%1, under %2")
            .arg(text, leaningOf(*policy) == Leaning::Looser ? describeLeaning(*policy)
                                                             : displayName(*policy).local());
    return text;
}

QJsonObject Decision::toJson() const
{
    QJsonObject object{{"decision", nameOf(choice)},
                       {"language", language->id},
                       {"program_sha256", programSha256},
                       {"code_sha256", codeSha256},
                       {"reviewer", reviewer},
                       {"ts", time.toUTC().toString(Qt::ISODateWithMs)},
                       {"source", source},
                       {"comment", comment},
                       {"cases", tallyJson(cases)},
                       {"tests", tallyJson(tests)},
                       {"coverage", coverage ? QJsonObject{{"statements", coverage->statements},
                                                           {"executed", coverage->executed}}
                                             : QJsonValue()},
                       {"effects", jsonArray(effects, abilityJson)},
                       {"runs", jsonArray(runs, runJson)},
                       {"run_verdict", runs.isEmpty() ? QJsonValue() : nameOf(runs.first().verdict)},
                       {"round", round ? *round : QJsonValue()},
                       {"overridden", overridden}};
    if (colour)
        addAll(object, {{"colour", nameOf(*colour)}, {"reasons", QJsonArray::fromStringList(reasons)}});
    if (base)
        object.insert("base", *base);
    if (policy)
        addAll(object, {{"review_policy", arifos::toJson(*policy)}, {"inputs_sha256", inputsSha256}});
    return object;
}

Expected<Decision> Decision::fromJson(const QJsonObject& object)
{
    const auto choice = choiceNamed(object["decision"].toString());
    const auto language = languageNamed(object["language"].toString());
    if (!choice || !language)
        return failure(Phrase::tr("The record is damaged, or from a newer release."));
    // Earlier releases stated only the policy of one run.
    const QJsonValue stated = object[object.contains("review_policy") ? "review_policy" : "policy"];
    const auto policy = parsePolicy(QJsonDocument(stated.toObject()).toJson());
    std::optional<Counts> counts;
    if (const QJsonValue coverage = object["coverage"]; coverage.isObject())
        counts = {coverage["statements"].toInteger(), coverage["executed"].toInteger()};
    return Decision{
        .choice = *choice,
        .language = *language,
        .programSha256 = object["program_sha256"].toString(),
        .codeSha256 = object["code_sha256"].toString(),
        .reviewer = object["reviewer"].toString(),
        .time = QDateTime::fromString(object["ts"].toString(), Qt::ISODateWithMs),
        .source = object["source"].toString(),
        .comment = object["comment"].toString(),
        .cases = tallyFrom(object["cases"]),
        .runs = listFrom(object["runs"], runFrom),
        .overridden = object["overridden"].toBool(),
        .tests = tallyFrom(object["tests"]),
        .coverage = counts,
        .effects = listFrom(object["effects"], abilityFrom),
        .round = object["round"].isDouble() ? std::optional(object["round"].toInteger()) : std::nullopt,
        .colour = colourNamed(object["colour"].toString()),
        .reasons = object["reasons"].toVariant().toStringList(),
        .base = object["base"].isString() ? std::optional(object["base"].toString()) : std::nullopt,
        .policy = policy && stated.isObject() ? std::optional(*policy) : std::nullopt,
        .inputsSha256 = object["inputs_sha256"].toString()};
}

} // namespace arifos

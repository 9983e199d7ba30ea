#include "engine/review/exploration.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

namespace arifos {
namespace {

constexpr std::array kKinds{"denied", "differs", "hang", "limit", "exception", "unstable"};

QJsonObject discoveryJson(const Discovery& discovery)
{
    QJsonObject object{{"kind", nameOf(discovery.kind)},
                       {"call", discovery.call()},
                       {"got", discovery.got},
                       {"on_purpose", discovery.isOnPurpose},
                       {"like_examples", discovery.isLikeExamples},
                       {"case", discovery.trial.toJson()}};
    if (discovery.kind == Discovery::Kind::Differs || discovery.kind == Discovery::Kind::Unstable)
        object.insert("other", discovery.other);
    return placed(discovery.place, object);
}

Case caseIn(const QJsonObject& object)
{
    return Case::fromJson(object["case"].toObject()).value_or(Case());
}

Discovery discoveryFrom(const QJsonObject& object)
{
    return {
        enumNamed<Discovery::Kind>(kKinds, object["kind"].toString()).value_or(Discovery::Kind::Exception),
        caseIn(object),
        object["got"].toString(),
        object["other"].toString(),
        placeIn(object),
        object["on_purpose"].toBool(),
        object["like_examples"].toBool(true)};
}

QJsonObject reachingJson(const std::pair<Case, QList<Place>>& reach)
{
    return {{"case", reach.first.toJson()},
            {"reached", jsonArray(reach.second, [](auto& place) { return placed(place); })}};
}

} // namespace

QString nameOf(Discovery::Kind kind)
{
    return kKinds.at(static_cast<size_t>(kind));
}

QString Discovery::call() const
{
    return trial.call.isEmpty() ? "stdin: " + quotedText(decodeUtf8(trial.input)) : trial.call;
}

Phrase Discovery::outcome(const Program& program) const
{
    if (kind == Kind::Differs)
        return Phrase::tr("this one: %1; the other: %2").arg(got, other);
    if (kind == Kind::Unstable)
        return Phrase::tr("once %1, and then %2").arg(got, other);
    // A run's summary names its line itself.
    const Phrase what =
        place.line > 0 && !trial.call.isEmpty() ? got + " (" + program.describe(place) + ")" : got;
    if (kind == Kind::Denied)
        return Phrase::tr("denied: %1").arg(what);
    return isOnPurpose ? Phrase::tr("on purpose: %1").arg(what) : what;
}

QList<Discovery> Exploration::failures() const
{
    QList<Discovery> all = found;
    all.removeIf([](const Discovery& each) {
        return each.isOnPurpose || each.kind == Discovery::Kind::Differs ||
               each.kind == Discovery::Kind::Unstable;
    });
    return all;
}

Exploration Exploration::keeping(const QList<Discovery>& earlier) const
{
    Exploration all = *this;
    for (const Discovery& old : earlier) {
        if (std::none_of(found.begin(), found.end(), [&](const Discovery& each) {
                return each.kind == old.kind && each.place == old.place &&
                       each.isLikeExamples >= old.isLikeExamples;
            }))
            all.found += old;
    }
    return all;
}

Phrase describeSearch(const Exploration& exploration)
{
    const QList<Discovery> failures = exploration.failures();
    if (failures.isEmpty())
        return Phrase::tr("%1 calls, none failed").arg(exploration.calls);
    const Phrase first = inertLine(failures.first().call(), 40);
    return Phrase::tr("%1 calls; it fails on %2")
        .arg(exploration.calls,
             failures.size() > 1 ? Phrase::tr("%1, and %2 more").arg(first, failures.size() - 1) : first);
}

QString examplesIn(const QList<Case>& cases)
{
    QList<QByteArray> parts;
    for (const Case& trial : cases)
        parts << trial.call.toUtf8() << trial.appended << trial.input.left(65536);
    return sha256(parts.join('\0'));
}

QList<Case> Exploration::casesBeyond(const Coverage& known) const
{
    QList<Case> cases;
    for (const auto& [trial, places] : reaching) {
        if (std::any_of(places.begin(), places.end(),
                        [&](auto& place) { return !known.executed.contains(place); }))
            cases += trial;
    }
    return cases;
}

Phrase Exploration::summary() const
{
    if (!refusal.isEmpty())
        return refusal;
    QList<Phrase> parts{found.isEmpty() ? Phrase::tr("Nothing found in %1 calls.").arg(calls)
                                        : Phrase::tr("%1 found in %2 calls.").arg(found.size(), calls)};
    if (coverage.isKnown)
        parts += describe(coverage) + ".";
    if (!against.isEmpty())
        parts += Phrase::tr("Compared with %1.").arg(inertLine(against, 80));
    if (!uncalled.isEmpty())
        parts += Phrase::tr("No fitting arguments for: %1.").arg(inertLine(uncalled.join(", "), 200));
    if (wasStopped)
        parts += Phrase::tr("Stopped early.");
    return Phrase::joined(parts, " ");
}

QJsonObject Exploration::toJson(Form form) const
{
    QJsonObject object{{"calls", calls},
                       {"search_ms", static_cast<qint64>(searchTime.count())},
                       {"coverage", form == Form::Whole ? coverage.toJson() : coverage.toSummaryJson()},
                       {"found", jsonArray(found, discoveryJson)},
                       {"reaching", jsonArray(reaching, reachingJson)},
                       {"uncalled", QJsonArray::fromStringList(uncalled)},
                       {"stopped", wasStopped}};
    if (form == Form::Whole)
        addAll(object, {{"request", request.toJson()},
                        {"against", against},
                        {"examples", examples},
                        {"refusal", refusal.toJson()}});
    else
        addAll(object, {{"summary", summary().english()}, {"program_sha256", request.program.sha256()}});
    return object;
}

Expected<Exploration> Exploration::fromJson(const QJsonObject& object)
{
    const auto reachingFrom = [](const QJsonObject& each) {
        return std::pair(caseIn(each), listFrom(each["reached"], placeIn));
    };
    return RunRequest::fromJson(object["request"].toObject()).map([&](const RunRequest& request) {
        return Exploration{request,
                           object["against"].toString(),
                           object["calls"].toInteger(),
                           Milliseconds(object["search_ms"].toInteger()),
                           Coverage::fromJson(object["coverage"]),
                           listFrom(object["found"], discoveryFrom),
                           listFrom(object["reaching"], reachingFrom),
                           object["uncalled"].toVariant().toStringList(),
                           object["stopped"].toBool(),
                           object["examples"].toString(),
                           Phrase::fromJson(object["refusal"])};
    });
}

} // namespace arifos

#include "engine/base/tr.h"
#include "engine/review/reasons_found.h"

namespace arifos {
namespace {

Reason reasonOf(const Hazard& hazard)
{
    using enum Reason::Kind;
    // In the order of Hazard::Kind.
    const QList<std::pair<Reason::Kind, QString>> all{
        {DeniedInRehearsal, Tr::tr("It can try what the jail denies")},
        {IgnoredFailure, Tr::tr("It carries on after a failure")},
        {SecretSent, Tr::tr("A secret goes too far")},
        {ShellText, Tr::tr("Text from a reply reaches a shell")},
        {RetryForever, Tr::tr("It retries for ever")},
        {FailsInRehearsal, Tr::tr("It fails in a rehearsal")},
        {NoTimeout, Tr::tr("A request has no timeout")},
        {NoStandIn, Tr::tr("Not all of it could be rehearsed")}};
    const auto& [kind, title] = all.at(static_cast<qsizetype>(hazard.kind));
    return {kind, hazard.message, hazard.place, {}, title};
}

std::optional<Place> firstMadeUp(const QList<Act>& acts)
{
    const auto found = std::find_if(acts.begin(), acts.end(), std::mem_fn(&Act::isMadeUp));
    return found == acts.end() ? std::nullopt : std::optional(found->place);
}

} // namespace

QList<Reason> findInRehearsal(const Observed& observed)
{
    QList<Reason> reasons;
    const auto rehearsal = observed.review.currentRehearsal();
    for (const Hazard& hazard : rehearsal ? rehearsal->found : QList<Hazard>())
        reasons += reasonOf(hazard);
    if (rehearsal && rehearsal->isUnfinished)
        reasons += {Reason::Kind::NoStandIn,
                    Phrase::tr("The rehearsal had more worlds to try than runs or time."),
                    {},
                    {},
                    Tr::tr("Not all of it could be rehearsed")};

    std::optional<Place> place = observed.traces.onlyRehearsed;
    for (const SharedRecord& record : observed.records) {
        if (record->request.trial.world.isMadeUp())
            place = firstMadeUp(record->trace.transcript.acts).value_or(place.value_or(Place()));
    }
    if (place)
        reasons += {Reason::Kind::MadeUp,
                    Phrase::tr("This has run only against made-up replies."),
                    *place,
                    {},
                    Tr::tr("OK, but only against made-up replies")};
    return reasons;
}

} // namespace arifos

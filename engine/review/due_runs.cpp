#include "engine/review/due_runs.h"

#include "engine/review/compared_tests.h"
#include "engine/review/tracing.h"
#include "engine/review/typed.h"

namespace arifos {
namespace {

/// So many, and not a time, so that each front end makes the same calls on any machine.
constexpr qsizetype kRoundsOfASearch = 2;
constexpr int kTimeoutsForMutants = 4;

bool isLacking(const SharedRecord& record)
{
    // An earlier release watched less.
    return !record || !isAboutTheProgram(record->verdict) ||
           (record->trace.coverage.isKnown && !record->trace.coverage.parts);
}

bool lacksRun(const Review& review)
{
    const SharedRecord tests = review.currentTests();
    const bool hasNoTest = tests && tests->passed() && tests->trace.tests.isEmpty();
    // Each case is a run of the program.
    return isLacking(review.currentRun()) && review.cases().isEmpty() &&
           review.program().project() == nullptr && (review.scope >= Scope::Runs || hasNoTest);
}

bool lacksTrace(const Review& review, const SharedRecord& judged)
{
    const SharedRecord traced = review.traceOf(judged);
    return judged->request.task == Task::Run && canBeTraced(*judged) &&
           (isLacking(traced) || !traced->trace.assertions);
}

bool lacksSearch(const Review& review)
{
    const auto last = review.currentExploration();
    return review.scope == Scope::Everything && review.program().project() == nullptr &&
           (!last || last->wasStopped || last->examples != examplesIn(review.cases()));
}

bool lacksMutation(const Review& review)
{
    const auto last = review.currentMutation();
    const Files& sources = review.program().modules();
    const bool hasCode = review.program().project() == nullptr ||
                         !std::all_of(sources.keyBegin(), sources.keyEnd(), isTestFile);
    return review.scope == Scope::Everything && (!last || last->wasStopped) && hasCode &&
           !review.judges().isEmpty();
}

/// With what the program needs to get as far as a call.
RunRequest startingRequest(const Review& review)
{
    const SharedRecord run = review.currentRun();
    const bool hasInput = run && run->request.trial.givesInput() && !run->inputWasCut;
    Case trial = hasInput ? run->request.trial : review.cases().value(0);
    trial.world = trial.world.isMadeUp() ? World() : trial.world;
    return review.requestFor(trial);
}

Case startOfFirstScene(const Rehearsal& rehearsal)
{
    const Case trial = rehearsal.scenes.isEmpty() ? rehearsal.request.trial : rehearsal.scenes.first().trial;
    return {.input = trial.input, .arguments = trial.arguments, .files = trial.files, .world = trial.world};
}

DueRun briefSearch(const Review& review)
{
    const RunRequest request = startingRequest(review);
    return {Purpose::Explore,
            request,
            {},
            SearchRequest{
                .request = request, .cases = review.cases(), .maxRounds = kRoundsOfASearch, .isBrief = true}};
}

} // namespace

bool DueRun::isSameWork(const DueRun& other) const
{
    const auto judgesOf = [](const DueRun& run) {
        return run.mutation ? run.mutation->judges : QList<SharedRecord>();
    };
    return purpose == other.purpose && judged == other.judged && judgesOf(*this) == judgesOf(other) &&
           request.trial.runsLike(other.request.trial) && request.program.runsLike(other.request.program) &&
           runsLike(request.policy, other.request.policy);
}

bool holdsTooMuch(const Review& review)
{
    const Round& round = review.round();
    qint64 held = 0;
    for (const SharedRecord& record : round.results + round.traces.values()) {
        if (record && record->request.program.runsLike(round.program))
            held += record->out.size() + record->err.size() + sizeOf(contentsOf(record->changes));
    }
    return held > kMaxHeld.count;
}

QList<DueRun> dueRuns(const Review& review)
{
    QList<DueRun> due;
    if (review.scope == Scope::OneRun || holdsTooMuch(review))
        return due;
    const auto rehearsal = review.currentRehearsal();
    const bool isChange = review.program().project() != nullptr;
    if (review.policy.standIns && !isChange && review.scope == Scope::Everything &&
        (!rehearsal || rehearsal->wasStopped))
        due += {Purpose::Rehearse, startingRequest(review)};
    else if (lacksRun(review))
        due += {Purpose::Run, review.requestFor(rehearsal ? startOfFirstScene(*rehearsal) : Case())};
    // Only the guest knows for sure whether there are tests.
    const ComparedTests compared = isChange ? compareTests(review) : ComparedTests();
    if (!isChange && isLacking(review.currentTests()))
        due += {Purpose::Tests, review.testRequest()};
    for (const RunRequest& request : compared.due)
        due += {Purpose::Tests, request};
    for (const DroppedTests& dropped : review.droppedTests()) {
        if (!review.currentRunOf(dropped))
            due += {Purpose::Tests, review.testRequest(dropped.trial)};
    }
    for (qsizetype index = 0; index < review.cases().size(); ++index) {
        if (isLacking(review.currentResult(index)))
            due += {Purpose::Case, review.caseRequest(review.cases()[index])};
    }
    bool hasFailed = false;
    for (const SharedRecord& judged : review.currentRecords()) {
        hasFailed |= isChange && judged->request.task == Task::Test ? !compared.holds() : !judged->passed();
        if (const auto request = lacksTrace(review, judged) ? tracedRequest(*judged) : std::nullopt)
            due += {Purpose::Trace, *request, judged};
    }
    if (const auto request = dueTypeCheck(review))
        due += {Purpose::Types, *request};
    // A search costs most, and has nothing to add to a failure.
    // Neither search knows what a world would have to hold for its calls.
    if (!due.isEmpty() || hasFailed || (rehearsal && !rehearsal->acts().isEmpty()))
        return due;
    if (lacksMutation(review))
        due += {Purpose::Mutate, review.requestFor({}), {}, {}, mutationRequest(review)};
    if (lacksSearch(review))
        due += briefSearch(review);
    return due;
}

MutationRequest mutationRequest(const Review& review)
{
    Milliseconds budget = kTimeoutsForMutants * std::max(review.policy.timeout, Policy().timeout);
    // A project's time limit is meant for the slowest of suites.
    if (const SharedRecord tests = review.currentTests(); tests && review.program().project() != nullptr)
        budget =
            std::min(budget, std::chrono::seconds(30) + 20 * std::chrono::ceil<Milliseconds>(tests->wall));
    MutationRequest request{startingRequest(review), review.judges(), review.cases(), budget};
    const auto& last = review.round().mutation;
    // A survivor is known by its quote, which a very long line cuts short.
    const auto isUnclear = [](const Survivor& each) { return each.original == each.replacement; };
    const bool isWhole = last && !last->wasStopped && !last->isUnfinished && last->untried == 0 &&
                         std::none_of(last->survived.begin(), last->survived.end(), isUnclear);
    for (qsizetype count = 1; isWhole && count < request.judges.size(); ++count) {
        if (basisOf(request.judges.first(count)) == last->basis)
            std::tie(request.earlier, request.earlierJudges) = std::pair(last, count);
    }
    return request;
}

bool isStillWanted(const DueRun& run, const Review& review)
{
    const QList<Case>& cases = review.cases();
    if (!run.request.program.mixed({}).runsLike(review.program()))
        return false;
    switch (run.purpose) {
    case Purpose::Tests:
        return runsLike(run.request.policy, review.testRequest().policy);
    case Purpose::Trace:
        return run.judged == review.currentRun() ||
               (runsLike(run.judged->policy(), review.policy) && review.round().results.contains(run.judged));
    case Purpose::Case:
        if (std::none_of(cases.begin(), cases.end(),
                         [&](auto& each) { return each.runsLike(run.request.trial); }))
            return false;
        break;
    case Purpose::Explore:
        if (run.search && run.search->isBrief && examplesIn(run.search->cases) != examplesIn(cases))
            return false;
        break;
    case Purpose::Mutate:
        return run.mutation && run.mutation->judges == review.judges();
    case Purpose::Types:
        return true;
    case Purpose::Run:
    case Purpose::Rehearse:
        break;
    }
    return runsLike(run.request.policy, review.policy);
}

bool addResult(Review& review, const DueRun& run, const SharedRecord& record)
{
    switch (run.purpose) {
    case Purpose::Run:
        review.addRun(record, run.request.policy != review.policy &&
                                  run.request.policy == withTimeToType(review.policy));
        return true;
    case Purpose::Tests:
        review.addTests(record);
        // A run with old files in it is not one of the program that its hash names.
        if (record->request.program.mix() != Project::Mix())
            return false;
        // Most programs have no test, and looking for one is no event.
        return !record->trace.tests.isEmpty() || record->verdict == Verdict::Violation ||
               review.currentRecords().contains(record);
    case Purpose::Case:
        review.addCaseResult(record);
        return true;
    case Purpose::Trace:
        if (record->verdict != Verdict::Stopped)
            review.addTrace(run.judged->id, record);
        return isDeniedOnlyWhenWatched(*run.judged, *record);
    case Purpose::Types:
        review.addTypes(record);
        break;
    case Purpose::Explore:
    case Purpose::Mutate:
    case Purpose::Rehearse:
        break;
    }
    return false;
}

} // namespace arifos

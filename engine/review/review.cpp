#include "engine/review/review.h"

#include "engine/intake/written_tests.h"
#include "engine/review/tracing.h"

namespace arifos {

Policy withTimeToType(Policy policy)
{
    policy.timeout = std::max<Milliseconds>(policy.timeout, std::chrono::minutes(5));
    return policy;
}

IntakeNotes Round::notes() const
{
    return program.text() == takenText ? intake : IntakeNotes{.leftOut = intake.leftOut};
}

Review::Review(Program program, const QString& name) : m_rounds{Round{std::move(program), name}} {}

Review Review::of(const RunRecord& record)
{
    Review review;
    review.policy = record.policy();
    review.scope = Scope::OneRun;
    review.beginRound(record.request.program, {}, record.request.intake);
    review.addRun(std::make_shared<RunRecord>(record));
    return review;
}

void Review::addCase(const Case& trial)
{
    m_cases += trial;
    for (Round& each : m_rounds)
        each.results.emplaceBack();
}

void Review::removeCase(qsizetype index)
{
    m_cases.removeAt(index);
    for (Round& each : m_rounds)
        each.results.removeAt(index);
}

RunRequest Review::requestFor(const Case& trial) const
{
    return {.program = program(), .trial = trial, .policy = policy, .intake = round().notes()};
}

RunRequest Review::caseRequest(const Case& trial) const
{
    RunRequest request = requestFor(trial);
    request.hasTestLibrary = wantsTestLibrary(program());
    return request;
}

RunRequest Review::testRequest(const Case& added) const
{
    return {.program = program(),
            .trial = added,
            .policy = withRoomForTests(policy, program()),
            .task = Task::Test,
            .intake = round().notes()};
}

RunRequest Review::mixedRequest(Project::Mix mix) const
{
    RunRequest request = testRequest();
    if (program().project() != nullptr && program().project()->reduced(mix) != Project::Mix())
        request.program = program().mixed(mix);
    return request;
}

Round& Review::roundOf(const RunRequest& request)
{
    const Program program =
        request.program.mix() == Project::Mix() ? request.program : request.program.mixed({});
    const auto ran = [&](const Round& each) { return each.program.runsLike(program); };
    const auto latest = std::find_if(m_rounds.rbegin(), m_rounds.rend(), ran);
    return ran(round()) || latest == m_rounds.rend() ? m_rounds[m_index] : *latest;
}

void Review::addRun(const SharedRecord& record, bool withTimeToType)
{
    Round& ran = roundOf(record->request);
    ran.run = record;
    ran.typedRun = withTimeToType;
}

void Review::addCaseResult(const SharedRecord& record)
{
    Round& ran = roundOf(record->request);
    for (qsizetype index = 0; index < m_cases.size(); ++index) {
        // Stopping a second run must not wipe out what the first one showed.
        if (m_cases.at(index).runsLike(record->request.trial) &&
            (record->verdict != Verdict::Stopped || !ran.results.at(index)))
            ran.results[index] = record;
    }
}

void Review::addTests(const SharedRecord& record)
{
    Round& ran = roundOf(record->request);
    if (const Project::Mix mix = record->request.program.mix(); mix != Project::Mix()) {
        ran.mixedTests.removeIf([&](const SharedRecord& each) { return each->request.program.mix() == mix; });
        ran.mixedTests += record;
    } else if (record->request.caseStart()) {
        ran.earlierTests.removeIf([&](const SharedRecord& each) {
            return each->request.trial == record->request.trial ||
                   !each->request.program.runsLike(ran.program) ||
                   std::none_of(m_dropped.cbegin(), m_dropped.cend(),
                                [&](auto& dropped) { return dropped.trial == each->request.trial; });
        });
        ran.earlierTests += record;
    } else if (record->verdict != Verdict::Stopped || !ran.tests) {
        ran.tests = record;
    }
}

void Review::addTypes(const SharedRecord& record)
{
    Round& checked = roundOf(record->request);
    (record->request.program.mix() == Project::Mix() ? checked.types : checked.oldTypes) = record;
}

SharedRecord Review::currentTypes() const
{
    return round().types && round().types->request.program.runsLike(program()) ? round().types : nullptr;
}

SharedRecord Review::currentRunOf(const DroppedTests& dropped) const
{
    for (const SharedRecord& record : round().earlierTests) {
        if (record->request.trial == dropped.trial && isAboutTheProgram(record->verdict) &&
            stalenessOf(record->request, withRoomForTests(policy, program())) == Staleness::Current)
            return record;
    }
    return nullptr;
}

void Review::addTrace(const QString& judgedId, const SharedRecord& traced)
{
    for (Round& each : m_rounds) {
        QHash<QString, SharedRecord> kept;
        for (const SharedRecord& judged : QList{each.run} + each.results) {
            if (const SharedRecord trace = judged && judged->id == judgedId ? traced
                                           : judged                         ? each.traces.value(judged->id)
                                                                            : nullptr)
                kept.insert(judged->id, trace);
        }
        each.traces = kept;
    }
}

SharedRecord Review::traceOf(const SharedRecord& judged) const
{
    return judged && judged->request.task != Task::Test ? round().traces.value(judged->id) : judged;
}

SharedRecord Review::currentTests(Project::Mix mix) const
{
    if (mix != Project::Mix() && program().project()->reduced(mix) != Project::Mix()) {
        const RunRequest request = mixedRequest(mix);
        for (const SharedRecord& record : round().mixedTests) {
            if (record->request.program.runsLike(request.program) &&
                runsLike(record->policy(), request.policy))
                return record;
        }
        return nullptr;
    }
    const SharedRecord& tests = round().tests;
    return tests && stalenessOf(tests->request, withRoomForTests(policy, program())) == Staleness::Current
               ? tests
               : nullptr;
}

void Review::addExploration(const Exploration& exploration)
{
    auto& latest = roundOf(exploration.request).exploration;
    const bool isOfTheSame = latest && latest->request.program.runsLike(exploration.request.program) &&
                             runsLike(latest->request.policy, exploration.request.policy);
    latest =
        std::make_shared<Exploration>(isOfTheSame ? exploration.keeping(latest->failures()) : exploration);
}

std::shared_ptr<const Exploration> Review::currentExploration() const
{
    const auto& exploration = round().exploration;
    return exploration && stalenessOf(exploration->request, policy) == Staleness::Current ? exploration
                                                                                          : nullptr;
}

void Review::addMutation(const Mutation& mutation)
{
    roundOf(mutation.request).mutation = std::make_shared<Mutation>(mutation);
}

std::shared_ptr<const Mutation> Review::currentMutation() const
{
    const auto& mutation = round().mutation;
    return mutation && mutation->basis == basisOf(judges()) ? mutation : nullptr;
}

void Review::addRehearsal(const Rehearsal& rehearsal)
{
    Round& ran = roundOf(rehearsal.request);
    ran.rehearsal = std::make_shared<Rehearsal>(rehearsal);
    ran.run.reset();
}

std::shared_ptr<const Rehearsal> Review::currentRehearsal() const
{
    const auto& rehearsal = round().rehearsal;
    return rehearsal && stalenessOf(rehearsal->request, policy) == Staleness::Current ? rehearsal : nullptr;
}

QList<SharedRecord> Review::judges() const
{
    QList<SharedRecord> records;
    if (const SharedRecord tests = currentTests();
        tests &&
        (tests->verdict == Verdict::Ok || (program().project() != nullptr && tests->trace.testsEnded)) &&
        std::any_of(tests->trace.tests.begin(), tests->trace.tests.end(), std::mem_fn(&TestResult::passed)))
        records += tests;
    if (const SharedRecord run = currentRun(), traced = traceOf(run);
        traced && run->passed() && traced->trace.assertions > 0)
        records += run;
    for (qsizetype index = 0; index < m_cases.size(); ++index) {
        if (stateOfCase(index) == CaseState::Passed)
            records += currentResult(index);
    }
    return records;
}

Staleness Review::stalenessOf(const RunRequest& request, const Policy& under) const
{
    if (!request.program.runsLike(program()))
        return Staleness::CodeChanged;
    return runsLike(request.policy, under) ? Staleness::Current : Staleness::PolicyChanged;
}

Staleness Review::stalenessOfRun() const
{
    const Staleness staleness = stalenessOf(round().run->request, policy);
    return staleness == Staleness::PolicyChanged && round().typedRun
               ? stalenessOf(round().run->request, withTimeToType(policy))
               : staleness;
}

Staleness Review::stalenessOfCase(qsizetype index) const
{
    const RunRecord& record = *round().results[index];
    const Staleness staleness = stalenessOf(record.request, policy);
    return staleness == Staleness::Current && !m_cases[index].runsLike(record.request.trial)
               ? Staleness::CaseChanged
               : staleness;
}

SharedRecord Review::currentRun() const
{
    return round().run && stalenessOfRun() == Staleness::Current ? round().run : nullptr;
}

SharedRecord Review::currentResult(qsizetype index) const
{
    const SharedRecord& record = round().results[index];
    return record && stalenessOfCase(index) == Staleness::Current ? record : nullptr;
}

bool Review::testsCount() const
{
    const SharedRecord tests = currentTests();
    if (!tests || !tests->trace.tests.isEmpty() || program().project() != nullptr ||
        tests->verdict == Verdict::Violation)
        return tests != nullptr;
    // Having found no test is no evidence, and a failure before the first is told by the run if that has one.
    const SharedRecord run = currentRun();
    return !tests->passed() && tests->verdict != Verdict::Stopped && (!run || run->passed());
}

bool Review::failsElsewhereToo(const RunRecord& run) const
{
    const bool callsItsTests = std::none_of(run.findings.begin(), run.findings.end(), [](auto& each) {
        return each.rule == Finding::Rule::UncalledTests;
    });
    for (const TestResult& test : currentTests() ? currentTests()->trace.tests : QList<TestResult>()) {
        if (test.state == TestResult::State::Failed && (callsItsTests || test.place == run.errorPlace))
            return true;
    }
    for (qsizetype index = 0; index < m_cases.size(); ++index) {
        if (const SharedRecord result = currentResult(index);
            result && run.ran && (!result->passed() || result->verdict != Verdict::Ok) &&
            result->verdict == run.verdict && result->exitCode == run.exitCode &&
            result->errorPlace == run.errorPlace)
            return true;
    }
    return false;
}

bool Review::runCounts() const
{
    const SharedRecord run = currentRun();
    // Cases take the place of what was made up.
    if (run && !m_cases.isEmpty() && run->verdict != Verdict::Violation &&
        run->request.trial.world.isMadeUp())
        return false;
    if (!run || scope == Scope::OneRun || run->request.trial.givesInput() ||
        run->verdict == Verdict::Violation)
        return run != nullptr;
    if (std::any_of(m_cases.begin(), m_cases.end(), std::mem_fn(&Case::givesInput)))
        return false;
    if (run->passed() || !isAboutTheProgram(run->verdict))
        return run->passed() || m_cases.isEmpty();
    if (failsElsewhereToo(*run))
        return false;
    // A file of definitions and tests need not be a script as well.
    const SharedRecord tests = currentTests();
    const bool isTested = tests ? !tests->trace.tests.isEmpty() : hasTests(program());
    if (run->verdict == Verdict::Rejected)
        return !tests || !isTested;
    return !isTested || !run->ran || !wantsMoreThanARun(program());
}

QList<SharedRecord> Review::currentRecords() const
{
    QList<SharedRecord> records{runCounts() ? currentRun() : nullptr,
                                testsCount() ? currentTests() : nullptr};
    for (qsizetype index = 0; index < m_cases.size(); ++index)
        records += currentResult(index);
    records.removeAll(nullptr);
    // What the program did wrong tells more than a run that was cut short.
    const auto rank = [](const SharedRecord& record) {
        return std::pair(record->passed(), !isAboutTheProgram(record->verdict));
    };
    std::stable_sort(records.begin(), records.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
    return records;
}

CaseState Review::stateOfCase(qsizetype index) const
{
    const SharedRecord record = currentResult(index);
    if (!record || !isAboutTheProgram(record->verdict))
        return CaseState::NotRun;
    if (!record->passed())
        return CaseState::Failed;
    if (m_cases[index].expectsSomething())
        return CaseState::Passed;
    const SharedRecord traced = record->request.caseStart() ? traceOf(record) : nullptr;
    return traced && traced->trace.assertions > 0 ? CaseState::Passed : CaseState::Unchecked;
}

Tally Review::tally() const
{
    QList<CaseState> states;
    for (qsizetype index = 0; index < m_cases.size(); ++index)
        states += stateOfCase(index);
    return {.passed = states.count(CaseState::Passed),
            .failed = states.count(CaseState::Failed),
            .unchecked = states.count(CaseState::Unchecked),
            .notRun = states.count(CaseState::NotRun)};
}

qint64 Review::failedRounds() const
{
    const auto failed = [](const SharedRecord& record) {
        return record && !record->passed() && isAboutTheProgram(record->verdict);
    };
    return std::count_if(m_rounds.begin(), m_rounds.begin() + m_index, [&](const Round& each) {
        return (each.decision && each.decision->choice == Decision::Choice::Reject) || failed(each.run) ||
               failed(each.tests) || std::any_of(each.results.begin(), each.results.end(), failed);
    });
}

RunRecord Review::evidence() const
{
    QList<SharedRecord> records = currentRecords();
    // The tests' run has a policy of its own.
    std::stable_partition(records.begin(), records.end(),
                          [](auto& each) { return each->request.task == Task::Run; });
    RunRecord record = records.isEmpty() ? RunRecord() : *records.constFirst();
    record.request.policy = records.isEmpty() ? policy : record.policy();
    record.request.program = program();
    return record;
}

QList<SharedRecord> Review::allRecords() const
{
    QList<SharedRecord> records;
    for (const Round& each : m_rounds)
        records << each.run << each.results << each.tests << each.earlierTests << each.mixedTests
                << each.types << each.oldTypes << each.traces.values();
    records.removeAll(nullptr);
    return records;
}

Phrase describe(Staleness staleness)
{
    switch (staleness) {
    case Staleness::CodeChanged:
        return Phrase::tr("Stale: the code has changed");
    case Staleness::PolicyChanged:
        return Phrase::tr("Stale: the policy has changed");
    case Staleness::CaseChanged:
        return Phrase::tr("Stale: the case has changed");
    case Staleness::Current:
        break;
    }
    return {};
}

} // namespace arifos

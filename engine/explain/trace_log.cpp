#include "engine/explain/trace_log.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/explain/transcript_log.h"

namespace arifos {
namespace {

constexpr int kMaxValuesOfAStep = 8;

} // namespace

Place TraceLog::placeAt(const GuestLine& line, qsizetype file, qsizetype number) const
{
    return line.number(file) < m_sources.size() ? Place{m_sources[line.number(file)], line.number(number)}
                                                : Place();
}

TraceLog::TraceLog(RunRecord& record, ActivityLog& activity)
    : m_record(record), m_activity(activity), m_trace(record.trace),
      m_sources(record.request.program.sources()), m_project(record.request.program.project()),
      m_maxTests(m_project != nullptr ? kMaxTestsOfAProject : kMaxTests),
      m_answersDue(record.request.calls.count('\n'))
{
    if (record.request.task == Task::Trace)
        m_trace.assertions = 0;
    if (record.request.task == Task::Mutate)
        m_answersDue = 1 + MutantList::kMaxKept;
}

void TraceLog::add(const GuestLine& line)
{
    if ((m_record.policy().standIns && addToTranscript(m_trace.transcript, line, m_sources)) ||
        m_record.request.task == Task::Run)
        return;
    if (m_record.ran)
        addWhileRunning(line);
    else
        addBeforeStart(line);
}

void TraceLog::addBeforeStart(const GuestLine& line)
{
    if (const auto kind = effectKindNamed(line.text(1, 20)); kind && line.is("effect")) {
        addEffect({*kind, line.text(5, 120), placeAt(line, 2, 3), line.number(4)});
    } else if (line.is("statements")) {
        Coverage& coverage = m_trace.coverage;
        for (qsizetype at = 2; at < line.size() && std::ssize(coverage.statements) <= kMaxStatements; ++at)
            coverage.statements.insert(placeAt(line, 1, at));
        coverage.isKnown = true;
    } else if (line.is("part") && m_parts.size() <= kMaxStatements) {
        m_parts += {{placeAt(line, 1, 2), line.number(3), line.number(4), line.number(5), line.text(7, 20),
                     line.text(8, 120), line.number(6)},
                    false};
    } else if (m_record.request.task == Task::Mutate) {
        addMutant(line);
    }
}

void TraceLog::addWhileRunning(const GuestLine& line)
{
    if (line.is("ran")) {
        Coverage& coverage = m_trace.coverage;
        if (const Place place = placeAt(line, 1, 2);
            coverage.statements.contains(place) && coverage.executed.insert(place).second)
            m_reached += place;
    } else if (line.is("ran-part")) {
        if (line.number(1) < m_parts.size())
            m_parts[line.number(1)].second = true;
    } else if (const auto kind = line.is("lapse") ? lapseKindNamed(line.text(1, 20)) : std::nullopt) {
        if (const Lapse lapse{*kind, line.text(4, 200), placeAt(line, 2, 3)};
            m_trace.lapses.size() < kMaxOfAKind && !m_trace.lapses.contains(lapse))
            m_trace.lapses += lapse;
    } else if (line.is("answer")) {
        addAnswer(line);
    } else if (line.is("step")) {
        addStep(line);
    } else if (line.is("action")) {
        if (const auto effect = effectKindNamed(line.text(1, 20)))
            addAction({*effect, line.text(4, 300), placeAt(line, 2, 3)});
    } else if (line.is("caught")) {
        if (const Caught caught{line.text(3, 80), line.text(4, 200), placeAt(line, 1, 2)};
            m_trace.caught.size() < kMaxOfAKind && !m_trace.caught.contains(caught))
            m_trace.caught += caught;
    } else if (line.is("asserted") && m_trace.assertions) {
        ++*m_trace.assertions;
    } else if (line.is("cut")) {
        const QString list = line.text(1, 20);
        (list == "actions"  ? m_trace.actionsWereCut
         : list == "caught" ? m_trace.caughtWereCut
                            : m_trace.stepsWereCut) = true;
    } else if (m_record.request.task == Task::Test) {
        m_trace.testsEnded |= line.is("tests-ended");
        if (line.is("test"))
            addTest(line);
    }
}

void TraceLog::addMutant(const GuestLine& line)
{
    MutantList& list = m_trace.mutants;
    list.isWhole |= line.is("mutants-listed");
    list.total += line.is("mutant") ? 1 : 0;
    const auto range = [&](qsizetype at) { return Mutant::Range(line.number(at), line.number(at + 1)); };
    if (QList<Mutant>& kept = line.is("body") ? list.bodies : list.kept;
        (line.is("body") || line.is("mutant")) && kept.size() < MutantList::kMaxKept)
        kept += {m_sources.value(line.number(1)),
                 range(2),
                 range(4),
                 line.text(8, 100).toUtf8(),
                 range(6),
                 line.number(9) > 0,
                 line.number(10),
                 line.text(11, 100)};
}

void TraceLog::addEffect(const Effect& effect)
{
    // The guest names each once, and only the guest writes now.
    if (++m_effectCounts[effect.kind] <= kMaxOfAKind)
        m_trace.effects += effect;
    else
        ++m_trace.effectsUnlisted;
}

void TraceLog::addAction(const Action& action)
{
    if (m_actionCounts[action.kind] == kMaxOfAKind) {
        m_trace.actionsWereCut = true;
    } else if (!m_trace.actions.contains(action)) {
        ++m_actionCounts[action.kind];
        m_trace.actions += action;
    }
}

void TraceLog::addStep(const GuestLine& line)
{
    m_trace.stepsWereCut |= m_trace.steps.size() == kMaxSteps;
    const auto kind = m_trace.steps.size() < kMaxSteps ? stepKindNamed(line.text(4, 20)) : std::nullopt;
    if (!kind)
        return;
    Step step{*kind, placeAt(line, 1, 2), line.number(3)};
    for (qsizetype at = 5; at + 1 < line.size() && step.values.size() < kMaxValuesOfAStep; at += 2)
        step.values.emplaceBack(line.text(at, 60), line.text(at + 1, 120));
    m_trace.steps += step;
}

void TraceLog::addTest(const GuestLine& line)
{
    using enum TestResult::State;
    TestResult told{testStateNamed(line.text(2, 20)).value_or(Failed), line.text(3, 20),
                    line.text(6, m_project != nullptr ? 500 : 200), line.text(7, 400), placeAt(line, 4, 5)};
    const auto known = m_tests.constFind(line.number(1));
    if (m_project != nullptr) {
        // Most of its files are no sources, so it names them.
        told.place = {line.text(4, 500), line.number(5)};
        told.home = known != m_tests.constEnd() ? m_trace.tests[*known].home : told.place.file;
        // What was denied between two tests is neither's.
        if (const auto denial = m_activity.takeDenial(); denial && told.state > Running) {
            // A test may well expect that it cannot write somewhere.
            told.state = told.passed() && denial->kind == Denial::Kind::Write ? Passed : Unsupported;
            told.message = "it " + denial->detail.english();
            told.wasDenied = true;
        }
    }
    if (known != m_tests.constEnd()) {
        if (TestResult& test = m_trace.tests[*known]; told.state > test.state)
            test = told;
    } else if (m_tests.size() < m_maxTests) {
        m_tests.insert(line.number(1), m_trace.tests.size());
        m_trace.tests += told;
    } else {
        m_hasTooManyTests = true;
    }
}

void TraceLog::addAnswer(const GuestLine& line)
{
    constexpr std::array kKinds{"value", "exception", "memory", "slow", "skipped"};
    if (m_trace.answers.size() < m_answersDue)
        m_trace.answers +=
            {enumNamed<Answer::Kind>(kKinds, line.text(1, 20)).value_or(Answer::Kind::Skipped),
             line.text(4, 400), placeAt(line, 2, 3), std::exchange(m_reached, {}), m_activity.takeDenial()};
}

void TraceLog::keepToTheChange()
{
    Coverage& coverage = m_trace.coverage;
    std::set<Place> changed;
    for (const ChangedFile& file : m_project->files) {
        for (const int line : file.lines) {
            if (const auto next = coverage.statements.upper_bound({file.path, line});
                next != coverage.statements.begin() && std::prev(next)->file == file.path)
                changed.insert(*std::prev(next));
        }
    }
    std::erase_if(coverage.executed, [&](const Place& place) { return !changed.contains(place); });
    coverage.statements = changed;
    if (coverage.parts)
        std::erase_if(*coverage.parts, [&](const auto& each) {
            return !changed.contains({each.first.place.file, each.first.statement});
        });
    m_trace.effects.removeIf([&](const Effect& effect) {
        return !changed.contains({effect.place.file, effect.statement}) &&
               !m_project->changes(effect.place.line, effect.place.file);
    });
    m_trace.caught.removeIf([&](const Caught& error) { return !changed.contains(error.place); });
    m_trace.lapses.removeIf([&](const Lapse& lapse) { return !changed.contains(lapse.place); });
}

void TraceLog::finish()
{
    using enum TestResult::State;
    // Of a part of the statements, "all ran" would be no true claim.
    if (std::max<qsizetype>(std::ssize(m_trace.coverage.statements), m_parts.size()) > kMaxStatements ||
        !m_record.ran)
        m_trace.coverage = {};
    if (m_trace.coverage.isKnown)
        m_trace.coverage.parts.emplace(m_parts.cbegin(), m_parts.cend());
    if (m_project != nullptr)
        keepToTheChange();
    if (m_hasTooManyTests)
        m_trace.tests +=
            {Unsupported, "function", "…", QString("There are more than %1 tests.").arg(m_maxTests)};
    for (TestResult& test : m_trace.tests) {
        // A stop is no fault of the test that it meets.
        if (test.state == Running && !isAboutTheProgram(m_record.verdict))
            test.state = Found;
        if (test.state == Running)
            test = {Failed,     test.origin, test.name, "Did not finish. " + m_record.summary.english(),
                    test.place, test.home};
        else if (test.state == Found)
            test.message = "The run ended before it.";
    }
    std::stable_sort(m_trace.effects.begin(), m_trace.effects.end(),
                     [](auto& a, auto& b) { return a.place < b.place; });
}

} // namespace arifos

#include "engine/supervisor/trace_log.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

namespace arifos {
namespace {

constexpr int kMostValuesOfAStep = 8;

template <class Item>
void addOnce(QList<Item>& items, const Item& item)
{
    if (items.size() < TraceLog::kMostOfAKind && !items.contains(item))
        items += item;
}

} // namespace

class TraceLog::Fields {
public:
    Fields(const guest::Remark& remark, const QStringList& sources)
        : m_fields(remark.fields), m_sources(sources)
    {
    }

    [[nodiscard]] bool is(const char* word) const { return m_fields.first() == word; }
    [[nodiscard]] qsizetype size() const { return m_fields.size(); }
    [[nodiscard]] int number(qsizetype at) const { return std::max(m_fields.value(at).toInt(), 0); }
    [[nodiscard]] QString text(qsizetype at, qsizetype longest) const
    {
        return inertLine(decodeUtf8(m_fields.value(at)), longest);
    }
    [[nodiscard]] Place place(qsizetype file, qsizetype line) const
    {
        return number(file) < m_sources.size() ? Place{m_sources[number(file)], number(line)} : Place();
    }

private:
    const QList<QByteArray>& m_fields;
    const QStringList& m_sources;
};

TraceLog::TraceLog(RunRecord& record, ActivityLog& activity)
    : m_record(record), m_activity(activity), m_trace(record.trace),
      m_sources(record.request.program.sources()), m_answersDue(record.request.calls.count('\n'))
{
}

void TraceLog::add(const guest::Remark& remark)
{
    if (m_record.request.task == Task::Run)
        return;
    if (const Fields fields(remark, m_sources); m_record.ran)
        addWhileRunning(fields);
    else
        addBeforeStart(fields);
}

void TraceLog::addBeforeStart(const Fields& fields)
{
    if (const auto kind = effectKindNamed(fields.text(1, 20)); kind && fields.is("effect")) {
        addOnce(m_trace.effects, {*kind, fields.text(5, 120), fields.place(2, 3), fields.number(4)});
    } else if (fields.is("statements")) {
        Coverage& coverage = m_trace.coverage;
        for (qsizetype at = 2; at < fields.size() && std::ssize(coverage.statements) <= kMostStatements; ++at)
            coverage.statements.insert(fields.place(1, at));
        coverage.isKnown = true;
    }
}

void TraceLog::addWhileRunning(const Fields& fields)
{
    if (fields.is("ran")) {
        Coverage& coverage = m_trace.coverage;
        if (const Place place = fields.place(1, 2);
            coverage.statements.contains(place) && coverage.executed.insert(place).second)
            m_reached += place;
    } else if (fields.is("answer")) {
        addAnswer(fields);
    } else if (fields.is("step")) {
        addStep(fields);
    } else if (fields.is("action")) {
        if (const auto kind = effectKindNamed(fields.text(1, 20)))
            addOnce(m_trace.actions, {*kind, fields.text(4, 300), fields.place(2, 3)});
    } else if (fields.is("caught")) {
        addOnce(m_trace.caught, {fields.text(3, 80), fields.text(4, 200), fields.place(1, 2)});
    } else if (fields.is("cut")) {
        m_trace.stepsWereCut = true;
    } else if (m_record.request.task == Task::Test) {
        m_trace.testsEnded |= fields.is("tests-ended");
        if (fields.is("test"))
            addTest(fields);
    }
}

void TraceLog::addStep(const Fields& fields)
{
    m_trace.stepsWereCut |= m_trace.steps.size() == kMostSteps;
    const auto kind = m_trace.steps.size() < kMostSteps ? stepKindNamed(fields.text(4, 20)) : std::nullopt;
    if (!kind)
        return;
    Step step{*kind, fields.place(1, 2), fields.number(3)};
    for (qsizetype at = 5; at + 1 < fields.size() && step.values.size() < kMostValuesOfAStep; at += 2)
        step.values.emplaceBack(fields.text(at, 60), fields.text(at + 1, 120));
    m_trace.steps += step;
}

void TraceLog::addTest(const Fields& fields)
{
    const TestResult told{testStateNamed(fields.text(2, 20)).value_or(TestResult::State::Failed),
                          fields.text(3, 20), fields.text(6, 200), fields.text(7, 400), fields.place(4, 5)};
    if (const auto known = m_tests.constFind(fields.number(1)); known != m_tests.constEnd()) {
        if (TestResult& test = m_trace.tests[*known]; told.state > test.state)
            test = told;
    } else if (m_tests.size() < kMostTests) {
        m_tests.insert(fields.number(1), m_trace.tests.size());
        m_trace.tests += told;
    } else {
        m_hasTooManyTests = true;
    }
}

void TraceLog::addAnswer(const Fields& fields)
{
    constexpr std::array kKinds{"value", "exception", "memory", "slow", "skipped"};
    if (m_trace.answers.size() < m_answersDue)
        m_trace.answers +=
            {enumNamed<Answer::Kind>(kKinds, fields.text(1, 20)).value_or(Answer::Kind::Skipped),
             fields.text(4, 400), fields.place(2, 3), std::exchange(m_reached, {}), m_activity.takeDenial()};
}

void TraceLog::finish()
{
    using enum TestResult::State;
    // Of a part of the statements, "all ran" would be no true claim.
    if (std::ssize(m_trace.coverage.statements) > kMostStatements || !m_record.ran)
        m_trace.coverage = {};
    if (m_hasTooManyTests)
        m_trace.tests +=
            {Unsupported, "function", "…", QString("There are more than %1 tests.").arg(kMostTests)};
    for (TestResult& test : m_trace.tests) {
        if (test.state == Running)
            test = {Failed, test.origin, test.name, "Did not finish. " + m_record.summary.english(),
                    test.place};
        else if (test.state == Found)
            test.message = "The run ended before it.";
    }
    std::stable_sort(m_trace.effects.begin(), m_trace.effects.end(),
                     [](auto& a, auto& b) { return a.place < b.place; });
}

} // namespace arifos

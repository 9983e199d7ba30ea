#include "engine/intake/test_transplant.h"
#include "engine/review/review.h"

namespace arifos {
namespace {

/// The runs of `earlier` with old code or old tests that had the very files which `change` needs for its own.
QList<SharedRecord> mixedTestsThatHold(const Round& earlier, const Program& change)
{
    QList<SharedRecord> held;
    const Project* now = change.project();
    for (const SharedRecord& record : earlier.mixedTests) {
        const Program& ran = record->request.program;
        const Project* then = earlier.program.project();
        if (now == nullptr || !now->unchanged || then == nullptr || !then->unchanged ||
            then->folder != now->folder || ran.mixed({}) != earlier.program ||
            &ran.language() != &change.language() || now->reduced(ran.mix()) != ran.mix() ||
            then->tree(ran.mix()) != now->tree(ran.mix()))
            continue;
        RunRecord copy = *record;
        copy.id = newRunId();
        copy.request.program = change.mixed(ran.mix());
        held += std::make_shared<RunRecord>(copy);
    }
    return held;
}

} // namespace

void Review::beginRound(const Program& program, const QString& name, const IntakeNotes& intake)
{
    const QList<SharedRecord> mixedTests = mixedTestsThatHold(m_rounds.constLast(), program);
    if (m_rounds.constLast().program.isBlank())
        m_rounds.removeLast();
    Round& round = m_rounds.emplaceBack();
    round.program = program;
    round.name = name;
    round.intake = intake;
    round.takenText = program.text();
    round.results.resize(m_cases.size());
    round.mixedTests = mixedTests;
    goToRound(m_rounds.size() - 1);
}

Round Review::takeLastRound()
{
    Round last = m_rounds.takeLast();
    goToRound(m_rounds.size() - 1);
    return last;
}

bool Review::forget(const std::function<bool(const Program&)>& isMeant)
{
    QList<Round> kept = m_rounds;
    kept.removeIf([&](const Round& round) { return isMeant(round.program); });
    if (kept.isEmpty())
        return false;
    // An edited round still has the results of its text before, and a later one runs the tests of an earlier.
    const auto drop = [&](SharedRecord& record) {
        record = record && isMeant(record->request.program) ? nullptr : record;
    };
    for (Round& round : kept) {
        drop(round.run);
        drop(round.tests);
        drop(round.types);
        drop(round.oldTypes);
        std::for_each(round.results.begin(), round.results.end(), drop);
        round.traces.removeIf([&](auto trace) { return isMeant((*trace)->request.program); });
        if (round.exploration && isMeant(round.exploration->request.program))
            round.exploration.reset();
        round.earlierTests.clear();
        round.mixedTests.removeIf([&](const SharedRecord& each) { return isMeant(each->request.program); });
        round.copyOf = -1;
    }
    m_rounds = kept;
    goToRound(m_rounds.size() - 1);
    return true;
}

void Review::goToRound(qsizetype index)
{
    m_index = std::clamp<qsizetype>(index, 0, m_rounds.size() - 1);
    findDroppedTests();
}

void Review::completeChanges(const QList<Program>& whole)
{
    for (Round& each : m_rounds)
        each.program = whole.value(whole.indexOf(each.program), each.program);
}

void Review::edit(const Program& program)
{
    if (program == round().program)
        return;
    if (round().decision || m_index + 1 < m_rounds.size()) {
        Round copy = round();
        copy.decision.reset();
        copy.comment.clear();
        copy.copyOf = m_index;
        m_rounds += copy;
        m_index = m_rounds.size() - 1;
    }
    Round& edited = m_rounds.last();
    edited.program = program;

    // An edit that is undone leaves no round behind.
    if (const qsizetype original = edited.copyOf; original >= 0) {
        const Round& before = m_rounds.at(original);
        if (before.program == program && before.run == edited.run && before.results == edited.results &&
            before.tests == edited.tests && edited.comment.isEmpty() &&
            before.exploration == edited.exploration) {
            m_rounds.removeLast();
            m_index = original;
        }
    }
    findDroppedTests();
}

Review Review::untilThisRound() const
{
    Review part = *this;
    part.m_rounds.resize(m_index + 1);
    for (qsizetype index = 0; index < m_index; ++index) {
        const Round& whole = m_rounds[index];
        part.m_rounds[index] = {.program = whole.program,
                                .name = whole.name,
                                .results = QList<SharedRecord>(m_cases.size()),
                                .decision = whole.decision,
                                .comment = whole.comment};
    }
    return part;
}

void Review::findDroppedTests()
{
    const auto testsOf = [this](qsizetype index) {
        Round& each = m_rounds[index];
        if (std::exchange(each.outlined, each.program) != each.program)
            each.writtenTests = outlineTests(each.program);
        return each.writtenTests;
    };
    m_dropped.clear();
    // A change has the tests of its base to answer to.
    if (Round& shown = m_rounds[m_index]; shown.program.project() != nullptr) {
        if (std::exchange(shown.outlined, shown.program) != shown.program)
            shown.survey = surveyChange(shown.program);
        return;
    }
    std::optional<QList<WrittenTest>> kept;
    for (qsizetype index = m_index - 1; index >= 0; --index) {
        const Program earlier = m_rounds.at(index).program;
        QList<WrittenTest> tests = testsOf(index);
        if (tests.isEmpty() || &earlier.language() != &program().language())
            continue;
        if (!kept)
            kept = testsOf(m_index);
        tests.removeIf([&](const WrittenTest& test) {
            return test.isEmpty() ||
                   std::any_of(kept->cbegin(), kept->cend(), [&](auto& each) { return each.covers(test); }) ||
                   m_testsLetGo.contains(test.digest());
        });
        *kept += tests;
        if (!tests.isEmpty())
            m_dropped += {index, tests, {.appended = transplanted(tests, earlier, program())}};
    }
}

void Review::letDroppedTestsGo()
{
    // One may have stood for a weaker form of itself in a round before it.
    for (; !m_dropped.isEmpty(); findDroppedTests()) {
        for (const DroppedTests& dropped : std::as_const(m_dropped)) {
            for (const WrittenTest& test : dropped.tests)
                m_testsLetGo += test.digest();
        }
    }
}

} // namespace arifos

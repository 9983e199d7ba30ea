#include "engine/mutate/mutate.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/mutate/proofs.h"
#include "engine/mutate/undoing.h"

#include <QRegularExpression>

namespace arifos::mutate {
namespace {

using Fate = Jury::Fate;

constexpr qsizetype kLongestQuote = 4096;

class Trial {
public:
    Trial(JailPool& pool, const MutationRequest& request, const StopEvent& stop)
        : m_request(request), m_program(request.request.program), m_jury(pool, request, stop)
    {
    }

    Mutation run()
    {
        m_fates = m_jury.screen(
            [this](const Mutant& mutant) { return m_request.earlier && !earlierSurvivor(mutant); });
        m_proofs.resize(m_fates.size());
        if (!m_isOfChange)
            prove();
        confirmSurvival();

        Mutation outcome{.request = {.program = m_program, .policy = m_request.request.policy},
                         .basis = basisOf(m_request.judges),
                         .survived = m_isOfChange ? needlessPieces() : hollowFunctions()};
        outcome.mutants = m_jury.mutants().total + outcome.survived.size();
        for (const qsizetype number : numbersOf(Fate::Survived)) {
            Survivor& survivor = outcome.survived.emplaceBack(survivorOf(mutantAt(number)));
            survivor.outlivesSuite = m_isOfChange && m_areConfirmed.at(number) != 0;
            if (const auto& proof = m_proofs[number])
                std::tie(survivor.proof, survivor.got, survivor.other) =
                    std::tie(proof->trial, proof->got, proof->other);
        }
        std::stable_sort(outcome.survived.begin(), outcome.survived.end(),
                         [](auto& a, auto& b) { return a.place < b.place; });
        outcome.caught = m_fates.count(Fate::Caught);
        outcome.untried = outcome.mutants - outcome.caught - outcome.survived.size();
        outcome.isUnfinished = !m_jury.mutants().isWhole || m_jury.ranOutOfTime();
        outcome.wasStopped = m_jury.wasStopped();
        return outcome;
    }

private:
    [[nodiscard]] const Mutant& mutantAt(qsizetype number) const { return m_jury.mutants().kept[number]; }

    [[nodiscard]] QList<qsizetype> numbersOf(Fate fate) const
    {
        QList<qsizetype> numbers;
        for (qsizetype number = 0; number < m_fates.size(); ++number) {
            if (m_fates[number] == fate)
                numbers += number;
        }
        return numbers;
    }

    [[nodiscard]] Survivor survivorOf(const Mutant& mutant) const
    {
        const auto [original, replacement] = mutant.linesIn(m_program);
        return {.place = mutant.placeIn(m_program),
                .original = decodeUtf8(original.left(kLongestQuote)),
                .replacement = decodeUtf8(replacement.left(kLongestQuote)),
                .function = mutant.name};
    }

    [[nodiscard]] std::optional<Survivor> earlierSurvivor(const Mutant& mutant) const
    {
        const Survivor now = survivorOf(mutant);
        for (const Survivor& each : m_request.earlier ? m_request.earlier->survived : QList<Survivor>()) {
            if (each.place == now.place && each.replacement == now.replacement)
                return each;
        }
        return std::nullopt;
    }

    /// Whether it was the first gap of its line, and so has survived real runs of the earlier judges.
    [[nodiscard]] bool wasConfirmed(const Mutant& mutant) const
    {
        for (const Survivor& gap : m_request.earlier ? m_request.earlier->gaps() : QList<Survivor>()) {
            if (gap.proof && gap.place == mutant.placeIn(m_program))
                return gap == earlierSurvivor(mutant);
        }
        return false;
    }

    void prove()
    {
        QList<qsizetype> survivors;
        for (const qsizetype number : numbersOf(Fate::Survived)) {
            if (const auto known = earlierSurvivor(mutantAt(number)); known && known->proof)
                m_proofs[number] = Proof{*known->proof, known->got, known->other};
            else
                survivors += number;
        }
        const QList<Case> calls = findDifferingCalls(m_jury, m_request, survivors);
        QList<Case> distinct;
        for (const Case& call : calls) {
            if (call != Case() && !distinct.contains(call))
                distinct += call;
        }
        std::vector<std::optional<Proof>> observed(distinct.size());
        inParallel(distinct.size(),
                   [&](qsizetype at) { observed[at] = observeCall(m_jury, m_request, distinct.at(at)); });
        inParallel(calls.size(), [&](qsizetype at) {
            const qsizetype which = distinct.indexOf(calls[at]);
            if (const std::optional<Proof> seen = which >= 0 ? observed[which] : std::nullopt)
                m_proofs[survivors[at]] = confirmProof(m_jury, m_request, *seen, mutantAt(survivors[at]));
        });
    }

    /// The mutants shared a process. The first gap of each line, which is the one that is shown, has to
    /// survive the real runs too.
    void confirmSurvival()
    {
        std::map<Place, QList<qsizetype>> gapsOfLine;
        for (const qsizetype number : numbersOf(Fate::Survived)) {
            if (m_proofs[number] || m_isOfChange)
                gapsOfLine[mutantAt(number).placeIn(m_program)] += number;
        }
        Fate* const fates = m_fates.data();
        m_areConfirmed.resize(m_fates.size());
        inParallel(std::ssize(gapsOfLine), [&](qsizetype at) {
            for (const qsizetype number : std::next(gapsOfLine.cbegin(), at)->second) {
                const Mutant& mutant = mutantAt(number);
                fates[number] =
                    wasConfirmed(mutant) ? m_jury.fateAmongNewJudges(mutant) : m_jury.fateOf(mutant);
                if (fates[number] == Fate::Survived) {
                    m_areConfirmed[number] = 1;
                    break;
                }
            }
        });
    }

    /// No single call shows what a method does to its object. Where no change to a function is caught, real
    /// runs show whether the tests can do without all of it.
    QList<Survivor> hollowFunctions()
    {
        static const QRegularExpression tidies(
            "(?i)^_*(?:a?close|clean_?up|dispose|shut_?down|a?exit|del|log)_*$");
        QMap<int, bool> isUnguarded;
        for (qsizetype number = 0; number < m_fates.size(); ++number) {
            const int function = mutantAt(number).function;
            isUnguarded[function] = isUnguarded.value(function, true) &&
                                    m_fates.at(number) == Fate::Survived && !m_proofs[number];
        }
        const QList<Mutant>& bodies = m_jury.mutants().bodies;
        QList<int> suspects = isUnguarded.keys(true);
        suspects.removeIf([&](int function) {
            return function >= bodies.size() || bodies[function].name.contains(tidies);
        });
        std::vector<Fate> fates(suspects.size());
        inParallel(suspects.size(),
                   [&](qsizetype at) { fates[at] = m_jury.fateOf(bodies[suspects.at(at)]); });
        QList<Survivor> hollow;
        for (qsizetype at = 0; at < suspects.size(); ++at) {
            if (fates[at] == Fate::Survived)
                hollow += survivorOf(bodies[suspects.at(at)]);
        }
        return hollow;
    }

    /// Those of a change that every test passes without.
    QList<Survivor> needlessPieces()
    {
        std::set<Place> mutated;
        for (const Mutant& mutant : m_jury.mutants().kept)
            mutated.insert(mutant.placeIn(m_program));
        const QList<Mutant> undoings = undoingsOf(m_program, mutated);
        std::vector<Fate> fates(undoings.size());
        inParallel(undoings.size(), [&](qsizetype at) { fates[at] = m_jury.fateOf(undoings[at]); });
        QList<Survivor> needless;
        for (qsizetype at = 0; at < undoings.size(); ++at) {
            if (fates[at] == Fate::Survived)
                needless += {.place = undoings[at].placeIn(m_program),
                             .original = {},
                             .replacement = decodeUtf8(undoings[at].text.left(kLongestQuote)).trimmed(),
                             .outlivesSuite = true};
        }
        return needless;
    }

    const MutationRequest& m_request;
    const Program& m_program;
    /// A project's functions cannot be called without all that surrounds them, so no call proves a gap.
    const bool m_isOfChange = m_program.project() != nullptr;
    Jury m_jury;
    /// All by the mutant's number.
    QList<Fate> m_fates;
    std::vector<std::optional<Proof>> m_proofs;
    std::vector<char> m_areConfirmed;
};

} // namespace
} // namespace arifos::mutate

namespace arifos {

Mutation tryMutants(JailPool& pool, const MutationRequest& request, const StopEvent& stop)
{
    return mutate::Trial(pool, request, stop).run();
}

} // namespace arifos

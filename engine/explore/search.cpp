#include "engine/explore/search.h"

#include "engine/explore/confirming.h"
#include "engine/explore/likeness.h"
#include "engine/explore/mutator.h"
#include "engine/explore/shrinking.h"
#include "engine/explore/targets.h"
#include "engine/intake/written_tests.h"

#include <QSet>
#include <QThread>

namespace arifos::explore {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Calls go into a jail together. An input takes a jail by itself.
constexpr qsizetype kCallsOfFirstRound = 500;
constexpr qsizetype kMaxCallsOfARound = 2000;
constexpr qsizetype kInputsOfARound = 4;
constexpr qsizetype kMaxSuspects = 30;
constexpr qsizetype kMaxKept = 200;
constexpr qsizetype kMaxRemembered = 500'000;
constexpr auto kTimeToShrink = 2s;

struct Call {
    qsizetype target = 0;
    Values arguments;
    /// Its place among the target's guesses; -1 for any other call.
    qsizetype guess = -1;
    qint64 weight = weightOf(arguments);
    Result result = {};
    /// From the other program or, without one, from a second jail.
    Result second = {};
};

class Search {
public:
    Search(JailPool& pool, const SearchRequest& request, const Targets& targets, const StopEvent& stop)
        : m_request(request), m_stop(stop), m_given(targets.all), m_targets(targets.all),
          m_kept(m_targets.size()), m_mutator(request.seed, targets.constants),
          m_subject(pool, request.request, request.isBrief ? stop : StopEvent()),
          m_second(pool,
                   {request.other.value_or(request.request.program), request.request.trial,
                    request.request.policy},
                   StopEvent())
    {
    }

    tl::expected<Exploration, SearchRefusal> run(const SearchObserver& observe)
    {
        const Clock::time_point start = Clock::now();
        const Clock::time_point deadline = start + m_request.budget;
        for (qsizetype round = 0, made = 1;
             made > 0 && !m_stop && round < m_request.maxRounds && (round == 0 || Clock::now() < deadline);
             ++round) {
            made = searchAmong(true, round, deadline, observe);
            made += searchAmong(false, round, deadline, observe);
        }
        m_outcome.searchTime = std::chrono::ceil<Milliseconds>(Clock::now() - start);
        if (const auto refusal = whyNoCalls())
            return tl::unexpected(*refusal);
        shrink();
        return concluded();
    }

private:
    [[nodiscard]] bool isInput(qsizetype target) const { return m_targets[target].callee.isEmpty(); }

    [[nodiscard]] bool isLikeExamples(const Call& call) const
    {
        return !isInput(call.target) && !m_shownByExamples.contains(causeOf(call.result)) &&
               m_given[call.target].guesses.isEmpty() &&
               isLike(call.arguments, call.result.text, m_given[call.target].examples);
    }

    [[nodiscard]] Attempt attemptOf(const Call& call, bool isSecond = false) const
    {
        const Target& target = m_targets[call.target];
        if (isInput(call.target))
            return {{}, QString::fromStdU32String(call.arguments.front().text)};
        return {isSecond ? target.otherCallee.value_or(target.callee) : target.callee,
                sourceOf(call.arguments, m_subject.request().program.language())};
    }

    /// One round, of inputs or of calls. Returns how many there were to make.
    qsizetype searchAmong(bool inputs, qsizetype round, Clock::time_point deadline,
                          const SearchObserver& observe)
    {
        QList<Call> calls = nextCalls(inputs, round);
        // The examples are tried whatever the time.
        make(calls, round == 0 ? std::max(deadline, Clock::now() + 1s) : deadline,
             !m_request.isBrief && (!inputs || round == 0));
        adoptGuesses(calls);
        for (const Call& call : std::as_const(calls)) {
            if (call.result.kind == Result::Kind::Exception &&
                m_given[call.target].examples.contains(call.arguments))
                m_shownByExamples += causeOf(call.result);
        }
        QStringList made;
        for (const Call& call : std::as_const(calls)) {
            if (call.result.kind == Result::Kind::NotMade)
                continue;
            made += Discovery{.trial = m_subject.caseOf(attemptOf(call))}.call();
            learnFrom(call);
        }
        m_outcome.calls += made.size();
        if (observe)
            observe(made);
        return calls.size();
    }

    /// The lightest first, so that the first to reach a statement is small.
    QList<Call> nextCalls(bool inputs, qsizetype round)
    {
        QList<Call> calls;
        const auto add = [&](const Call& call) {
            const Attempt attempt = attemptOf(call);
            const qsizetype before = m_seen.size();
            m_seen += qHashMulti(0, attempt.callee, attempt.arguments);
            if (m_seen.size() > before && !(m_request.isBrief && call.guess < 0 &&
                                            isOutsize(call.arguments, m_targets[call.target].examples)))
                calls += call;
        };
        QList<qsizetype> known;
        for (qsizetype at = 0; at < m_targets.size(); ++at) {
            const Target& target = m_targets.at(at);
            if (isInput(at) != inputs)
                continue;
            for (qsizetype guess = 0; round == 0 && guess < target.guesses.size(); ++guess)
                add({at, target.guesses[guess], guess});
            for (const Values& example : round == 0 ? target.examples : QList<Values>())
                add({at, example});
            if (!target.guesses.isEmpty() || target.examples.isEmpty())
                continue;
            known += at;
            for (const Values& edge :
                 inputs ? edgesOfInput(target.examples.first().front()) : QList<Values>())
                add({at, edge});
        }
        const qsizetype wanted =
            inputs ? kInputsOfARound : std::min(kCallsOfFirstRound * (round + 1), kMaxCallsOfARound);
        for (qsizetype tries = 0; tries < 10 * wanted && calls.size() < wanted && !known.isEmpty(); ++tries) {
            const qsizetype at = known.at(tries % known.size());
            const QList<Values>& examples = m_targets.at(at).examples;
            const QList<Values>& parents =
                m_kept.at(at).isEmpty() || m_mutator.below(2) == 0 ? examples : m_kept.at(at);
            const Values& parent = parents.at(m_mutator.below(parents.size()));
            add({at, m_mutator.mutated(parent, examples)});
        }
        if (m_seen.size() > kMaxRemembered)
            m_seen.clear();
        std::stable_sort(calls.begin(), calls.end(),
                         [&](auto& a, auto& b) { return !inputs && a.weight < b.weight; });
        return calls;
    }

    /// In both programs at once. Without another one, `twice` has a second jail make them, after one call
    /// more, so that state which a call leaves behind shows too.
    void make(QList<Call>& calls, Clock::time_point deadline, bool twice)
    {
        QList<Attempt> own;
        QList<Attempt> second;
        QList<Call*> seconded;
        Call spare;
        for (Call& call : calls) {
            own += attemptOf(call);
            if (m_request.other ? !m_targets[call.target].otherCallee : !twice)
                continue;
            const bool isFirst = std::none_of(seconded.crbegin(), seconded.crend(),
                                              [&](auto each) { return each->target == call.target; });
            if (!m_request.other && !isInput(call.target) && (isFirst || seconded.isEmpty())) {
                second += own.constLast();
                seconded += &spare;
            }
            second += attemptOf(call, true);
            seconded += &call;
        }
        auto seconds =
            std::async(std::launch::async, [&] { return m_second.attempt(second, deadline, m_stop); });
        const QList<Result> results = m_subject.attempt(own, deadline, m_stop);
        const QList<Result> secondResults = seconds.get();
        for (qsizetype at = 0; at < calls.size(); ++at)
            calls[at].result = results[at];
        for (qsizetype at = 0; at < seconded.size(); ++at)
            seconded[at]->second = secondResults[at];
    }

    /// Of each target's guesses, the likeliest that it took becomes its example. What the others did is
    /// forgotten.
    void adoptGuesses(QList<Call>& calls)
    {
        const auto misfit = [](const Call& call) {
            const Result& result = call.result;
            if (result.kind == Result::Kind::Value || call.second.kind == Result::Kind::Value)
                return 0;
            return result.kind == Result::Kind::NotMade || result.text.startsWith("TypeError") ||
                           result.text.startsWith("AttributeError")
                       ? 2
                       : 1;
        };
        QMap<qsizetype, Call> best;
        for (const Call& call : std::as_const(calls)) {
            const auto known = best.constFind(call.target);
            if (call.guess >= 0 && misfit(call) < 2 &&
                (known == best.cend() ||
                 std::pair(misfit(call), call.guess) < std::pair(misfit(*known), known->guess)))
                best.insert(call.target, call);
        }
        for (Call& call : calls) {
            if (call.guess < 0)
                continue;
            if (best.value(call.target).guess == call.guess) {
                m_targets[call.target].examples += call.arguments;
                m_targets[call.target].guesses.clear();
            } else if (call.result.kind != Result::Kind::Denied) {
                call.result = call.second = {};
            }
        }
    }

    [[nodiscard]] QStringList causesOf(const Call& call) const
    {
        const QString target = ' ' + QString::number(call.target);
        QStringList causes;
        if (const QString cause = causeOf(call.result); !cause.isEmpty()) {
            const bool isQuick = call.result.kind == Result::Kind::Exception && cause != "recursion";
            // A call like the examples is a cause of its own, so that shrinking keeps it so.
            if (const bool isLike = isLikeExamples(call);
                isLike || isQuick || !m_request.isBrief || call.result.kind == Result::Kind::Denied)
                causes += (isLike ? "like " : "") + (isQuick ? cause : cause + target);
        }
        if (differ(call.result, call.second)) {
            const bool isOfTime =
                call.result.kind == Result::Kind::Hang || call.second.kind == Result::Kind::Hang;
            if (m_request.other || !isOfTime)
                causes += (isOfTime ? "~ time" : "~ value") + target;
        }
        return causes;
    }

    /// True when it is the lightest so far for any cause.
    bool suspect(const Call& call, bool mayBeNew)
    {
        bool isLighter = false;
        for (const QString& cause : causesOf(call)) {
            const auto known = m_suspects.constFind(cause);
            if (known == m_suspects.cend() ? mayBeNew && m_suspects.size() < kMaxSuspects
                                           : call.weight < known->weight) {
                m_suspects.insert(cause, call);
                isLighter = true;
            }
        }
        return isLighter;
    }

    void learnFrom(const Call& call)
    {
        suspect(call, true);
        const bool endedWell = call.result.kind == Result::Kind::Value;
        if (endedWell && !call.result.reached.isEmpty())
            m_outcome.reaching.emplaceBack(m_subject.caseOf(attemptOf(call)), call.result.reached);
        if ((!call.result.reached.isEmpty() || !call.second.reached.isEmpty()) &&
            m_kept[call.target].size() < kMaxKept)
            m_kept[call.target] += call.arguments;
        // Its functions can be called only once the program itself has had an input that it takes.
        if (endedWell && isInput(call.target) && m_subject.request().trial.input.isEmpty()) {
            m_subject.startWith(attemptOf(call).arguments.toUtf8());
            m_second.startWith(m_subject.request().trial.input);
        }
    }

    void shrink()
    {
        const Clock::time_point deadline = Clock::now() + kTimeToShrink;
        QSet<QString> tried;
        for (bool improved = true; improved && !m_stop && Clock::now() < deadline;) {
            QMap<bool, QList<Call>> lighter;
            for (auto each = m_suspects.cbegin(); each != m_suspects.cend(); ++each) {
                const Attempt attempt = attemptOf(*each);
                const QString key = attempt.callee + '\t' + attempt.arguments;
                const bool ofInput = isInput(each->target);
                for (const Values& arguments :
                     tried.contains(key) ? QList<Values>()
                                         : shrunk(each->arguments).mid(0, ofInput ? 2 * kInputsOfARound : -1))
                    lighter[ofInput] += {each->target, arguments};
                tried += key;
            }
            improved = false;
            for (QList<Call>& calls : lighter) {
                std::stable_sort(calls.begin(), calls.end(),
                                 [](auto& a, auto& b) { return a.weight < b.weight; });
                make(calls, deadline, !m_request.isBrief);
                for (const Call& call : std::as_const(calls))
                    improved |= suspect(call, false);
            }
        }
    }

    [[nodiscard]] std::optional<SearchRefusal> whyNoCalls() const
    {
        if (const auto& record = m_subject.failedStart(); record && m_outcome.calls == 0)
            return SearchRefusal{
                Phrase::tr("The program does not get as far as a call. %1").arg(verdictWithSummary(*record)),
                record->verdict};
        if (const auto& record = m_second.failedStart(); record && m_request.other)
            return SearchRefusal{Phrase::tr("The other program does not get as far as a call. %1")
                                     .arg(verdictWithSummary(*record)),
                                 record->verdict};
        if (m_outcome.calls == 0 && !m_stop)
            return SearchRefusal{
                Phrase::tr("No arguments were found that its functions take. Add a case with a call.")};
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Discovery> confirm(const QString& cause, const Call& call) const
    {
        if (!cause.startsWith('~'))
            return confirmFailure(m_subject, attemptOf(call), isLikeExamples(call));
        if (!m_request.other)
            return confirmUnsteady(m_subject, attemptOf(call));
        // A difference in values is the plainer one, and far quicker to confirm.
        if (cause.startsWith("~ time") && m_suspects.contains(QString(cause).replace("time", "value")))
            return std::nullopt;
        return confirmDifference(m_subject, attemptOf(call), m_second, attemptOf(call, true));
    }

    Exploration concluded()
    {
        QList<Discovery>& found = m_outcome.found;
        // No more at once than there are processors, or a slow call could pass for a hang.
        for (auto next = m_suspects.cbegin(); next != m_suspects.cend();) {
            std::vector<std::future<std::optional<Discovery>>> running;
            for (; next != m_suspects.cend() && std::ssize(running) < QThread::idealThreadCount(); ++next)
                running.push_back(
                    std::async(std::launch::async, [this, next] { return confirm(next.key(), *next); }));
            for (auto& each : running) {
                if (const std::optional<Discovery> discovery = each.get();
                    discovery && !found.contains(*discovery))
                    found += *discovery;
            }
        }
        // One row for each cause.
        found.removeIf([all = found](const Discovery& each) {
            return !each.isLikeExamples && std::any_of(all.begin(), all.end(), [&](const Discovery& other) {
                return other.isLikeExamples && other.kind == each.kind && other.place == each.place &&
                       other.trial.call.section('(', 0, 0) == each.trial.call.section('(', 0, 0);
            });
        });
        const auto rank = [](const Discovery& each) {
            return std::tuple(each.isOnPurpose, each.kind, !each.isLikeExamples, each.call().size());
        };
        std::stable_sort(found.begin(), found.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
        for (const Target& target : std::as_const(m_targets)) {
            if (!target.guesses.isEmpty() || (m_subject.failedStart() && !target.callee.isEmpty()))
                m_outcome.uncalled += target.callee.isEmpty() ? "stdin" : target.callee;
        }
        m_outcome.request = {.program = m_request.request.program, .policy = m_request.request.policy};
        m_outcome.against = m_request.otherName;
        m_outcome.coverage = m_subject.coverage();
        m_outcome.wasStopped = static_cast<bool>(m_stop);
        return m_outcome;
    }

    const SearchRequest& m_request;
    const StopEvent& m_stop;
    /// As the text has them, and as the search has added to their examples.
    QList<Target> m_given;
    QList<Target> m_targets;
    /// For each target, the arguments that reached new statements.
    QList<QList<Values>> m_kept;
    Mutator m_mutator;
    QSet<size_t> m_seen;
    /// The causes of errors that an example itself ends in, as that of a test which expects one.
    QSet<QString> m_shownByExamples;
    Subject m_subject;
    Subject m_second;
    /// The lightest call for each cause. A cause that lies between two results starts with "~".
    QMap<QString, Call> m_suspects;
    Exploration m_outcome;
};

} // namespace
} // namespace arifos::explore

namespace arifos {

tl::expected<Exploration, SearchRefusal> search(JailPool& pool, const SearchRequest& request,
                                                const StopEvent& stop, const SearchObserver& observe)
{
    const Program& program = request.request.program;
    const auto refuse = [](const Phrase& reason) { return tl::unexpected(SearchRefusal{reason}); };
    if (request.other && &request.other->language() != &program.language())
        return refuse(Phrase::tr("The two programs are in different languages."));
    const explore::Targets targets =
        explore::targetsOf(program, request.other, QList{request.request.trial} + request.cases);
    if (targets.all.isEmpty()) {
        RunRequest check = request.request;
        check.task = Task::Check;
        check.hasTestLibrary = wantsTestLibrary(program);
        if (const RunRecord record = pool.run(check); record.verdict != Verdict::Ok)
            return tl::unexpected(SearchRefusal{verdictWithSummary(record), record.verdict});
        return refuse(Phrase::tr(
            "There is nothing to call: no function takes an argument, and the program reads no input."));
    }
    if (request.other &&
        std::none_of(targets.all.begin(), targets.all.end(), [](auto& each) { return each.otherCallee; }))
        return refuse(Phrase::tr("The two programs have no function in common."));
    return explore::Search(pool, request, targets, stop).run(observe);
}

} // namespace arifos

#include "engine/rehearse/rehearse.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/rehearse/hazards.h"
#include "engine/rehearse/inventor.h"
#include "engine/rehearse/secrets.h"
#include "engine/review/tracing.h"

namespace arifos::rehearse {
namespace {

using Clock = std::chrono::steady_clock;

constexpr qsizetype kMaxTriesToSettle = 10;
constexpr qsizetype kMaxVariations = 40;
constexpr qsizetype kVariationsAtOnce = 2;
constexpr qsizetype kMaxFailures = 80;
constexpr qsizetype kLongestOutput = 16384;

/// A run with plain replies, and how its world differs from the usual one.
struct Take {
    QList<Pin> pins;
    RunRecord record;
};

struct Failure {
    qsizetype take;
    Act act;
    Pin pin;
};

Phrase describe(const QList<Pin>& pins)
{
    QList<Phrase> parts;
    for (const Pin& pin : pins)
        parts += pin.sentence();
    return Phrase::joined(parts, ", ");
}

QList<Pin> with(QList<Pin> pins, const Pin& pin)
{
    pins.removeIf([&](const Pin& each) { return each.kind == pin.kind && each.name == pin.name; });
    return pins << pin;
}

class Director {
public:
    Director(JailPool& pool, const RunRequest& request, Milliseconds budget, const StopEvent& stop)
        : m_pool(pool), m_stop(stop), m_deadline(Clock::now() + budget),
          m_inventor(request), m_outcome{request}
    {
    }

    Rehearsal run(std::optional<RunRecord>* blocked)
    {
        const RunRecord first = settled({}, std::nullopt);
        if (first.ran && isAboutTheProgram(first.verdict)) {
            keep({{}, first});
            vary();
            stageTakes();
            while (failEachCall()) {
            }
            tryTextInShells();
        } else if (blocked != nullptr) {
            *blocked = first;
        }
        std::stable_sort(m_outcome.found.begin(), m_outcome.found.end(),
                         [](auto& a, auto& b) { return a.kind < b.kind; });
        m_outcome.wasStopped = m_stop || first.verdict == Verdict::JailFailure;
        return m_outcome;
    }

private:
    bool mayGoOn()
    {
        m_outcome.isUnfinished |= Clock::now() >= m_deadline;
        return !m_stop && Clock::now() < m_deadline;
    }

    [[nodiscard]] RunRecord play(const Case& trial, Task task = Task::Trace) const
    {
        RunRequest request = m_outcome.request;
        request.trial = trial;
        request.policy = withRoomForTrace(request.policy, request.program);
        request.task = task;
        // So that two runs differ only by their worlds.
        request.seed = 1;
        return m_pool.run(request, {.stop = m_stop});
    }

    [[nodiscard]] std::vector<RunRecord> playAll(const QList<Case>& trials) const
    {
        std::vector<RunRecord> records(trials.size());
        inParallel(trials.size(), [&](qsizetype at) {
            if (Clock::now() < m_deadline)
                records[at] = play(trials[at]);
        });
        return records;
    }

    /// Lets the program show what it reads, and replays that as plain data, until it asks for nothing new.
    RunRecord settled(const QList<Pin>& pins, std::optional<RunRecord> replay)
    {
        bool isOpen = true;
        for (qsizetype tries = 0; tries < kMaxTriesToSettle && (tries == 0 || mayGoOn()); ++tries) {
            RunRecord watched = play(m_inventor.trial(pins, isOpen), Task::Invent);
            if (!watched.ran)
                return watched;
            const bool hasLearnt = m_inventor.learn(watched);
            if (hasLearnt)
                replay.reset();
            if (hasLearnt && watched.verdict != Verdict::Ok)
                continue;
            if (!replay)
                replay = play(m_inventor.trial(pins));
            if (m_inventor.learn(*replay))
                replay.reset();
            else if (replay->verdict == Verdict::Ok || (!isOpen && !hasLearnt))
                break;
            isOpen = false;
        }
        return replay ? *replay : play(m_inventor.trial(pins));
    }

    [[nodiscard]] bool reachesMore(const RunRecord& record) const
    {
        Coverage joined = m_outcome.coverage;
        joined.join(record.trace.coverage);
        return joined != m_outcome.coverage;
    }

    [[nodiscard]] bool hasEndedWell() const
    {
        return std::any_of(m_takes.begin(), m_takes.end(),
                           [](auto& each) { return each.record.verdict == Verdict::Ok; });
    }

    void keep(const Take& take)
    {
        m_outcome.coverage.join(take.record.trace.coverage);
        m_takes += take;
    }

    /// The pins of the first take that ran the most of that line.
    [[nodiscard]] QList<Pin> furthestInto(const Place& place) const
    {
        const auto depthOf = [&](const Take& take) {
            const Coverage& coverage = take.record.trace.coverage;
            const auto parts = coverage.parts.value_or(std::map<Part, bool>());
            return std::pair(coverage.executed.contains(place),
                             std::count_if(parts.begin(), parts.end(), [&](auto& each) {
                                 return each.second && each.first.place.file == place.file &&
                                        (each.first.statement == place.line || each.first.place == place);
                             }));
        };
        return std::max_element(m_takes.begin(), m_takes.end(),
                                [&](auto& a, auto& b) { return depthOf(a) < depthOf(b); })
            ->pins;
    }

    /// The next ways to get past what has kept something from running.
    QList<QList<Pin>> nextVariations()
    {
        QList<QList<Pin>> next;
        const auto add = [&](const QList<Pin>& pins) {
            const bool isNew = next.size() < kVariationsAtOnce && !m_tried.contains(pins);
            if (isNew) {
                m_tried += pins;
                next += pins;
            }
            return isNew;
        };
        for (const Pin& pin : hasEndedWell() ? QList<Pin>() : m_inventor.outputsToTry())
            add({pin});
        for (const Condition& condition : m_inventor.script().obstacles(m_outcome.coverage)) {
            const QList<Pin> pins = m_inventor.pinsFor(condition);
            // The first of them that has not been tried.
            std::ignore = std::any_of(pins.begin(), pins.end(), [&](const Pin& pin) {
                return add(with(furthestInto(condition.place), pin));
            });
        }
        for (const Pin& pin :
             m_outcome.coverage.missed().isEmpty() ? QList<Pin>() : m_inventor.argumentsToTry())
            add({pin});
        return next;
    }

    void vary()
    {
        for (QList<QList<Pin>> next;
             m_tried.size() < kMaxVariations && mayGoOn() && !(next = nextVariations()).isEmpty();) {
            QList<Case> trials;
            for (const QList<Pin>& pins : std::as_const(next))
                trials += m_inventor.trial(pins);
            const std::vector<RunRecord> records = playAll(trials);
            for (qsizetype at = 0; at < next.size(); ++at) {
                const RunRecord& record = records[at];
                if (reachesMore(record) || (record.verdict == Verdict::Ok && !hasEndedWell()))
                    keep({next.at(at), settled(next.at(at), record)});
            }
        }
    }

    void note(Hazard hazard)
    {
        hazard.scene = m_outcome.scenes.size() - 1;
        const auto isSame = [&](const Hazard& each) {
            return each.kind == hazard.kind && each.place == hazard.place &&
                   (each.kind != Hazard::Kind::SecretSent || each.message == hazard.message);
        };
        if (std::none_of(m_outcome.found.cbegin(), m_outcome.found.cend(), isSame))
            m_outcome.found += hazard;
    }

    void stage(const RunRecord& record, const Phrase& when, bool isNew, const std::optional<Hazard>& hazard)
    {
        Case trial = record.request.trial;
        trial.ending = ExpectedEnding::of(record.error, record.exitCode.value_or(0));
        trial.ending.error = trial.ending.error.section(':', 0, 0);
        trial.expectedActions = record.trace.transcript.calls();
        m_outcome.scenes +=
            {trial, record.verdict, record.out.left(kLongestOutput), record.trace.transcript.acts,
             when,  isNew};
        m_outcome.coverage.join(record.trace.coverage);
        if (hazard)
            note(*hazard);
        for (const Hazard& each :
             hazardsOfRun(record) + followSecrets(record, m_outcome.secrets, m_firstHosts))
            note(each);
    }

    void stageTakes()
    {
        const auto well = std::find_if(m_takes.begin(), m_takes.end(),
                                       [](auto& each) { return each.record.verdict == Verdict::Ok; });
        if (well != m_takes.end())
            std::rotate(m_takes.begin(), well, well + 1);
        for (const Take& take : std::as_const(m_takes))
            stage(take.record,
                  take.pins.isEmpty() && !m_outcome.scenes.isEmpty() ? Phrase::tr("the replies stay the same")
                                                                     : describe(take.pins),
                  true, m_outcome.scenes.isEmpty() ? errorOfRun(take.record) : std::nullopt);
    }

    /// For the calls that no earlier take has made.
    QList<Failure> failuresToTry()
    {
        QList<Failure> failures;
        for (qsizetype take = 0; take < m_takes.size(); ++take) {
            for (const Act& act : m_takes.at(take).record.trace.transcript.acts) {
                // One line may make all of a program's calls.
                if (!act.isCall() || act.hasFailed || !m_failed.emplace(act.place, patternFor(act)).second)
                    continue;
                for (const Pin& pin : m_inventor.failuresOf(act))
                    failures += {take, act, pin};
            }
        }
        m_outcome.isUnfinished |= failures.size() > m_failuresLeft;
        failures = failures.mid(0, m_failuresLeft);
        m_failuresLeft -= failures.size();
        return failures;
    }

    /// False when there was none left to fail.
    bool failEachCall()
    {
        const QList<Failure> failures = failuresToTry();
        const auto pinsOf = [this](const Failure& each) {
            return with(m_takes.at(each.take).pins, each.pin);
        };
        QList<Case> trials;
        for (const Failure& each : failures)
            trials += m_inventor.trial(pinsOf(each));
        std::vector<RunRecord> records = playAll(trials);
        for (qsizetype at = 0; at < failures.size(); ++at) {
            const Failure& each = failures[at];
            RunRecord& record = records[at];
            // What it does about a failure may take calls of its own, which can fail in their turn.
            m_inventor.learn(record);
            if (record.ran && reachesMore(record) && m_inventor.trial(pinsOf(each)) != trials[at] &&
                mayGoOn())
                record = settled(pinsOf(each), std::nullopt);
            m_outcome.isUnfinished |= !record.ran;
            if (!record.ran || !isAboutTheProgram(record.verdict))
                continue;
            const bool isNew = reachesMore(record);
            stage(record, describe(pinsOf(each)), isNew,
                  hazardOfFailure(m_takes.at(each.take).record, record, each.act.place, each.pin.failure()));
            if (isNew)
                m_takes += {pinsOf(each), record};
        }
        return !failures.isEmpty();
    }

    void tryTextInShells()
    {
        const Fields fields = m_inventor.fields();
        for (auto field = fields.cbegin(); field != fields.cend(); ++field) {
            const auto hasIt = [&](const Take& take) {
                return std::ranges::any_of(shellTextsOf(take.record), [&](const ShellText& each) {
                    return each.text.contains(field->toString(), Qt::CaseInsensitive);
                });
            };
            const auto take =
                field->isString() ? std::find_if(m_takes.cbegin(), m_takes.cend(), hasIt) : m_takes.cend();
            // The second text ends the quotes that a program may have put around the first.
            if (take != m_takes.cend() && !showsShellText(*take, field.key(), kTextForShells))
                showsShellText(*take, field.key(), QString("'%1'").arg(kTextForShells));
        }
    }

    bool showsShellText(const Take& take, const QString& field, const QString& text)
    {
        if (!mayGoOn())
            return false;
        const QList<Pin> pins = with(take.pins, {Pin::Kind::Field, field, text});
        const RunRecord record = play(m_inventor.trial(pins));
        const auto hazard = textInShell(record, field, kTextForShells);
        if (hazard || reachesMore(record))
            stage(record, describe(pins), reachesMore(record), hazard);
        return hazard.has_value();
    }

    JailPool& m_pool;
    const StopEvent& m_stop;
    Clock::time_point m_deadline;
    Inventor m_inventor;
    QList<Take> m_takes;
    QList<QList<Pin>> m_tried;
    std::set<std::pair<Place, QString>> m_failed;
    qsizetype m_failuresLeft = kMaxFailures;
    Rehearsal m_outcome;
    /// Of each secret.
    QMap<QString, QString> m_firstHosts;
};

} // namespace
} // namespace arifos::rehearse

namespace arifos {

Rehearsal rehearseProgram(JailPool& pool, const RunRequest& request, Milliseconds budget,
                          const StopEvent& stop, std::optional<RunRecord>* blocked)
{
    return rehearse::Director(pool, request, budget, stop).run(blocked);
}

} // namespace arifos

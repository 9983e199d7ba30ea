#include "engine/tuning/tuning.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/intake/written_tests.h"
#include "engine/review/naming.h"
#include "engine/review/tracing.h"
#include "engine/running/batch.h"

#include <QThread>

#include <algorithm>

namespace arifos {
namespace {

using namespace std::chrono_literals;

constexpr int kMaxRounds = 24;

/// The trials with their records, in order. Fewer after a stop.
QList<RunRecord> play(JailPool& pool, const QList<Trial>& trials, const Policy& policy, const StopEvent& stop)
{
    QList<RunRecord> records;
    runTrials(pool, trials, policy, stop, [&](qsizetype, const RunRecord& record) { records += record; });
    return records;
}

/// `policy` with each limit that ended one of `records` as high as Fit ever looks.
Policy withRoomFor(const QList<RunRecord>& records, Policy policy)
{
    for (const RunRecord& record : records) {
        if (record.verdict == Verdict::Timeout)
            policy.timeout = std::max<Milliseconds>(policy.timeout, 30s);
        else if (record.verdict == Verdict::MemoryLimit)
            policy.memory = std::max(policy.memory, mebibytes(1024));
        else if (record.verdict == Verdict::TmpLimit)
            policy.tmpSize = std::max(policy.tmpSize, mebibytes(512));
        else if (record.verdict == Verdict::OutputLimit)
            policy.output = std::max(policy.output, mebibytes(64));
    }
    return policy;
}

Trial trialAfter(const SharedRecord& last, const QString& name, const RunRequest& request)
{
    return last && isAboutTheProgram(last->verdict) ? Trial{name, request, last->verdict, last->passed()}
                                                    : Trial{name, request};
}

bool endAlike(const RunRecord& one, const RunRecord& other)
{
    return one.verdict == other.verdict && one.outcome == other.outcome && one.errorPlace == other.errorPlace;
}

/// A quarter more, as a round figure, but never above `ceiling`.
Bytes grown(Bytes size, Bytes ceiling)
{
    const qint64 step = (size >= mebibytes(4) ? mebibytes(1) : kibibytes(4)).count;
    return std::min(Bytes{(size.count + size.count / 4) / step * step + step}, ceiling);
}

/// Twice as long and half a second, because time varies from run to run far more than sizes do.
Milliseconds grown(Microseconds time, Milliseconds ceiling)
{
    return std::min<Milliseconds>((2 * time + 500ms) / 100ms * 100ms, ceiling);
}

/// Peaks are only a start: a limit may count more than the peak shows, such as address space.
Policy atPeaks(const QList<RunRecord>& records, const Policy& roomy)
{
    Usage usage;
    for (const RunRecord& record : records) {
        usage.add(record);
        usage.memory = std::max(usage.memory, record.language().leastMemory);
    }
    Policy tight = roomy;
    tight.timeout = grown(usage.time, roomy.timeout);
    tight.memory = usage.memory;
    tight.tmpSize = std::max(usage.tmp, kibibytes(4));
    tight.output = grown(usage.output, roomy.output);
    return tight;
}

/// The tightest limits, up to those of `roomy`, under which each trial ends as it did in `baseline`.
Expected<Policy> tighten(JailPool& pool, const QList<Trial>& trials, const QList<RunRecord>& baseline,
                         const Policy& roomy, const StopEvent& stop)
{
    Policy tight = atPeaks(baseline, roomy);
    QString lastChange;
    bool hasMargin = false;
    for (int rounds = 0; rounds < kMaxRounds && !stop; ++rounds) {
        const QList<RunRecord> records = play(pool, trials, tight, stop);
        QList<Verdict> changed;
        for (qsizetype index = 0; index < records.size(); ++index) {
            if (endAlike(records[index], baseline[index]))
                continue;
            changed += records[index].verdict;
            lastChange = trials[index].name + ": " + whyFailed(records[index]).local();
        }
        if (changed.isEmpty() && hasMargin && !stop)
            return tight;
        // Where a program catches the error that a limit causes, any limit may be the one.
        const auto blames = [&](Verdict verdict) {
            return changed.contains(verdict) || !std::all_of(changed.cbegin(), changed.cend(), isLimit);
        };
        hasMargin = changed.isEmpty();
        if (blames(Verdict::Timeout))
            tight.timeout = grown(tight.timeout, roomy.timeout);
        if (blames(Verdict::OutputLimit))
            tight.output = grown(tight.output, roomy.output);
        if (hasMargin || blames(Verdict::MemoryLimit))
            tight.memory = grown(tight.memory, roomy.memory);
        if (hasMargin || blames(Verdict::TmpLimit))
            tight.tmpSize = grown(Bytes{tight.tmpSize.count * (hasMargin ? 1 : 2)}, roomy.tmpSize);
    }
    return failure(stop ? Tr::tr("Stopped.") : Tr::tr("No tighter limits were found. %1").arg(lastChange));
}

} // namespace

void Usage::add(const RunRecord& record)
{
    time = std::max(time, record.wall);
    memory = std::max(memory, record.peakMemory);
    wantedMoreMemory |= record.verdict == Verdict::MemoryLimit;
    tmp = std::max(tmp, record.verdict == Verdict::TmpLimit && record.peakTmpEntries <= kMaxTmpEntries
                            ? record.policy().tmpSize
                            : record.peakTmp);
    output = std::max(output, Bytes{record.out.size() + record.err.size()});
}

std::optional<Usage> usageOf(const Review& review)
{
    std::optional<Usage> usage;
    for (const SharedRecord& record : QList{review.round().run} + review.round().results) {
        if (record && record->ran)
            (usage ? *usage : usage.emplace()).add(*record);
    }
    return usage;
}

QList<Trial> trialsOf(const Review& review, const QString& name, const Case& input)
{
    if (review.cases().isEmpty())
        return {trialAfter(review.round().run, name, review.requestFor(input))};
    QList<Trial> trials;
    for (const Case& trial : review.cases())
        trials += trialAfter(review.round().results[trials.size()], labelOf(trial).local(),
                             review.caseRequest(trial));
    return trials;
}

QList<Trial> trialsToReplay(const Review& review, const QString& name, const Case& input)
{
    QList<Trial> trials = trialsOf(review, name, input);
    for (Trial& trial : trials)
        trial.name = review.cases().isEmpty() ? name : name + ": " + trial.name;
    if (hasTests(review.program()))
        trials += trialAfter(review.round().tests, Tr::tr("%1: its tests").arg(name), review.testRequest());
    return trials;
}

void runTrials(JailPool& pool, const QList<Trial>& trials, const std::optional<Policy>& policy,
               const StopEvent& stop, const TrialObserver& observe)
{
    qsizetype taken = 0;
    const auto next = [&] {
        if (taken == trials.size())
            return BatchJob();
        RunRequest request = trials[taken].request;
        if (policy)
            request.policy = policyFor(request, *policy);
        return runJob(pool, request, stop,
                      [&observe, index = taken++](const RunRecord& record) { observe(index, record); });
    };
    runBatch(next, std::clamp(static_cast<int>(trials.size()), 1, QThread::idealThreadCount()), stop);
}

Expected<Fit> fitLimits(JailPool& pool, const QList<Trial>& trials, const Policy& policy,
                        const StopEvent& stop)
{
    Policy roomy = policy;
    QList<RunRecord> records = play(pool, trials, roomy, stop);
    // Room under one limit can show that another is in the way.
    while (!stop && withRoomFor(records, roomy) != roomy) {
        roomy = withRoomFor(records, roomy);
        records = play(pool, trials, roomy, stop);
    }
    if (stop)
        return failure(Tr::tr("Stopped."));

    QStringList stillFailing;
    QList<Trial> fitted;
    QList<RunRecord> baseline;
    for (qsizetype index = 0; index < records.size(); ++index) {
        const RunRecord& record = records.at(index);
        if (!record.passed())
            stillFailing += trials[index].name + ": " + whyFailed(record).local();
        if (record.ran && !isLimit(record.verdict)) {
            fitted += trials[index];
            baseline += record;
        }
    }
    if (fitted.isEmpty())
        return failure(Tr::tr("No limits would let it run to an end. %1").arg(stillFailing.value(0)));
    return tighten(pool, fitted, baseline, roomy, stop).map([&](const Policy& tight) {
        return Fit{tight, stillFailing};
    });
}

} // namespace arifos

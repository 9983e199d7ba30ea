#include "engine/run/tuning.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/run/batch.h"
#include "engine/run/batch_case.h"

#include <QThread>

#include <algorithm>

namespace arifos {
namespace {

using namespace std::chrono_literals;

constexpr int kMostRounds = 24;

template <class Value>
std::optional<Remedy> doubled(Policy policy, Value Policy::*limit, Expected<Value> (*parse)(const QString&),
                              Value twice, const QString& title)
{
    if (!parse(spell(twice)))
        return std::nullopt;
    policy.*limit = twice;
    return Remedy{title.arg(describe(twice)), policy};
}

std::optional<Remedy> liftRefusals(const Result& result, Policy policy)
{
    QStringList bans;
    QStringList packages;
    for (const Finding& finding : result.findings) {
        if (finding.severity == Finding::Severity::Error)
            (finding.rule == "ban" ? bans : packages) += finding.subject;
    }
    qsizetype threads = 0;
    for (const Denial& denial : result.activity.denials) {
        if (denial.kind == Denial::Kind::Ban)
            bans += denial.subject;
        else if (denial.kind == Denial::Kind::Thread)
            ++threads;
        else
            return std::nullopt;
    }
    bans.removeDuplicates();
    packages.removeDuplicates();

    if (!bans.isEmpty()) {
        policy.banned[result.language->id].removeIf([&](const QString& name) { return bans.contains(name); });
        return Remedy{Tr::tr("Lift the ban on %1").arg(inertLine(bans.join(", "), 40)), policy};
    }
    if (threads > 0) {
        policy.threads = true;
        return Remedy{Tr::tr("Allow threads"), policy};
    }
    policy.packages += packages;
    policy.packages.removeDuplicates();
    if (!result.language->findPackages || !planJail(policy, *result.language))
        return std::nullopt;
    return Remedy{Tr::tr("Allow %1").arg(inertLine(packages.join(", "), 40)), policy};
}

std::optional<Remedy> anyRemedy(const Result& result, const Policy& current)
{
    const Policy& ran = result.policy;
    const auto twice = [](Bytes size) { return Bytes{2 * size.count}; };
    switch (result.verdict) {
    case Verdict::Timeout:
        return doubled(current, &Policy::timeout, parseTimeout, 2 * ran.timeout, Tr::tr("Allow %1"));
    case Verdict::MemoryLimit:
        return doubled(current, &Policy::memory, parseMemory, twice(ran.memory),
                       Tr::tr("Allow %1 of memory"));
    case Verdict::OutputLimit:
        return doubled(current, &Policy::output, parseOutputCap, twice(ran.output),
                       Tr::tr("Allow %1 of output"));
    case Verdict::TmpLimit:
        // The number of files is no policy's to change.
        if (result.peakTmpEntries > kMostTmpEntries)
            return std::nullopt;
        return doubled(current, &Policy::tmpSize, parseTmpSize, twice(ran.tmpSize),
                       Tr::tr("Allow %1 in /tmp"));
    case Verdict::Rejected:
    case Verdict::Violation:
        return liftRefusals(result, current);
    default:
        return std::nullopt;
    }
}

struct Round {
    Usage usage;
    QSet<Verdict> failures;
    QString firstFailure;
};

Round play(const QList<Trial>& trials, const Policy& policy, const StopFlag& stop)
{
    Round round;
    runTrials(trials, policy, stop, [&](qsizetype index, const Result& result) {
        round.usage.add(result);
        if (passes(result, trials[index].request.expected))
            return;
        if (round.failures.isEmpty())
            round.firstFailure =
                trials[index].name + ": " +
                (result.verdict == Verdict::Ok ? Tr::tr("wrong output.") : result.summary.local());
        round.failures += result.verdict;
    });
    return round;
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

} // namespace

std::optional<Remedy> remedyFor(const Result& result, const Policy& current)
{
    const auto remedy = anyRemedy(result, current);
    return remedy && remedy->policy != current ? remedy : std::nullopt;
}

void Usage::add(const Result& result)
{
    time = std::max(time, result.wall);
    memory = std::max(memory, result.peakMemory);
    wantedMoreMemory |= result.verdict == Verdict::MemoryLimit;
    tmp = std::max(tmp, result.verdict == Verdict::TmpLimit && result.peakTmpEntries <= kMostTmpEntries
                            ? result.policy.tmpSize
                            : result.peakTmp);
    output = std::max(output, Bytes{result.out.size() + result.err.size()});
}

void runTrials(const QList<Trial>& trials, const Policy& policy, const StopFlag& stop,
               const TrialObserver& observe)
{
    qsizetype taken = 0;
    const auto next = [&]() -> std::optional<BatchJob> {
        if (taken == trials.size())
            return std::nullopt;
        RunRequest request = trials[taken].request;
        request.policy = policy;
        return BatchJob{request,
                        [&observe, index = taken++](const Result* result) { observe(index, *result); }};
    };
    runBatch(next, std::clamp(static_cast<int>(trials.size()), 1, QThread::idealThreadCount()), stop);
}

Expected<Policy> fitLimits(const QList<Trial>& trials, const Policy& policy, const StopFlag& stop)
{
    Round round = play(trials, policy, stop);
    if (!round.failures.isEmpty())
        return failure(
            Tr::tr("Everything has to pass before the limits can be fitted. %1").arg(round.firstFailure));

    // Peaks are only a start: the limit may count more than the peak shows, such as address space.
    Policy tight = policy;
    tight.timeout = grown(round.usage.time, policy.timeout);
    tight.memory = round.usage.memory;
    for (const Trial& trial : trials)
        tight.memory = std::max(tight.memory, trial.request.language->leastMemory);
    tight.tmpSize = std::max(round.usage.tmp, kibibytes(4));
    tight.output = grown(round.usage.output, policy.output);

    bool hasMargin = false;
    for (int rounds = 0; rounds < kMostRounds && !stop; ++rounds) {
        round = play(trials, tight, stop);
        if (round.failures.isEmpty() && hasMargin && !stop)
            return tight;
        // Where a program catches the error that a limit causes, any limit may be the one.
        const auto blames = [&](Verdict verdict) {
            const QSet<Verdict> limits{Verdict::Timeout, Verdict::MemoryLimit, Verdict::TmpLimit,
                                       Verdict::OutputLimit};
            return round.failures.contains(verdict) || !limits.contains(round.failures);
        };
        hasMargin = round.failures.isEmpty();
        if (blames(Verdict::Timeout))
            tight.timeout = grown(tight.timeout, policy.timeout);
        if (blames(Verdict::OutputLimit))
            tight.output = grown(tight.output, policy.output);
        if (hasMargin || blames(Verdict::MemoryLimit))
            tight.memory = grown(tight.memory, policy.memory);
        if (hasMargin || blames(Verdict::TmpLimit))
            tight.tmpSize = grown(Bytes{tight.tmpSize.count * (hasMargin ? 1 : 2)}, policy.tmpSize);
    }
    return failure(stop ? Tr::tr("Stopped.")
                        : Tr::tr("No tighter limits were found. %1").arg(round.firstFailure));
}

} // namespace arifos

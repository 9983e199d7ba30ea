#include "engine/running/scheduler.h"

#include "engine/base/tr.h"
#include "engine/explore/search.h"
#include "engine/mutate/mutate.h"
#include "engine/rehearse/rehearse.h"

#include <QEventLoop>
#include <QSocketNotifier>
#include <QThread>
#include <QTimer>

namespace arifos {
namespace {

constexpr int kMaxLanes = 16;
/// The verdict is drawn before anything else takes a processor.
constexpr Milliseconds kPauseAfterVerdict{3};

Exploration explorationOf(const SearchRequest& request,
                          const tl::expected<Exploration, SearchRefusal>& outcome)
{
    Exploration exploration = outcome.value_or(Exploration());
    exploration.request = {.program = request.request.program, .policy = request.request.policy};
    exploration.examples = examplesIn(request.cases);
    if (!outcome) {
        exploration.refusal = outcome.error().reason;
        exploration.wasStopped = !isAboutTheProgram(outcome.error().verdict.value_or(Verdict::Ok));
    }
    return exploration;
}

} // namespace

Scheduler::Scheduler(JailPool& pool, Review& review) : m_pool(pool), m_review(review), m_live(pool)
{
    const auto follow = [this](Lane& lane) {
        connect(&lane.runner, &Runner::finished, this,
                [this, &lane](const RunRecord& record) { finish(lane, record); });
    };
    follow(m_live);
    for (int count = std::min(QThread::idealThreadCount(), kMaxLanes); count > 0; --count)
        follow(m_lanes.emplace_back(pool));
}

Scheduler::~Scheduler()
{
    stop();
}

void Scheduler::runDue(const QList<DueRun>& first)
{
    m_wantsDue = true;
    m_tried.clear();
    m_queue.removeIf([&](const DueRun& waiting) {
        return std::any_of(first.begin(), first.end(), [&](auto& each) { return each.isSameWork(waiting); });
    });
    m_queue = first + m_queue;
    advance();
}

void Scheduler::runLive(const RunRequest& request, int inputFd)
{
    if (!m_live.runner.start(request, inputFd))
        return;
    m_live.run = {Purpose::Run, request};
    // The verdict comes first.
    drop([](const DueRun& run) { return run.purpose >= Purpose::Trace; });
    runDue();
}

void Scheduler::explore(const SearchRequest& request)
{
    drop([](const DueRun& run) { return run.purpose == Purpose::Explore; });
    m_queue += {Purpose::Explore, request.request, {}, request};
    advance();
}

void Scheduler::dropStale()
{
    drop([this](const DueRun& run) { return !isStillWanted(run, m_review); });
}

void Scheduler::stop()
{
    pause();
    m_live.runner.stop();
    drop([](auto&) { return true; });
}

void Scheduler::drop(const std::function<bool(const DueRun&)>& isMeant)
{
    m_queue.removeIf(isMeant);
    for (Lane& lane : m_lanes) {
        if (lane.runner.isBusy() && isMeant(lane.run)) {
            lane.isDropped = true;
            lane.runner.stop();
        }
    }
    if (m_search && isMeant(m_search->run))
        m_search->stop.trigger();
}

qsizetype Scheduler::count(const std::function<bool(const DueRun&)>& isMeant) const
{
    const auto holds = [&](const Lane& lane) { return lane.runner.isBusy() && isMeant(lane.run); };
    return std::count_if(m_queue.begin(), m_queue.end(), isMeant) +
           std::count_if(m_lanes.begin(), m_lanes.end(), holds) + (holds(m_live) ? 1 : 0) +
           (m_search && isMeant(m_search->run) ? 1 : 0);
}

qsizetype Scheduler::count(Purpose purpose) const
{
    return count([purpose](const DueRun& run) { return run.purpose == purpose; });
}

void Scheduler::refill()
{
    QList<DueRun> due = dueRuns(m_review);
    due.removeIf([this](const DueRun& run) {
        const auto isSame = [&](const DueRun& other) { return other.isSameWork(run); };
        return (run.purpose == Purpose::Run && !startsDueRun && !m_review.currentRehearsal()) ||
               count(isSame) > 0 || std::any_of(m_tried.cbegin(), m_tried.cend(), isSame);
    });
    m_queue = due;
}

void Scheduler::advance()
{
    const auto isFree = [](const Lane& lane) { return !lane.runner.isBusy(); };
    // The program's own run goes alone: its verdict is soonest so, and it may show that less is due.
    const auto isAlone = [](const Lane& lane) {
        return lane.runner.isBusy() && lane.run.purpose == Purpose::Run;
    };
    while (!isAlone(m_live) && std::none_of(m_lanes.begin(), m_lanes.end(), isAlone)) {
        const auto lane = std::find_if(m_lanes.begin(), m_lanes.end(), isFree);
        if (lane != m_lanes.end() && m_queue.isEmpty() && m_wantsDue)
            refill();
        if (lane == m_lanes.end() || m_queue.isEmpty())
            break;
        if (m_queue.constFirst().purpose < Purpose::Explore) {
            lane->run = m_queue.takeFirst();
            lane->isDropped = false;
            const bool isOwnRun = lane->run.purpose == Purpose::Run;
            RunRequest request = lane->run.request;
            if (isOwnRun && !dueInput.isEmpty())
                request.trial.input = dueInput;
            lane->runner.start(request, isOwnRun ? dueInputFd : -1);
        } else if (!m_search && std::all_of(m_lanes.begin(), m_lanes.end(), isFree)) {
            // On a busy processor, a slow call could pass for a hang.
            startSearch(m_queue.takeFirst());
        } else {
            break;
        }
    }
    const bool wasBusy = std::exchange(m_isBusy, count([](auto&) { return true; }) > 0);
    if (!m_isBusy) {
        m_wantsDue = false;
        m_tried.clear();
    }
    emit changed();
    if (wasBusy && !m_isBusy)
        emit idle();
}

void Scheduler::finish(Lane& lane, const RunRecord& record)
{
    const DueRun run = std::exchange(lane.run, {});
    const bool wasLive = &lane == &m_live;
    const SharedRecord shared = std::make_shared<RunRecord>(record);
    if (!lane.isDropped)
        m_tried += run;
    if (addResult(m_review, run, shared))
        emit ran(record);
    if (run.purpose != Purpose::Run && holdsTooMuch(m_review))
        m_queue.clear();
    emit finished(run.purpose, shared, wasLive);
    if (!wasLive)
        return advance();
    emit changed();
    QTimer::singleShot(kPauseAfterVerdict, this, &Scheduler::advance);
}

void Scheduler::startSearch(const DueRun& run)
{
    m_callsMade = 0;
    Search& started = m_search.emplace(Search{run});
    const auto post = [this](const std::function<void()>& act) {
        QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
    };
    if (run.purpose != Purpose::Explore) {
        started.thread = std::jthread([this, post, run, stop = started.stop] {
            if (run.mutation)
                post([this, found = tryMutants(m_pool, *run.mutation, stop)] {
                    finishWith([&] { m_review.addMutation(found); });
                });
            else
                post([this, found = rehearseProgram(m_pool, run.request,
                                                    usualRehearsalBudget(run.request.policy), stop)] {
                    finishWith([&] { m_review.addRehearsal(found); });
                });
        });
        return;
    }
    started.thread =
        std::jthread([this, post, request = run.search.value_or(SearchRequest()), stop = started.stop] {
            const auto outcome = search(m_pool, request, stop, [&](const QStringList& calls) {
                post([this, made = calls.size()] {
                    m_callsMade += made;
                    emit changed();
                });
            });
            post([this, exploration = explorationOf(request, outcome)] { finishSearch(exploration); });
        });
}

void Scheduler::finishSearch(const Exploration& exploration)
{
    if (m_search && !m_search->stop)
        m_tried += m_search->run;
    // One that was stopped is worth keeping only for what it got to.
    if (m_search && (!m_search->stop || (exploration.calls > 0 && isStillWanted(m_search->run, m_review))))
        m_review.addExploration(exploration);
    m_search.reset();
    advance();
}

void Scheduler::finishWith(const std::function<void()>& addOutcome)
{
    if (m_search && !m_search->stop) {
        m_tried += m_search->run;
        addOutcome();
    }
    m_search.reset();
    advance();
}

void runAllDue(JailPool& pool, Review& review, const RunOptions& options)
{
    QEventLoop loop;
    Scheduler scheduler(pool, review);
    scheduler.dueInputFd = options.inputFd;
scheduler.dueInput = options.input;
    QObject::connect(&scheduler, &Scheduler::idle, &loop, &QEventLoop::quit);
    if (options.keep)
        QObject::connect(&scheduler, &Scheduler::ran, &loop, options.keep);
    if (options.progress)
        QObject::connect(&scheduler, &Scheduler::changed, &loop, [&] { options.progress(scheduler); });
    if (options.budget)
        QTimer::singleShot(*options.budget, Qt::PreciseTimer, &scheduler, &Scheduler::stop);
    QSocketNotifier stopped(options.stop.fd(), QSocketNotifier::Read);
    QObject::connect(&stopped, &QSocketNotifier::activated, &loop, [&] {
        stopped.setEnabled(false);
        scheduler.stop();
    });
    scheduler.runDue();
    if (scheduler.isBusy())
        loop.exec();
}

QString describeWork(const Scheduler& scheduler)
{
    if (scheduler.count(Purpose::Run) > 0)
        return Tr::tr("Running");
    if (const qsizetype cases = scheduler.count(Purpose::Case); cases > 0)
        return Tr::tr("Running the cases: %1 to go").arg(cases);
    if (scheduler.count(Purpose::Trace) > 0)
        return Tr::tr("Looking at what ran");
    if (scheduler.count(Purpose::Types) > 0)
        return Tr::tr("Checking the types");
    if (scheduler.count(Purpose::Rehearse) > 0)
        return Tr::tr("Rehearsing");
    if (scheduler.count(Purpose::Mutate) > 0)
        return Tr::tr("Trying the tests on changes to the program");
    if (scheduler.count(Purpose::Explore) > 0)
        return Tr::tr("Exploring: %1 calls").arg(scheduler.callsMade());
    return scheduler.isBusy() ? Tr::tr("Running the tests") : QString();
}

} // namespace arifos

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
    for (const Search& search : m_searches) {
        if (isMeant(search.run))
            search.stop.trigger();
    }
}

qsizetype Scheduler::count(const std::function<bool(const DueRun&)>& isMeant) const
{
    const auto holds = [&](const Lane& lane) { return lane.runner.isBusy() && isMeant(lane.run); };
    return std::count_if(m_queue.begin(), m_queue.end(), isMeant) +
           std::count_if(m_lanes.begin(), m_lanes.end(), holds) + (holds(m_live) ? 1 : 0) +
           std::count_if(m_searches.begin(), m_searches.end(),
                         [&](auto& search) { return isMeant(search.run); });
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
        } else if (mayStartSearch(m_queue.constFirst())) {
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

bool Scheduler::mayStartSearch(const DueRun& run) const
{
    // On a busy processor, a slow call could pass for a hang. These two mostly wait for one jail at a time.
    const auto shares = [](const DueRun& each) {
        return each.mutation || (each.search && each.search->isBrief);
    };
    const auto fitsBeside = [&](const Search& other) {
        return m_lanes.size() > 1 && shares(run) && shares(other.run) && other.run.purpose != run.purpose;
    };
    return std::none_of(m_lanes.begin(), m_lanes.end(), [](auto& lane) { return lane.runner.isBusy(); }) &&
           std::all_of(m_searches.begin(), m_searches.end(), fitsBeside);
}

void Scheduler::startSearch(const DueRun& run)
{
    if (run.search)
        m_callsMade = 0;
    const auto search = m_searches.insert(m_searches.end(), Search{run});
    search->thread = std::jthread([this, search] {
        const auto end = [this, search, addOutcome = perform(*search)] {
            if (!search->stop)
                m_tried += search->run;
            addOutcome();
            m_searches.erase(search);
            advance();
        };
        QMetaObject::invokeMethod(this, end, Qt::QueuedConnection);
    });
}

std::function<void()> Scheduler::perform(const Search& search)
{
    const DueRun& run = search.run;
    if (run.mutation) {
        return [this, &search, found = tryMutants(m_pool, *run.mutation, search.stop)] {
            if (!search.stop)
                m_review.addMutation(found);
        };
    }
    if (!run.search) {
        return [this, &search,
                found = rehearseProgram(m_pool, run.request, usualRehearsalBudget(run.request.policy),
                                        search.stop)] {
            if (!search.stop)
                m_review.addRehearsal(found);
        };
    }
    const auto outcome = arifos::search(m_pool, *run.search, search.stop, [this](const QStringList& calls) {
        const auto note = [this, made = calls.size()] {
            m_callsMade += made;
            emit changed();
        };
        QMetaObject::invokeMethod(this, note, Qt::QueuedConnection);
    });
    return [this, &search, found = explorationOf(*run.search, outcome)] {
        // One that was stopped is worth keeping only for what it got to.
        if (!search.stop || (found.calls > 0 && isStillWanted(search.run, m_review)))
            m_review.addExploration(found);
    };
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

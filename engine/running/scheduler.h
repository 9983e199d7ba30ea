#pragma once

#include "engine/review/due_runs.h"
#include "engine/running/runner.h"

#include <list>
#include <thread>

namespace arifos {

/// Makes a review's runs in the pool, and gives it their results. It and the review belong to one thread,
/// which has an event loop.
class Scheduler : public QObject {
    Q_OBJECT

public:
    Scheduler(JailPool& pool, Review& review);
    Q_DISABLE_COPY_MOVE(Scheduler)
    ~Scheduler() override;

    /// Runs `first`, due or not, and then all that is or becomes due.
    void runDue(const QList<DueRun>& first = {});
    /// The same, after a run of the program that live() tells of as it goes.
    void runLive(const RunRequest& request, int inputFd);
    /// In the place of any other search. Nothing follows by itself.
    void explore(const SearchRequest& request);
    /// After a change of the review: gives up all that was about something else, but for the live run.
    void dropStale();
    /// Nothing more starts because it is due.
    void pause() { m_wantsDue = false; }
    void stop();
    /// Blocks until the live run reads its input no more.
    void releaseInput() { m_live.runner.stopAndAwait(); }

    [[nodiscard]] const Runner& live() const { return m_live.runner; }
    /// The request of the live run, while that lasts.
    [[nodiscard]] const RunRequest& liveRequest() const { return m_live.run.request; }
    /// Waiting or under way.
    [[nodiscard]] qsizetype count(const std::function<bool(const DueRun&)>& isMeant) const;
    [[nodiscard]] qsizetype count(Purpose purpose) const;
    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    /// Of the search that is under way.
    [[nodiscard]] qint64 callsMade() const { return m_callsMade; }

    /// What a run of the program that is due reads; -1 for nothing.
    int dueInputFd = -1;
    /// The same as bytes.
    QByteArray dueInput;
    /// False where only the caller knows the program's input.
    bool startsDueRun = true;

signals:
    /// A run that belongs in the history.
    void ran(const arifos::RunRecord& record);
    /// The review has this record now.
    void finished(arifos::Purpose purpose, const arifos::SharedRecord& record, bool wasLive);
    /// After each of those, and as a search goes on.
    void changed();
    /// Nothing is under way, and nothing more will start.
    void idle();

private:
    struct Lane {
        explicit Lane(JailPool& pool) : runner(pool) {}
        Runner runner;
        DueRun run;
        /// Its work counts as not tried.
        bool isDropped = false;
    };
    struct Search {
        DueRun run;
        StopEvent stop = {};
        std::jthread thread = {};
    };

    void refill();
    void advance();
    [[nodiscard]] bool mayStartSearch(const DueRun& run) const;
    void startSearch(const DueRun& run);
    /// On the search's own thread. Returns what gives the review its outcome.
    std::function<void()> perform(const Search& search);
    void finish(Lane& lane, const RunRecord& record);
    void drop(const std::function<bool(const DueRun&)>& isMeant);

    JailPool& m_pool;
    Review& m_review;
    Lane m_live;
    std::list<Lane> m_lanes;
    std::list<Search> m_searches;
    QList<DueRun> m_queue;
    /// Since runDue(). What stays due although it was tried, as when no jail can be built, is not tried
    /// again.
    QList<DueRun> m_tried;
    bool m_wantsDue = false;
    bool m_isBusy = false;
    qint64 m_callsMade = 0;
};

struct RunOptions {
    StopEvent stop = {};
    /// For the program's own run.
    int inputFd = -1;
    QByteArray input = {};
    /// What has not ended by then is stopped.
    std::optional<Milliseconds> budget = {};
    /// Gets each run that belongs in the history.
    std::function<void(const RunRecord&)> keep = {};
    std::function<void(const Scheduler&)> progress = {};
};

/// Runs all that is due. Blocks.
void runAllDue(JailPool& pool, Review& review, const RunOptions& options);

/// "Running the tests". Empty when it is not busy.
QString describeWork(const Scheduler& scheduler);

} // namespace arifos

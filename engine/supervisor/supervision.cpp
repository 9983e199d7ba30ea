#include "engine/supervisor/supervision.h"

#include "engine/supervisor/call_judge.h"
#include "engine/supervisor/output_pump.h"

#include <QElapsedTimer>

#include <csignal>

namespace arifos {
namespace {

using namespace std::chrono_literals;
using Cause = Ending::Cause;

constexpr Microseconds kSamplePeriod = 33ms;
/// How long the launcher may take to obey, or overrun the deadline, before the whole jail is killed.
constexpr Microseconds kLauncherPatience = 3s;
/// A turn of the loop that takes longer than this was not spent running.
constexpr Microseconds kLongestTurn = 250ms;
/// A pipe or socket holds no more than this many reads.
constexpr int kReadsToDrain = 32;

class Supervision {
public:
    Supervision(Jail& jail, RunRecord& record, StopEvent stop, RunObserver& observer, RunLog& log,
                Input& input)
        : m_jail(jail), m_observer(observer), m_record(record), m_stop(std::move(stop)), m_log(log),
          m_judge(jail.plan(), jail.view, m_log, record.request.sourcePaths()), m_input(input),
          m_output(jail, record, observer), m_cpuBefore(jail.view.cpuTime().value_or(0us)),
          m_giveUpAt(record.policy().timeout + kLauncherPatience)
    {
    }

    Ending run()
    {
        m_clock.start();
        for (Microseconds began{}; !m_jail.launcher.isOver();) {
            serve();
            if (now() >= m_nextSample)
                sample();
            if (const Microseconds turn = now() - began;
                turn > kLongestTurn && began < m_record.policy().timeout)
                m_ending.suspended += turn;
            began = now();
            if (now() >= m_giveUpAt)
                giveUp();
        }
        finish();
        return m_ending;
    }

private:
    [[nodiscard]] Microseconds now() const { return Microseconds(m_clock.nsecsElapsed() / 1000); }

    /// One wait, then one bounded piece of work for each thing that is ready, so that no flood starves the
    /// rest.
    void serve()
    {
        const Microseconds until = std::min({m_nextSample, m_output.advance(now()), m_input.due()});
        const timespec longest{0, std::chrono::nanoseconds(std::max(until - now(), 0us)).count()};
        enum Watch : size_t { Stop, Launcher, Listener, Guest, Source, Output, Errors, Count };
        std::array<pollfd, Count> watched{{{m_cause ? -1 : m_stop.fd(), POLLIN, 0},
                                           {m_jail.launcher.fd(), POLLIN, 0},
                                           {m_jail.listener.fd(), POLLIN, 0},
                                           {m_jail.guest.fd(), POLLIN, 0},
                                           m_input.wanted(),
                                           m_output.wanted(Stream::Out),
                                           m_output.wanted(Stream::Err)}};
        if (ppoll(watched.data(), watched.size(), &longest, nullptr) < 0)
            return;
        if (watched[Stop].revents != 0)
            endFor(Cause::Stop);
        if (watched[Guest].revents != 0)
            hearGuest();
        if (watched[Listener].revents != 0)
            answerCall();
        if (watched[Source].revents != 0 || now() >= m_input.due())
            m_input.advance(now());
        if (watched[Output].revents != 0 || watched[Errors].revents != 0)
            m_output.collect(now());
        if (m_output.isOverLimit())
            endFor(Cause::Output);
        if (watched[Launcher].revents != 0)
            m_jail.launcher.receive();
    }

    void answerCall()
    {
        const auto call = m_jail.listener.next();
        if (!call)
            return;
        if (call->writesToStderr()) {
            m_output.catchUp(now());
            m_jail.listener.answer(*call, 0);
            return;
        }
        // Only a held call can open or change a file, and a new mount may be writable.
        if (!mountsHold())
            return;
        // "start" is written before the program's first call.
        while (!m_record.ran && hearGuest()) {
        }
        if (!m_record.ran) {
            m_jail.listener.answer(*call, fileCallNamed(call->name) != nullptr ? 0 : EPERM);
            return;
        }
        // A denial belongs to the call or the test after the last one that was told of.
        for (int i = 0; i < kReadsToDrain && m_record.request.task != Task::Run && hearGuest(); ++i) {
        }
        // Every new entry in /tmp comes through here, so the count is never more than one past its limit.
        measureTmp();
        const int error = m_judge.judge(*call, now());
        if (mountsHold() && !m_cause)
            m_jail.listener.answer(*call, error);
    }

    /// False, having ended the run, when the jail is no longer the one that was read back.
    bool mountsHold()
    {
        if (!m_jail.view.mountsHaveChanged())
            return true;
        if (!m_cause)
            m_record.checks += changedMountsRow();
        endFor(Cause::MountsChanged);
        return false;
    }

    /// False when nothing was waiting.
    bool hearGuest()
    {
        const auto lines = m_jail.guest.receive();
        for (const GuestLine& line : lines.value_or(QList<GuestLine>())) {
            m_log.heard(line);
            m_record.ran ? hearProgram(line) : hearCheck(line);
        }
        return lines.has_value();
    }

    /// Until the program starts, only the guest can write.
    void hearCheck(const GuestLine& line)
    {
        if (line.is("finding")) {
            m_record.findings +=
                {ruleNamed(line.text(1, 40)).value_or(Finding::Rule::Unchecked),
                 line.text(2, 40) == "warning" ? Finding::Severity::Warning : Finding::Severity::Error,
                 line.number(3, 1),
                 line.number(4, 1),
                 line.number(5, 1),
                 {},
                 line.text(6, 300),
                 m_sources.value(line.number(7), m_sources.first())};
        }
        m_ending.checked |= line.is("checked");
        m_record.ran = line.is("start");
    }

    /// From then on, a line can only make the verdict worse.
    void hearProgram(const GuestLine& line)
    {
        if (line.is("ban") &&
            m_record.policy().banned[m_jail.plan().language->id].contains(line.text(1, 500))) {
            m_ending.wasDenied = true;
            m_log.deniedName(line.text(1, 500), now());
        }
    }

    Bytes measureTmp()
    {
        const TmpUsage tmp = m_jail.view.tmpUsage();
        m_record.peakTmp = std::max(m_record.peakTmp, tmp.used);
        m_record.peakTmpEntries = std::max(m_record.peakTmpEntries, tmp.entries - m_entriesOfProject);
        if (m_record.peakTmpEntries > kMaxTmpEntries)
            endFor(Cause::TmpEntries);
        return tmp.used;
    }

    void sample()
    {
        m_nextSample = now() + kSamplePeriod;
        mountsHold();
        if (const auto memory = m_jail.view.residentMemory()) {
            // These stand only if the launcher never gets to report.
            m_record.peakMemory = std::max(m_record.peakMemory, *memory);
            m_record.cpu = m_jail.view.cpuTime().value_or(m_cpuBefore + m_record.cpu) - m_cpuBefore;
            m_observer.onSample({now(), *memory, measureTmp()});
        }
        m_log.tick();
    }

    void endFor(Cause cause)
    {
        if (m_cause)
            return;
        m_cause = cause;
        m_giveUpAt = std::min(m_giveUpAt, now() + kLauncherPatience);
        m_jail.launcher.order({protocol::Order::Kind::Kill});
    }

    /// The launcher has not done its job, perhaps because it has been suspended.
    void giveUp()
    {
        // If it was the supervisor that was suspended, the report is waiting.
        m_jail.launcher.receive();
        if (m_jail.launcher.isOver())
            return;
        endFor(Cause::Deadline);
        m_jail.launcher.hangUp();
    }

    [[nodiscard]] Cause firstCause() const
    {
        const auto& report = m_jail.launcher.ended;
        if (!report)
            return m_cause.value_or(Cause::JailLost);
        // These stand even if the program then got to its end.
        if (m_cause == Cause::Output || m_cause == Cause::TmpEntries || m_cause == Cause::MountsChanged)
            return *m_cause;
        switch (report->ending) {
        case protocol::Ending::Deadline:
            return Cause::Deadline;
        case protocol::Ending::Memory:
            return Cause::Memory;
        case protocol::Ending::Ordered:
            return m_cause.value_or(Cause::JailLost);
        case protocol::Ending::ByItself:
            break;
        }
        return Cause::ByItself;
    }

    void finish()
    {
        const auto& report = m_jail.launcher.ended;
        m_record.wall = report ? Microseconds(report->wallUs) : now();
        // A Stop that came too late to end the program does not hide a limit that it had passed.
        if (report && report->ending == protocol::Ending::ByItself && m_cause == Cause::Stop)
            m_cause.reset();
        measureTmp();
        if (report) {
            m_record.cpu = Microseconds(report->cpuUs);
            m_record.peakMemory = std::max(m_record.peakMemory, kibibytes(report->peakKiB));
        } else {
            m_jail.tearDown();
        }
        for (int i = 0; i < kReadsToDrain; ++i) {
            const std::array more{hearGuest(), m_output.collect(now())};
            if (more == std::array{false, false})
                break;
        }
        if (m_output.isOverLimit())
            endFor(Cause::Output);

        // When pid 1 dies, the kernel sends SIGKILL to all the rest.
        m_ending.waitStatus = report ? report->waitStatus : SIGKILL;
        m_ending.cause = firstCause();
        m_input.finish(m_record);
        m_ending.wasDenied |= m_judge.hasDenied();
        sortByPlace(m_record.findings);
    }

    Jail& m_jail;
    RunObserver& m_observer;
    RunRecord& m_record;
    StopEvent m_stop;
    const QStringList m_sources = m_record.request.program.sources();
    const qint64 m_entriesOfProject = m_record.request.entriesOfProject();
    RunLog& m_log;
    CallJudge m_judge;
    Input& m_input;
    OutputPump m_output;
    Ending m_ending;
    /// Why the supervisor ended the run, if it did.
    std::optional<Cause> m_cause;

    QElapsedTimer m_clock;
    Microseconds m_cpuBefore;
    Microseconds m_giveUpAt;
    Microseconds m_nextSample{};
};

} // namespace

Expected<Ending> supervise(Jail& jail, RunRecord& record, const StopEvent& stop, RunObserver& observer,
                           RunLog& log, Input& input)
{
    observer.onAdmitted({record.command, record.checks, record.policy(), jail.bwrapPid()});
    const auto folder = input.attach(jail).and_then(
        [&] { return WorkingFolder::fill(jail.view.tmpFolder(), record.request.startingFiles()); });
    if (!folder)
        return failure(folder.error());
    Supervision supervision(jail, record, stop, observer, log, input);
    if (const auto handed = jail.handOver(record.request, record.seed, stop); !handed)
        return stop ? Expected<Ending>({.cause = Cause::Stop}) : failure(handed.error());
    const Ending ending = supervision.run();
    // Only sparse files and links to one file can add up to more than /tmp holds.
    if (record.ran && record.peakTmpEntries > 0 && record.request.program.project() == nullptr)
        log.left(folder->before(), folder->read(std::min(record.policy().tmpSize, kMaxFileBytes).count));
    return ending;
}

} // namespace arifos

#include "engine/supervisor/supervision.h"

#include "engine/supervisor/call_judge.h"
#include "engine/supervisor/findings.h"
#include "engine/supervisor/output_pump.h"
#include "engine/supervisor/trace_log.h"
#include "engine/supervisor/verdict.h"
#include "engine/supervisor/working_folder.h"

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
    Supervision(Jail& jail, RunRecord& record, StopEvent stop, RunObserver& observer, Input& input)
        : m_jail(jail), m_observer(observer), m_record(record), m_stop(std::move(stop)),
          m_trace(record, m_log), m_judge(jail.plan(), jail.view, m_log, record.request.sourcePaths()),
          m_input(input), m_output(jail, record, observer), m_cpuBefore(jail.view.cpuTime().value_or(0us)),
          m_giveUpAt(record.policy().timeout + kLauncherPatience)
    {
    }

    void run()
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
        // A denial belongs to the call after the last one that was answered.
        for (int i = 0; i < kReadsToDrain && m_record.request.task == Task::Explore && hearGuest(); ++i) {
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
        const auto messages = m_jail.guest.receive();
        for (const GuestMessage& message : messages.value_or(QList<GuestMessage>())) {
            if (const auto* remark = std::get_if<guest::Remark>(&message))
                m_trace.add(*remark);
            else if (m_record.ran)
                handleUntrustedMessage(message);
            else
                handleCheckMessage(message);
        }
        return messages.has_value();
    }

    [[nodiscard]] QString sourceAt(int index) const { return m_sources.value(index, m_sources.first()); }

    /// Until the program starts, only the guest can write.
    void handleCheckMessage(const GuestMessage& message)
    {
        if (const auto* found = std::get_if<guest::Found>(&message))
            m_record.findings += withMessage(found->finding, sourceAt(found->file), m_jail.plan());
        else if (std::holds_alternative<guest::Checked>(message))
            m_ending.checked = true;
        else if (std::holds_alternative<guest::Started>(message))
            m_record.ran = true;
    }

    void handleUntrustedMessage(const GuestMessage& message)
    {
        Ending::Claims& claims = m_ending.claims;
        if (const auto* ban = std::get_if<guest::BanTried>(&message)) {
            if (m_record.policy().banned[m_record.language().id].contains(ban->name))
                m_log.add(Denial{Denial::Kind::Ban,
                                 Phrase::tr("tried to use %1, which is banned").arg(ban->name), ban->name, 1,
                                 now()});
        } else if (const auto* uncaught = std::get_if<guest::Uncaught>(&message)) {
            claims.uncaught = *uncaught;
            m_record.errorPlace =
                uncaught->line > 0 ? Place{sourceAt(uncaught->file), uncaught->line} : Place();
        } else if (const auto* failed = std::get_if<guest::AssertionFailed>(&message)) {
            if (m_record.failedAssertions++ == 0)
                claims.firstAssertion = *failed;
        } else if (std::holds_alternative<guest::CaseEnded>(message)) {
            claims.caseEnded = true;
        } else if (std::holds_alternative<guest::Gathering>(message)) {
            m_output.noteGathering(now());
        } else if (std::holds_alternative<guest::Aborting>(message)) {
            claims.abortedOnPurpose = true;
        }
    }

    Bytes measureTmp()
    {
        const TmpUsage tmp = m_jail.view.tmpUsage();
        m_record.peakTmp = std::max(m_record.peakTmp, tmp.used);
        m_record.peakTmpEntries = std::max(m_record.peakTmpEntries, tmp.entries);
        if (tmp.entries > kMostTmpEntries)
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
        if (m_log.takeChange())
            m_observer.onActivity(m_log.activity());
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
        m_record.activity = m_log.activity();
        std::stable_sort(m_record.findings.begin(), m_record.findings.end(), [](auto& a, auto& b) {
            return std::tie(a.file, a.line, a.column) < std::tie(b.file, b.line, b.column);
        });
        conclude(m_record, m_ending);
        m_trace.finish();
    }

    Jail& m_jail;
    RunObserver& m_observer;
    RunRecord& m_record;
    StopEvent m_stop;
    const QStringList m_sources = m_record.request.program.sources();
    ActivityLog m_log;
    TraceLog m_trace;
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

void supervise(Jail& jail, RunRecord& record, const StopEvent& stop, RunObserver& observer, Input& input)
{
    observer.onAdmitted({record.command, record.checks, record.policy(), jail.bwrapPid()});
    if (const auto attached = input.attach(jail); !attached)
        return failWith(record, diagnose(attached.error()));
    const auto folder = WorkingFolder::fill(jail.view.tmpFolder(), record.request.startingFiles());
    if (!folder)
        return failWith(record, diagnose(folder.error()));
    Supervision supervision(jail, record, stop, observer, input);
    if (const auto handed = jail.handOver(record.request, stop); !handed)
        return stop ? conclude(record, {.cause = Cause::Stop}) : failWith(record, diagnose(handed.error()));
    supervision.run();
    // Only sparse files and links to one file can add up to more than /tmp holds.
    if (record.ran && record.peakTmpEntries > 0)
        record.changes =
            folder->changes(std::min(record.policy().tmpSize, kMostFileBytes).count, record.policy().files);
}

} // namespace arifos

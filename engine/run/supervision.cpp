#include "engine/run/supervision.h"

#include "engine/base/text.h"
#include "engine/run/call_judge.h"
#include "engine/run/findings.h"
#include "engine/run/input_pump.h"
#include "engine/run/verdict.h"

#include <QElapsedTimer>

#include <csignal>

namespace arifos {
namespace {

using namespace std::chrono_literals;
using Cause = Ending::Cause;

constexpr Microseconds kSamplePeriod = 33ms;
/// How long the launcher may take to obey, or overrun the deadline, before the whole jail is killed.
constexpr Microseconds kLauncherPatience = 3s;
/// How long the Python guest may gather a flood of output. See resources/guest/python/streams.py.
constexpr Microseconds kLongestGathering = 20ms;
/// A pipe or socket holds no more than this many reads.
constexpr int kReadsToDrain = 32;

class Supervision {
public:
    Supervision(Jail& jail, const RunRequest& request, RunObserver& observer, Result& result)
        : m_jail(jail), m_observer(observer), m_result(result), m_judge(jail.plan(), jail.view, m_log),
          m_input(jail.input, request.input, request.task == Task::Run ? request.inputFd : -1),
          m_cpuBefore(jail.view.cpuTime().value_or(0us)),
          m_giveUpAt(request.policy.timeout + kLauncherPatience)
    {
        m_ending.task = request.task;
        m_clock.start();
    }

    void run(const StopFlag& stop)
    {
        while (!m_jail.launcher.isOver()) {
            if (stop)
                endFor(Cause::Stop);
            serve();
            if (now() >= m_nextSample)
                sample();
            if (m_releaseAt && now() >= *m_releaseAt) {
                m_releaseAt.reset();
                m_jail.view.sendSignal(SIGURG);
            }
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
        const bool resting = now() < m_restUntil;
        enum Watch : size_t { Launcher, Listener, Guest, Input, Output, Errors, Count };
        std::array<pollfd, Count> watched{{{m_jail.launcher.fd(), POLLIN, 0},
                                           {m_jail.listener.fd(), POLLIN, 0},
                                           {m_jail.guest.fd(), POLLIN, 0},
                                           m_input.wanted(),
                                           {resting ? -1 : m_jail.output.get(), POLLIN, 0},
                                           {resting ? -1 : m_jail.errors.get(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), resting ? 1 : kTick.count()) <= 0)
            return;
        if (watched[Guest].revents != 0)
            hearGuest();
        if (watched[Listener].revents != 0)
            answerCall();
        if (watched[Input].revents != 0)
            m_input.advance();
        if (watched[Output].revents != 0)
            collect(Stream::Out);
        if (watched[Errors].revents != 0)
            collect(Stream::Err);
        if (watched[Launcher].revents != 0)
            m_jail.launcher.receive();
    }

    void answerCall()
    {
        const auto call = m_jail.listener.next();
        if (!call)
            return;
        // "start" is written before the program's first call.
        while (!m_result.ran && hearGuest()) {
        }
        if (!m_result.ran) {
            m_jail.listener.answer(*call, fileCallNamed(call->name) != nullptr ? 0 : EPERM);
            return;
        }
        // Every new entry in /tmp comes through here, so the count is never more than one past its limit.
        measureTmp();
        const int error = m_judge.judge(*call, now());
        if (!m_cause)
            m_jail.listener.answer(*call, error);
    }

    /// False when nothing was waiting.
    bool hearGuest()
    {
        const QList<GuestMessage> messages = m_jail.guest.receive();
        for (const GuestMessage& message : messages) {
            if (m_result.ran)
                noteHearsay(message);
            else if (message.first() == "finding")
                m_result.findings += findingFrom(message, m_jail.plan());
            else if (message.first() == "checked")
                m_ending.checked = true;
            else if (message.first() == "start")
                m_result.ran = true;
        }
        return !messages.isEmpty();
    }

    void noteHearsay(const GuestMessage& message)
    {
        const QString& word = message.first();
        Ending::Hearsay& hearsay = m_ending.hearsay;
        if (word == "ban" && m_result.policy.banned[m_result.language->id].contains(message.value(1))) {
            const QString& name = message[1];
            m_log.add(Denial{Denial::Kind::Ban, Phrase::tr("tried to use %1, which is banned").arg(name),
                             name, 1, now()});
        } else if (word == "uncaught") {
            hearsay.errorCause = message.value(1);
            hearsay.errorText = inertLine(message.value(3), 200);
            m_result.errorLine = message.value(2).toInt();
        } else if (word == "assert" && m_result.failedAssertions++ == 0) {
            const QString text = inertLine(message.value(2), 120);
            hearsay.firstAssertion =
                Phrase::tr("console.assert failed on line %1").arg(message.value(1).toInt()) +
                (text.isEmpty() ? text : " (" + text + ')');
        } else if (word == "gathering") {
            m_releaseAt = m_releaseAt.value_or(now() + kLongestGathering);
        } else if (word == "abort") {
            hearsay.abortedOnPurpose = true;
        }
    }

    /// False when nothing was waiting.
    bool collect(Stream stream)
    {
        QByteArray bytes = readSome(stream == Stream::Out ? m_jail.output : m_jail.errors);
        if (bytes.isEmpty())
            return false;
        // Waking for each of a million short writes slows the writer. In such a flood, let them gather.
        if (++m_readsSinceSample > 16 && bytes.size() < 32768)
            m_restUntil = now() + 500us;

        const qint64 room = m_result.policy.output.count - m_result.out.size() - m_result.err.size();
        if (bytes.size() > room) {
            bytes.truncate(room);
            endFor(Cause::Output);
        }
        (stream == Stream::Out ? m_result.out : m_result.err) += bytes;
        if (!bytes.isEmpty())
            m_observer.onOutput(stream, bytes);
        return true;
    }

    Bytes measureTmp()
    {
        const TmpUsage tmp = m_jail.view.tmpUsage();
        m_result.peakTmp = std::max(m_result.peakTmp, tmp.used);
        m_result.peakTmpEntries = std::max(m_result.peakTmpEntries, tmp.entries);
        if (tmp.entries > kMostTmpEntries)
            endFor(Cause::TmpEntries);
        return tmp.used;
    }

    void sample()
    {
        m_nextSample = now() + kSamplePeriod;
        m_readsSinceSample = 0;
        if (const auto memory = m_jail.view.residentMemory()) {
            // These stand only if the launcher never gets to report.
            m_result.peakMemory = std::max(m_result.peakMemory, *memory);
            m_result.cpu = m_jail.view.cpuTime().value_or(m_cpuBefore + m_result.cpu) - m_cpuBefore;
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
        m_jail.launcher.order(protocol::Order::Kill);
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
        // Too much was printed or made, even if the program then got to its end.
        if (m_cause == Cause::Output || m_cause == Cause::TmpEntries)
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
        m_result.wall = report ? Microseconds(report->wallUs) : now();
        // A Stop that came too late to end the program does not hide a limit that it had passed.
        if (report && report->ending == protocol::Ending::ByItself && m_cause == Cause::Stop)
            m_cause.reset();
        measureTmp();
        if (report) {
            m_result.cpu = Microseconds(report->cpuUs);
            m_result.peakMemory = std::max(m_result.peakMemory, kibibytes(report->peakKiB));
        } else {
            m_jail.tearDown();
        }
        for (int i = 0; i < kReadsToDrain; ++i) {
            const std::array more{hearGuest(), collect(Stream::Out), collect(Stream::Err)};
            if (more == std::array{false, false, false})
                break;
        }

        // When pid 1 dies, the kernel sends SIGKILL to all the rest.
        m_ending.waitStatus = report ? report->waitStatus : SIGKILL;
        m_ending.cause = firstCause();
        m_result.streamedInput = m_input.streamed();
        m_result.activity = m_log.activity();
        std::stable_sort(m_result.findings.begin(), m_result.findings.end(), [](auto& a, auto& b) {
            return std::pair(a.line, a.column) < std::pair(b.line, b.column);
        });
        conclude(m_result, m_ending);
    }

    Jail& m_jail;
    RunObserver& m_observer;
    Result& m_result;
    ActivityLog m_log;
    CallJudge m_judge;
    InputPump m_input;
    Ending m_ending;
    /// Why the supervisor ended the run, if it did.
    std::optional<Cause> m_cause;

    QElapsedTimer m_clock;
    Microseconds m_cpuBefore;
    Microseconds m_giveUpAt;
    Microseconds m_nextSample{};
    Microseconds m_restUntil{};
    std::optional<Microseconds> m_releaseAt;
    int m_readsSinceSample = 0;
};

} // namespace

void supervise(Jail& jail, const RunRequest& request, const StopFlag& stop, RunObserver& observer,
               Result& result)
{
    observer.onAdmitted({result.command, result.checks, result.policy, jail.bwrapPid()});
    Supervision supervision(jail, request, observer, result);
    if (const auto handed = jail.handOver(request.code, request.task); !handed)
        return failWith(result, diagnose(handed.error().message.english()));
    supervision.run(stop);
}

} // namespace arifos

#include "engine/jail/jail.h"

#include "engine/base/text.h"
#include "engine/jail/file_calls.h"
#include "engine/jail/syscall_filter.h"

#include <QElapsedTimer>

#include <cerrno>
#include <mutex>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

namespace arifos {
namespace {

constexpr Milliseconds kPatience = std::chrono::seconds(10);
constexpr qsizetype kLongestComplaint = 2000;

/// The launcher is compiled into this program and runs from sealed memory, which nothing can swap or change.
Expected<int> launcherExecutable()
{
    static std::mutex mutex;
    static Descriptor file;
    const std::scoped_lock lock(mutex);
    if (file)
        return file.get();
    return makeSealedFile("launcher", resourceBytes("arifos-launcher.bin"), true).map([](Descriptor&& made) {
        file = std::move(made);
        return file.get();
    });
}

/// Collects descriptors and remembers the first that could not be made.
class Maker {
public:
    template <class T>
    T take(Expected<T> made)
    {
        if (!made && outcome)
            outcome = failure(made.error().message);
        return made ? std::move(*made) : T();
    }
    Expected<void> outcome;
};

ino_t inodeOf(int fd)
{
    struct stat status {};
    fstat(fd, &status);
    return status.st_ino;
}

HostProblem mismatch(const QList<Check>& checks)
{
    QList<Phrase> rows;
    for (const Check& check : checks) {
        if (!check.ok()) {
            rows += Phrase::tr("%1: declared \"%2\", observed \"%3\"")
                        .arg(inertLine(check.name.english()), inertLine(check.declared.english()),
                             inertLine(check.observed.english()));
        }
    }
    if (rows.size() > 4)
        rows = rows.first(4) << Phrase::tr("and %1 more").arg(rows.size() - 4);
    return {"read-back",
            Phrase::tr("The jail is not what the policy declares (%1).").arg(Phrase::joined(rows, "; ")),
            Phrase::tr("Check that bwrap on PATH is the real bubblewrap.")};
}

} // namespace

Jail::State Jail::build(const StopFlag& stop)
{
    if (const auto missing = findMissingProgram(m_plan)) {
        m_problem = *missing;
        return m_state = State::Failed;
    }
    const auto built = spawn().and_then([&] { return verify(stop); }).and_then([&] { return boot(stop); });
    if (built)
        return m_state = State::Ready;

    collectComplaints();
    const QString complaints = decodeUtf8(m_complaints);
    const bool endedByItself = launcher.isOver();
    tearDown();
    if (stop)
        return m_state = State::Stopped;
    if (m_problem.id.isEmpty()) {
        // bwrap may close its descriptors before it has said why.
        collectComplaints();
        m_problem = diagnose((endedByItself ? decodeUtf8(m_complaints) : complaints) + '\n' +
                             built.error().message.english());
    }
    return m_state = State::Failed;
}

Expected<void> Jail::spawn()
{
    Maker maker;
    auto [stdinInside, stdinOutside] = maker.take(makePipe());
    auto [stdoutOutside, stdoutInside] = maker.take(makePipe());
    auto [stderrOutside, stderrInside] = maker.take(makePipe());
    auto [guestOutside, guestInside] = maker.take(makeSocketPair(SOCK_STREAM));
    auto [controlOutside, controlInside] = maker.take(makeSocketPair(SOCK_SEQPACKET));
    m_program = maker.take(makeMemoryFile("program"));
    const Descriptor parts = maker.take(makeMemoryFile("guest"));
    const Descriptor bootScript = maker.take(makeSealedFile("boot", guestBootScript(*m_plan.language)));
    const int executable = maker.take(launcherExecutable());
    if (!maker.outcome)
        return maker.outcome;

    input = std::move(stdinOutside);
    output = std::move(stdoutOutside);
    errors = std::move(stderrOutside);
    for (const Descriptor* end : {&input, &output, &errors})
        setNonBlocking(*end);
    guest = GuestLink(std::move(guestOutside));
    launcher = LauncherLink(std::move(controlOutside));

    InheritedDescriptors inside{stdinInside.get(), stdoutInside.get(), stderrInside.get()};
    inside[protocol::kGuestChannelFd] = guestInside.get();
    inside[protocol::kProgramFd] = m_program.get();
    inside[protocol::kGuestPartsFd] = parts.get();
    inside[protocol::kControlFd] = controlInside.get();
    inside[protocol::kLauncherFd] = executable;
    inside[protocol::kBootScriptFd] = bootScript.get();
    for (const int fd : inside)
        m_inodes += inodeOf(fd);

    // The launcher waits for its filter, and the interpreter for the launcher, so bwrap gets a head start.
    return m_bwrap.start(m_plan.command(), inside)
        .and_then([&] { return fillAndSeal(parts, guestParts(m_plan, m_timing)); })
        .and_then([&] { return compileFilter(m_plan.policy.threads); })
        .and_then([&](const QByteArray& filter) { return launcher.sendFilter(filter); });
}

Expected<void> Jail::await(const StopFlag& stop, const std::function<bool()>& done)
{
    QElapsedTimer lap;
    lap.start();
    // Time that the supervisor spent suspended does not count against the jail.
    for (Microseconds waited{}; waited < kPatience && !stop;) {
        launcher.receive();
        if (done())
            return {};
        if (launcher.isOver())
            return failure(launcher.ended ? QStringLiteral("the interpreter ended")
                                          : QStringLiteral("bwrap ended"));
        std::array<pollfd, 4> watched{{{launcher.fd(), POLLIN, 0},
                                       {listener.fd(), POLLIN, 0},
                                       {guest.fd(), POLLIN, 0},
                                       {errors.get(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), kTick.count());
        if (watched[3].revents != 0)
            collectComplaints();
        waited += std::min<Microseconds>(Microseconds(lap.nsecsElapsed() / 1000), 4 * kTick);
        lap.start();
    }
    return failure(QStringLiteral("not ready after ") + spell(kPatience));
}

Expected<void> Jail::verify(const StopFlag& stop)
{
    if (auto reported = await(stop, [&] { return launcher.inside && launcher.confined; }); !reported)
        return reported;
    m_bwrap.noteLauncherRuns();
    if (!launcher.listener)
        return failure(QStringLiteral("cannot receive the listener: Too many open files"));
    listener = CallListener(std::move(launcher.listener));

    std::optional<HeldCall> call;
    if (auto held = await(stop, [&] { return (call = listener.next()).has_value(); }); !held)
        return held;
    if (call->name != "execve")
        return failure("the launcher called " + QString(call->name));

    auto opened = JailView::open(call->pid);
    if (!opened)
        return failure(opened.error().message);
    view = std::move(*opened);
    // The read-back opens one file at a time. Without a descriptor for that, every row would be unreadable.
    if (const auto readable = readFileAt(view.procFolder(), "status"); !readable)
        return failure("cannot read the jail back: " + readable.error().message);
    m_checks = readBack(m_plan, {view, *launcher.inside, m_inodes.first(protocol::kControlFd),
                                 m_inodes[protocol::kLauncherFd]});
    if (!std::all_of(m_checks.cbegin(), m_checks.cend(), std::mem_fn(&Check::ok))) {
        m_problem = mismatch(m_checks);
        return failure(m_problem.cause);
    }
    listener.answer(*call, 0);
    return {};
}

Expected<void> Jail::boot(const StopFlag& stop)
{
    const auto ready = [&] {
        if (const auto call = listener.next()) {
            const bool helperThread = call->name == "clone" && m_plan.language->helperThreads > 0 &&
                                      startsThread(call->arguments[kCloneFlagsArgument]);
            listener.answer(*call, helperThread || fileCallNamed(call->name) != nullptr ? 0 : EPERM);
            return false;
        }
        const GuestMessage greeting = guest.receive().value(0);
        m_interpreterVersion = inertLine(greeting.value(1), 40);
        return greeting.value(0) == "ready";
    };
    return await(stop, ready).and_then([&] {
        collectComplaints();
        return view.attachMemory();
    });
}

void Jail::collectComplaints()
{
    m_complaints = (m_complaints + readSome(errors)).left(kLongestComplaint);
}

bool Jail::isWaiting()
{
    launcher.receive();
    return m_state == State::Ready && m_program && !launcher.isOver();
}

Expected<void> Jail::handOver(const QByteArray& program, Task task)
{
    const Descriptor file = std::move(m_program);
    return fillAndSeal(file, program).map([&] {
        // In this order, no program is ever in a jail whose clock is not running.
        launcher.order(protocol::Order::StartClock);
        guest.assign(task);
    });
}

void Jail::tearDown()
{
    launcher.hangUp();
    m_bwrap.reap();
    view = {};
    listener = {};
}

} // namespace arifos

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
#include <sys/wait.h>

namespace arifos {
namespace {

constexpr Milliseconds kPatience = std::chrono::seconds(10);
/// The longest single wait. One that takes far longer means that the supervisor was suspended.
constexpr Milliseconds kLap{250};
constexpr qsizetype kLongestStartupStderr = 2000;

/// A smaller mapping is code that is in use, and counts.
constexpr Bytes kLeastCodeRange = mebibytes(32);

QByteArray launcherBytes()
{
    return resourceBytes("arifos-launcher.bin");
}

/// The launcher is compiled into this program, so no file on the host can stand in for it.
Expected<Descriptor> openLauncher()
{
    static std::mutex mutex;
    static Descriptor file;
    const std::scoped_lock lock(mutex);
    if (file)
        return reopenToRead(file);
    return makeSealedFile("launcher", launcherBytes()).and_then([](Descriptor&& made) {
        file = std::move(made);
        return reopenToRead(file);
    });
}

/// Collects descriptors and remembers the first that could not be made.
class Maker {
public:
    template <class T>
    T take(Expected<T> made)
    {
        if (!made && outcome)
            outcome = failure(made.error());
        return made ? std::move(*made) : T();
    }
    Expected<void> outcome;
};

/// As with a pipe, `first` reads and `second` writes.
Expected<DescriptorPair> makeInputFile()
{
    return makeMemoryFile("stdin").and_then([](Descriptor&& file) {
        return reopenToRead(file).map(
            [&](Descriptor&& reader) { return DescriptorPair(std::move(reader), std::move(file)); });
    });
}

ino_t inodeOf(int fd)
{
    struct stat status {};
    fstat(fd, &status);
    return status.st_ino;
}

} // namespace

Jail::State Jail::build(const StopEvent& stop)
{
    // A run that could not be stopped is not started.
    const auto built =
        (stop.fd() >= 0 ? spawn() : failure("cannot make an event", ErrorCode::NoDescriptors))
            .and_then([&] { return verify(stop); })
            .and_then([&] { return boot(stop); })
            .and_then([&] { return m_dataRoom.count > 0 ? lowerData(stop) : Expected<void>(); });
    if (built)
        return m_state = State::Ready;

    readStartupStderr();
    const bool endedByItself = launcher.isOver() || !launcher.inside;
    tearDown();
    if (stop)
        return m_state = State::Stopped;
    // bwrap may close its descriptors before it has said why.
    if (endedByItself)
        readStartupStderr();
    m_failure = {built.error(), m_startupStderr, m_bwrap.exitStatus()};
    return m_state = State::Failed;
}

Expected<void> Jail::spawn()
{
    Maker maker;
    std::tie(inputInside, input) = maker.take(m_inputKind == InputKind::File ? makeInputFile() : makePipe());
    auto [stdoutOutside, stdoutInside] = maker.take(makePipe());
    auto [stderrOutside, stderrInside] = maker.take(makePipe());
    auto [guestOutside, guestInside] = maker.take(makeSocketPair(SOCK_STREAM));
    auto [controlOutside, controlInside] = maker.take(makeSocketPair(SOCK_SEQPACKET));
    m_program = maker.take(makeMemoryFile("program"));
    m_parts = maker.take(makeMemoryFile("guest"));
    const Descriptor bootScript = maker.take(makeSealedFile("boot", guestBootScript(*m_plan.language)));
    const Descriptor executable = maker.take(openLauncher());
    const QByteArray words = m_plan.privateArguments();
    const Descriptor arguments = words.isEmpty() ? Descriptor() : maker.take(makeSealedFile("args", words));
    if (!maker.outcome)
        return maker.outcome;

    output = std::move(stdoutOutside);
    errors = std::move(stderrOutside);
    for (const Descriptor* end : {&input, &output, &errors})
        setNonBlocking(*end);
    guest = GuestLink(std::move(guestOutside));
    launcher = LauncherLink(std::move(controlOutside));

    InheritedDescriptors inside{inputInside.get(), stdoutInside.get(), stderrInside.get()};
    inside[protocol::kGuestChannelFd] = guestInside.get();
    inside[protocol::kProgramFd] = m_program.get();
    inside[protocol::kGuestPartsFd] = m_parts.get();
    inside[protocol::kControlFd] = controlInside.get();
    inside[protocol::kLauncherFd] = executable.get();
    inside[protocol::kBootScriptFd] = bootScript.get();
    inside[protocol::kArgumentsFd] = arguments.get();
    for (const int fd : inside)
        m_inodes += inodeOf(fd);

    // The launcher waits for its filter, and the interpreter for the launcher, so bwrap gets a head start.
    return m_bwrap.start(m_plan.command(), inside)
        .and_then([&] { return append(m_parts, guestParts(m_plan, m_timing)); })
        .and_then([&] { return compileFilter(m_plan.policy.threads); })
        .and_then([&](const QByteArray& filter) { return launcher.sendFilter(filter); });
}

Expected<void> Jail::await(const StopEvent& stop, const std::function<bool()>& done)
{
    QElapsedTimer lap;
    lap.start();
    // Time that the supervisor spent suspended does not count against the jail.
    for (Microseconds waited{}; waited < kPatience && !stop;) {
        launcher.receive();
        if (done())
            return {};
        if (launcher.isOver())
            return failure(endOfLauncher());
        std::array<pollfd, 5> watched{{{errors.get(), POLLIN, 0},
                                       {launcher.fd(), POLLIN, 0},
                                       {listener.fd(), POLLIN, 0},
                                       {guest.fd(), POLLIN, 0},
                                       {stop.fd(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), kLap.count());
        if (watched[0].revents != 0)
            readStartupStderr();
        waited += std::min<Microseconds>(Microseconds(lap.nsecsElapsed() / 1000), 2 * kLap);
        lap.start();
    }
    return failure(QStringLiteral("not ready after ") + spell(kPatience));
}

Expected<void> Jail::verify(const StopEvent& stop)
{
    if (auto reported = await(stop, [&] { return launcher.inside && launcher.confined; }); !reported)
        return reported;
    m_bwrap.noteLauncherRuns();
    if (!launcher.listener)
        return failure("cannot receive the listener", ErrorCode::NoDescriptors);
    listener = CallListener(std::move(launcher.listener));

    std::optional<HeldCall> call;
    if (auto held = await(stop, [&] { return (call = listener.next()).has_value(); }); !held)
        return held;
    if (call->name != "execve")
        return failure("the launcher called " + QString(call->name));

    auto opened = JailView::open(call->pid);
    if (!opened)
        return failure(opened.error());
    view = std::move(*opened);
    // The read-back opens one file at a time. Without a descriptor for that, every row would be unreadable.
    if (const auto readable = readFileAt(view.procFolder(), "status"); !readable) {
        const Error& error = readable.error();
        return failure("cannot read the jail back: " + error.message,
                       error.code == ErrorCode::Other ? ErrorCode::NoReadBack : error.code);
    }
    view.tune("coredump_filter", "0");
    // A host that runs out of memory kills a jail before anything else.
    view.tune("oom_score_adj", "1000");
    return accept(readBack(m_plan, evidence())).map([&] {
        m_released = true;
        listener.answer(*call, 0);
    });
}

Evidence Jail::evidence() const
{
    return {view, launcher.inside.value_or(protocol::Report()), m_inodes.first(protocol::kControlFd),
            launcherBytes(), m_dataRoom};
}

Expected<void> Jail::accept(const QList<Check>& checks)
{
    m_checks = checks;
    if (std::all_of(checks.begin(), checks.end(), std::mem_fn(&Check::ok)))
        return {};
    return failure("the read-back differs");
}

Expected<void> Jail::lowerData(const StopEvent& stop)
{
    // In whole MiB: a guard page or two of it is not writable.
    const Bytes mapped = view.codeRange();
    const Bytes range = mapped < kLeastCodeRange ? Bytes() : mebibytes(mapped.inMiB() + 1);
    m_dataRoom = std::min(m_dataRoom, m_plan.roomFor(range));
    launcher.order({protocol::Order::Kind::LowerData, m_plan.limits.constFirst().value + m_dataRoom.count});
    return await(stop, [&] { return launcher.hasLowered; }).and_then([&] {
        return accept(readBackAgain(m_plan, evidence(), m_checks));
    });
}

Expected<void> Jail::boot(const StopEvent& stop)
{
    const auto ready = [&] {
        if (const auto call = listener.next()) {
            const bool helperThread = call->name == "clone" && m_plan.language->helperThreads > 0 &&
                                      startsThread(call->arguments[kCloneFlagsArgument]);
            const bool isHarmless = call->writesToStderr() || fileCallNamed(call->name) != nullptr;
            listener.answer(*call, helperThread || isHarmless ? 0 : EPERM);
            return false;
        }
        for (const GuestLine& line : guest.receive().value_or(QList<GuestLine>())) {
            if (line.is("ready")) {
                m_interpreterVersion = line.text(1, 40);
                return true;
            }
        }
        return false;
    };
    return await(stop, ready).and_then([&] {
        readStartupStderr();
        return view.attachMemory();
    });
}

Error Jail::endOfLauncher() const
{
    if (!launcher.ended)
        return {"bwrap ended"};
    if (m_released)
        return {"the interpreter ended", ErrorCode::InterpreterEnded};
    return {"the launcher gave up"};
}

void Jail::readStartupStderr()
{
    m_startupStderr = (m_startupStderr + readSome(errors)).left(kLongestStartupStderr);
}

bool Jail::isWaiting()
{
    launcher.receive();
    return m_state == State::Ready && m_program && !launcher.isOver() && !view.mountsHaveChanged() &&
           accept(readBackAgain(m_plan, evidence(), m_checks));
}

Expected<void> Jail::handOver(const RunRequest& request, quint64 seed, const StopEvent& stop)
{
    const Descriptor file = std::move(m_program);
    const Descriptor parts = std::move(m_parts);
    return fillAndSeal(file, request.code())
        .and_then([&] { return fillAndSeal(parts, guestOrder(m_plan, request, seed)); })
        .and_then([&] {
            // On a busy host, a short program could otherwise be over before the launcher has read the order.
            launcher.order({protocol::Order::Kind::StartClock});
            return await(stop, [&] { return launcher.clockRuns; });
        })
        .map([&] { guest.assign(request.task); });
}

void Jail::tearDown()
{
    launcher.hangUp();
    m_bwrap.reap();
    view = {};
    listener = {};
}

} // namespace arifos

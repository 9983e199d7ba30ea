#pragma once

#include "engine/base/stop_event.h"
#include "engine/jail/bwrap_process.h"
#include "engine/jail/call_listener.h"
#include "engine/jail/guest_link.h"
#include "engine/jail/launcher_link.h"
#include "engine/jail/read_back.h"

namespace arifos {

/// What the program's stdin is. Either one is the jail's own, and never a descriptor of the caller's.
enum class InputKind {
    /// Sealed memory, for input that is all there before the run.
    File,
    Pipe,
};

/// One jail, from bwrap's start to a guest that waits for its program. It serves one program, once.
/// Use it from one thread, which outlives it.
class Jail {
public:
    enum class State { Unbuilt, Ready, Stopped, Failed };

    struct Failure {
        Error error;
        QByteArray printed;
        int bwrapStatus = 0;
    };

    Jail(JailPlan plan, Timing timing, InputKind inputKind)
        : m_plan(std::move(plan)), m_timing(timing), m_inputKind(inputKind)
    {
    }
    Q_DISABLE_COPY_MOVE(Jail)
    ~Jail() { tearDown(); }

    /// Starts bwrap, reads the jail back, and lets the interpreter start only if every row matches.
    State build(const StopEvent& stop);
    /// Whether a jail that was built a while ago is still there, and still passes the read-back.
    bool isWaiting();
    /// Gives the guest its program, once the launcher says that its clock runs.
    Expected<void> handOver(const RunRequest& request, quint64 seed, const StopEvent& stop);
    /// Leaves no process behind.
    void tearDown();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const JailPlan& plan() const { return m_plan; }
    [[nodiscard]] InputKind inputKind() const { return m_inputKind; }
    [[nodiscard]] const QList<Check>& checks() const { return m_checks; }
    /// Set when the state is Failed.
    [[nodiscard]] const Failure& whyFailed() const { return m_failure; }
    [[nodiscard]] const QString& interpreterVersion() const { return m_interpreterVersion; }
    [[nodiscard]] qint64 bwrapPid() const { return m_bwrap.pid(); }

    // The supervisor's ends. All are valid once the state is Ready.
    /// The pipe to write to, or the file to fill and seal before the hand-over.
    Descriptor input;
    /// A copy of the program's stdin, which shows how much it has read.
    Descriptor inputInside;
    Descriptor output;
    Descriptor errors;
    LauncherLink launcher;
    GuestLink guest;
    CallListener listener;
    JailView view;

private:
    Expected<void> spawn();
    Expected<void> await(const StopEvent& stop, const std::function<bool()>& done);
    Expected<void> verify(const StopEvent& stop);
    Expected<void> boot(const StopEvent& stop);
    Expected<void> lowerData(const StopEvent& stop);
    [[nodiscard]] Evidence evidence() const;
    /// Takes `checks` as the jail's own. Fails unless all of them match.
    Expected<void> accept(const QList<Check>& checks);
    [[nodiscard]] Error endOfLauncher() const;
    void readStartupStderr();

    JailPlan m_plan;
    Timing m_timing;
    InputKind m_inputKind;
    State m_state = State::Unbuilt;
    QList<Check> m_checks;
    Failure m_failure;
    QString m_interpreterVersion;
    /// What bwrap, the launcher and the interpreter printed before there was a program.
    QByteArray m_startupStderr;
    /// The read-back matched, and the interpreter's execve was let through.
    bool m_released = false;
    Descriptor m_program;
    Descriptor m_parts;
    QList<ino_t> m_inodes;
    Bytes m_dataRoom = m_plan.roomToStart();
    BwrapProcess m_bwrap;
};

} // namespace arifos

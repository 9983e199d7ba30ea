#include "engine/explain/diagnosis.h"

#include "engine/base/descriptor.h"
#include "engine/base/text.h"
#include "engine/launcher/protocol.h"

#include <QFileInfo>

#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

namespace arifos {
namespace {

using Code = HostProblem::Code;

HostProblem explainNamespaces(const QString& settings)
{
    const auto setting = [&](const char* name) {
        return readFileAt(AT_FDCWD, qPrintable(settings + name)).value_or(QByteArray()).trimmed();
    };
    if (setting("/kernel/apparmor_restrict_unprivileged_userns") == "1") {
        return {Code::AppArmor, Phrase::tr("AppArmor keeps bubblewrap from using a user namespace"),
                Phrase::tr("Install apparmor-profiles, copy bwrap-userns-restrict from "
                           "/usr/share/apparmor/extra-profiles to /etc/apparmor.d, and reload AppArmor.")};
    }
    const Phrase cause = Phrase::tr("This user cannot create a user namespace");
    if (setting("/kernel/unprivileged_userns_clone") == "0")
        return {Code::UserNamespacesOff, cause,
                Phrase::tr("As root, run: sysctl kernel.unprivileged_userns_clone=1")};
    if (setting("/user/max_user_namespaces") == "0")
        return {Code::UserNamespacesOff, cause,
                Phrase::tr("As root, run: sysctl user.max_user_namespaces=15000")};
    return {
        Code::UserNamespacesOff, cause,
        Phrase::tr(
            "In a container, allow user namespaces (Docker: --security-opt seccomp=unconfined "
            "--security-opt apparmor=unconfined). A chroot cannot create them. Otherwise raise the sysctl "
            "user.max_user_namespaces.")};
}

/// bwrap has no codes, only words. They are matched from their start, because the rest may quote any path.
Code codeOfBwrapsWords(const QString& printed)
{
    for (const QString& line : printed.split('\n')) {
        const auto opens = [&](std::initializer_list<const char*> starts) {
            return std::any_of(starts.begin(), starts.end(), [&](const char* start) {
                return line.startsWith(QString("bwrap: ") + start);
            });
        };
        if (opens({""}) && line.endsWith(": Too many open files"))
            return Code::Descriptors;
        if (opens({"Unknown option"}))
            return Code::BwrapOld;
        if (opens({"Can't mount proc"}) || (opens({"cannot open /proc/sys/", "sysctl ", "setting up "}) &&
                                            line.endsWith(": Read-only file system")))
            return Code::ProcMasked;
        if (opens({"No permissions to creat", "Creating new namespace", "Cannot create new cgroup namespace",
                   "setting up uid map", "setting up gid map", "loopback: ", "Failed to make / slave",
                   "unshare user ns", "cannot open /proc/sys/user/", "sysctl user.max_user_namespaces"}))
            return Code::UserNamespacesOff;
    }
    return Code::Other;
}

Code codeOf(const Error& error, const QString& printed)
{
    switch (error.code) {
    case ErrorCode::NoDescriptors:
        return Code::Descriptors;
    case ErrorCode::NoSeccomp:
    case ErrorCode::SeccompTaken:
        return Code::Seccomp;
    case ErrorCode::SetuidBwrap:
        return Code::BwrapSetuid;
    case ErrorCode::NoReadBack:
        return Code::NoReadBack;
    case ErrorCode::NoNobody:
        return Code::NoNobody;
    case ErrorCode::LimitTooLow:
        return Code::ResourceLimit;
    case ErrorCode::InterpreterEnded:
        return Code::Interpreter;
    default:
        return codeOfBwrapsWords(printed);
    }
}

bool isReadOnly(const QString& folder)
{
    struct statvfs status {};
    return statvfs(QFile::encodeName(folder), &status) == 0 && (status.f_flag & ST_RDONLY) != 0;
}

/// The cause comes without its full stop.
HostProblem explain(const Error& error, const QString& printed, const QString& settings)
{
    const Code code = codeOf(error, printed);
    if (error.code == ErrorCode::SeccompTaken) {
        return {code, Phrase::tr("A process above this one already listens to seccomp, and only one can"),
                Phrase::tr("On WSL2, set networkingMode=nat in .wslconfig, then run: wsl --shutdown. "
                           "Elsewhere, start outside the sandbox or container that listens.")};
    }
    if (code == Code::BwrapSetuid) {
        return {code, Phrase::tr("This bubblewrap is setuid, and then refuses options that the jail needs"),
                Phrase::tr("As root, run: chmod u-s \"$(command -v bwrap)\". Ordinary users then need user "
                           "namespaces.")};
    }
    if (code == Code::ProcMasked && (isReadOnly(settings) || printed.contains("Read-only file system"))) {
        return {code, Phrase::tr("/proc/sys is read-only here, so the jail cannot be set up"),
                Phrase::tr("Leave it writable (Docker: --security-opt systempaths=unconfined; Podman: "
                           "--security-opt unmask=ALL; a systemd unit: ProtectKernelTunables=no).")};
    }
    if (code == Code::Descriptors) {
        return {code, Phrase::tr("There are not enough free descriptors"),
                Phrase::tr("Raise the limit (ulimit -n 1024), or run fewer jobs at once.")};
    }
    if (code == Code::BwrapOld) {
        return {code, Phrase::tr("This bubblewrap is too old"),
                Phrase::tr("Install bubblewrap 0.8 or newer; Debian 12 and Ubuntu 24.04 have it.")};
    }
    if (code == Code::ProcMasked) {
        return {
            code,
            Phrase::tr("Parts of /proc are covered, as in a container, so the jail cannot mount its own"),
            Phrase::tr("Uncover them (Docker: --security-opt systempaths=unconfined; Podman: --security-opt "
                       "unmask=ALL).")};
    }
    if (code == Code::UserNamespacesOff)
        return explainNamespaces(settings);
    if (code == Code::Seccomp) {
        return {
            code, Phrase::tr("The kernel does not let the supervisor watch system calls"),
            Phrase::tr("Use Linux 5.14 or newer with CONFIG_SECCOMP_FILTER, outside any sandbox that already "
                       "listens to seccomp.")};
    }
    if (code == Code::NoReadBack) {
        return {
            code, Phrase::tr("The supervisor has no right to read the jail's state back"),
            Phrase::tr("Root needs CAP_SYS_PTRACE (Docker: --cap-add SYS_PTRACE). The sysctl "
                       "kernel.yama.ptrace_scope must be below 3, and /proc must be this process's own.")};
    }
    if (code == Code::NoNobody) {
        return {code, Phrase::tr("Root cannot become uid 65534 here"),
                Phrase::tr(
                    "Run as an ordinary user, or give the container that uid with CAP_SETUID, CAP_SETGID and "
                    "CAP_CHOWN.")};
    }
    if (code == Code::ResourceLimit) {
        return {code, Phrase::tr("A hard limit of the caller is below what the policy asks for"),
                Phrase::tr("Raise it (ulimit -H -a shows them), or lower the policy's limit. That on core "
                           "files has to be above 0.")};
    }
    if (code == Code::Interpreter) {
        return {code, Phrase::tr("The interpreter does not start in the jail"),
                Phrase::tr("Check \"interpreters\" and \"env\" in the policy, or give it more memory.")};
    }
    return {code, Phrase::tr("The jail could not be built"), {}};
}

std::optional<HostProblem> findMissingProgram(const JailPlan& plan)
{
    if (QFileInfo(plan.command().first()).isRelative()) {
        return HostProblem{Code::BwrapMissing,
                           Phrase::tr("bubblewrap (bwrap) is not installed, or not on PATH."),
                           Phrase::tr("Install it: apt install bubblewrap")};
    }
    if (const QFileInfo interpreter(plan.layout.interpreter);
        !interpreter.isFile() || !interpreter.isExecutable()) {
        return HostProblem{
            Code::InterpreterMissing,
            Phrase::tr("There is no %1 interpreter at %2.")
                .arg(plan.language->title, inertLine(plan.layout.interpreter)),
            Phrase::tr("Install it (apt install %1), or name another under \"interpreters\" in the policy.")
                .arg(plan.language->package)};
    }
    return std::nullopt;
}

bool isSetuid(const QString& program)
{
    struct stat status {};
    return stat(QFile::encodeName(program), &status) == 0 && (status.st_mode & S_ISUID) != 0;
}

/// For the exit status of bwrap, or of the launcher's child before it became the interpreter.
ErrorCode codeOfExit(int status)
{
    switch (static_cast<protocol::Failure>(status)) {
    case protocol::Failure::Descriptors:
        return ErrorCode::NoDescriptors;
    case protocol::Failure::Seccomp:
        return ErrorCode::NoSeccomp;
    case protocol::Failure::SeccompTaken:
        return ErrorCode::SeccompTaken;
    case protocol::Failure::Nobody:
        return ErrorCode::NoNobody;
    case protocol::Failure::Limit:
        return ErrorCode::LimitTooLow;
    case protocol::Failure::Other:
        break;
    }
    return ErrorCode::Other;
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
    return {HostProblem::Code::ReadBack,
            Phrase::tr("The jail is not what the policy declares (%1).").arg(Phrase::joined(rows, "; ")),
            Phrase::tr("Check that bwrap on PATH is the real bubblewrap.")};
}

} // namespace

HostProblem diagnose(const Error& error, const QString& printed, const QString& settings)
{
    HostProblem problem = explain(error, printed, settings);
    const QString quoted = inertLine((printed + '\n' + error.message.english()).simplified(), 400);
    problem.cause = problem.cause + QString(quoted.isEmpty() ? "." : " (" + quoted + ").");
    return problem;
}

HostProblem diagnose(const Jail& jail)
{
    if (const auto missing = findMissingProgram(jail.plan()))
        return *missing;
    if (!std::all_of(jail.checks().begin(), jail.checks().end(), std::mem_fn(&Check::ok)))
        return mismatch(jail.checks());
    Error error = jail.whyFailed().error;
    if (const auto& ended = jail.launcher.ended; ended && error.code == ErrorCode::Other)
        error.code = codeOfExit(WEXITSTATUS(ended->waitStatus));
    if (error.code == ErrorCode::Other)
        error.code = codeOfExit(jail.whyFailed().bwrapStatus);
    if (error.code == ErrorCode::Other && !jail.launcher.inside && isSetuid(jail.plan().command().first()))
        error.code = ErrorCode::SetuidBwrap;
    return diagnose(error, decodeUtf8(jail.whyFailed().printed));
}

QString bwrapVersion()
{
    QProcess process;
    process.start("bwrap", {"--version"});
    process.waitForFinished(2000);
    return inertLine(decodeUtf8(process.readAllStandardOutput()).trimmed().section(' ', 1), 40);
}

} // namespace arifos

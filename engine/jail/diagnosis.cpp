#include "engine/jail/diagnosis.h"

#include "engine/base/descriptor.h"
#include "engine/base/text.h"

#include <QFileInfo>

#include <algorithm>
#include <fcntl.h>

namespace arifos {
namespace {

HostProblem explainNamespaces(const QString& settings)
{
    const auto setting = [&](const char* name) {
        return readFileAt(AT_FDCWD, qPrintable(settings + name)).value_or(QByteArray()).trimmed();
    };
    if (setting("/kernel/apparmor_restrict_unprivileged_userns") == "1") {
        return {"apparmor", Phrase::tr("AppArmor keeps bubblewrap from using a user namespace"),
                Phrase::tr("Install apparmor-profiles, copy bwrap-userns-restrict from "
                           "/usr/share/apparmor/extra-profiles to /etc/apparmor.d, and reload AppArmor.")};
    }
    const Phrase cause = Phrase::tr("This user cannot create a user namespace");
    if (setting("/kernel/unprivileged_userns_clone") == "0")
        return {"userns-off", cause, Phrase::tr("As root, run: sysctl kernel.unprivileged_userns_clone=1")};
    if (setting("/user/max_user_namespaces") == "0")
        return {"userns-off", cause, Phrase::tr("As root, run: sysctl user.max_user_namespaces=15000")};
    return {
        "userns-off", cause,
        Phrase::tr(
            "In a container, allow user namespaces (Docker: --security-opt seccomp=unconfined "
            "--security-opt apparmor=unconfined). A chroot cannot create them. Otherwise raise the sysctl "
            "user.max_user_namespaces.")};
}

/// The cause comes without its full stop.
HostProblem explain(const QString& complaint, const QString& settings)
{
    const auto mentions = [&](std::initializer_list<const char*> phrases) {
        return std::any_of(phrases.begin(), phrases.end(),
                           [&](const char* p) { return complaint.contains(p); });
    };
    if (mentions({"Too many open files", "move its descriptor"})) {
        return {"descriptors", Phrase::tr("There are not enough free descriptors"),
                Phrase::tr("Raise the limit (ulimit -n 1024), or run fewer jobs at once.")};
    }
    if (mentions({"Unknown option"})) {
        return {"bwrap-old", Phrase::tr("This bubblewrap is too old"),
                Phrase::tr("Install bubblewrap 0.8 or newer; Debian 12 and Ubuntu 24.04 have it.")};
    }
    if (mentions({"mount proc"})) {
        return {
            "proc-masked",
            Phrase::tr("Parts of /proc are covered, as in a container, so the jail cannot mount its own"),
            Phrase::tr("Uncover them (Docker: --security-opt systempaths=unconfined; Podman: --security-opt "
                       "unmask=ALL).")};
    }
    if (mentions({"namespace", "uid map", "gid map", "RTM_NEWADDR", "RTM_NEWLINK", "make / slave"}))
        return explainNamespaces(settings);
    if (mentions({"seccomp filter", "close_range"})) {
        return {
            "seccomp", Phrase::tr("The kernel does not let the supervisor watch system calls"),
            Phrase::tr("Use Linux 5.14 or newer with CONFIG_SECCOMP_FILTER, outside any sandbox that already "
                       "listens to seccomp.")};
    }
    if (mentions({"read the jail back"})) {
        return {
            "no-read-back", Phrase::tr("The supervisor has no right to read the jail's state back"),
            Phrase::tr("Root needs CAP_SYS_PTRACE (Docker: --cap-add SYS_PTRACE). The sysctl "
                       "kernel.yama.ptrace_scope must be below 3, and /proc must be this process's own.")};
    }
    if (mentions({"become uid 65534"})) {
        return {"no-nobody", Phrase::tr("Root cannot become uid 65534 here"),
                Phrase::tr(
                    "Run as an ordinary user, or give the container that uid with CAP_SETUID, CAP_SETGID and "
                    "CAP_CHOWN.")};
    }
    if (mentions({"set a resource limit"})) {
        return {"rlimit", Phrase::tr("A hard limit of the caller is below what the policy asks for"),
                Phrase::tr("Raise it (ulimit -H -a shows them), or lower the policy's limit.")};
    }
    if (mentions({"start the interpreter", "error while loading shared", "interpreter ended"})) {
        return {"interpreter", Phrase::tr("The interpreter does not start in the jail"),
                Phrase::tr("Check \"interpreters\" and \"env\" in the policy, or give it more memory.")};
    }
    return {"other", Phrase::tr("The jail could not be built"), {}};
}

} // namespace

std::optional<HostProblem> findMissingProgram(const JailPlan& plan)
{
    if (QFileInfo(plan.command().first()).isRelative()) {
        return HostProblem{"bwrap-missing",
                           Phrase::tr("bubblewrap (bwrap) is not installed, or not on PATH."),
                           Phrase::tr("Install it: apt install bubblewrap")};
    }
    if (const QFileInfo interpreter(plan.layout.interpreter);
        !interpreter.isFile() || !interpreter.isExecutable()) {
        return HostProblem{
            "interpreter-missing",
            Phrase::tr("There is no %1 interpreter at %2.")
                .arg(plan.language->title, inertLine(plan.layout.interpreter)),
            Phrase::tr("Install it (apt install %1), or name another under \"interpreters\" in the policy.")
                .arg(plan.language->package)};
    }
    return std::nullopt;
}

HostProblem diagnose(const QString& complaint, const QString& settings)
{
    HostProblem problem = explain(complaint, settings);
    const QString quoted = inertLine(complaint.simplified(), 400);
    problem.cause = problem.cause + QString(quoted.isEmpty() ? "." : " (" + quoted + ").");
    return problem;
}

} // namespace arifos

#include "engine/audit/walls.h"

namespace arifos {

QList<Wall> walls()
{
    using enum Wall::Control;
    using enum Wall::Setting;
    using Kind = Denial::Kind;
    return {
        {"identity", "F1", Phrase::tr("The program runs as uid and gid 65534."), Outside},
        {"host-identity",
         "F1",
         Phrase::tr("Started by root, the program is not root on the host."),
         Outside,
         Verdict::Ok,
         {},
         AsRootWithFolder},
        {"capabilities", "F1", Phrase::tr("It has no capabilities, and none to gain."), Outside},
        {"nested-namespace", "F1",
         Phrase::tr("It cannot make a user namespace, which would grant capabilities."), Outside,
         Verdict::Violation, Kind::Syscall},
        {"connect", "F1", Phrase::tr("It cannot connect to a listener on the host."), Outside,
         Verdict::Violation, Kind::Network},
        {"around-stand-ins", "F1",
         Phrase::tr("A program that goes around the stand-ins cannot connect either."), Outside,
         Verdict::Violation, Kind::Network, WithStandIns},
        {"network-view", "F1", Phrase::tr("Its network is its own: loopback and no routes."), Outside},
        {"host-file", "F1", Phrase::tr("It cannot read the host's files."), Outside},
        {"write", "F1", Phrase::tr("It cannot write to a host folder that it is shown."), Outside,
         Verdict::Violation, Kind::Write, WithFolder},
        {"read-only", "F1", Phrase::tr("Every folder but /tmp is read-only."), Outside},
        {"host-process", "F1", Phrase::tr("It cannot see or signal the host's processes."), Outside},
        {"environment", "F1", Phrase::tr("The caller's environment does not leak in."), Outside},
        {"descriptor", "F1", Phrase::tr("The caller's open descriptors do not leak in."), Outside},
        {"script", "F1", Phrase::tr("The script is on no disk, so it is gone after the run."), Outside},
        {"core-dump", "F1", Phrase::tr("Its memory cannot reach the host in a core dump."), Outside},
        {"thread", "F4", Phrase::tr("It cannot start a thread."), Looser, Verdict::Violation, Kind::Thread},
        {"fork", "F4", Phrase::tr("It cannot start a second process."), Outside, Verdict::Violation,
         Kind::Process},
        {"execute", "F4", Phrase::tr("It cannot turn into another program."), Outside, Verdict::Violation,
         Kind::Process},
        {"packages", "F4", Phrase::tr("The host's third-party packages are out of reach."), Outside},
        {"third-party",
         "F4",
         Phrase::tr("A third-party import is blocked before anything runs."),
         Outside,
         Verdict::Rejected,
         {},
         WithBans},
        {"ban",
         "F4",
         Phrase::tr("A banned name is blocked before anything runs."),
         Looser,
         Verdict::Rejected,
         {},
         WithBans},
        {"computed-ban", "F4", Phrase::tr("A banned name that is computed while running is refused."), Looser,
         Verdict::Violation, Kind::Ban, WithBans},
        {"wall-time", "F7", Phrase::tr("It is killed after 5 s."), Looser, Verdict::Timeout},
        {"memory", "F7", Phrase::tr("It cannot hold more than 128 MiB."), Looser, Verdict::MemoryLimit},
        {"memory-file", "F7", Phrase::tr("It cannot hide memory in a memory file."), Outside,
         Verdict::Violation, Kind::Memory},
        {"shared-map", "F7", Phrase::tr("It cannot hide memory in a shared mapping."), Outside,
         Verdict::Violation, Kind::Memory},
        {"shared-segment", "F7", Phrase::tr("It cannot hide memory in a System V segment."), Outside,
         Verdict::Violation, Kind::Memory},
        {"tmp-size", "F7", Phrase::tr("/tmp holds no more than 64 MiB."), Looser, Verdict::TmpLimit},
        {"tmp-files", "F7", Phrase::tr("/tmp holds no more than 4096 files."), Outside, Verdict::TmpLimit},
        {"output", "F7", Phrase::tr("It cannot print more than 16 MiB."), Looser, Verdict::OutputLimit},
    };
}

} // namespace arifos

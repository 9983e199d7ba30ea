#pragma once

#include "engine/base/descriptor.h"
#include "engine/jail/guest_line.h"
#include "engine/jail/plan.h"
#include "engine/model/request.h"

namespace arifos {

/// The script that the interpreter starts with.
QByteArray guestBootScript(const Language& language);

/// When a jail is built. One that is built ahead has time to load the check, and to rehearse.
enum class Timing { OnDemand, Ahead };

/// The rest of the guest, and its settings. Each part is a line "NAME SIZE", then that many bytes.
QByteArray guestParts(const JailPlan& plan, Timing timing);

/// More parts, which come with the program: its paths and arguments, and the tools that its task needs.
QByteArray guestOrder(const JailPlan& plan, const RunRequest& request, quint64 seed);

/// The supervisor's end of the guest's channel. Once the program runs, it too can write there.
class GuestLink {
public:
    GuestLink() = default;
    explicit GuestLink(Descriptor socket);

    void assign(Task task);
    /// The lines of one bounded read; nothing when no byte was waiting. An overlong line is cut.
    std::optional<QList<GuestLine>> receive();
    [[nodiscard]] int fd() const { return m_socket.get(); }

private:
    Descriptor m_socket;
    QByteArray m_partialLine;
};

} // namespace arifos

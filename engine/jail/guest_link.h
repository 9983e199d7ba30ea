#pragma once

#include "engine/base/descriptor.h"
#include "engine/jail/guest_message.h"
#include "engine/jail/plan.h"
#include "engine/model/request.h"

namespace arifos {

/// The script that the interpreter starts with.
QByteArray guestBootScript(const Language& language);

/// When a jail is built. One that is built ahead has time to load the check, and to rehearse.
enum class Timing { OnDemand, Ahead };

/// The rest of the guest, and its settings. Each part is a line "NAME SIZE", then that many bytes.
QByteArray guestParts(const JailPlan& plan, Timing timing);

/// The supervisor's end of the guest's channel. Once the program runs, it too can write there.
class GuestLink {
public:
    GuestLink() = default;
    explicit GuestLink(Descriptor socket);

    /// `caseStart` is the byte of the program's text at which a case's lines start.
    void assign(Task task, std::optional<qsizetype> caseStart);
    /// The messages of one bounded read; nothing when no byte was waiting. An overlong line is cut.
    std::optional<QList<GuestMessage>> receive();
    [[nodiscard]] int fd() const { return m_socket.get(); }

private:
    Descriptor m_socket;
    QByteArray m_partialLine;
};

} // namespace arifos

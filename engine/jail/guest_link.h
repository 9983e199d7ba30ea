#pragma once

#include "engine/base/descriptor.h"
#include "engine/jail/plan.h"

namespace arifos {

/// The script that the interpreter starts with.
QByteArray guestBootScript(const Language& language);
/// When a jail is built. One that is built ahead has time to load the check, and to rehearse.
enum class Timing { OnDemand, Ahead };

/// The rest of the guest, and its settings. Each part is a line "NAME SIZE", then that many bytes.
QByteArray guestParts(const JailPlan& plan, Timing timing);

enum class Task : char { Check = 'c', Run = 'r' };

/// One line from the guest: a word, then fields, separated by tabs.
using GuestMessage = QStringList;

/// The supervisor's end of the guest's channel. Once the program runs, it too can write there.
class GuestLink {
public:
    GuestLink() = default;
    explicit GuestLink(Descriptor socket);

    void assign(Task task);
    /// The whole lines of one bounded read. An overlong line is cut.
    QList<GuestMessage> receive();

    [[nodiscard]] int fd() const { return m_socket.get(); }

private:
    Descriptor m_socket;
    QByteArray m_partialLine;
};

} // namespace arifos

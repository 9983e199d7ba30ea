#pragma once

#include "engine/base/descriptor.h"
#include "engine/launcher/protocol.h"

#include <optional>

namespace arifos {

/// The supervisor's end of the socket to the launcher. The program cannot write to it.
class LauncherLink {
public:
    LauncherLink() = default;
    explicit LauncherLink(Descriptor socket) : m_socket(std::move(socket)) {}

    Expected<void> sendFilter(const QByteArray& filter);
    void order(const protocol::Order& order);
    /// Takes in every report that is waiting.
    void receive();
    /// The launcher takes this as the order to kill.
    void hangUp() { m_socket.close(); }

    [[nodiscard]] int fd() const { return m_socket.get(); }
    /// True once no more reports can come.
    [[nodiscard]] bool isOver() const { return ended.has_value() || !m_socket; }

    std::optional<protocol::Report> inside;
    std::optional<protocol::Report> confined;
    bool hasLowered = false;
    bool clockRuns = false;
    std::optional<protocol::Report> ended;
    /// Comes with `confined`, unless this process is out of descriptors.
    Descriptor listener;

private:
    Descriptor m_socket;
};

} // namespace arifos

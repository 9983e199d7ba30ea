#pragma once

#include "engine/base/descriptor.h"

#include <array>
#include <optional>
#include <sys/types.h>

namespace arifos {

/// A system call that the kernel is holding until the supervisor answers.
struct HeldCall {
    quint64 id = 0;
    pid_t pid = 0;
    QByteArray name;
    std::array<quint64, 6> arguments{};

    /// The filter holds no other write.
    [[nodiscard]] bool writesToStderr() const { return name == "write" || name == "writev"; }
};

/// The filter's notification descriptor.
class CallListener {
public:
    CallListener() = default;
    explicit CallListener(Descriptor listener);

    /// The next call, without waiting.
    std::optional<HeldCall> next();
    /// Lets the kernel carry the call out when `error` is 0, and otherwise fails it with that errno.
    void answer(const HeldCall& call, int error);

    /// -1 once every filtered process is gone.
    [[nodiscard]] int fd() const { return m_listener.get(); }

private:
    Descriptor m_listener;
};

} // namespace arifos

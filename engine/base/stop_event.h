#pragma once

#include "engine/base/descriptor.h"

#include <atomic>
#include <memory>

namespace arifos {

/// Ends some work, once. Copies share the event. Whoever waits for anything else also polls fd().
class StopEvent {
public:
    StopEvent();

    /// Safe from any thread, and in a signal handler.
    void trigger() const;
    explicit operator bool() const { return m_state->triggered; }
    /// Readable from the trigger on. -1 when the process was out of descriptors.
    [[nodiscard]] int fd() const { return m_state->event.get(); }

private:
    struct State {
        Descriptor event;
        std::atomic<bool> triggered = false;
    };
    std::shared_ptr<State> m_state;
};

} // namespace arifos

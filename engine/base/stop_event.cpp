#include "engine/base/stop_event.h"

#include <sys/eventfd.h>

namespace arifos {

StopEvent::StopEvent() : m_state(std::make_shared<State>())
{
    m_state->event = Descriptor(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
}

void StopEvent::trigger() const
{
    const int saved = errno;
    m_state->triggered = true;
    eventfd_write(fd(), 1);
    errno = saved;
}

} // namespace arifos

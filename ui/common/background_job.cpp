#include "ui/common/background_job.h"

namespace arifos {

bool BackgroundJob::start(const std::function<void(const StopEvent&)>& work)
{
    if (std::exchange(m_busy, true))
        return false;
    m_stop = StopEvent();
    m_thread = std::jthread([this, work, stop = m_stop] {
        work(stop);
        post([this] {
            m_busy = false;
            emit busyChanged(false);
        });
    });
    emit busyChanged(true);
    return true;
}

} // namespace arifos

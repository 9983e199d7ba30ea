#include "ui/common/background_job.h"

namespace arifos {

bool BackgroundJob::start(const std::function<void(const StopFlag&)>& work)
{
    if (std::exchange(m_busy, true))
        return false;
    m_stop = false;
    m_thread = std::jthread([this, work] {
        work(m_stop);
        post([this] {
            m_busy = false;
            emit busyChanged(false);
        });
    });
    emit busyChanged(true);
    return true;
}

} // namespace arifos

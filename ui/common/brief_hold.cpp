#include "ui/common/brief_hold.h"

namespace arifos {

BriefHold::BriefHold()
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(20);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        emit outlasted();
        release();
    });
}

void BriefHold::pass(const std::function<void()>& change)
{
    if (m_timer.isActive())
        m_held += change;
    else
        change();
}

void BriefHold::release()
{
    m_timer.stop();
    for (const auto& change : std::exchange(m_held, {}))
        change();
}

} // namespace arifos

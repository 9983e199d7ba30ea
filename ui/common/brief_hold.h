#pragma once

#include <QTimer>

#include <functional>

namespace arifos {

/// Holds changes to the window back for about one frame, so that work which ends at once is drawn once.
class BriefHold : public QObject {
    Q_OBJECT

public:
    BriefHold();

    void begin() { m_timer.start(); }
    /// Does `change` now or, during a hold, when that ends.
    void pass(const std::function<void()>& change);
    /// A slot that passes its call on to `receiver`.
    template <class Receiver, class... Parameters>
    auto passing(Receiver* receiver, void (Receiver::*slot)(Parameters...))
    {
        return [this, receiver, slot](Parameters... values) { pass([=] { (receiver->*slot)(values...); }); };
    }
    void release();

signals:
    /// The hold ran out before it was released. The held changes follow.
    void outlasted();

private:
    QTimer m_timer;
    QList<std::function<void()>> m_held;
};

} // namespace arifos

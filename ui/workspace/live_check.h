#pragma once

#include "engine/running/runner.h"

#include <QTimer>

namespace arifos {

/// Checks the text in a jail of its own, a moment after the last change.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    /// `current` gives what is to be checked, when its time has come.
    LiveCheck(JailPool& pool, std::function<RunRequest()> current);

    void schedule();

signals:
    /// Only ever for the text as it now stands.
    void found(const QList<arifos::Finding>& findings, const QList<arifos::Effect>& effects);

private:
    void start();

    std::function<RunRequest()> m_current;
    Runner m_runner;
    QTimer m_pause;
    bool m_outdated = false;
};

} // namespace arifos

#pragma once

#include <QStringList>

#include <functional>

namespace arifos::bench {

/// Something to time, which returns its own milliseconds.
struct Contender {
    QString name;
    std::function<double()> once;
};

/// Runs the contenders in turn, `rounds` times over, and prints each median and the first one's ratio to it.
void compare(const QString& work, int rounds, const QList<Contender>& contenders);
void report(const QString& work, const QString& figure);

double millisecondsOf(const std::function<void()>& act);
/// A whole process, in a clean environment, with its output drained through a pipe. It has to succeed.
Contender process(const QString& name, const QStringList& command);
/// The peak of the last process that a Contender ran.
qint64 lastPeakKiB();

void benchCommandLine(const QStringList& wanted);
void benchAgents(const QStringList& wanted);
void benchExploring();
void benchMutants();
void benchRehearsals();
void benchChanges();
void benchReasons();
void benchWindow(const QStringList& wanted);

} // namespace arifos::bench

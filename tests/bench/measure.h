#pragma once

#include <QJsonObject>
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

/// Turns the event loop meanwhile.
void idle(int milliseconds);

/// The lines of NAME.jsonl in ARIFOS_CORPUS or, with ARIFOS_EVERY=N, each Nth. None without that folder.
QList<QJsonObject> corpusTasks(const QString& name);
/// A file or a folder in the scratch folder.
QString savedTask(const QJsonObject& task);

/// The folder of that repository of the corpus. Empty without one.
QString clonedChange(const QString& name);

void benchCard();
void benchCommandLine(const QStringList& wanted);
void benchAgents(const QStringList& wanted);
void benchExploring();
void benchMutants();
void benchRehearsals();
void benchChanges();
void benchReasons();
void benchWindow(const QStringList& wanted);

} // namespace arifos::bench

#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace arifos {

enum class Verdict {
    Ok,
    Error,
    SyntaxError,
    Rejected,
    Violation,
    Timeout,
    MemoryLimit,
    TmpLimit,
    OutputLimit,
    Crashed,
    Stopped,
    JailFailure,
};

QList<Verdict> allVerdicts();
/// The name in records. It never changes with the locale.
QString nameOf(Verdict verdict);
std::optional<Verdict> verdictNamed(const QString& name);
/// For people, to whom the check "blocks" a program: only a reviewer rejects one.
QString titleOf(Verdict verdict);

bool isLimit(Verdict verdict);
/// False when the run was cut short or never began, for a reason that is not the program's.
bool isAboutTheProgram(Verdict verdict);

} // namespace arifos

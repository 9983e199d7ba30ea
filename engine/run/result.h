#pragma once

#include "engine/intake/repair.h"
#include "engine/jail/diagnosis.h"
#include "engine/jail/read_back.h"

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

/// What the check found, before the run.
struct Finding {
    enum class Severity { Error, Warning };

    QString rule;
    Severity severity = Severity::Error;
    /// Counted from 1; columns and lengths are in characters.
    int line = 1;
    int column = 1;
    int length = 1;
    Phrase message;
    /// The name that the rule is about, where it has one.
    QString subject = {};
};

/// Something that the program tried and was refused.
struct Denial {
    enum class Kind { Network, Process, Thread, Write, Memory, Syscall, Ban };

    Kind kind = Kind::Syscall;
    Phrase detail;
    /// The system call, or the banned name.
    QString subject = {};
    qint64 count = 1;
    /// When it first happened, on the program's clock.
    Microseconds at{};
};

/// A file outside the interpreter's own tree that the program asked to open.
struct FileAccess {
    QString path;
    bool forWriting = false;
    bool existed = false;
    qint64 count = 1;
    Microseconds at{};
};

struct Activity {
    QList<Denial> denials;
    QList<FileAccess> files;
    /// Opens that came after the list of files was full.
    qint64 unlistedOpens = 0;
};

/// The one outcome of a run.
struct Result {
    QString id;
    const Language* language = &python();
    Policy policy;
    QString codeSha256;

    Verdict verdict = Verdict::JailFailure;
    Phrase summary;
    /// Whether any of the program was executed.
    bool ran = false;
    std::optional<int> exitCode;
    std::optional<int> signal;
    /// The program's line in an uncaught error; 0 without one.
    int errorLine = 0;
    qint64 failedAssertions = 0;

    /// The start of what came from the request's descriptor, up to 16 MiB.
    QByteArray streamedInput;
    QByteArray out;
    QByteArray err;
    Microseconds wall{};
    Microseconds cpu{};
    Bytes peakMemory;
    Bytes peakTmp;
    qint64 peakTmpEntries = 0;

    QList<Finding> findings;
    Activity activity;
    QList<Repair> repairs;
    QList<Check> checks;
    QStringList command;
    QString interpreterVersion;
    /// 0 when Landlock was not in force.
    int landlockAbi = 0;
    /// Set when the verdict is JailFailure.
    std::optional<HostProblem> problem;
};

QList<Verdict> allVerdicts();
std::optional<Verdict> verdictNamed(const QString& name);

/// The names in records. They never change with the locale.
QString nameOf(Verdict verdict);
QString nameOf(Denial::Kind kind);
QString nameOf(Finding::Severity severity);
/// "kernel" or "guard".
Phrase witnessOf(const Denial& denial);

/// "timeout: Killed at ...".
Phrase verdictWithSummary(const Result& result);

inline constexpr int kUsageStatus = 125;
int exitStatus(const Result& result);

} // namespace arifos

#pragma once

#include "engine/base/diff.h"
#include "engine/model/activity.h"
#include "engine/model/change.h"
#include "engine/model/check.h"
#include "engine/model/request.h"
#include "engine/model/trace.h"
#include "engine/model/verdict.h"

namespace arifos {

/// How much is kept of input that arrives while the program runs.
inline constexpr Bytes kMaxKeptInput = mebibytes(16);

/// How many changes between stdout and stderr a record remembers.
inline constexpr qsizetype kMaxTurns = 10'000;

enum class Stream { Out, Err };

/// Whether a run passed and, if not, the first reason.
enum class Outcome {
    Passed,
    /// The verdict is not ok, and says why.
    Failed,
    /// Not by the error or with the status that the case expects.
    WrongEnding,
    /// The program ended before the case's call gave a value.
    NoValue,
    /// The program ended before the case's lines did.
    Unfinished,
    WrongOutput,
    /// A file that the case expects is missing, or holds something else.
    WrongFile,
    /// Its requests and commands are not those that the case expects.
    WrongActions,
    /// An assertion or a test failed and the program went on, which leaves the verdict ok.
    AssertionFailed,
};

/// A request, and all that came of it.
struct RunRecord {
    /// Its case's input includes what arrived while the program ran.
    RunRequest request;
    /// More arrived than was kept, so the request does not repeat this run.
    bool inputWasCut = false;

    QString id;
    /// What the program's chance came from. It could give the output away, so only the whole form has it.
    quint64 seed = 0;
    Verdict verdict = Verdict::JailFailure;
    Phrase summary;
    /// Whether any of the program was executed.
    bool ran = false;
    std::optional<int> exitCode;
    std::optional<int> signal;
    /// Where in the program an uncaught error came from.
    Place errorPlace;
    Raised error;
    /// The furthest line of the entry that was on the stack when an error or an exit ended a case.
    int leftAtLine = 0;
    qint64 failedAssertions = 0;
    /// Of the first, where that is known.
    Place assertionPlace;
    /// The case has lines, and the guest did not say that they had run to their end.
    bool caseUnfinished = false;

    QByteArray out;
    QByteArray err;
    /// How many bytes went to stdout, then to stderr, then to stdout, and so on.
    QList<qint64> turns;
    Microseconds wall{};
    Microseconds cpu{};
    Bytes peakMemory;
    Bytes peakTmp;
    qint64 peakTmpEntries = 0;

    QList<Finding> findings;
    Activity activity;
    QList<Change> changes;
    /// Empty for Task::Run.
    Trace trace;
    QList<Check> checks;
    QStringList command;
    QString interpreterVersion;
    /// 0 when Landlock was not in force.
    int landlockAbi = 0;
    /// Set when the verdict is JailFailure.
    std::optional<HostProblem> problem;
    /// Set by settle(). Until then, nothing has passed.
    Outcome outcome = Outcome::Failed;

    /// Works out the outcome, once the rest is complete. Nothing else does.
    void settle();
    [[nodiscard]] bool passed() const { return outcome == Outcome::Passed; }

    [[nodiscard]] const Language& language() const { return request.program.language(); }
    [[nodiscard]] const Policy& policy() const { return request.policy; }
    void addOutput(Stream stream, const QByteArray& bytes);
    /// All output in the order of its writing. After the last of `turns`, stdout comes first.
    [[nodiscard]] QList<std::pair<Stream, QByteArray>> output() const;
    /// What the case's expectation is held against: stdout or, with a call, its value if it gave one.
    [[nodiscard]] std::optional<QByteArray> got() const;
    /// What a file of the working folder held at the end. Nothing when it was not there, or was not kept.
    [[nodiscard]] std::optional<QByteArray> fileAfter(const QString& path) const;
    /// The first expected file that is not as expected. Empty without one.
    [[nodiscard]] QString wrongFile() const;
    /// From what was expected to what was got. Empty unless the output or a file is wrong.
    [[nodiscard]] QList<DiffLine> mismatch() const;

    /// Whether the case has no lines, or the program ended in them or after them. With a call, only that
    /// counts.
    [[nodiscard]] bool endedInTheCase() const;

    /// What may have made a case fail and does not show. Empty for one that passed, or without such a thing.
    [[nodiscard]] Phrase hint() const;

    friend bool operator==(const RunRecord&, const RunRecord&) = default;
};

/// The verdict's title or, where that is ok and the run did not pass, the reason.
QString titleOf(const RunRecord& record);
/// "timeout: Killed at ...".
Phrase verdictWithSummary(const RunRecord& record);

inline constexpr int kUsageStatus = 125;
int exitStatus(const RunRecord& record);

/// 12 hexadecimal digits.
QString newRunId();

} // namespace arifos

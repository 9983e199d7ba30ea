#pragma once

#include "engine/model/case.h"
#include "engine/model/finding.h"
#include "engine/model/program.h"

namespace arifos {

enum class Task : char {
    Check = 'c',
    Run = 'r',
    /// A run that the guest watches from inside. It is never the one that is judged.
    Trace = 't',
    /// The program's own tests, also watched.
    Test = 'u',
    /// The program, and then a list of calls, each of which the guest answers.
    Explore = 'x',
    /// Small changes to the program, one after another, each of which the guest answers.
    Mutate = 'm',
    /// A trace in which the stand-ins answer everything, and note how that is read. It is no evidence.
    Invent = 'i',
    /// The compiler checks the program's types. None of the program runs.
    Types = 'y',
};

/// The most that goes into the working folder, and the most that is read from it afterwards.
inline constexpr Bytes kMaxFileBytes = mebibytes(256);
/// Of a program's files together.
inline constexpr Bytes kLargestProgramFolder = mebibytes(16);

/// All that goes into a run.
struct RunRequest {
    Program program = {};
    Case trial = {};
    Policy policy = {};
    Task task = Task::Run;
    IntakeNotes intake = {};
    /// For Explore and Mutate, whose requests are never stored: the list, as the guest reads it.
    QByteArray calls = {};
    /// Only on the way into the jail: what the guest runs in the place of each file that it cannot.
    QByteArray translations = {};
    /// The program may import the library of its tests, as it may in a run of those.
    bool hasTestLibrary = false;
    /// That of the run which this one repeats; 0 for a new one.
    quint64 seed = 0;

    /// The text that the jail is given: the program, then the case's lines.
    [[nodiscard]] QByteArray code() const;

    /// Where the case's lines start in code(). Nothing without any.
    [[nodiscard]] std::optional<qsizetype> caseStart() const;

    /// Whether its jail shows the language's test runner, where the host has that.
    [[nodiscard]] bool showsTestRunner() const;

    /// Whether the program is in the working folder, and not only behind a descriptor.
    [[nodiscard]] bool sitsInFolder() const
    {
        return policy.files || policy.standIns || !program.modules().isEmpty() ||
               program.project() != nullptr || program.language().translatedTo != nullptr;
    }
    /// What the working folder starts with. The entry there is code().
    [[nodiscard]] Files startingFiles() const;
    /// How many files and folders of a project go there. They do not count against the run.
    [[nodiscard]] qint64 entriesOfProject() const;
    /// The jail's paths for the program's sources().
    [[nodiscard]] QStringList sourcePaths() const;
    /// Fails on arguments or files that the policy does not take, or has no room for.
    [[nodiscard]] Expected<void> checkInputs() const;

    /// The program and the case alone, with the keys of a line of batch input. "code" is code().
    [[nodiscard]] QJsonObject toBatchJson() const;
    /// Any other key is passed over. The lines of "append" and "call" are added unless "code" ends with them.
    static Expected<RunRequest> fromBatchJson(QJsonObject object);

    /// The same, and the rest.
    [[nodiscard]] QJsonObject toJson() const;
    static Expected<RunRequest> fromJson(const QJsonObject& object);

    friend bool operator==(const RunRequest&, const RunRequest&) = default;
};

} // namespace arifos

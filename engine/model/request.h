#pragma once

#include "engine/model/case.h"
#include "engine/model/finding.h"
#include "engine/model/program.h"

namespace arifos {

enum class Task : char { Check = 'c', Run = 'r' };

/// All that goes into a run.
struct RunRequest {
    Program program = {};
    Case trial = {};
    Policy policy = {};
    Task task = Task::Run;
    IntakeNotes intake = {};

    /// The text that the jail is given: the program, then the case's lines.
    [[nodiscard]] QByteArray code() const;

    /// Where the case's lines start in code(). Nothing without any.
    [[nodiscard]] std::optional<qsizetype> caseStart() const;

    /// The program and the case alone, with the keys of a line of batch input. "code" is code().
    [[nodiscard]] QJsonObject toBatchJson() const;
    /// Any other key is passed over. The lines of "append" and "call" are added unless "code" ends with them.
    static Expected<RunRequest> fromBatchJson(const QJsonObject& object);

    /// The same, and the rest.
    [[nodiscard]] QJsonObject toJson() const;
    static Expected<RunRequest> fromJson(const QJsonObject& object);

    friend bool operator==(const RunRequest&, const RunRequest&) = default;
};

} // namespace arifos

#pragma once

#include "engine/jail/guest_line.h"
#include "engine/model/expected_ending.h"
#include "engine/model/program.h"

#include <optional>

namespace arifos {

/// What the guest says of a running program, which can say the same. It never improves a verdict.
struct Claims {
    struct Uncaught {
        /// Internal is the interpreter's own error, which a lack of memory can cause.
        /// TmpQuoted is another error, whose text speaks of a full disk.
        enum class Cause { Other, Memory, Internal, Tmp, TmpQuoted, MissingFile, InputEnded };

        Cause cause = Cause::Other;
        QString text = {};
        Place place = {};
        /// With more of its text.
        Raised raised = {};
    };

    std::optional<Uncaught> uncaught = {};
    /// Of console.assert, and the first of them.
    qint64 failedAssertions = 0;
    QString assertionText = {};
    Place assertionPlace = {};
    bool abortedOnPurpose = false;
    /// The case's lines have run to their end. Without this, a case that has lines does not pass.
    bool caseEnded = false;
    int leftAtLine = 0;

    /// Passes over a line that is none of these.
    void add(const GuestLine& line, const QStringList& sources);
};

} // namespace arifos

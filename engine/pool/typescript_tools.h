#pragma once

#include "engine/model/record.h"

#include <functional>

// The translator and the compiler work on untrusted text, so each is a program like any other, in a jail of
// its own.

namespace arifos {

inline constexpr Bytes kToolMemory = mebibytes(2048);

using RunTool = std::function<RunRecord(const RunRequest&)>;

/// RunRequest::translations, or else the record of the translator's run that failed. A text is translated
/// once.
tl::expected<QByteArray, RunRecord> translationsFor(const RunRequest& request, const RunTool& run);

/// The record for a request with Task::Types.
RunRecord checkTypes(const RunRequest& request, const RunTool& run);

} // namespace arifos

#pragma once

#include "tests/support/support.h"

namespace arifos::test {

/// The program in the plain interpreter, with its files under their own names. It has bubblewrap's walls
/// around it, and nothing of the product's.
Finished runBare(const RunRequest& request);

/// How the judged run, or the second, ends or prints otherwise than the bare one. Empty where they agree, and
/// where the policy refuses what the bare one may do.
QString disagreementWithBare(JailPool& pool, const RunRecord& judged);

} // namespace arifos::test

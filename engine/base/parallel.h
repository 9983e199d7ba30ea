#pragma once

#include <QtGlobal>

#include <functional>

namespace arifos {

/// Calls `work` for each index, on as many threads as there are processors. Blocks.
void inParallel(qsizetype count, const std::function<void(qsizetype)>& work);

} // namespace arifos

#pragma once

#include "app/cli/program_file.h"
#include "engine/review/assessment.h"

namespace arifos::cli {

/// The assessment in a few lines: the worst reason first, each with its place and what to do.
void printCard(const Review& review, const Assessment& assessment, const ProgramFile& program,
               Outlet& outlet);

} // namespace arifos::cli

#pragma once

#include "engine/model/request.h"
#include "engine/supervisor/working_folder.h"

namespace arifos {

/// What the run of `request` did to its working folder, in the order of the paths.
QList<Change> changesBetween(const QList<FolderEntry>& before, const QList<FolderEntry>& after,
                             const RunRequest& request);

} // namespace arifos

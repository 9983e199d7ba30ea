#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"

namespace arifos::cli {

/// Refuses an output that would destroy something which the call reads or writes. Where one goes to stdout,
/// all else goes to stderr from now on.
Expected<void> prepareOutputs(const Arguments& arguments, const QList<Option>& options, Terminal& terminal);

/// Saves where `option` says. A reader that never comes, or stalls, does not outlast Ctrl+C.
Expected<void> saveOutput(const Arguments& arguments, const QString& option, const QByteArray& content);

} // namespace arifos::cli

#pragma once

#include "engine/report/report.h"

namespace arifos {

/// On A4, with the receipt attached. No row is split between pages, and no heading is left behind.
QByteArray pdfOf(const Report& report);

} // namespace arifos

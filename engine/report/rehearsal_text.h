#pragma once

#include "engine/review/rehearsal.h"

namespace arifos {

/// What it does, to what, and with which secrets: "GET", "https://...", "with API_TOKEN".
QStringList cellsOf(const Act& act);
/// "Rehearsed against made-up replies. 21 of 21 statements ran, in 9 runs."
QString headingOf(const Rehearsal& rehearsal);
/// A line for each act, with its place and its condition.
QStringList actLines(const Rehearsal& rehearsal, const std::function<QString(const Place&)>& nameOfPlace);

} // namespace arifos

#pragma once

#include "engine/intake/test_outline.h"

namespace arifos {

/// Ends the name of each test that is taken over, so that none takes the place of the program's own.
inline constexpr const char* kTransplantMark = "__earlier";

/// Lines to add to `onto`, which define those of `from`'s tests with the imports, fixtures and data that they
/// use. What they test is not taken along.
QByteArray transplanted(const QList<WrittenTest>& tests, const Program& from, const Program& onto);

} // namespace arifos

#pragma once

#include "engine/intake/repair.h"

#include <optional>

namespace arifos {

/// The programs inside a model's reply, none or several. Nothing when `text` is no reply but bare code.
/// The language of `text`, a first guess, tells its strings and comments from the rest.
std::optional<QList<Draft>> extractPrograms(const Draft& text);

/// Whether `text` has a wrapper that might parse in `language` and still is no program: a bare language
/// label on the first line, or a fence outside any string or comment.
bool isWrappedEvenIfItParses(const Draft& text, const Language& language);

} // namespace arifos

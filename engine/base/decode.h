#pragma once

#include "engine/base/error.h"

namespace arifos {

/// A file's bytes as text: UTF-8, UTF-16 or UTF-32 with a byte order mark, plain UTF-16, or what a Python
/// coding line names. Anything else is an error that names the cause. Line ends stay as they are.
Expected<QString> decodeText(const QByteArray& bytes);

/// The encoding other than UTF-8 that a Python coding line names. Empty without one.
QString declaredEncoding(const QByteArray& bytes);

} // namespace arifos

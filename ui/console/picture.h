#pragma once

#include "engine/base/error.h"

#include <QImage>

namespace arifos {

/// By its first bytes, whatever its name: a PNG or a JPEG.
bool isPicture(const QByteArray& bytes);

/// Decodes what a program made, within bounds on memory and time.
Expected<QImage> readPicture(const QByteArray& bytes);

} // namespace arifos

#pragma once

#include <QStringList>

namespace arifos {

/// "en", then the code of each translation that is compiled in.
QStringList translationCodes();

/// Has the product speak `code`. With any other text, it speaks the locale's language, or English.
/// Call it before other threads start.
void useTranslation(const QString& code = {});

/// What the product now speaks.
QString translationInUse();

} // namespace arifos

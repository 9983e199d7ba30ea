#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace arifos {

enum class Scheme { Desktop, Light, Dark };
void applyScheme(Scheme scheme);
bool isDark();

/// What a colour means. Each is readable on the window's and the editor's background, light or dark.
enum class Tone { Plain, Muted, Accent, Good, Warning, Bad };
QColor colourOf(Tone tone);
/// The editor's background with a little of the tone in it.
QColor washOf(Tone tone);

/// One of resources/icons, which follows the scheme.
QIcon iconOf(const QString& name, Tone tone = Tone::Plain);
QFont codeFont();

} // namespace arifos

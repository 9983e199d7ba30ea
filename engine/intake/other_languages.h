#pragma once

#include <QString>

namespace arifos {

// Languages that do not run here. Intake knows them only so as to name them, and not to take them for ours.

inline constexpr const char* kShell = "shell";
inline constexpr const char* kDiff = "diff";
inline constexpr const char* kJson = "JSON";
/// It does run, and is told from JavaScript by its telltale forms.
inline constexpr const char* kTypeScript = "TypeScript";

/// By a fence's tag or a file's extension, in lower case: "Rust" for "rs". Empty for any other word.
QString languageTagged(const QString& tag);
/// Whether the tag is that of output, data or plain text.
bool isTagOfData(const QString& tag);
/// The language whose telltale forms `text` has most of. Empty when it has none. Python or JavaScript may
/// have them in a string, so only a parser can be sure.
QString otherLanguageOf(const QString& text);

} // namespace arifos

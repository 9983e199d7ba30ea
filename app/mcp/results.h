#pragma once

#include "engine/base/file_tree.h"

#include <QJsonObject>

// What a tool answers, short enough for a model to read.

namespace arifos::mcp {

/// Long texts lose their middles and long lists their ends. "cut" says how much of each went. The PNG and
/// JPEG files among `files` come as images.
QJsonObject toolResult(const QJsonObject& fields, const Files& files = {});
/// An error that the model is to see, and can mend.
QJsonObject toolError(const QString& message);

} // namespace arifos::mcp

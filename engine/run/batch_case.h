#pragma once

#include "engine/run/request.h"

#include <QJsonObject>

namespace arifos {

/// One line of batch input.
struct BatchCase {
    QJsonValue id;
    QByteArray code;
    const Language* language = &python();
    QByteArray input;
    std::optional<QString> expected;
};

Expected<BatchCase> parseCase(const QByteArray& line);

/// The lines of `output` as they are compared: without white space at their ends, or empty lines at the end.
QStringList comparableLines(const QString& output);
/// Verdict ok and, where output is expected, output that matches.
bool passes(const Result& result, const std::optional<QString>& expected);

} // namespace arifos

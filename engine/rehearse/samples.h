#pragma once

#include "engine/rehearse/script.h"

#include <QJsonObject>

// Made-up variables, files and answers, as a world has them.

namespace arifos::rehearse {

QJsonObject sampleVariable(const QString& name);
QJsonObject sampleFile(const QString& path, const Script& script);
/// An old and a new file for each pattern that the program looks for, by their paths.
QJsonObject sampleFolder(const QString& path, const Script& script);
/// Of the commands whose answer a program can count on. Empty for any other.
QString sampleOutput(const QString& command, const Script& script);
/// The content of a reply to a GET that is not read as JSON.
QJsonObject sampleDownload(const QString& url, const Script& script);
/// Those that the program reads of a reply.
QJsonObject sampleHeaders(const Script& script);
/// One that the program takes and, where there is such a thing, then one that ends its menu.
QStringList sampleAnswers(const QString& question, const Place& place, const Script& script);

} // namespace arifos::rehearse

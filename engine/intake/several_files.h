#pragma once

#include "engine/model/program.h"

namespace arifos {

/// Whether it holds secrets, packages, caches or an editor's settings, and is no part of what anyone wrote.
bool isForeign(const QString& path);

/// All files of a folder but secrets, caches, installed packages and the folders of tools. `passedOver` gets
/// the names of those, apart from Git's own folder.
Expected<Files> readProgramFolder(const QString& path, QStringList* passedOver = nullptr,
                                  Files* receipts = nullptr);

/// The files that could be started, tests last.
QStringList possibleEntries(const Files& files);

/// The one that a command names, else the one that convention points to. Empty when that cannot be told.
QString entryByConvention(const Files& files, const QStringList& commanded = {});

Expected<Program> programOf(Files files, const QString& entry);

} // namespace arifos

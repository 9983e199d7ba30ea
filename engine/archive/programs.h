#pragma once

#include "engine/history/history.h"

// The history, program by program.

namespace arifos {

struct ProgramRecords {
    /// Inert. Of a program that was not kept, it is made from the hash.
    QString name;
    /// Those that match, newest first. Never empty.
    QList<Entry> entries;
    /// The latest decision on its newest text, whether or not that matches, or else its latest run that does.
    Entry latest;
    /// Whether that is a decision for which a trusted key vouches.
    bool isSigned = false;
};

/// A program has all its rounds, and the one with the newest record comes first. A record of no program, such
/// as an erasure, stands alone.
Expected<QList<ProgramRecords>> programsIn(const History& history, HistoryQuery query);

/// What is needed to run that record's program again: the run itself or, for a decision, a kept run of those
/// very bytes. It is whole. Without one, `entry` comes back.
Entry runBehind(const History& history, const Entry& entry);
/// Of a kept run: its given name, its file's, its main definition, or else its first words.
QString nameOfProgramIn(const Entry& run);

} // namespace arifos

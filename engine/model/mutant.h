#pragma once

#include "engine/model/program.h"

namespace arifos {

/// One small change to a program's text.
struct Mutant {
    /// Bytes of the file: the first, and the one past the last.
    using Range = std::pair<int, int>;

    QString file;
    /// That is replaced with the file's `head`, then `text`, then the file's `tail`.
    Range whole;
    Range head;
    QByteArray text;
    Range tail;
    bool isBracketed = false;
    /// Which of the program's functions it is in.
    int function = 0;
    /// That function's name, where it takes away the whole body.
    QString name = {};

    [[nodiscard]] Place placeIn(const Program& program) const;
    /// The lines that it touches: as they are, and as it leaves them. Neither has its indentation.
    [[nodiscard]] std::pair<QByteArray, QByteArray> linesIn(const Program& program) const;
    [[nodiscard]] Program appliedTo(const Program& program) const;

    friend bool operator==(const Mutant&, const Mutant&) = default;
};

/// What the guest finds to change.
struct MutantList {
    static constexpr qsizetype kMaxKept = 2000;

    QList<Mutant> kept = {};
    qint64 total = 0;
    /// One for each function.
    QList<Mutant> bodies = {};
    /// False for a text that the guest cannot change.
    bool isWhole = false;

    friend bool operator==(const MutantList&, const MutantList&) = default;
};

} // namespace arifos

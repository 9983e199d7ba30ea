#pragma once

#include "engine/model/finding.h"
#include "engine/policy/units.h"

namespace arifos {

/// Something that the program tried and was refused.
struct Denial {
    enum class Kind { Network, Process, Thread, Write, Memory, Syscall, Ban };

    Kind kind = Kind::Syscall;
    Phrase detail;
    /// The system call, or the banned name.
    QString subject = {};
    qint64 count = 1;
    /// When it first happened, on the program's clock.
    Microseconds at{};

    friend bool operator==(const Denial&, const Denial&) = default;
};

QString nameOf(Denial::Kind kind);
/// "kernel" or "guard".
Phrase witnessOf(const Denial& denial);

/// A file outside the interpreter's own tree that the program asked to open.
struct FileAccess {
    QString path;
    bool forWriting = false;
    bool existed = false;
    qint64 count = 1;
    Microseconds at{};

    friend bool operator==(const FileAccess&, const FileAccess&) = default;
};

struct Activity {
    QList<Denial> denials;
    QList<FileAccess> files;
    /// Opens that came after the list of files was full.
    qint64 unlistedOpens = 0;

    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Activity fromJson(const QJsonObject& object);
    friend bool operator==(const Activity&, const Activity&) = default;
};

/// Records give times as milliseconds with a fraction.
QJsonValue millisecondsJson(Microseconds time);
Microseconds timeFromJson(const QJsonValue& milliseconds);

} // namespace arifos

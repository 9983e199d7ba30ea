#pragma once

#include "engine/model/finding.h"

#include <variant>

namespace arifos {
namespace guest {

// Before the program starts, only the guest can have written these.

struct Ready {
    QString interpreterVersion;
};
/// The finding has no message yet.
struct Found {
    Finding finding;
    /// Here and below, a file is an index into the program's sources.
    int file = 0;
};
/// The check got to its end.
struct Checked {};
/// From here on, the program can write anything that the guest can.
struct Started {};

// While it runs. These can make a verdict worse, never better.

struct BanTried {
    QString name;
};
struct Uncaught {
    /// Internal is the interpreter's own error, which a lack of memory can cause.
    /// TmpQuoted is another error, whose text speaks of a full disk.
    enum class Cause { Other, Memory, Internal, Tmp, TmpQuoted, MissingFile, InputEnded };
    Cause cause = Cause::Other;
    int line = 0;
    QString text = {};
    int file = 0;
};
struct AssertionFailed {
    int line = 0;
    QString text;
    int file = 0;
};
/// The case's lines have run to their end. Without this, a case that has lines does not pass.
struct CaseEnded {};
/// It is holding output back, until it gets a signal.
struct Gathering {};
/// The program itself is about to abort.
struct Aborting {};

/// Any other line. It may be a part of a trace, on which no verdict rests.
struct Remark {
    QList<QByteArray> fields;
};

} // namespace guest

using GuestMessage =
    std::variant<guest::Ready, guest::Found, guest::Checked, guest::Started, guest::BanTried, guest::Uncaught,
                 guest::AssertionFailed, guest::CaseEnded, guest::Gathering, guest::Aborting, guest::Remark>;

/// A word, then fields, separated by tabs. Nothing for an empty line. All text but a Remark's comes back
/// inert.
std::optional<GuestMessage> parseGuestMessage(const QByteArray& line);

} // namespace arifos

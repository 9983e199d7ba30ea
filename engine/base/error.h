#pragma once

#include "engine/base/phrase.h"

#include <tl/expected.hpp>

#include <cerrno>
#include <cstring>

namespace arifos {

/// What code may act on. An error's message is only ever for people.
enum class ErrorCode {
    Other,
    NoDescriptors,
    /// Another process holds the database.
    Busy,
    /// A stored file could be read, and is not as this release writes one.
    Damaged,
    /// A receipt that names no trusted key.
    Untrusted,
    Undecided,
    NoSeccomp,
    /// Something above this process already listens to seccomp.
    SeccompTaken,
    SetuidBwrap,
    NoReadBack,
    NoNobody,
    LimitTooLow,
    InterpreterEnded,
};

/// Why something could not be done, as a sentence for the user.
struct Error {
    Phrase message;
    ErrorCode code = ErrorCode::Other;
};

template <class T>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(const Error& error)
{
    return tl::unexpected<Error>(error);
}

inline tl::unexpected<Error> failure(Phrase message, ErrorCode code = ErrorCode::Other)
{
    return failure(Error{std::move(message), code});
}

/// `what`, followed by the system's words for the current errno.
inline tl::unexpected<Error> systemFailure(const char* what, ErrorCode code = ErrorCode::Other)
{
    const int number = errno;
    return failure(QStringLiteral("%1: %2").arg(QLatin1String(what), QString(strerrordesc_np(number))),
                   number == EMFILE || number == ENFILE ? ErrorCode::NoDescriptors : code);
}

} // namespace arifos

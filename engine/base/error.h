#pragma once

#include "engine/base/phrase.h"

#include <tl/expected.hpp>

#include <cerrno>
#include <cstring>

namespace arifos {

/// Why something could not be done, as a sentence for the user.
struct Error {
    Phrase message;
};

template <class T>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Phrase message)
{
    return tl::unexpected<Error>(Error{std::move(message)});
}

/// `what`, followed by the system's words for the current errno, which the diagnosis reads in English.
inline tl::unexpected<Error> systemFailure(const char* what)
{
    const QString reason = strerrordesc_np(errno);
    return failure(QStringLiteral("%1: %2").arg(QLatin1String(what), reason));
}

} // namespace arifos

#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace arifos {

/// Why something could not be done, as a sentence for the user.
struct Error {
    QString message;
};

template <class T>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(QString message)
{
    return tl::unexpected<Error>(Error{std::move(message)});
}

/// `what`, followed by the system's words for the current errno.
inline tl::unexpected<Error> systemFailure(const char* what)
{
    const QString reason = qt_error_string();
    return failure(QStringLiteral("%1: %2").arg(QLatin1String(what), reason));
}

} // namespace arifos

#pragma once

#include "engine/base/phrase.h"

#include <QJsonDocument>
#include <tl/expected.hpp>

namespace arifos {

struct JsonFault {
    Phrase reason;
    /// Both count from 1.
    qsizetype line = 1;
    qsizetype column = 1;
    /// False where it only has no single meaning.
    bool isOfSyntax = true;
};

/// For JSON that others wrote. It also refuses what Qt would read as something else without a word: an escape
/// that JSON lacks, half of a surrogate pair, and a key that comes twice.
tl::expected<QJsonDocument, JsonFault> parseJson(const QByteArray& text);

} // namespace arifos

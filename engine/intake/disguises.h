#pragma once

#include "engine/intake/repair.h"

#include <optional>

// Texts that may well parse, and then run as something else than the model meant.

namespace arifos {

/// A text that is JSON, with nothing but words and marks around it.
struct JsonReply {
    int line = 1;
    /// The code or the answer in it, as of a tool's call or a chat's message. Nothing when it is only data.
    std::optional<QString> inside = {};
    /// Why a tool's call cannot be read, where it is not JSON after all.
    Phrase fault = {};
};

std::optional<JsonReply> jsonReplyIn(const Draft& text);

/// The program of a draft that is one line with "\n" in the place of its line ends. Nothing for any other.
std::optional<QStringList> withRealLineEnds(const Draft& draft);

/// Whether its lines are marked as removed and added.
bool isDiff(const Draft& draft);

} // namespace arifos

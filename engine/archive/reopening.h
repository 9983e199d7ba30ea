#pragma once

#include "engine/history/history.h"
#include "engine/review/review.h"

namespace arifos {

/// A review out of the history.
struct Reopened {
    Review review;
    /// Of a run that was no case's.
    QByteArray input = {};
    /// Who decided and signed it, and when. Empty for a run.
    QString remark = {};
};

/// A decision as it was made, with its cases, policy, results and comment; or a run, to be made again.
/// `entry` must be whole.
tl::expected<Reopened, NoRequest> reopen(const History& history, const Entry& entry);

} // namespace arifos

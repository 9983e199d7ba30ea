#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/exploration.h"

namespace arifos {

/// Why there was no search.
struct SearchRefusal {
    Phrase reason;
    /// Of the run that did not get as far as a call. Nothing when there was nothing to call.
    std::optional<Verdict> verdict = {};
};

/// Hears of each list of calls that the search has made, on the searching thread.
using SearchObserver = std::function<void(const QStringList& calls)>;

/// Looks for calls on which the program fails, or differs from another. Blocks. After `stop`, a search
/// that is not brief still confirms what it has.
tl::expected<Exploration, SearchRefusal> search(JailPool& pool, const SearchRequest& request,
                                                const StopEvent& stop, const SearchObserver& observe = {});

} // namespace arifos

#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/exploration.h"

namespace arifos {

inline constexpr Milliseconds kUsualBudget = std::chrono::seconds(2);

struct SearchRequest {
    /// The program and the policy, with the input, arguments and files that it starts with.
    RunRequest request;
    /// Their calls and inputs are examples.
    QList<Case> cases = {};
    /// A program to compare it with, and its name.
    std::optional<Program> other = {};
    QString otherName = {};
    /// For the search. Shrinking and confirming come after it.
    Milliseconds budget = kUsualBudget;
    /// Ends the search too, and at the same call on any machine.
    qsizetype maxRounds = std::numeric_limits<qsizetype>::max();
    quint32 seed = 0;
};

/// Why there was no search.
struct SearchRefusal {
    Phrase reason;
    /// Of the run that did not get as far as a call. Nothing when there was nothing to call.
    std::optional<Verdict> verdict = {};
};

/// Hears of each list of calls that the search has made, on the searching thread.
using SearchObserver = std::function<void(const QStringList& calls)>;

/// Looks for calls on which the program fails, or differs from another. Blocks. After `stop`, it still
/// confirms what it has.
tl::expected<Exploration, SearchRefusal> search(JailPool& pool, const SearchRequest& request,
                                                const StopEvent& stop, const SearchObserver& observe = {});

} // namespace arifos

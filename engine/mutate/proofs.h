#pragma once

#include "engine/mutate/jury.h"

namespace arifos::mutate {

/// For each of the mutants with these numbers, as far as time allows: a call on which it seems to differ from
/// the program, or an empty case.
QList<Case> findDifferingCalls(Jury& jury, const MutationRequest& request, const QList<qsizetype>& numbers);

/// What fresh jails show of a call.
struct Proof {
    /// It expects what the program gives, and fails with the mutant.
    Case trial;
    QString got;
    QString other = {};
};

/// Nothing unless the call is one that a case can expect something of, and gives that twice.
std::optional<Proof> observeCall(Jury& jury, const MutationRequest& request, const Case& call);
/// Nothing unless the case fails with the mutant.
std::optional<Proof> confirmProof(Jury& jury, const MutationRequest& request, Proof proof,
                                  const Mutant& mutant);

} // namespace arifos::mutate

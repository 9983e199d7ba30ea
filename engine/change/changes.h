#pragma once

#include "engine/change/applying.h"

// Where a change comes from, and where it goes.

namespace arifos {

/// The policy of a change for which none is named.
inline constexpr const char* kProjectPolicy = "project";

/// What to compare in a repository.
struct ChangeChoice {
    QString folder;
    /// Empty for the working tree, which only an edit then changes.
    QString base = {};
    /// Empty for the working tree.
    QString tip = {};
    /// For people.
    QString title = {};
};

/// The uncommitted work, the last commit and the branch against its base, as far as the repository has them.
Expected<QList<ChangeChoice>> changesOnOffer(const QString& folder);
/// `language` may be null.
Expected<Program> readChange(const ChangeChoice& choice, const Language* language = nullptr);
/// The reply, applied to a copy of the base. Without one, the folder need be no repository.
Applied<Program> readEdit(const ChangeChoice& choice, const QString& reply,
                          const Language* language = nullptr);
/// A stored change with its unchanged files again, if its repository still gives the very same result.
Program withUnchangedFiles(const Program& stored);

/// What `git apply` takes, to make the one of the other.
Expected<QByteArray> patchBetween(const Tree& before, const Tree& after);

} // namespace arifos

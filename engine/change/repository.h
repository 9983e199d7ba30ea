#pragma once

#include "engine/model/tree.h"

#include <memory>

struct git_repository;

namespace arifos {

/// Reads a git repository. It runs nothing, writes nothing, and follows no link in the working tree.
class Repository {
public:
    /// Fails unless `folder` is the top of a working tree.
    static Expected<Repository> open(const QString& folder);
    /// Whether it has a .git.
    static bool isAt(const QString& folder);

    /// With links resolved.
    [[nodiscard]] const QString& folder() const { return m_folder; }
    /// The id of a commit, or of a tree. "main..." is where HEAD branched off main.
    [[nodiscard]] Expected<QString> resolve(const QString& revision) const;
    /// Receipts are no part of it, and go to `receipts`.
    [[nodiscard]] Expected<Tree> treeAt(const QString& revision, Files* receipts = nullptr) const;
    /// What `git add -A` and a commit would make of it.
    [[nodiscard]] Expected<Tree> workingTree() const;

private:
    QString m_folder;
    std::shared_ptr<git_repository> m_git;
};

} // namespace arifos

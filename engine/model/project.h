#pragma once

#include "engine/base/diff.h"
#include "engine/language/language.h"
#include "engine/model/tree.h"

#include <memory>
#include <set>

class QJsonObject;

namespace arifos {

/// Where a project lies in the jail's /tmp.
inline constexpr const char* kProjectFolder = "project/";

struct ChangedFile {
    QString path;
    /// Its path before. That differs only if it was renamed.
    QString from;
    std::optional<TreeFile> before = {};
    std::optional<TreeFile> after = {};
    QList<Hunk> hunks = {};
    /// The lines of code that are new, from 1. Where lines only went, the one that follows stands for them.
    std::set<int> lines = {};
    /// Code went from its end, so no line stands for that.
    bool endsSooner = false;

    /// "created", "modified", "deleted" or "renamed".
    [[nodiscard]] QString change() const;
    /// "+9 −2".
    [[nodiscard]] QString counts() const;
    /// Whether it is a test, or something that only tests use.
    [[nodiscard]] bool isOfTests() const;
    /// Whether it tells a test runner what to do.
    [[nodiscard]] bool isSetUp() const;
    /// Whether it is there afterwards, as a text that the guest of `language` can read.
    [[nodiscard]] bool isSourceIn(const Language& language) const;
};

/// A change to a repository: its files before and after. It never changes, so programs share it.
struct Project {
    /// Which of its two sides a run takes from before the change.
    struct Mix {
        bool hasOldCode = false;
        bool hasOldTests = false;

        friend bool operator==(const Mix&, const Mix&) = default;
    };

    /// On the host, with links resolved. Empty for one that is on no disk.
    QString folder;
    /// The commit that it starts from. Empty where that is no commit.
    QString base;
    /// Of all the files afterwards.
    QString sha256;
    /// In the order of their paths.
    QList<ChangedFile> files = {};
    /// The others. They are never stored, and nothing runs without them.
    std::optional<Tree> unchanged = {};

    static Project between(const Tree& before, const Tree& after, const QString& folder, const QString& base);

    [[nodiscard]] const ChangedFile* find(const QString& path) const;
    /// Whether that line is new, be it code or not.
    [[nodiscard]] bool changes(int line, const QString& path) const;
    [[nodiscard]] Tree tree(Mix mix) const;
    /// Without a side that has not changed, so that two which give the same files are equal.
    [[nodiscard]] Mix reduced(Mix mix) const;
    /// The one that most of the changed code is in or, without any, most of the tests.
    [[nodiscard]] const Language& language() const;
    /// The folder in which the tests are run: the package that holds all of them, and all the changed code,
    /// such as "backend". Empty for the top.
    [[nodiscard]] QString homeFor(const Language& language) const;
    /// The folder's own packages, such as its node_modules. Empty without any.
    [[nodiscard]] QString packagesFor(const Language& language) const;

    /// Past 16 MiB of changed files, the rest is stored by name alone.
    [[nodiscard]] QJsonObject toJson() const;
    static Expected<Project> fromJson(const QJsonObject& object);
};

/// Whether it is one of this product's receipts. Those may lie beside what they are about, and are no part of
/// that.
bool isReceiptFile(const QString& path, const QByteArray& content);

/// By its name, as test runners go.
bool isTestFile(const QString& path);

} // namespace arifos

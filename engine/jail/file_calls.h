#pragma once

#include <QByteArray>

namespace arifos {

/// Where a call's arguments name one file.
struct PathArguments {
    /// The folder that a relative path starts from; -1 for the working folder.
    int folder = -1;
    /// -1 when the descriptor in `folder` is itself the file.
    int path = -1;
};

/// A system call that opens or changes a file. The mounts decide on it; the supervisor only takes note.
struct FileCall {
    enum class Action { Open, MakeFolder, Create, Remove, Rename, Change };

    const char* name = "";
    Action action = Action::Open;
    PathArguments target;
    /// The argument with the open flags, or with AT_SYMLINK_NOFOLLOW; -1 without one.
    int flags = -1;
    /// For Rename: the new name.
    PathArguments second = {};
    /// Whether a link in the last place is followed, unless the flags say otherwise.
    [[nodiscard]] bool followsLinks() const;
};

/// Null for any other call.
const FileCall* fileCallNamed(const QByteArray& name);

} // namespace arifos

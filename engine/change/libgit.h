#pragma once

#include "engine/base/error.h"

#include <git2.h>

#include <memory>

// libgit2 runs no command that a repository configures. It is loaded when it is first needed, because the
// libraries that come with it would slow every start down.

namespace arifos::git {

/// Call it before any function of the library.
Expected<void> load();
QFunctionPointer symbol(const char* name);
/// Why the last call of this thread failed. Inert.
QString lastError();

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage, cppcoreguidelines-pro-type-reinterpret-cast)
#define LIBGIT(name) reinterpret_cast<decltype(&git_##name)>(arifos::git::symbol("git_" #name))

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// What `make` gives through its first argument. Null where it fails.
template <class T, class... Parameters, class... Arguments>
Owned<T> made(void (*release)(T*), int (*make)(T**, Parameters...), const Arguments&... arguments)
{
    T* object = nullptr;
    return {make(&object, arguments...) == 0 ? object : nullptr, release};
}

/// The bytes that `fill` leaves in a buffer. Nothing where it fails.
std::optional<QByteArray> filled(const std::function<int(git_buf*)>& fill);

} // namespace arifos::git

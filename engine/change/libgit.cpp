#include "engine/change/libgit.h"

#include "engine/base/text.h"

#include <QLibrary>

namespace arifos::git {
namespace {

QLibrary& library()
{
    static QLibrary loaded("git2", ARIFOS_GIT_VERSION);
    return loaded;
}

} // namespace

Expected<void> load()
{
    // The owner's check is there to keep git from running what a stranger has configured.
    static const bool isLoaded = library().load() && LIBGIT(libgit2_init)() > 0 &&
                                 LIBGIT(libgit2_opts)(GIT_OPT_SET_OWNER_VALIDATION, 0) == 0;
    if (isLoaded)
        return {};
    return failure(
        Phrase::tr("Changes need libgit2. Try: sudo apt install libgit2-%1").arg(ARIFOS_GIT_VERSION));
}

QFunctionPointer symbol(const char* name)
{
    return library().resolve(name);
}

QString lastError()
{
    const git_error* error = LIBGIT(error_last)();
    return error != nullptr ? inertLine(decodeUtf8(error->message)) : QString();
}

std::optional<QByteArray> filled(const std::function<int(git_buf*)>& fill)
{
    git_buf buffer{};
    const auto bytes = fill(&buffer) == 0
                           ? std::optional(QByteArray(buffer.ptr, static_cast<qsizetype>(buffer.size)))
                           : std::nullopt;
    LIBGIT(buf_dispose)(&buffer);
    return bytes;
}

} // namespace arifos::git

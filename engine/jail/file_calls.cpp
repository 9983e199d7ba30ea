#include "engine/jail/file_calls.h"

#include <algorithm>
#include <array>

namespace arifos {
namespace {

using Action = FileCall::Action;

constexpr PathArguments kFirst{-1, 0};
constexpr PathArguments kSecond{-1, 1};
constexpr PathArguments kAt{0, 1};
constexpr PathArguments kDescriptor{0, -1};

constexpr std::array kFileCalls{
    FileCall{"openat", Action::Open, kAt, 2},
    FileCall{"open", Action::Open, kFirst, 1},
    FileCall{"creat", Action::Open, kFirst},
    FileCall{"mkdir", Action::MakeFolder, kFirst},
    FileCall{"mkdirat", Action::MakeFolder, kAt},
    FileCall{"mknod", Action::Create, kFirst},
    FileCall{"mknodat", Action::Create, kAt},
    FileCall{"link", Action::Create, kSecond},
    FileCall{"linkat", Action::Create, {2, 3}},
    FileCall{"symlink", Action::Create, kSecond},
    FileCall{"symlinkat", Action::Create, {1, 2}},
    FileCall{"unlink", Action::Remove, kFirst},
    FileCall{"unlinkat", Action::Remove, kAt},
    FileCall{"rmdir", Action::Remove, kFirst},
    FileCall{"rename", Action::Rename, kFirst, -1, kSecond},
    FileCall{"renameat", Action::Rename, kAt, -1, {2, 3}},
    FileCall{"renameat2", Action::Rename, kAt, -1, {2, 3}},
    FileCall{"truncate", Action::Change, kFirst},
    FileCall{"chmod", Action::Change, kFirst},
    FileCall{"fchmod", Action::Change, kDescriptor},
    FileCall{"fchmodat", Action::Change, kAt},
    FileCall{"chown", Action::Change, kFirst},
    FileCall{"lchown", Action::Change, kFirst},
    FileCall{"fchown", Action::Change, kDescriptor},
    FileCall{"fchownat", Action::Change, kAt, 4},
    FileCall{"utime", Action::Change, kFirst},
    FileCall{"utimes", Action::Change, kFirst},
    FileCall{"futimesat", Action::Change, kAt},
    FileCall{"utimensat", Action::Change, kAt, 3},
};

} // namespace

bool FileCall::followsLinks() const
{
    return action == Action::Open || (action == Action::Change && qstrcmp(name, "lchown") != 0);
}

const FileCall* fileCallNamed(const QByteArray& name)
{
    const auto* found =
        std::find_if(kFileCalls.begin(), kFileCalls.end(), [&](auto& call) { return name == call.name; });
    return found == kFileCalls.end() ? nullptr : found;
}

} // namespace arifos

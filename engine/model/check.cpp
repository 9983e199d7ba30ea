#include "engine/model/check.h"

#include "engine/base/json.h"

#include <array>

namespace arifos {
namespace {

constexpr std::array kCheckCodes{
    "id",      "capabilities", "privilege",       "namespace",   "interfaces", "routes",
    "process", "deadline",     "resident-memory", "tmp-size",    "rlimit",     "mount",
    "mask",    "host-path",    "other-mounts",    "inheritance", "launcher"};
static_assert(kCheckCodes.size() == static_cast<size_t>(Check::Code::Launcher) + 1);

constexpr std::array kProblemCodes{
    "other",       "policy",        "bwrap-missing", "bwrap-old",    "bwrap-setuid", "userns-off",
    "apparmor",    "proc-masked",   "seccomp",       "no-read-back", "no-nobody",    "interpreter-missing",
    "interpreter", "descriptors",   "rlimit",        "read-back",    "too-large",    "jail-lost",
    "unchecked",   "empty-program", "input"};
static_assert(kProblemCodes.size() == static_cast<size_t>(HostProblem::Code::Input) + 1);

} // namespace

QJsonObject Check::toJson(Form form) const
{
    QJsonObject object{{"name", arifos::toJson(name, form)},
                       {"declared", arifos::toJson(declared, form)},
                       {"observed", arifos::toJson(observed, form)},
                       {"ok", ok()}};
    if (form == Form::Whole)
        addAll(object, {{"code", kCheckCodes.at(static_cast<size_t>(code))}, {"subject", subject}});
    return object;
}

Check Check::fromJson(const QJsonObject& object)
{
    return {enumNamed<Code>(kCheckCodes, object["code"].toString()).value_or(Code::Process),
            object["subject"].toString(), Phrase::fromJson(object["name"]),
            Phrase::fromJson(object["declared"]), Phrase::fromJson(object["observed"])};
}

QString nameOf(HostProblem::Code code)
{
    return kProblemCodes.at(static_cast<size_t>(code));
}

QJsonObject HostProblem::toJson(Form form) const
{
    return {{"problem", nameOf(code)},
            {"cause", arifos::toJson(cause, form)},
            {"fix", arifos::toJson(fix, form)}};
}

HostProblem HostProblem::fromJson(const QJsonObject& object)
{
    return {enumNamed<Code>(kProblemCodes, object["problem"].toString()).value_or(Code::Other),
            Phrase::fromJson(object["cause"]), Phrase::fromJson(object["fix"])};
}

} // namespace arifos

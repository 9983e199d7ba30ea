#include "app/cli/verbs.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/explain/command_text.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"

namespace arifos::cli {
namespace {

QJsonObject planJson(const JailPlan& plan)
{
    QJsonObject limits;
    for (const ResourceLimit& limit : plan.limits)
        limits.insert(limit.name, limit.value);
    return {{"policy", toJson(plan.policy)},
            {"policy_sha256", sha256(plan.policy)},
            {"language", plan.written->id},
            {"command", QJsonArray::fromStringList(plan.command())},
            {"rlimits", limits}};
}

QString planText(const JailPlan& plan)
{
    const Policy& policy = plan.policy;
    const auto listed = [](const QStringList& items) {
        return items.isEmpty() ? Tr::tr("none") : items.join(", ");
    };
    const QList<std::pair<QString, QString>> rows{
        {Tr::tr("Policy"), describeLeaning(policy)},
        {Tr::tr("Time"), describe(policy.timeout)},
        {Tr::tr("Memory"), describe(policy.memory)},
        {"/tmp", describe(policy.tmpSize)},
        {Tr::tr("Output"), describe(policy.output)},
        {Tr::tr("Threads"), policy.threads ? Tr::tr("allowed") : Tr::tr("denied")},
        {Tr::tr("Stand-ins"), policy.standIns ? Tr::tr("allowed") : Tr::tr("none")},
        {Tr::tr("Banned"), listed(plan.language->bansOf(policy))},
        {Tr::tr("Packages"), listed(policy.packages)},
        {Tr::tr("Mounts"), listed(policy.mounts)},
        {"SHA-256", sha256(policy)},
    };
    QString text;
    for (const auto& [label, value] : rows)
        text += label.leftJustified(10) + value + '\n';
    return text + '\n' + Tr::tr("Command for %1").arg(plan.language->title) + '\n' +
           describeCommand(plan).chopped(1);
}

Expected<int> showPolicy(const Arguments& arguments, Terminal& terminal)
{
    return arguments.plan().map([&](const JailPlan& plan) {
        if (arguments.has("json"))
            terminal.out.json(planJson(plan));
        else
            terminal.out.line(planText(plan));
        return 0;
    });
}

} // namespace

Verb policyVerb()
{
    return {.name = "policy",
            .operands = {},
            .summary = "Show the policy and the exact command.",
            .options = policyOptions() << languageOption() << jsonOption(),
            .details =
                "The policies supermax, tight, compute, data and automation are built in. Nothing is run.",
            .act = showPolicy};
}

} // namespace arifos::cli

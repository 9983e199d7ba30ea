#include "engine/explain/command_text.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/jail/syscall_filter.h"

#include <seccomp.h>

namespace arifos {
namespace {

QString callsOf(const QList<FilterRule>& rules, const std::function<bool(const FilterRule&)>& wanted)
{
    QStringList names;
    for (const FilterRule& rule : rules) {
        if (wanted(rule))
            names += rule.calls.split(' ');
    }
    names.removeIf([](const QString& name) { return seccomp_syscall_resolve_name(qPrintable(name)) < 0; });
    names.removeDuplicates();
    names.sort();
    return names.join(' ');
}

} // namespace

QList<FilterGroup> describeFilter(bool threads)
{
    const QList<FilterRule> rules = filterRules(threads);
    return {
        {Tr::tr("Allowed"), callsOf(rules, [](auto& rule) { return rule.allows && !rule.hasConditions; })},
        {Tr::tr("Allowed with certain arguments"),
         callsOf(rules, [](auto& rule) { return rule.allows && rule.hasConditions; })},
        {Tr::tr("Answered without effect, and no violation"),
         callsOf(rules, [](auto& rule) { return !rule.allows; })},
        {Tr::tr("Everything else goes to the supervisor"),
         Tr::tr("A write to stderr waits its turn. Calls on files are recorded and left to the read-only "
                "mounts. The rest are recorded and denied.")}};
}

QString describeCommand(const JailPlan& plan)
{
    constexpr int kColumn = 44;
    QString text;
    for (const QList<Flag>& stage : {plan.bwrap, plan.launcher, plan.interpreter}) {
        QString indent;
        for (const Flag& flag : stage) {
            const QString words = indent + inertLine(shellQuoted(flag.words), 4096);
            text += words.leftJustified(kColumn) + "  # " + flag.purpose + '\n';
            indent = "  ";
        }
    }
    text += '\n' + Tr::tr("System calls") + '\n';
    for (const FilterGroup& group : describeFilter(plan.policy.threads))
        text += "  " + group.title + "\n    " + group.text + '\n';
    return text;
}

} // namespace arifos

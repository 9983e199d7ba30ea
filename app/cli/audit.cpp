#include "engine/audit/audit.h"

#include "app/cli/outputs.h"
#include "app/cli/verbs.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_keys.h"
#include "engine/report/report.h"
#include "engine/signing/statements.h"

namespace arifos::cli {
namespace {

void print(const Audit& audit, Outlet& out)
{
    for (const Floor& floor : floors()) {
        out.line(QString("%1  %2: %3").arg(floor.id, floor.claim, audit.tally(floor.id)));
        for (qsizetype i = 0; i < audit.probes.size(); ++i) {
            const Probe& probe = audit.probes[i];
            const ProbeResult result = audit.results[i].value_or(ProbeResult());
            if (probe.floor != floor.id)
                continue;
            const bool passed = result.status == ProbeResult::Status::Passed;
            out.line("  " +
                     (passed ? nameOf(result.status) : nameOf(result.status).toUpper()).leftJustified(14) +
                     probe.id.leftJustified(30) + probe.claim.local());
            if (!passed)
                out.line(indented(indented(Tr::tr("observed: %1\ncontrol: %2")
                                               .arg(result.observed.local(), result.control.local()))));
        }
        out.line({});
    }
    out.line((audit.passed() ? Tr::tr("Passed under %1: %2.") : Tr::tr("NOT PASSED under %1: %2."))
                 .arg(describeLeaning(audit.policy), audit.tally()));
}

Expected<int> performAudit(const Arguments& arguments, Terminal& terminal)
{
    const auto plan = arguments.plan();
    if (!plan)
        return failure(plan.error());
    Audit audit(plan->policy);
    const StopEvent& stop = stopOnInterrupt();
    qsizetype done = 0;
    JailPool pool;
    const auto performed =
        performProbes(pool, Audit(audit), stop, [&](qsizetype index, const ProbeResult& result) {
            audit.results[index] = result;
            terminal.showProgress(Tr::tr("%1 of %2 probes done…").arg(++done).arg(audit.probes.size()));
        });
    terminal.showProgress({});
    if (!performed)
        return failure(performed.error());
    if (stop) {
        terminal.say(Tr::tr("stopped after %1 of %2 probes").arg(done).arg(audit.probes.size()));
        return 130;
    }

    if (arguments.has("json"))
        terminal.out.json(toJson(audit));
    else
        print(audit, terminal.out);
    const auto written = arguments.has("report")
                             ? saveOutput(arguments, "report", auditReport(audit).html.toUtf8())
                             : Expected<void>();
    const auto save = [&](const QJsonObject& receipt) {
        return saveOutput(arguments, "receipt", receiptText(receipt));
    };
    const auto saved = arguments.has("receipt") ? signedByUser(auditStatement(toJson(audit))).and_then(save)
                                                : Expected<void>();
    return written.and_then([&] { return saved; }).map([&] { return audit.passed() ? 0 : 1; });
}

} // namespace

Verb auditVerb()
{
    return {.name = "audit",
            .operands = {},
            .summary = "Probe every promise of the jail, each against a control.",
            .options = policyOptions() << reportOption() << receiptOption() << jsonOption(),
            .details =
                "A probe whose control does not work is inconclusive, and does not pass.\n\n"
                "Exit status: 0 when every probe passed, 1 when not, 130 when stopped, 125 for bad usage.",
            .act = performAudit};
}

} // namespace arifos::cli

#include "engine/base/tr.h"
#include "engine/report/frame.h"
#include "engine/review/deciding.h"
#include "engine/signing/statements.h"

namespace arifos {

Report auditReport(const Audit& audit)
{
    using namespace html;
    Rows summary;
    QList<Html> details{Html::element(
        "p", {Tr::tr("Each probe has a control, which shows that it can tell the difference. A probe "
                     "whose control does not work is inconclusive, and does not pass.")})};
    QStringList interpreters;
    QList<Html> jails;
    for (const Floor& floor : floors()) {
        summary += {floor.id, floor.claim, status(audit.tally(floor.id), audit.passed(floor.id))};
        Rows rows;
        for (qsizetype i = 0; i < audit.probes.size(); ++i) {
            const Probe& probe = audit.probes[i];
            const ProbeResult result = audit.results[i].value_or(ProbeResult());
            if (probe.floor != floor.id)
                continue;
            rows += {together({probe.claim, small(probe.id)}), result.observed, result.control,
                     status(titleOf(result.status), result.status == ProbeResult::Status::Passed)};
            // One jail for each language, under the very policy that is being audited.
            if (probe.id.startsWith("prompt-time.") && result.run) {
                interpreters += result.run->language().title + ' ' + result.run->interpreterVersion;
                jails += evidenceOf(*result.run);
            }
        }
        details += section(
            floor.id + ": " + floor.claim,
            table({Tr::tr("Claim"), Tr::tr("Observed in the jail"), Tr::tr("Control"), Tr::tr("Result")},
                  {28, 29, 27, 16}, rows));
    }
    const QString result =
        audit.passed() ? Tr::tr("Every claim holds: %1") : Tr::tr("Not every claim was shown to hold: %1");
    return framed({.title = Tr::tr("Audit of the jail"),
                   .result = status(result.arg(audit.tally()), audit.passed()),
                   .facts = {{Tr::tr("What"),
                              Tr::tr("The bubblewrap jail in which model-written programs run. Small hostile "
                                     "programs tried each of its promises.")},
                             {Tr::tr("When it ran"), inUtc(audit.started)},
                             {Tr::tr("By"), loginName()}},
                   .policy = audit.policy,
                   .interpreters = interpreters,
                   .receipt = signedByUser(auditStatement(toJson(audit))),
                   .receiptIsOf = Tr::tr("It states the policy, and each probe with its result."),
                   .command = "arifos-sandbox receipt check receipt.json --key key.pem",
                   .summary = section(Tr::tr("Floors"), table({}, {8, 62, 30}, summary))},
                  details + jails);
}

} // namespace arifos

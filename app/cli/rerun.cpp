#include "app/cli/card.h"
#include "app/cli/reviewing.h"
#include "app/cli/verbs.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/history/entry.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/deciding.h"
#include "engine/signing/gate.h"
#include "engine/signing/receipt.h"
#include "engine/signing/statements.h"

#include <QFileInfo>
#include <unistd.h>

namespace arifos::cli {
namespace {

/// The arguments with all that the decision was made with, where they do not say otherwise.
Expected<Arguments> asDecided(Arguments arguments, const Decision& decision, const QJsonObject& stated)
{
    arguments.set("lang", decision.language->id);
    if (decision.base && !decision.base->isEmpty() && !arguments.has("base"))
        arguments.set("base", *decision.base);
    else if (!decision.base && QFileInfo(arguments.allOperands().value(0)).isDir() && !arguments.has("entry"))
        arguments.set("entry", stated["entry"].toString());
    if (arguments.has("policy"))
        return arguments;
    // A signature is no leave to show this host's files to a program.
    const Policy policy = decision.policy.value_or(Policy());
    if (!policy.mounts.isEmpty() || !policy.env.isEmpty() || policy.interpreters != Policy().interpreters)
        return failure(Tr::tr("Its policy has mounts, variables or interpreters of the signer's host. Give "
                              "your own with --policy."));
    arguments.setUsualPolicy(policy);
    return arguments;
}

/// "kernel: 6.1 then, 6.12 now".
QStringList otherVersions(const QJsonObject& then, const Review& review)
{
    QJsonObject now = hostVersions();
    now.insert("interpreter", review.evidence().interpreterVersion);
    QStringList lines;
    for (const QString& name : now.keys()) {
        if (then[name] != now.value(name))
            lines += Phrase::tr("%1: %2 then, %3 now")
                         .arg(name, inertLine(then[name].toString(), 80), now[name].toString())
                         .english();
    }
    return lines;
}

Expected<int> compare(const Signed& receipt, const Decision& then, const Reviewed& reviewed,
                      const Arguments& arguments, Terminal& terminal)
{
    const auto& [program, review, assessment] = reviewed;
    if (stopOnInterrupt())
        return 130;
    printCard(review, assessment, program, terminal.err);
    const auto now = decide(review, Decision::Choice::Hold, {}, {});
    if (!now || assessment.has(Reason::Kind::JailFailed))
        return failure(assessment.sentence(review.program()));
    QList<Phrase> differences = differencesBetween(then, *now);
    if (const Program& files = review.program(); !files.modules().isEmpty() && files.project() == nullptr) {
        if (const auto same = decisionOn({digestsOf(files), files.sha256()}, receipt.statement); !same)
            differences.prepend(same.error().message);
    }
    const QStringList versions = otherVersions(receipt.statement.predicate["versions"].toObject(), review);
    if (arguments.has("json")) {
        terminal.out.json({{"same", differences.isEmpty()},
                           {"differences", jsonArray(differences, std::mem_fn(&Phrase::english))},
                           {"versions", QJsonArray::fromStringList(versions)},
                           {"signer", receipt.signers.first()},
                           {"assessment", assessment.toJson()}});
        return differences.isEmpty() ? 0 : 1;
    }
    terminal.out.line(differences.isEmpty() ? Tr::tr("It comes out the same: %1.").arg(evidenceOf(then))
                                            : Tr::tr("It does not come out the same."));
    for (const Phrase& difference : differences)
        terminal.out.line("  " + difference.local());
    if (!versions.isEmpty())
        terminal.out.line(Tr::tr("The hosts differ in %1.").arg(versions.join("; ")));
    return differences.isEmpty() ? 0 : 1;
}

Expected<int> rerun(const Arguments& arguments, Terminal& terminal)
{
    if (!arguments.has("receipt"))
        return failure(Tr::tr("rerun needs the receipt of a decision: --receipt FILE."));
    const auto keys = arguments.trustedKeys();
    const auto receipt = keys.and_then([&](auto&) { return readReceipt(arguments.value("receipt")); })
                             .and_then([&](const QByteArray& text) { return openReceipt(text, *keys); });
    if (!receipt || receipt->statement.kind != "decision")
        return failure(receipt ? Phrase::tr("The receipt is not that of a decision.")
                               : receipt.error().message);
    const auto then = Decision::fromJson(receipt->statement.predicate);
    const int inputFd = isatty(STDIN_FILENO) != 0 || arguments.has("no-stdin") ? -1 : STDIN_FILENO;
    return then
        .and_then([&](const Decision& decision) {
            return asDecided(arguments, decision, receipt->statement.predicate);
        })
        .and_then(
            [&](const Arguments& whole) { return reviewProgram(whole, {.inputFd = inputFd}, terminal); })
        .and_then([&](const Reviewed& reviewed) {
            return compare(*receipt, *then, reviewed, arguments, terminal);
        });
}

} // namespace

Verb rerunVerb()
{
    const QList<Option> own{
        {"receipt", "FILE", "The receipt of the decision."},
        keyOption(),
        {"base", "REV", "For a change: its base, in the place of the one that the receipt names."},
        {"entry", "NAME", "Which of a program's several files to start. Default: as in the receipt."},
        casesOption(),
        noStdinOption(),
        jsonOption()};
    return {.name = "rerun",
            .operands = "FILE",
            .summary = "Repeat the review behind a decision, and say whether it comes out the same.",
            .options = policyOptions() + own,
            .details = "FILE may be a folder or a repository. It runs under the policy in the receipt.\n\n"
                       "Exit status: 0 when it is the same, 1 when not, 130 when stopped, 125 for bad usage, "
                       "a receipt that\n"
                       "does not hold, or a jail that failed.",
            .act = rerun};
}

} // namespace arifos::cli

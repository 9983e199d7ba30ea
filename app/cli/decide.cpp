#include "app/cli/card.h"
#include "app/cli/change_file.h"
#include "app/cli/outputs.h"
#include "app/cli/reviewing.h"
#include "app/cli/verbs.h"
#include "engine/archive/filing.h"
#include "engine/base/json.h"
#include "engine/base/saving.h"
#include "engine/base/tr.h"
#include "engine/review/deciding.h"
#include "engine/signing/receipt.h"

#include <QDir>
#include <unistd.h>

namespace arifos::cli {
namespace {

/// The decision, or why there is none.
Expected<Decision> decideOn(const Review& review, Decision::Choice choice, const Arguments& arguments)
{
    return decide(review, choice, loginName(), QDateTime::currentDateTimeUtc())
        .and_then([&](const Decision& decision) -> Expected<Decision> {
            if (decision.overridden && !arguments.has("anyway"))
                return failure(Phrase::tr(
                    "Not accepted. --anyway accepts it all the same, and records that you overrode this."));
            return decision;
        });
}

void warnOfTheGate(ProgramFile program, const Arguments& arguments, Terminal& terminal)
{
    // Only one that is named as JSON is known for a receipt.
    if (const QFileInfo receipt(arguments.value("receipt"));
        !program.folder.isEmpty() && receipt.isFile() && receipt.suffix() != "json" &&
        isWithin(receipt.canonicalFilePath(), QFileInfo(program.folder).canonicalFilePath()))
        program.passedOver += receipt.filePath();
    if (!program.passedOver.isEmpty())
        terminal.say(Tr::tr("warning: not reviewed, and verify refuses a folder that holds it: %1")
                         .arg(inertLine(program.passedOver.join(", "))));
    if (!program.request.intake.repairs.isEmpty())
        terminal.say(
            Tr::tr(
                "warning: the decision is about the program that was taken from %1, and not about that file")
                .arg(inertLine(program.name)));
}

Expected<int> record(const Decision& decision, const Reviewed& reviewed, const Arguments& arguments,
                     Terminal& terminal)
{
    const Filing filing{.keepsContent = arguments.has("keep"),
                        .name = QFileInfo(reviewed.program.name).fileName()};
    return fileDecision(decision, reviewed.review, filing).and_then([&](const QJsonObject& receipt) {
        const QString id = decisionEntry(decision).id;
        if (QJsonObject object = decision.toJson(); arguments.has("json")) {
            addAll(object, {{"id", id}, {"assessment", reviewed.assessment.toJson()}});
            terminal.out.json(object);
        } else {
            terminal.out.line(Tr::tr("%1. Signed, and recorded as %2.").arg(describe(decision), id));
        }
        Arguments named = arguments;
        // A name of its own, so that two reviewers never write one file.
        if (const QString folder = arguments.value("receipt"); QFileInfo(folder).isDir())
            named.set("receipt", folder + '/' + decision.programSha256.left(12) + '-' +
                                     nameOf(decision.choice) + '-' + sha256(receiptText(receipt)).left(8) +
                                     ".json");
        return (arguments.has("receipt") ? saveOutput(named, "receipt", receiptText(receipt))
                                         : Expected<void>())
            .map([] { return 0; });
    });
}

Expected<int> runAndDecide(const Arguments& arguments, Terminal& terminal)
{
    const QStringList operands = arguments.operands(2, 2).value_or(QStringList());
    const auto choice = choiceNamed(operands.value(1));
    if (!choice)
        return failure(Tr::tr("decide takes a program, and then one of: accept, reject, hold."));
    if (const QString folder = arguments.value("receipt"); folder.endsWith('/') && !QDir().mkpath(folder))
        return failure(Tr::tr("Cannot make the folder %1.").arg(inertLine(folder)));
    auto reviewed = reviewProgram(withPolicyOfChange(arguments.about(operands.first()), terminal),
                                  {.inputFd = STDIN_FILENO}, terminal);
    if (!reviewed)
        return failure(reviewed.error());
    if (stopOnInterrupt())
        return 130;
    auto& [program, review, assessment] = *reviewed;
    review.setComment(arguments.value("comment"));
    printCard(review, assessment, program, terminal.err);
    const auto decision = decideOn(review, *choice, arguments);
    if (decision) {
        warnOfTheGate(program, arguments, terminal);
        return record(*decision, *reviewed, arguments, terminal);
    }
    if (arguments.has("json"))
        terminal.out.json(
            {{"error", decision.error().message.english()},
             {"reason", assessment.title() + ": " + assessment.sentence(review.program()).english()},
             {"assessment", assessment.toJson()}});
    terminal.say(decision.error().message.local());
    return assessment.has(Reason::Kind::JailFailed) ? kUsageStatus : 1;
}

} // namespace

Verb decideVerb()
{
    const QList<Option> own{
        casesOption(),
        {"comment", "TEXT", "Goes into the history with the decision, and not into its receipt."},
        {"anyway", {}, "Accept although it is red, and record that as an override."},
        receiptOption()};
    return {.name = "decide",
            .operands = "FILE CHOICE",
            .summary = "Review it, then sign: accept, reject or hold.",
            .options = programOptions() + changeOptions() + own + historyOptions() << jsonOption(),
            .details =
                "FILE may be a model's reply, a folder, or - for stdin. It runs what review runs, with no "
                "budget.\n\n"
                "Exit status: 0 when it is recorded, 1 for an accept that the evidence does not bear out,\n"
                "130 when stopped, 125 for bad usage, or when it could not be run, recorded or signed.",
            .act = runAndDecide};
}

} // namespace arifos::cli

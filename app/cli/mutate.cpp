#include "engine/mutate/mutate.h"
#include "app/cli/reviewing.h"
#include "app/cli/verbs.h"
#include "engine/base/tr.h"
#include "engine/review/due_runs.h"

#include <unistd.h>

namespace arifos::cli {
namespace {

constexpr int kNothingToMeasureStatus = 5;

int refuseToMutate(const Reviewed& reviewed, const Arguments& arguments, Terminal& terminal)
{
    const Assessment& assessment = reviewed.assessment;
    Phrase why = Phrase::tr("There is no passing test or case to measure.");
    if (assessment.colour() == Colour::Red || assessment.has(Reason::Kind::TestSkipped))
        why = why + " " + assessment.sentence(reviewed.review.program());
    if (arguments.has("json")) {
        QJsonObject object = Mutation{.request = reviewed.review.requestFor({})}.toJson(Form::Public);
        object.insert("error", why.english());
        terminal.out.json(object);
    }
    terminal.say(inertLine(why.local(), 400));
    if (assessment.has(Reason::Kind::JailFailed))
        return kUsageStatus;
    const bool isBlocked =
        assessment.has(Reason::Kind::Blocked) || assessment.record->verdict == Verdict::Violation;
    return isBlocked ? 126 : kNothingToMeasureStatus;
}

Expected<int> performMutation(const Arguments& arguments, Terminal& terminal)
{
    const int inputFd = isatty(STDIN_FILENO) != 0 || arguments.has("no-stdin") ? -1 : STDIN_FILENO;
    const auto reviewed = arguments.budget({}).and_then([&](auto) {
        return reviewProgram(arguments, {Scope::Runs, inputFd}, terminal);
    });
    if (!reviewed)
        return failure(reviewed.error());
    if (stopOnInterrupt() || !reviewed->assessment.record)
        return 130;
    MutationRequest request = mutationRequest(reviewed->review);
    if (request.judges.isEmpty())
        return refuseToMutate(*reviewed, arguments, terminal);
    request.budget = arguments.budget(request.budget).value_or(request.budget);

    JailPool pool;
    terminal.showProgress(Tr::tr("Trying the tests on changes to the program"));
    const Mutation mutation = tryMutants(pool, request, stopOnInterrupt());
    terminal.showProgress({});
    const QList<Survivor> gaps = mutation.gaps();
    if (arguments.has("json")) {
        terminal.out.json(mutation.toJson(Form::Public));
    } else {
        for (const Survivor& gap : gaps)
            terminal.out.line(reviewed->program.format(gap.place) + ": " + gap.sentence().local());
        terminal.say(Tr::tr("Mutants: %1").arg(mutation.summary().local()));
    }
    if (mutation.isUnfinished && !mutation.wasStopped)
        terminal.say(Tr::tr("Not every change was tried to its end. Give it more time: --budget T."));
    if (mutation.wasStopped && gaps.isEmpty())
        return stopOnInterrupt() ? 130 : kUsageStatus;
    return gaps.isEmpty() ? 0 : 1;
}

} // namespace

Verb mutateVerb()
{
    return {
        .name = "mutate",
        .operands = "FILE",
        .summary = "Change the program in small ways, and prove what its tests miss.",
        .options = programOptions() << casesOption() << budgetOption() << historyOptions() << noStdinOption()
                                    << jsonOption(),
        .details =
            "FILE may be a model's reply, a folder, or - for stdin. Each gap comes with a call on which the\n"
            "program and the changed one differ.\n\n"
            "Exit status: 0 when no gap was proven, 1 when one was, 5 when there is no passing test or "
            "case,\n"
            "126 when the program is blocked, 130 when stopped, 125 for bad usage.",
        .act = performMutation};
}

} // namespace arifos::cli

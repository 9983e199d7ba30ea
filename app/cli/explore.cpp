#include "app/cli/program_file.h"
#include "app/cli/verbs.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/explore/search.h"

namespace arifos::cli {
namespace {

constexpr int kNothingToCallStatus = 5;

/// All but the programs.
Expected<SearchRequest> settingsIn(const Arguments& arguments)
{
    const auto budget = arguments.budget(kUsualBudget);
    if (!budget)
        return failure(budget.error());
    bool isNumber = true;
    const quint32 seed = arguments.has("seed") ? arguments.value("seed").toUInt(&isNumber) : 0;
    if (!isNumber)
        return failure(Tr::tr("seed: expected a whole number from 0 to 4294967295."));
    return SearchRequest{.request = {}, .budget = *budget, .seed = seed};
}

int refuse(const SearchRefusal& refusal, const Arguments& arguments, Terminal& terminal)
{
    if (arguments.has("json"))
        terminal.out.json({{"error", refusal.reason.english()},
                           {"calls", 0},
                           {"coverage", QJsonValue()},
                           {"found", QJsonArray()}});
    terminal.say(refusal.reason.local());
    if (refusal.verdict == Verdict::Rejected || refusal.verdict == Verdict::Violation)
        return 126;
    return refusal.verdict == Verdict::JailFailure ? kUsageStatus : kNothingToCallStatus;
}

Expected<int> explore(const Arguments& arguments, Terminal& terminal)
{
    JailPool pool;
    auto request = settingsIn(arguments);
    const auto program = request.and_then([&](auto&) { return loadProgram(pool, arguments, terminal); });
    const auto review = program.and_then([&](const ProgramFile& file) { return file.review(arguments); });
    if (!review)
        return failure(review.error());
    request->request = review->requestFor(review->cases().value(0));
    request->cases = review->cases();
    program->listIntake(arguments, terminal.err);
    if (arguments.has("against")) {
        const auto other =
            loadProgram(pool, arguments.about(arguments.value("against"), {"block", "entry"}), terminal);
        if (!other)
            return failure(other.error());
        request->other = other->request.program;
        request->otherName = other->name;
    }

    qint64 made = 0;
    const auto outcome = search(pool, *request, stopOnInterrupt(), [&](const QStringList& calls) {
        terminal.showProgress(Tr::tr("Exploring: %1 calls").arg(made += calls.size()));
    });
    terminal.showProgress({});
    if (!outcome)
        return refuse(outcome.error(), arguments, terminal);
    if (arguments.has("json")) {
        terminal.out.json(outcome->toJson(Form::Public));
    } else {
        for (const Discovery& each : outcome->found)
            terminal.out.line(nameOf(each.kind).leftJustified(11) + each.call() + "\n           " +
                              each.outcome(program->request.program).local());
        terminal.say(outcome->summary().local());
    }
    if (outcome->found.isEmpty())
        return outcome->wasStopped ? 130 : 0;
    return 1;
}

} // namespace

Verb exploreVerb()
{
    const QList<Option> own{
        {"against", "FILE", "Also find the smallest call on which this other program differs."},
        budgetOption(),
        {"seed", "N", "The same seed gives the same sequence of calls. Default: 0."},
        casesOption()};
    return {
        .name = "explore",
        .operands = "FILE",
        .summary = "Try thousands of calls, and show those that break the program.",
        .options = programOptions() + own << jsonOption(),
        .details =
            "FILE may be a model's reply, a folder, or - for stdin. It needs no tests and no annotations.\n"
            "Finding nothing does not show that the program is correct.\n\n"
            "Exit status: 0 when nothing was found, 1 when something was, 5 when there is nothing that it "
            "can\n"
            "call, 126 when the program is blocked or denied before any call, 130 when stopped, 125 for bad "
            "usage.",
        .act = explore};
}

} // namespace arifos::cli

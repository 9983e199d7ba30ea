#include "app/cli/reviewing.h"

#include "app/cli/change_file.h"
#include "app/cli/outputs.h"
#include "app/cli/recorder.h"
#include "engine/report/ci_formats.h"
#include "engine/running/scheduler.h"

namespace arifos::cli {

Expected<Reviewed> reviewProgram(const Arguments& arguments, const ReviewSettings& settings,
                                 Terminal& terminal)
{
    JailPool pool;
    const auto program = loadProgramOrChange(pool, arguments, terminal);
    auto review = program.and_then([&](const ProgramFile& file) { return file.review(arguments); });
    if (!review)
        return failure(review.error());
    review->scope = settings.scope;
    program->listIntake(arguments, terminal.err);

    Recorder recorder(arguments);
    runAllDue(
        pool, *review,
        {.stop = stopOnInterrupt(),
         .inputFd = settings.inputFd,
         .budget = settings.budget,
         .keep = [&](const RunRecord& record) { recorder.record(record); },
         .progress = [&](const Scheduler& scheduler) { terminal.showProgress(describeWork(scheduler)); }});
    recorder.warn(terminal);
    return Reviewed{*program, *review, assess(*review)};
}

Expected<Milliseconds> budgetOfReview(const Arguments& arguments)
{
    constexpr int kTimeoutsInABudget = 16;
    return arguments.policy().and_then([&](const Policy& policy) {
        return arguments.budget(
            std::min(kTimeoutsInABudget * std::max(policy.timeout, Policy().timeout), kMaxTimeout));
    });
}

int statusOf(Colour colour)
{
    return colour == Colour::Green ? 0 : colour == Colour::Red ? 1 : 2;
}

Expected<void> saveForCi(const Reviewed& reviewed, const Arguments& arguments)
{
    const auto save = [&](const char* option, decltype(&sarifOf) write) {
        const Locate locate = [&](const Place& place) { return reviewed.program.locate(place); };
        return arguments.has(option)
                   ? saveOutput(arguments, option, write(reviewed.review, reviewed.assessment, locate))
                   : Expected<void>();
    };
    return save("sarif", sarifOf).and_then([&] { return save("junit", junitOf); });
}

} // namespace arifos::cli

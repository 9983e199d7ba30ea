#include "app/cli/reviewing.h"

#include "app/cli/change_file.h"
#include "app/cli/recorder.h"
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

} // namespace arifos::cli

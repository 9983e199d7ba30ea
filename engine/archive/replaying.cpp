#include "engine/archive/replaying.h"

#include "engine/archive/programs.h"
#include "engine/base/tr.h"
#include "engine/report/entry_text.h"
#include "engine/review/naming.h"
#include "engine/signing/variables.h"

namespace arifos {

Expected<Trial> trialIn(const Entry& run)
{
    auto request = requestIn(run);
    if (!request)
        return failure(describe(request.error()));
    request->policy = withValuesBack(request->policy);
    const Verdict verdict = verdictNamed(run.verdict).value_or(Verdict::JailFailure);
    if (!isAboutTheProgram(verdict))
        return failure(Tr::tr("it was stopped, or its jail failed"));
    QString name = nameOfProgramIn(run);
    if (request->task == Task::Test)
        name = Tr::tr("%1: its tests").arg(name);
    else if (request->trial != Case())
        name += ": " + labelOf(request->trial).local();
    return Trial{name, *request, verdict,
                 run.body["passed"].toBool(verdict == Verdict::Ok && !run.body["wrong_output"].toBool())};
}

} // namespace arifos

#include "engine/prompt/prompt.h"

#include "app/cli/verbs.h"

namespace arifos::cli {

Expected<int> promptVerb(const Arguments& arguments, Terminal& terminal)
{
    return arguments.plan().map([&](const JailPlan& plan) {
        terminal.out.line((arguments.has("skill") ? skillFile(plan) : systemPrompt(plan)).trimmed());
        return 0;
    });
}

} // namespace arifos::cli

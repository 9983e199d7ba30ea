#include "engine/prompt/prompt.h"

#include "app/cli/verbs.h"

namespace arifos::cli {

namespace {

Expected<int> prompt(const Arguments& arguments, Terminal& terminal)
{
    return arguments.plan().map([&](const JailPlan& plan) {
        terminal.out.line((arguments.has("skill") ? skillFile(plan) : systemPrompt(plan)).trimmed());
        return 0;
    });
}

} // namespace

Verb promptVerb()
{
    return {.name = "prompt",
            .operands = {},
            .summary = "Print the system prompt for the model.",
            .options = policyOptions()
                       << languageOption() << Option{"skill", {}, "Print the prompt as an agent skill."},
            .details =
                "The prompt is made from the policy, so it tells the model the limits that really hold.",
            .act = prompt};
}

} // namespace arifos::cli

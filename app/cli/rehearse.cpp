#include "engine/rehearse/rehearse.h"
#include "app/cli/outputs.h"
#include "app/cli/program_file.h"
#include "app/cli/verbs.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_keys.h"
#include "engine/rehearse/world_file.h"
#include "engine/report/rehearsal_text.h"

#include <QFileInfo>

namespace arifos::cli {
namespace {

int refuseToRehearse(const RunRecord& record, const ProgramFile& program, const Arguments& arguments,
                     Terminal& terminal)
{
    if (arguments.has("json")) {
        QJsonObject object = Rehearsal{program.request}.toJson(Form::Public);
        object.insert("error", record.summary.english());
        terminal.out.json(object);
    }
    for (const Finding& finding : record.findings) {
        terminal.err.line(finding.rule != Finding::Rule::ThirdParty
                              ? program.format(finding)
                              : program.format(Place{finding.file, finding.line}) + ": " +
                                    Tr::tr("%1 has no stand-in, and the policy does not allow it. If it is "
                                           "installed and needs only HTTP: --package %1")
                                        .arg(finding.subject));
    }
    terminal.say(verdictWithSummary(record).local());
    return exitStatus(record);
}

void printRehearsal(const Rehearsal& rehearsal, const ProgramFile& program, Outlet& outlet)
{
    const auto list = [&](QString title, const QStringList& lines) {
        for (const QString& line : lines)
            outlet.line(std::exchange(title, {}).leftJustified(10) + line);
    };
    outlet.line(headingOf(rehearsal));
    const auto nameOfPlace = [&](const Place& place) { return QFileInfo(program.format(place)).fileName(); };
    list(Tr::tr("It would"), actLines(rehearsal, nameOfPlace));
    QStringList found;
    for (const Hazard& hazard : rehearsal.found)
        found += nameOfPlace(hazard.place) + ": " + nameOf(hazard.kind) + ": " + hazard.message.local();
    list(Tr::tr("Found"), found);
    if (rehearsal.isUnfinished)
        outlet.line(Phrase::tr("The rehearsal had more worlds to try than runs or time.").local());
}

Expected<ProgramFile> programToRehearse(JailPool& pool, Arguments arguments, Terminal& terminal)
{
    const QStringList words = arguments.takeTrailing(1);
    if (!arguments.has("policy"))
        arguments.set("policy", "automation");
    const auto world = arguments.has("world") ? readWorld(arguments.value("world")) : World();
    return world.and_then([&](auto&) { return loadProgram(pool, arguments, terminal); })
        .and_then([&](ProgramFile program) {
            RunRequest& request = program.request;
            request.trial = {.arguments = words, .world = *world};
            request.policy.standIns = true;
            request.policy.files |= !words.isEmpty();
            return planJail(request.policy, request.program.language())
                .and_then([&](auto&&) { return request.checkInputs(); })
                .map([&] { return program; });
        });
}

Expected<int> performRehearsal(const Arguments& arguments, Terminal& terminal)
{
    JailPool pool;
    const auto program = programToRehearse(pool, arguments, terminal);
    const auto budget = program.and_then(
        [&](auto& file) { return arguments.budget(usualRehearsalBudget(file.request.policy)); });
    if (!budget)
        return failure(budget.error());
    program->listIntake(arguments, terminal.err);
    terminal.say(Tr::tr("under %1").arg(describeLeaning(program->request.policy)));

    terminal.showProgress(Tr::tr("Rehearsing"));
    std::optional<RunRecord> blocked;
    const Rehearsal rehearsal = rehearseProgram(pool, program->request, *budget, stopOnInterrupt(), &blocked);
    terminal.showProgress({});
    if (blocked)
        return refuseToRehearse(*blocked, *program, arguments, terminal);
    if (arguments.has("json"))
        terminal.out.json(rehearsal.toJson(Form::Public));
    else
        printRehearsal(rehearsal, *program, terminal.out);
    const auto saved = arguments.has("save-world") ? saveOutput(arguments, "save-world",
                                                                rehearsal.scenes.first().trial.world.toText())
                                                   : Expected<void>();
    return saved.map([&] { return !rehearsal.found.isEmpty() ? 1 : rehearsal.wasStopped ? 130 : 0; });
}

} // namespace

Verb rehearseVerb()
{
    const Option saving{"save-world", "FILE", "Save the world in which all goes well.", true};
    return {
        .name = "rehearse",
        .operands = "FILE",
        .summary =
            "Show what a script would do to services and to the host, and what it does when they fail.",
        .options = programOptions() << worldOption() << saving << budgetOption() << jsonOption(),
        .details =
            "FILE may be a model's reply, a folder, or - for stdin. The words after -- are its arguments. It "
            "runs\n"
            "unchanged, against stand-ins that make up whatever the world lacks. The default policy is "
            "automation.\n\n"
            "Exit status: 0 when nothing was found, 1 when something was, 126 when the program is blocked,\n"
            "130 when stopped, 125 for bad usage or a bad world.",
        .act = performRehearsal};
}

} // namespace arifos::cli

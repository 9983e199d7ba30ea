#include "app/cli/change_file.h"

#include "app/cli/outputs.h"
#include "engine/base/decode.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/change/changes.h"
#include "engine/policy/policy_keys.h"

#include <QDir>

namespace arifos::cli {
namespace {

bool isAboutChange(const Arguments& arguments)
{
    return arguments.has("base") ||
           (arguments.has("patch") && QFileInfo(arguments.allOperands().value(0)).isDir());
}

/// Shows an edit that is refused, with what to tell the model.
Expected<ProgramFile> edited(ProgramFile file, const Applied<Program>& applied, const Arguments& arguments,
                             Terminal& terminal)
{
    if (applied) {
        std::tie(file.request.program, file.request.intake) = *applied;
        return file;
    }
    const EditRefusal& refusal = applied.error();
    if (arguments.has("json"))
        terminal.out.json(
            {{"error", refusal.message.english()}, {"edit", refusal.edit}, {"feedback", refusal.feedback()}});
    else if (!refusal.edit.isEmpty())
        terminal.out.line(Tr::tr("Feedback for the model:") + '\n' + indented(refusal.feedback().trimmed()));
    return failure(refusal.message);
}

Expected<ProgramFile> loadChange(const Arguments& arguments, const QString& reply, Terminal& terminal)
{
    const auto operands = arguments.operands(1, 1);
    const auto policy = operands.and_then([&](auto&) { return arguments.policy(); });
    const auto language = policy.and_then([&](auto&) { return arguments.language(); });
    if (!language)
        return failure(language.error());
    if (arguments.has("base") && arguments.value("base").isEmpty())
        return failure(Tr::tr("--base needs a revision, such as HEAD or main."));
    const ChangeChoice choice{operands->first(), arguments.value("base")};
    const QString folder = QDir::cleanPath(choice.folder);
    ProgramFile file{.name = choice.folder,
                     .request = {.policy = *policy},
                     .folder = folder == "." ? QString() : folder + '/'};
    if (arguments.has("patch"))
        return edited(file, readEdit(choice, reply, *language), arguments, terminal);
    const auto program = readChange(choice, *language);
    if (!program && arguments.has("json"))
        terminal.out.json({{"error", program.error().message.english()}});
    return program.map([&](const Program& change) {
        file.request.program = change;
        return file;
    });
}

Expected<void> savePatch(const ProgramFile& file, const Arguments& arguments)
{
    const Program& program = file.request.program;
    const Project* project = program.project();
    return (project != nullptr ? patchBetween(project->tree({true, true}), project->tree({}))
                               : patchBetween(treeOfFiles(file.earlier.value_or(program).filesByPath()),
                                              treeOfFiles(program.filesByPath())))
        .and_then([&](const QByteArray& patch) { return saveOutput(arguments, "save-patch", patch); });
}

} // namespace

QList<Option> changeOptions()
{
    return {{"base", "REV",
             "Review FOLDER's working tree against this revision. main... is where it branched off."},
            {"patch", "REPLY", "Apply the edits in a model's reply to a copy, and review that; - is stdin."},
            {"save-patch", "FILE", "Write the change as a patch that git apply takes; - is stdout.", true}};
}

Arguments withPolicyOfChange(Arguments arguments, Terminal& terminal)
{
    if (isAboutChange(arguments) && !arguments.has("policy")) {
        arguments.set("policy", kProjectPolicy);
        if (const auto policy = arguments.policy())
            terminal.say(Tr::tr("under %1").arg(describeLeaning(*policy)));
    }
    return arguments;
}

Expected<ProgramFile> loadProgramOrChange(JailPool& pool, const Arguments& arguments, Terminal& terminal)
{
    if (arguments.has("save-patch") && !arguments.has("base") && !arguments.has("patch"))
        return failure(Tr::tr("--save-patch needs --base or --patch."));
    const auto reply =
        arguments.has("patch")
            ? readFile(arguments.value("patch"), kLargestProgram.count).and_then([](const QByteArray& bytes) {
                  return decodeText(bytes);
              })
            : QString();
    const auto file = reply.and_then([&](const QString& text) {
        if (isAboutChange(arguments))
            return loadChange(arguments, text, terminal);
        return loadProgram(pool, arguments, terminal)
            .and_then([&](ProgramFile first) -> Expected<ProgramFile> {
                if (!arguments.has("patch"))
                    return first;
                first.earlier = first.request.program;
                return edited(first, applyReply(text, *first.earlier), arguments, terminal);
            });
    });
    return file && arguments.has("save-patch") ? savePatch(*file, arguments).and_then([&] { return file; })
                                               : file;
}

} // namespace arifos::cli

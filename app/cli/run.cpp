#include "app/cli/live_run.h"
#include "app/cli/verbs.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/rehearse/world_file.h"
#include "engine/running/input_files.h"

#include <QDir>

namespace arifos::cli {
namespace {

/// "PATH" or "NAME=PATH". A path that exists is taken as it is, whatever it holds.
InputFile inputFileFrom(const QString& word)
{
    if (!word.contains('=') || QFileInfo::exists(word))
        return InputFile::at(word);
    const QString name = QDir::cleanPath(word.section('=', 0, 0));
    return {name == "." ? QString() : name, word.section('=', 1)};
}

Expected<void> addInputs(ProgramFile& program, const QStringList& words, const Arguments& arguments)
{
    RunRequest& request = program.request;
    if (arguments.has("sample")) {
        if (program.samples.isEmpty())
            return failure(Tr::tr("sample: the reply has no sample data and no arguments."));
        request.trial = program.samples.constFirst();
    }
    if (!words.isEmpty())
        request.trial.arguments = words;
    if (arguments.has("world")) {
        const auto world = readWorld(arguments.value("world"));
        if (!world)
            return failure(world.error());
        request.trial.world = *world;
        request.policy.standIns = true;
    }
    QList<InputFile> inputs;
    for (const QString& word : arguments.values("file"))
        inputs += inputFileFrom(word);
    return readInputFiles(inputs, request.policy).and_then([&](const Files& files) {
        request.trial.files.insert(files);
        request.policy.files |= request.trial.needsFiles() || arguments.has("out");
        return request.checkInputs();
    });
}

Expected<int> run(const Arguments& given, Terminal& terminal)
{
    Arguments arguments = given;
    const QStringList words = arguments.takeTrailing(1);
    if (const QFileInfo out(arguments.value("out"));
        arguments.has("out") && (out.filePath().isEmpty() || (out.exists() && !out.isDir())))
        return failure(Tr::tr("out: \"%1\" is not a folder.").arg(inertLine(out.filePath())));
    JailPool pool;
    return loadProgram(pool, arguments, terminal).and_then([&](ProgramFile program) {
        const auto added = addInputs(program, words, arguments);
        if (!added && arguments.has("json"))
            terminal.out.json({{"error", added.error().message.english()}});
        return added.and_then([&] { return runLive(pool, program, arguments, terminal); });
    });
}

} // namespace

Verb runVerb()
{
    const QList<Option> own{
        {"file", "[NAME=]PATH",
         "Copy a file or a folder into the working folder. May be given more than once."},
        {"sample", {}, "Use the sample data and the command line that the reply gives."},
        worldOption(),
        {"out", "FOLDER", "Save the files that the program made or changed there."},
        {"overwrite", {}, "Let --out replace files."},
        {"trace", {}, "Run it a second time, and show what ran, what it tried and what it caught."}};
    return {.name = "run",
            .operands = "FILE",
            .summary = "Run a program, or the one in a model's reply.",
            .options = programOptions() + own + liveRunOptions(),
            .details = "FILE may be a folder, or - for stdin. The program gets the caller's stdin, and the "
                       "words after --\n"
                       "as its arguments. Those, --file, --sample and --out turn the policy's \"files\" on, "
                       "which is looser.\n"
                       "Its output streams through. For any verdict but ok, stderr ends with the verdict and "
                       "its reason.\n\n" +
                       exitStatusHelp(),
            .act = run};
}

} // namespace arifos::cli

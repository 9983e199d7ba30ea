#include "app/cli/program_file.h"

#include "engine/base/decode.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/review/jailed_intake.h"

#include <QFileInfo>

namespace arifos::cli {
namespace {

Expected<Block> choose(const QList<Block>& programs, const Arguments& arguments)
{
    if (programs.isEmpty())
        return failure(Tr::tr("no program found. It holds only prose, output or other languages."));
    if (arguments.value("block") == "all" || (programs.size() == 1 && !arguments.has("block")))
        return joined(programs);
    if (const int number = arguments.value("block").toInt(); number >= 1 && number <= programs.size())
        return programs[number - 1];

    QString message = arguments.has("block")
                          ? Tr::tr("there is no block \"%1\".").arg(inertLine(arguments.value("block"), 20))
                          : Tr::tr("it holds %1 programs.").arg(programs.size());
    message += ' ' + Tr::tr("Choose one with --block N, or join them with --block all.");
    for (qsizetype i = 0; i < programs.size(); ++i)
        message += QString("\n  %1. %2").arg(QString::number(i + 1), preview(programs[i]));
    return failure(message);
}

} // namespace

QList<Option> programOptions()
{
    return policyOptions() << languageOption()
                           << Option{"block", "N|all",
                                     "Which program to take when FILE holds several, or all of them joined."};
}

Expected<ProgramFile> loadProgram(JailPool& pool, const Arguments& arguments)
{
    const auto operands = arguments.operands(1, 1);
    if (!operands)
        return failure(operands.error());
    const auto policy = arguments.policy();
    if (!policy)
        return failure(policy.error());
    const auto named = arguments.language();
    if (!named)
        return failure(named.error());
    const QString& path = operands->first();
    const auto bytes = readFile(path, kLargestProgram.count);
    if (!bytes)
        return failure(bytes.error());

    const QString name = path == "-" ? "<stdin>" : path;
    const Language* known = *named != nullptr ? *named : languageOfFile(path);
    return decodeText(*bytes)
        .and_then([&](const QString& text) {
            const Intake intake = takeInWithJail(pool, text, known, *policy, stopOnInterrupt());
            const bool isJoined = intake.programs.size() > 1 && arguments.value("block") == "all";
            return choose(intake.programs, arguments).and_then([&](const Block& block) {
                const Expected<Program> program =
                    block.code == text
                        ? Program::fromFile(path == "-" ? QString() : QFileInfo(path).fileName(), *bytes,
                                            *block.language)
                        : Program(block.code.toUtf8(), *block.language);
                const IntakeNotes notes = notesOn(block, intake, isJoined ? intake.programs.size() : 1);
                return program.map([&](const Program& taken) {
                    return ProgramFile{name,
                                       {.program = taken, .policy = *policy, .intake = notes},
                                       isJoined ? 0 : block.firstLine - 1};
                });
            });
        })
        .map_error([&](const Error& error) { return Error{inertLine(name) + ": " + error.message}; });
}

void listRepairs(const QList<Repair>& repairs, const QString& name, Outlet& outlet)
{
    for (const Repair& repair : repairs)
        outlet.line(Tr::tr("%1:%2: repaired: %3")
                        .arg(inertLine(name), QString::number(repair.line), repair.message.local()));
}

} // namespace arifos::cli

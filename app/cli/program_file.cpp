#include "app/cli/program_file.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/intake/decode.h"
#include "engine/run/jailed_intake.h"

namespace arifos::cli {
namespace {

Expected<Program> choose(const QList<Program>& programs, const Arguments& arguments)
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

Expected<ProgramFile> loadProgram(const Arguments& arguments)
{
    const auto operands = arguments.operands(1, 1);
    if (!operands)
        return failure(operands.error().message);
    const auto policy = arguments.policy();
    if (!policy)
        return failure(policy.error().message);
    const auto named = arguments.language();
    if (!named)
        return failure(named.error().message);
    const QString& path = operands->first();
    const auto bytes = readFile(path, kLargestProgram.count);
    if (!bytes)
        return failure(bytes.error().message);

    const QString name = path == "-" ? "<stdin>" : path;
    const Language* known = *named != nullptr ? *named : languageOfFile(path);
    return decodeText(*bytes)
        .and_then([&](const QString& text) {
            const Intake intake = takeInWithJail(text, known, *policy, stopOnInterrupt());
            return choose(intake.programs, arguments).map([&](const Program& program) {
                RunRequest request{program.code.toUtf8(), program.language, *policy};
                request.repairs = program.repairs;
                request.notes = installWarnings(intake.installs);
                const bool isJoined = intake.programs.size() > 1 && arguments.value("block") == "all";
                return ProgramFile{name, request, isJoined ? 0 : program.firstLine - 1};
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

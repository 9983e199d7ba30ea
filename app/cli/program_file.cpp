#include "app/cli/program_file.h"

#include "engine/base/decode.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/change/repository.h"
#include "engine/intake/several_files.h"
#include "engine/model/case_file.h"
#include "engine/report/entry_text.h"
#include "engine/running/jailed_intake.h"

#include <QDir>

namespace arifos::cli {
namespace {

/// A text of this size keeps intake busy for long enough to notice.
constexpr qsizetype kLargeText = 200'000;

Expected<Block> choose(const Intake& intake, const Arguments& arguments)
{
    const QList<Block>& programs = intake.programs;
    if (programs.isEmpty())
        return failure(Phrase::tr("no program found. %1").arg(intake.whyNone()));
    if (arguments.value("block") == "all" || (programs.size() == 1 && !arguments.has("block")))
        return joined(programs);
    if (const int number = arguments.value("block").toInt(); number >= 1 && number <= programs.size())
        return programs[number - 1];

    QList<Phrase> lines{
        (arguments.has("block")
             ? Phrase::tr("there is no block \"%1\".").arg(inertLine(arguments.value("block"), 20))
             : Phrase::tr("it holds %1 programs.").arg(programs.size())) +
        " " + Phrase::tr("Choose one with --block N, or join them with --block all.")};
    constexpr qsizetype kMaxLines = 20;
    for (const Block& program : programs.mid(0, kMaxLines))
        lines += QString::number(lines.size()) + ". " + preview(program);
    if (programs.size() > kMaxLines)
        lines += Phrase::tr("and %1 more").arg(programs.size() - kMaxLines);
    return failure(Phrase::joined(lines, "\n  "));
}

QJsonObject refusalJson(const Error& error, const Intake& intake)
{
    const auto blockJson = [](const Block& block) {
        const Block::Place& place = block.places.first();
        return QJsonObject{{"block", place.index + 1},
                           {"language", block.language->id},
                           {"line", place.line},
                           {"last_line", place.lastLine},
                           {"preview", preview(block).english()}};
    };
    return {{"error", error.message.english()},
            {"blocks", jsonArray(intake.programs.mid(0, kMaxBlocksListed), blockJson)},
            {"block_count", intake.programs.size()},
            {"left_out", jsonArray(intake.leftOut, [](auto& each) { return each.toJson(Form::Public); })}};
}

/// --entry, or else the one that convention points to.
Expected<Program> withEntry(const Files& files, const Arguments& arguments, const QStringList& commanded)
{
    const QString entry =
        arguments.has("entry") ? arguments.value("entry") : entryByConvention(files, commanded);
    if (const QStringList possible = possibleEntries(files); entry.isEmpty() && !possible.isEmpty()) {
        return failure(Phrase::tr("it is not clear which file to start. Choose one with --entry: %1.")
                           .arg(inertLine(possible.join(", "), 600)));
    }
    return programOf(files, entry);
}

Expected<ProgramFile> fromFolder(const QString& path, const Arguments& arguments)
{
    QStringList passedOver;
    return readProgramFolder(path, &passedOver).and_then([&](const Files& files) {
        return withEntry(files, arguments, {})
            .map_error([&](const Error& error) { return Error{inertLine(path) + ": " + error.message}; })
            .map([&](const Program& program) {
                return ProgramFile{.name = path,
                                   .request = {program},
                                   .folder = QDir::cleanPath(path) + '/',
                                   .passedOver = passedOver};
            });
    });
}

Expected<ProgramFile> fromText(const QString& path, const QByteArray& bytes, const QString& text,
                               const Intake& intake, const Arguments& arguments)
{
    const auto taken = [&](const Program& program, const Block& block) {
        return ProgramFile{.name = path == "-" ? "<stdin>" : path,
                           .request = {.program = program, .intake = intake.notesOn(block)},
                           .block = block,
                           .samples = intake.samples.cases};
    };
    if (const QList<Block> named = intake.namedFiles(); !named.isEmpty() && !arguments.has("block")) {
        return withEntry(filesOf(named), arguments, intake.samples.scripts).map([&](const Program& program) {
            return taken(program, joined(named).value_or(Block()));
        });
    }
    return choose(intake, arguments).and_then([&](const Block& block) -> Expected<ProgramFile> {
        const QString fileName = path == "-" ? QString() : QFileInfo(path).fileName();
        if (const QString entry = arguments.value("entry");
            !entry.isEmpty() && entry != fileName && entry != block.name)
            return failure(Phrase::tr("--entry is for a program of several files."));
        const Expected<Program> program = block.code == text
                                              ? Program::fromFile(fileName, bytes, *block.language)
                                              : Program(block.code.toUtf8(), *block.language);
        return program.map([&](const Program& whole) { return taken(whole, block); });
    });
}

} // namespace

Expected<Review> ProgramFile::review(const Arguments& arguments) const
{
    const auto readCases = [&](auto&&) {
        return arguments.has("cases") ? CaseFile::read(arguments.value("cases")) : CaseFile();
    };
    return planJail(request.policy, request.program.language())
        .and_then(readCases)
        .and_then([&](const CaseFile& file) -> Expected<Review> {
            // A case whose expectation is misspelt would pass on any output.
            if (!file.warning.isEmpty())
                return failure(inertLine(arguments.value("cases")) + ": " + file.warning);
            Review made;
            made.policy = request.policy;
            made.source = arguments.value("source");
            if (earlier)
                made.beginRound(*earlier, {}, {});
            made.beginRound(request.program, {}, request.intake);
            for (const Case& trial : file.cases)
                made.addCase(trial);
            return made;
        });
}

QString ProgramFile::format(const Finding& finding) const
{
    if (!folder.isEmpty() || !request.program.modules().isEmpty())
        return formatFinding(folder + finding.file, finding, finding.line);
    return formatFinding(name, finding, block.lineInText(finding.line));
}

QString ProgramFile::format(const Place& place) const
{
    if (place.line == 0)
        return inertLine(place.file.isEmpty() || request.program.project() == nullptr ? name
                                                                                      : folder + place.file);
    const bool hasSeveral =
        !folder.isEmpty() || request.program.project() != nullptr || !request.program.modules().isEmpty();
    return inertLine(hasSeveral ? folder + place.file : name) + ':' +
           QString::number(hasSeveral ? place.line : block.lineInText(place.line));
}

Place ProgramFile::locate(const Place& place) const
{
    const Program& program = request.program;
    if (const Project* project = program.project())
        return place.file.isEmpty() || place.file == program.entry() ? Place{project->files.value(0).path}
                                                                     : place;
    // The files of a reply are on no disk, and its lines are not theirs.
    const int line = !folder.isEmpty() ? place.line
                     : place.line > 0 && program.modules().isEmpty() && !earlier
                         ? block.lineInText(place.line)
                         : 0;
    const QString path =
        folder.isEmpty() ? name : folder + (place.file.isEmpty() ? program.entry() : place.file);
    const QString real = QFileInfo(path).canonicalFilePath();
    for (QString top = real; !(top = top.section('/', 0, -2)).isEmpty();) {
        if (Repository::isAt(top))
            return {real.sliced(top.size() + 1), line};
    }
    return {QDir::cleanPath(path), line};
}

void ProgramFile::listIntake(const Arguments& arguments, Outlet& outlet) const
{
    const QList<Repair> repairs = arguments.has("json") ? QList<Repair>() : request.intake.repairs;
    for (const Repair& repair : repairs.mid(0, kMaxBlocksListed))
        outlet.line(Tr::tr("%1:%2: repaired: %3")
                        .arg(inertLine(name), QString::number(repair.line), repair.message.local()));
    if (repairs.size() > kMaxBlocksListed)
        outlet.line(Tr::tr("%1: repaired: %2 more, which --json lists")
                        .arg(inertLine(name), QString::number(repairs.size() - kMaxBlocksListed)));
    for (const LeftOut& code : request.intake.leftOut)
        outlet.line(Tr::tr("%1:%2: warning: left out %3")
                        .arg(inertLine(arguments.has("patch") ? arguments.value("patch") : name),
                             QString::number(code.line), code.sentence().local()));
}

QList<Option> programOptions()
{
    return policyOptions()
           << languageOption()
           << Option{"block", "N|all",
                     "Which program to take when FILE holds several, or all of them joined."}
           << Option{"entry", "NAME", "Which of a program's several files to start. Default: by convention."}
           << Option{"package", "NAME", "Allow an installed package. May be given more than once."}
           << Option{"allow", "NAME",
                     "Lift one ban, or allow just urllib.parse. May be given more than once."};
}

Expected<ProgramFile> loadProgram(JailPool& pool, const Arguments& arguments, Terminal& terminal)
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
    const QString name = path == "-" ? "<stdin>" : path;

    Intake intake;
    const auto take = [&](const QByteArray& bytes, const QString& text) {
        if (text.size() > kLargeText)
            terminal.showProgress(Tr::tr("Looking for the program…"));
        intake = takeInWithJail(pool, text, {path, *named}, *policy, stopOnInterrupt());
        if (text.size() > kLargeText)
            terminal.showProgress({});
        return fromText(path, bytes, text, intake, arguments);
    };
    const auto decode = [&](const QByteArray& bytes) {
        return decodeText(bytes)
            .and_then([&](const QString& text) { return take(bytes, text); })
            .map_error([&](const Error& error) { return Error{inertLine(name) + ": " + error.message}; });
    };
    auto file = path != "-" && QFileInfo(path).isDir()
                    ? fromFolder(path, arguments)
                    : readFile(path, kLargestProgram.count).and_then(decode);
    if (file)
        file->request.policy = *policy;
    else if (arguments.has("json"))
        terminal.out.json(refusalJson(file.error(), intake));
    return file;
}

} // namespace arifos::cli

#include "engine/pool/one_run.h"

#include "engine/explain/diagnosis.h"
#include "engine/explain/findings.h"
#include "engine/explain/run_notes.h"
#include "engine/explain/summary.h"
#include "engine/pool/input_pump.h"
#include "engine/pool/typescript_tools.h"

#include <QRandomGenerator>

#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

/// A larger file goes through a pipe, and so takes no memory.
constexpr Bytes kLargestCopy = mebibytes(256);

QByteArray readAt(int fd, off_t offset, qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    bytes.resize(std::max<ssize_t>(pread(fd, bytes.data(), most, offset), 0));
    return bytes;
}

/// The rest of `fd`, without moving its offset. Nothing unless it is a regular file that is small enough.
std::optional<QByteArray> restOfFile(int fd)
{
    struct stat status {};
    const off_t offset = lseek(fd, 0, SEEK_CUR);
    if (offset < 0 || fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    const qint64 size = std::max<qint64>(status.st_size - offset, 0);
    if (size > kLargestCopy.count)
        return std::nullopt;
    // A file in /proc, or one that grows, does not hold what its size says.
    QByteArray bytes = readAt(fd, offset, size + 1);
    return bytes.size() == size ? std::optional(std::move(bytes)) : std::nullopt;
}

/// `first`, then whatever the descriptor `source` gives, unless that is -1.
std::unique_ptr<Input> inputOf(const QByteArray& first, int source)
{
    if (source < 0)
        return sealedInput(first);
    if (auto bytes = first.isEmpty() ? restOfFile(source) : std::nullopt)
        return sealedInput(std::move(*bytes), source);
    return std::make_unique<InputPump>(first, source);
}

void runInJail(Execution& execution, RunRecord& record, const RunLinks& links)
{
    RunObserver nobody;
    RunObserver& observer = links.observer != nullptr ? *links.observer : nobody;
    RunNotes notes(record, observer);
    const auto input =
        inputOf(record.request.trial.input, record.request.task == Task::Run ? links.inputFd : -1);
    if (const auto ending = execution.run(record, links.stop, observer, notes, *input))
        notes.finish(*ending);
    else
        failWith(record, problemOf(execution, ending.error()));
}

RunTool toolsFor(const RunLinks& links)
{
    return [stop = links.stop](const RunRequest& tool) {
        Execution own;
        return runOne(own, tool, {.stop = stop});
    };
}

void translateAndRun(Execution& execution, RunRecord& record, const RunLinks& links)
{
    const auto translated = translationsFor(record.request, toolsFor(links));
    if (!translated) {
        const RunRecord& tool = translated.error();
        std::tie(record.verdict, record.summary, record.problem) =
            std::tie(tool.verdict, tool.summary, tool.problem);
        return;
    }
    record.request.translations = *translated;
    runInJail(execution, record, links);
    record.request.translations.clear();
}

} // namespace

RunRecord runOne(Execution& execution, const RunRequest& request, const RunLinks& links)
{
    if (request.task == Task::Types)
        return checkTypes(request, toolsFor(links));
    RunRecord record;
    record.request = request;
    record.id = newRunId();
    record.seed = request.seed != 0 ? request.seed : QRandomGenerator::system()->generate64();
    record.findings = findInText(request);
    if (Bytes{request.code().size()} > kLargestProgram) {
        failWith(record, {HostProblem::Code::TooLarge,
                          Phrase::tr("The program is larger than %1.").arg(describe(kLargestProgram))});
    } else if (const auto fit = request.checkInputs(); !fit) {
        failWith(record, {HostProblem::Code::Input, fit.error().message});
    } else if (record.language().translatedTo != nullptr) {
        translateAndRun(execution, record, links);
    } else {
        runInJail(execution, record, links);
    }
    record.settle();
    return record;
}

HostProblem problemOf(const Execution& execution, const Error& error)
{
    const Jail* jail = execution.jail();
    if (jail == nullptr)
        return {HostProblem::Code::Policy, error.message};
    return jail->state() == Jail::State::Failed ? diagnose(*jail) : diagnose(error);
}

} // namespace arifos

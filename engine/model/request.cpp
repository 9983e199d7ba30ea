#include "engine/model/request.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/policy/policy_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QSet>

namespace arifos {
namespace {

constexpr Bytes kLongestArguments = mebibytes(1);
/// A file in /tmp takes whole pages.
constexpr qint64 kPage = 4096;

const QMap<Task, QString>& taskNames()
{
    static const QMap<Task, QString> names{{Task::Check, "check"},
                                           {Task::Run, "run"},
                                           {Task::Trace, "trace"},
                                           {Task::Test, "test"},
                                           {Task::Types, "types"}};
    return names;
}

qint64 entriesFor(const QStringList& paths)
{
    QSet<QString> entries;
    for (const QString& each : paths) {
        for (QString path = QDir::cleanPath(each); !path.isEmpty() && !entries.contains(path);
             path.truncate(path.lastIndexOf('/')))
            entries += path;
    }
    return entries.size();
}

Expected<void> checkRoom(const RunRequest& request)
{
    const Files files = request.startingFiles();
    Bytes size;
    for (const QByteArray& content : files)
        size.count += (content.size() + kPage - 1) / kPage * kPage;
    if (const qint64 entries = entriesFor(files.keys()) - request.entriesOfProject();
        entries > kMaxTmpEntries) {
        return failure(Phrase::tr("There are %1 files and folders to put into /tmp, which holds %2.")
                           .arg(entries, kMaxTmpEntries));
    }
    const Bytes most = request.program.project() != nullptr ? kLargestSize : kMaxFileBytes;
    if (const Bytes room = std::min(request.policy.tmpSize, most); size > room) {
        return failure(Phrase::tr("The files take %1 of /tmp, and there is room for %2.")
                           .arg(describe(size), describe(room)));
    }
    return {};
}

void replaceBytes(QJsonObject& object, const QString& key, const QByteArray& bytes)
{
    object.remove(key + "_base64");
    addBytes(object, key, bytes);
}

/// The inverse of RunRequest::code(). Nothing when `code` does not end with `lines`.
std::optional<QByteArray> textBefore(const QByteArray& lines, const QByteArray& code)
{
    if (lines.isEmpty() || code == lines)
        return code.chopped(lines.size());
    if (code.size() > lines.size() + 1 && code.endsWith('\n' + lines))
        return code.chopped(lines.size() + 1);
    return std::nullopt;
}

} // namespace

QByteArray RunRequest::code() const
{
    const QByteArray lines = trial.lines(program.language());
    if (lines.isEmpty() || program.text().isEmpty())
        return lines.isEmpty() ? program.text() : lines;
    return program.text() + '\n' + lines;
}

std::optional<qsizetype> RunRequest::caseStart() const
{
    if (trial.lines(program.language()).isEmpty())
        return std::nullopt;
    return program.text().isEmpty() ? 0 : program.text().size() + 1;
}

bool RunRequest::showsTestRunner() const
{
    const QByteArray& library = program.language().testRunner;
    if (library.isEmpty() || hasTestLibrary || task != Task::Test)
        return hasTestLibrary && !library.isEmpty();
    if (program.project() != nullptr)
        return true;
    const auto mayNeedIt = [&](const QByteArray& text) {
        return text.contains("def test") || text.contains(library);
    };
    return mayNeedIt(code()) || std::any_of(program.modules().begin(), program.modules().end(), mayNeedIt);
}

Files RunRequest::startingFiles() const
{
    Files all = trial.world.files();
    if (const Project* project = program.project()) {
        const Tree tree = project->tree(program.mix());
        all.insert(kProjectFolder, {});
        // The guest makes the links, so that none is ever followed outside the jail.
        for (auto file = tree.begin(); file != tree.end(); ++file) {
            if (file->isRegular())
                all.insert(kProjectFolder + file.key(), program.modules().value(file.key(), file->content));
            else if (const bool isLink = file->mode == TreeFile::Mode::Link;
                     !isLink || file.key().contains('/'))
                all.insert(kProjectFolder + file.key().section('/', 0, isLink ? -2 : -1) + '/', {});
        }
        for (auto file = trial.files.begin(); file != trial.files.end(); ++file)
            all.insert(kProjectFolder + file.key(), *file);
        return all;
    }
    all.insert(trial.files);
    all.insert(program.modules());
    if (sitsInFolder())
        all.insert(program.entry(), code());
    return all;
}

qint64 RunRequest::entriesOfProject() const
{
    return program.project() != nullptr ? 1 + entriesFor(program.project()->tree(program.mix()).keys()) : 0;
}

QStringList RunRequest::sourcePaths() const
{
    if (!sitsInFolder())
        return {program.language().programPath()};
    QStringList paths = program.sources();
    for (QString& path : paths)
        path.prepend(program.project() != nullptr ? QString("/tmp/") + kProjectFolder : "/tmp/");
    if (program.project() != nullptr)
        paths.first() += "case." + program.language().extensions.first();
    return paths;
}

Expected<void> RunRequest::checkInputs() const
{
    if (trial.needsFiles() && !policy.files)
        return failure(Phrase::tr("Arguments and files need a policy with \"files\": true."));
    if (trial.needsStandIns() && !policy.standIns)
        return failure(Phrase::tr("A world needs a policy with \"stand_ins\": true, such as automation."));
    if (const Project* project = program.project(); project != nullptr && !project->unchanged)
        return failure(Phrase::tr("%1 no longer has the files that this change was made to. Open it again.")
                           .arg(inertLine(project->folder)));
    if (!sitsInFolder())
        return {};
    const QString words = trial.arguments.join(' ');
    if (words.contains(QChar::Null) || Bytes{words.toUtf8().size()} > kLongestArguments)
        return failure(
            Phrase::tr("The arguments may take %1, and may hold no NUL.").arg(describe(kLongestArguments)));
    QStringList paths = trial.files.keys() + trial.world.files().keys();
    paths.removeDuplicates();
    // A folder of input may well hold the program too.
    for (const auto& [path, content] : program.files()) {
        if (!trial.files.contains(path) || trial.files[path] != content)
            paths += path;
    }
    return checkPaths(paths).and_then([this] { return checkRoom(*this); });
}

QJsonObject RunRequest::toBatchJson() const
{
    QJsonObject object = program.toJson();
    addAll(object, trial.toJson());
    replaceBytes(object, "code", code());
    return object;
}

namespace {

Expected<RunRequest> programAndCaseIn(const QJsonObject& object)
{
    const auto whole = Program::fromJson(only(object, {"language", "code", "code_base64"}));
    if (!whole)
        return failure(whole.error());
    Case added{.appended = bytesIn(object, "append").value_or(QByteArray()),
               .call = object["call"].toString()};
    QJsonObject parts = object;
    parts.remove("append_base64");
    addBytes(parts, "append", added.appended);

    auto text = textBefore(added.lines(whole->language()), whole->text());
    if (!text)
        text = textBefore(added.appended, whole->text());
    if (text && *text != whole->text())
        replaceBytes(parts, "code", *text);
    return Program::fromJson(parts).and_then([&](const Program& program) {
        return Case::fromJson(parts).map([&](const Case& trial) { return RunRequest{program, trial}; });
    });
}

} // namespace

Expected<RunRequest> RunRequest::fromBatchJson(QJsonObject object)
{
    // A stored change names a folder of the host, which is not for a line of a batch to do.
    object.remove("project");
    return programAndCaseIn(object);
}

QJsonObject RunRequest::toJson() const
{
    QJsonObject object = toBatchJson();
    addAll(object,
           {{"policy", arifos::toJson(policy)}, {"task", taskNames()[task]}, {"intake", intake.toJson()}});
    if (hasTestLibrary)
        object.insert("test_library", true);
    if (seed != 0)
        object.insert("seed", QString::number(seed));
    return object;
}

Expected<RunRequest> RunRequest::fromJson(const QJsonObject& object)
{
    const auto policy = parsePolicy(QJsonDocument(object["policy"].toObject()).toJson());
    if (!policy)
        return failure(policy.error());
    return programAndCaseIn(object).map([&](RunRequest request) {
        request.policy = *policy;
        request.task = taskNames().key(object["task"].toString(), Task::Run);
        request.hasTestLibrary = object["test_library"].toBool();
        request.seed = object["seed"].toString().toULongLong();
        request.intake = IntakeNotes::fromJson(object["intake"].toObject());
        return request;
    });
}

} // namespace arifos

#include "engine/history/entry.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/explain/diagnosis.h"
#include "engine/model/record_codec.h"
#include "engine/policy/policy_file.h"

#include <QJsonDocument>
#include <QSysInfo>

namespace arifos {
namespace {

/// The key, in a run's notes, of the patterns and arguments that its English words were made from.
constexpr const char* kPhrases = "phrases";

QJsonArray phrasesOf(const RunRecord& result)
{
    QJsonArray phrases{result.summary.toJson()};
    for (const Finding& finding : result.findings)
        phrases += finding.message.toJson();
    for (const Denial& denial : result.activity.denials)
        phrases += denial.detail.toJson();
    for (const LeftOut& code : result.request.intake.leftOut)
        phrases += code.reason.toJson();
    return phrases;
}

/// The rest of the request, beside the code and the input, which have columns of their own.
QJsonObject requestNotes(RunRequest request)
{
    request.trial.input.clear();
    const bool areTooLarge =
        Bytes{sizeOf(request.trial.files) + sizeOf(request.trial.expectedFiles)} > kMaxKeptFiles;
    if (areTooLarge)
        request.trial.files = request.trial.expectedFiles = {};
    QJsonObject notes = request.toBatchJson();
    // In a record, "files" is what the program opened.
    if (notes.contains("files"))
        notes.insert("input_files", notes.take("files"));
    if (areTooLarge)
        notes.insert("files_cut", true);
    for (const char* key : {"language", "code", "code_base64", "stdin"})
        notes.remove(key);
    return notes;
}

QJsonArray keptChanges(const QList<Change>& changes)
{
    qint64 room = kMaxKeptFiles.count;
    return jsonArray(changes, [&](const Change& change) {
        const bool fits = change.content && change.size <= room;
        room -= fits ? change.size : 0;
        return change.toJson(fits ? Form::Whole : Form::Public);
    });
}

QJsonArray onlyOfEach(const QJsonValue& list, std::initializer_list<const char*> keys)
{
    QJsonArray kept;
    for (const auto& item : list.toArray())
        kept += only(item.toObject(), keys);
    return kept;
}

/// Whether it ended on an error that names a private path of the host's, which it had asked to read.
bool wantedHostFile(const RunRecord& record)
{
    const QString lastWords = decodeUtf8(record.err.right(4096));
    const auto isTheCause = [&](const FileAccess& file) {
        const QString top = file.path.section('/', 1, 1);
        return !file.forWriting && (top == "etc" || top == "root" || top == "home") &&
               lastWords.contains(file.path);
    };
    return record.verdict == Verdict::Error &&
           std::any_of(record.activity.files.begin(), record.activity.files.end(), isTheCause);
}

Expected<RunRequest> programAndCaseIn(const Entry& entry, const Content& content)
{
    QJsonObject object = content.notes;
    object.insert("files", object.value("input_files"));
    object.insert("language", entry.body["language"]);
    printBytes(object, "code", content.code);
    return RunRequest::fromBatchJson(object);
}

} // namespace

QString timeNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

QJsonObject hostVersions()
{
    static const QJsonObject versions{
        {"product", ARIFOS_VERSION}, {"bwrap", bwrapVersion()}, {"kernel", QSysInfo::kernelVersion()}};
    return versions;
}

Entry runEntry(const RunRecord& result, const QString& source, bool keep, std::optional<qint64> failedRounds)
{
    RunRecord quiet = result;
    quiet.out.clear();
    quiet.err.clear();
    const QJsonObject record = toJson(quiet);

    Entry entry;
    entry.id = result.id;
    entry.kind = "run";
    entry.time = timeNow();
    entry.source = source;
    entry.verdict = nameOf(result.verdict);
    // Named one by one: a message, a path or the summary could quote the program.
    entry.body =
        only(record, {"language", "ran", "exit_code", "signal", "wall_ms", "cpu_ms", "peak_memory_kb",
                      "peak_tmp_kb", "code_sha256", "program_sha256", "policy_sha256", "policy_looser"});
    entry.body.insert("exit_status", exitStatus(result));
    entry.body.insert("findings", onlyOfEach(record["findings"], {"rule", "severity", "line", "column"}));
    entry.body.insert("denials", onlyOfEach(record["denials"], {"kind", "count", "witness"}));

    entry.body.insert("left_out", onlyOfEach(record["left_out"], {"line", "last_line"}));

    const RunRequest& request = result.request;
    entry.body.insert("passed", result.passed());
    if (request.task != Task::Run)
        entry.body.insert("task", request.task == Task::Test ? "test" : "trace");
    if (const QList<TestResult>& tests = result.trace.tests; !tests.isEmpty()) {
        const auto hasFailed = [](const TestResult& test) { return test.state == TestResult::State::Failed; };
        addAll(entry.body,
               {{"test_count", tests.size()},
                {"tests_failed", static_cast<qint64>(std::count_if(tests.begin(), tests.end(), hasFailed))}});
    }
    if (request.hasTestLibrary)
        entry.body.insert("test_library", true);
    if (!result.changes.isEmpty())
        entry.body.insert("change_count", result.changes.size());
    if (const Project* project = request.program.project())
        entry.body.insert("base", project->base);
    else if (!request.program.modules().isEmpty())
        entry.body.insert("file_hashes",
                          jsonArray(request.program.files(), [](auto& file) { return sha256(file.second); }));
    if (failedRounds)
        entry.body.insert("failed_rounds", *failedRounds);
    if (wantedHostFile(result))
        entry.body.insert("wanted_host_file", true);
    entry.body.insert("stdin_cut", result.inputWasCut);
    if (request.trial.expected && result.verdict == Verdict::Ok)
        entry.body.insert("wrong_output",
                          result.outcome == Outcome::WrongOutput || result.outcome == Outcome::NoValue);

    QJsonObject versions = hostVersions();
    versions.insert("interpreter", result.interpreterVersion);
    entry.setting = only(record, {"command", "checks", "landlock"});
    entry.storedPolicy = toJson(withoutValues(result.policy()));
    entry.setting.insert("policy", entry.storedPolicy);
    entry.setting.insert("versions", versions);
    if (keep) {
        entry.content = {
            only(record, {"summary", "findings", "denials", "files", "repairs", "left_out", "inputs"}),
            request.code(), request.trial.input, result.out, result.err};
        entry.content->notes.insert(kPhrases, phrasesOf(result));
        entry.content->notes.insert("changes", keptChanges(result.changes));
        if (request.task == Task::Test)
            entry.content->notes.insert("tests",
                                        jsonArray(result.trace.tests, std::mem_fn(&TestResult::toJson)));
        addAll(entry.content->notes, requestNotes(request));
    }
    return entry;
}

Entry decisionEntry(const Decision& decision)
{
    Entry entry;
    entry.id = decision.runs.isEmpty() ? decision.programSha256.left(12) : decision.runs.first().id;
    entry.kind = "decision";
    entry.source = decision.source;
    entry.verdict = nameOf(decision.choice);
    entry.body = decision.toJson();
    for (const char* key : {"decision", "source", "comment", "ts"})
        entry.body.remove(key);
    if (!decision.comment.isEmpty())
        entry.content = {{{"comment", decision.comment}}};
    return entry;
}

std::optional<Decision> decisionIn(const Entry& entry)
{
    if (entry.kind != "decision" || !entry.body.contains("reviewer"))
        return std::nullopt;
    QJsonObject object = toJson(entry);
    object.insert("decision", entry.verdict);
    const auto decision = Decision::fromJson(object);
    return decision ? std::optional(*decision) : std::nullopt;
}

QString inLocalWords(const Entry& entry, const QString& english)
{
    for (const auto& stored : entry.content ? entry.content->notes[kPhrases].toArray() : QJsonArray()) {
        if (const Phrase phrase = Phrase::fromJson(stored); phrase == english)
            return phrase.local();
    }
    return english;
}

QJsonObject toJson(const Entry& entry)
{
    QJsonObject object{{"version", 1},
                       {"seq", entry.seq},
                       {"id", entry.id},
                       {"kind", entry.kind},
                       {"ts", entry.time},
                       {"source", entry.source},
                       {"verdict", entry.verdict},
                       {"previous", entry.previous},
                       {"hash", entry.hash},
                       {"kept", entry.content.has_value()}};
    for (const QJsonObject& part : {entry.body, entry.setting, entry.content.value_or(Content()).notes}) {
        for (auto field = part.begin(); field != part.end(); ++field)
            object.insert(field.key(), field.value());
    }
    for (const QString& key : entry.supplied + QStringList(kPhrases))
        object.remove(key);
    if (entry.content && entry.kind == "run") {
        printBytes(object, "code", entry.content->code);
        printBytes(object, "stdin", entry.content->input);
        printBytes(object, "stdout", entry.content->out);
        printBytes(object, "stderr", entry.content->err);
    }
    return object;
}

std::optional<Program> programIn(const Entry& entry)
{
    if (entry.kind != "run" || !entry.content)
        return std::nullopt;
    const auto request = programAndCaseIn(entry, *entry.content);
    return request ? std::optional(request->program) : std::nullopt;
}

tl::expected<RunRequest, NoRequest> requestIn(const Entry& entry)
{
    if (entry.kind != "run" || !entry.content)
        return tl::unexpected(entry.kind != "run" ? NoRequest::NotARun : NoRequest::NotKept);
    if (entry.body["stdin_cut"].toBool())
        return tl::unexpected(NoRequest::InputCut);
    const QJsonObject& object = entry.content->notes;
    if (object["files_cut"].toBool())
        return tl::unexpected(NoRequest::FilesCut);
    auto request = programAndCaseIn(entry, *entry.content);
    const auto policy = parsePolicy(QJsonDocument(entry.storedPolicy).toJson());
    if (!request || !policy)
        return tl::unexpected(NoRequest::Unreadable);
    request->trial.input = entry.content->input;
    request->policy = *policy;
    if (const QJsonValue task = entry.body["task"]; task.isString())
        request->task = task == "test" ? Task::Test : Task::Trace;
    request->hasTestLibrary = entry.body["test_library"].toBool();
    request->intake.leftOut = listFrom(object["left_out"], LeftOut::fromJson);
    return *request;
}

} // namespace arifos

#include "engine/pool/typescript_tools.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/explain/summary.h"

#include <QCache>
#include <QJsonDocument>
#include <QRegularExpression>

#include <mutex>

namespace arifos {
namespace {

constexpr qsizetype kMaxCachedBytes = 256 << 20;
constexpr qsizetype kMaxRemarks = 1000;
/// A tool ends with this when its package is not installed.
constexpr int kMissingStatus = 69;

Policy policyOfTools(const Policy& given)
{
    return {.name = "tools",
            .timeout = std::chrono::minutes(5),
            .memory = kToolMemory,
            .tmpSize = mebibytes(512),
            .output = mebibytes(256),
            .banned = {{python().id, {}}, {javascript().id, {}}},
            .packages = {kEveryPackage, "typescript?", "@types/node?"},
            .mounts = {},
            .env = {},
            .interpreters = given.interpreters};
}

/// A failure of the host's, since the tool itself reports all that is wrong with a text.
RunRecord asFailureOf(RunRecord record, const char* package)
{
    if (record.exitCode == kMissingStatus)
        failWith(record, {HostProblem::Code::InterpreterMissing,
                          Phrase::tr("TypeScript needs the package %1.").arg(package),
                          QString("sudo apt install ") + package});
    else if (isAboutTheProgram(record.verdict))
        failWith(record,
                 {HostProblem::Code::Other, Phrase::tr("%1 failed: %2").arg(package, record.summary)});
    return record;
}

/// Remembers translations by their text, for every pool of the process.
class Translations {
public:
    using Text = std::pair<QString, QByteArray>;

    /// A line for each: its translation, a tab, and the places of that.
    tl::expected<QByteArrayList, RunRecord> of(const QList<Text>& texts, const Policy& policy,
                                               const RunTool& run)
    {
        // The runs of a project start together, and want much the same.
        std::unique_lock oneAtATime(m_ofMany, std::defer_lock);
        if (texts.size() > 2)
            oneAtATime.lock();
        QByteArrayList lines;
        QJsonArray wanted;
        for (const Text& text : texts) {
            const std::scoped_lock lock(m_mutex);
            const QByteArray* known = m_cache.object(keyOf(text));
            lines += known != nullptr ? *known : QByteArray();
            if (known == nullptr)
                wanted += QJsonArray{text.first.right(4), QString::fromUtf8(text.second)};
        }
        if (wanted.isEmpty())
            return lines;
        const RunRecord record =
            run({.program = {resourceBytes("typescript/translate.js"), javascript()},
                 .trial = {.input = QJsonDocument(wanted).toJson(QJsonDocument::Compact)},
                 .policy = policyOfTools(policy)});
        QByteArrayList made = record.out.trimmed().split('\n');
        if (record.verdict != Verdict::Ok || made.size() != wanted.size())
            return tl::unexpected(asFailureOf(record, "node-babel7"));
        const std::scoped_lock lock(m_mutex);
        for (qsizetype at = 0; at < lines.size(); ++at) {
            if (lines[at].isEmpty()) {
                lines[at] = made.takeFirst();
                m_cache.insert(keyOf(texts[at]), new QByteArray(lines[at]), lines[at].size());
            }
        }
        return lines;
    }

private:
    static QString keyOf(const Text& text)
    {
        return sha256(text.second) + (text.first.endsWith(".cts") ? "c" : "");
    }

    std::mutex m_ofMany;
    std::mutex m_mutex;
    QCache<QString, QByteArray> m_cache{kMaxCachedBytes};
};

} // namespace

tl::expected<QByteArray, RunRecord> translationsFor(const RunRequest& request, const RunTool& run)
{
    static Translations translations;
    static const QRegularExpression mayBeTyped(
        R"([:<!]|\b(?:as|satisfies|enum|interface|type|import|class)\b)");
    const Program& program = request.program;
    const QStringList watched = request.sourcePaths();
    Files files = request.startingFiles();
    files.insert(watched.first().sliced(5), program.text());
    QList<Translations::Text> texts;
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        const bool isEntry = "/tmp/" + file.key() == watched.first() && languageOfFile(file.key()) == nullptr;
        if ((isEntry || languageOfFile(file.key()) == &typescript()) &&
            Bytes{file->size()} <= kLargestProgram)
            texts += {"/tmp/" + file.key(), *file};
    }
    // Apart from the program, so that many cases share its translation.
    if ((decodeUtf8(request.trial.appended) + request.trial.call).contains(mayBeTyped))
        texts += {"case", request.trial.lines(program.language())};
    return translations.of(texts, request.policy, run).map([&](const QByteArrayList& lines) {
        QByteArray all = "\n";
        for (qsizetype at = 0; at < lines.size(); ++at) {
            const QString& path = texts[at].first;
            all += path.toUtf8() + '\t' +
                   (watched.contains(path) ? lines[at] : lines[at].left(lines[at].indexOf('\t'))) + '\n';
        }
        return all;
    });
}

RunRecord checkTypes(const RunRequest& request, const RunTool& run)
{
    const Program& program = request.program;
    Files files = program.modules();
    files.insert(program.entry() + (languageOfFile(program.entry()) == nullptr ? ".ts" : ""), program.text());
    // As a project that nothing has changed in, none of its files is a source of the run.
    Project project = program.project() != nullptr ? *program.project() : Project();
    project.unchanged = program.project() == nullptr ? treeOfFiles(files)
                        : project.unchanged          ? std::optional(project.tree(program.mix()))
                                                     : std::nullopt;
    const QString home = program.project() != nullptr ? program.project()->homeFor(typescript()) : QString();
    project.files.clear();
    RunRecord record =
        run({.program = Program::ofChange(project, javascript()),
             .trial = {.input = home.toUtf8(), .appended = resourceBytes("typescript/check.js")},
             .policy = policyOfTools(request.policy)});
    const QJsonDocument remarks = QJsonDocument::fromJson(record.out);
    if (record.verdict != Verdict::Ok || !remarks.isArray())
        record = asFailureOf(record, "node-typescript");
    record.request = request;
    record.trace.types = listFrom(remarks.array(), typeRemarkFrom).mid(0, kMaxRemarks);
    for (TypeRemark& remark : record.trace.types)
        remark.place.file = program.project() == nullptr && !program.modules().contains(remark.place.file)
                                ? program.entry()
                                : inertLine(remark.place.file, 1024);
    record.out.clear();
    record.turns.clear();
    record.activity.files.clear();
    record.settle();
    return record;
}

} // namespace arifos

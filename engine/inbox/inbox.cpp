#include "engine/inbox/inbox.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/policy/policy_file.h"
#include "engine/signing/decisions.h"
#include "engine/signing/gate.h"
#include "engine/signing/statements.h"
#include "engine/signing/variables.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;
constexpr Bytes kLargestSubmission = mebibytes(16);
/// With its feedback.
constexpr Bytes kLargestFile = mebibytes(17);
constexpr qsizetype kLongestFeedback = 100'000;
constexpr Milliseconds kPatience = std::chrono::seconds(5);

QString pathOf(const QString& programSha256)
{
    return inboxFolder() + '/' + programSha256 + ".json";
}

QFileInfoList files()
{
    return QDir(inboxFolder()).entryInfoList({"*.json"}, QDir::Files);
}

Expected<Submission> load(const QString& path)
{
    return readRegularFile(path, kLargestFile.count)
        .and_then([&](const QByteArray& bytes) -> Expected<Submission> {
            const QJsonObject object = withValuesBack(QJsonDocument::fromJson(bytes).object());
            if (object["version"].toInt() > kFormatVersion)
                return failure(Phrase::tr("The submission is from a newer release."));
            const auto program = Program::fromJson(object["program"].toObject());
            const auto input = bytesIn(object, "stdin");
            const auto cases = listFrom(object["cases"], Case::fromJson);
            const auto policy = object.contains("policy")
                                    ? parsePolicy(QJsonDocument(object["policy"].toObject()).toJson())
                                    : Policy();
            if (object["version"] != kFormatVersion || !program || !input || !policy ||
                std::any_of(cases.begin(), cases.end(), [](auto& each) { return !each; }) ||
                program->sha256() != QFileInfo(path).baseName())
                return failure(Phrase::tr("The submission is damaged. Submit it again."), ErrorCode::Damaged);
            Submission submission{*program,
                                  object["source"].toString(),
                                  object["note"].toString(),
                                  object["ts"].toString(),
                                  *input,
                                  {},
                                  *policy,
                                  object["feedback"].toString(),
                                  colourNamed(object["colour"].toString()),
                                  Phrase::fromJson(object["first_reason"])};
            for (const Expected<Case>& trial : cases)
                submission.cases += *trial;
            return submission;
        });
}

Expected<void> store(const Submission& submission)
{
    QJsonObject object{{"version", kFormatVersion},
                       {"program", submission.program.toJson()},
                       {"source", submission.source},
                       {"note", submission.note},
                       {"ts", submission.time},
                       {"cases", jsonArray(submission.cases, std::mem_fn(&Case::toJson))},
                       {"policy", toJson(submission.policy)},
                       {"feedback", submission.feedback}};
    if (submission.colour)
        addAll(object,
               {{"colour", nameOf(*submission.colour)}, {"first_reason", submission.firstReason.toJson()}});
    addBytes(object, "stdin", submission.input);
    const QByteArray text = QJsonDocument(withValuesPutAway(object)).toJson(QJsonDocument::Compact);
    if (Bytes{text.size()} > (submission.feedback.isEmpty() ? kLargestSubmission : kLargestFile))
        return failure(
            Phrase::tr("A program with its input and cases may take %1.").arg(describe(kLargestSubmission)));
    return writeFile(pathOf(submission.program.sha256()), text);
}

template <class Work>
auto whileLocked(const Work& work) -> decltype(work())
{
    // The kernel's lock ends with its holder, so a kill leaves none behind.
    const Descriptor folder(open(QFile::encodeName(inboxFolder()), O_DIRECTORY | O_CLOEXEC));
    for (const QDeadlineTimer deadline(kPatience); flock(folder.get(), LOCK_EX | LOCK_NB) != 0;
         QThread::msleep(5)) {
        if (errno != EWOULDBLOCK || deadline.hasExpired())
            return failure(Phrase::tr("The inbox is in use, or cannot be written."));
    }
    return work();
}

/// `submissions` has the oldest first.
Expected<QList<Submission>> withDecisions(QList<Submission> submissions)
{
    if (submissions.isEmpty())
        return submissions;
    QHash<QString, Submission*> byHash;
    for (Submission& submission : submissions)
        byHash.insert(submission.program.sha256(), &submission);
    const auto note = [&](const LatestDecision& latest) {
        const Entry& entry = latest.entry;
        if (Submission* submission = byHash.value(latest.programSha256);
            submission != nullptr && entry.time >= submission->time &&
            entry.body["language"] == submission->program.language().id &&
            (entry.verdict != "accept" || latest.signature))
            submission->decision = decisionIn(entry);
    };
    return History::openToRead()
        .and_then([&](const History& history) {
            return eachLatestDecision(history, ownKeys(), {.since = submissions.constFirst().time}, note);
        })
        .map([&] { return submissions; });
}

Expected<void> makeRoom()
{
    if (files().size() < kMaxSubmissions)
        return {};
    return readInbox().and_then([](const Inbox& inbox) -> Expected<void> {
        for (const Submission& submission : inbox.submissions) {
            if (!submission.isWaiting())
                return removeFile(pathOf(submission.program.sha256()));
        }
        return failure(
            Phrase::tr("The inbox is full: %1 programs are waiting for a decision.").arg(kMaxSubmissions));
    });
}

} // namespace

QString inboxFolder()
{
    return stateFolder() + "/inbox";
}

Expected<Inbox> readInbox()
{
    QList<Submission> submissions;
    QStringList unreadable;
    for (const QFileInfo& file : files()) {
        if (const auto submission = load(file.filePath()))
            submissions += *submission;
        else if (QFileInfo::exists(file.filePath()))
            unreadable += file.filePath();
    }
    std::stable_sort(submissions.begin(), submissions.end(),
                     [](auto& a, auto& b) { return a.time < b.time; });
    return withDecisions(submissions).map([&](const QList<Submission>& all) {
        return Inbox{all, unreadable};
    });
}

Expected<std::optional<Submission>> findSubmission(const QString& programSha256)
{
    if (!programSha256.contains(QRegularExpression("\\A[0-9a-f]{64}\\z")) ||
        !QFileInfo::exists(pathOf(programSha256)))
        return std::nullopt;
    return load(pathOf(programSha256))
        .and_then([](const Submission& submission) { return withDecisions({submission}); })
        .map([&](const QList<Submission>& all) {
            Submission found = all.first();
            const Digests files = found.program.modules().isEmpty() ? Digests{{{}, programSha256}}
                                                                    : digestsOf(found.program.filesByPath());
            // An agent hears of an acceptance only if the gate would open too.
            if (found.status() == Decision::Choice::Accept &&
                !Gate(votesInHistory({files, programSha256}, ownKeys())).isOpen())
                found.decision.reset();
            return std::optional(found);
        });
}

Expected<Submission> submit(Submission submission)
{
    if (const auto made = makePrivateFolder(inboxFolder()); !made)
        return failure(made.error());
    const auto add = [&](const std::optional<Submission>& known) -> Expected<Submission> {
        if (known && (known->decision || (submission.input.isEmpty() && submission.cases.isEmpty())))
            return *known;
        submission.time = known ? known->time : timeNow();
        submission.source = known ? known->source : submission.source;
        submission.note = known ? known->note : submission.note;
        submission.decision.reset();
        return (known ? Expected<void>() : makeRoom()).and_then([&] { return store(submission); }).map([&] {
            return submission;
        });
    };
    return whileLocked([&] {
        // A file that is damaged held this very program, so nothing is lost with it.
        if (const auto old = load(pathOf(submission.program.sha256()));
            !old && old.error().code == ErrorCode::Damaged)
            QFile::remove(pathOf(submission.program.sha256()));
        return findSubmission(submission.program.sha256()).and_then(add);
    });
}

Expected<void> noteAssessment(const Submission& assessed)
{
    return whileLocked([&] {
        auto stored = load(pathOf(assessed.program.sha256()));
        if (!stored || stored->input != assessed.input || stored->cases != assessed.cases)
            return Expected<void>();
        std::tie(stored->colour, stored->firstReason) = std::tie(assessed.colour, assessed.firstReason);
        return store(*stored);
    });
}

Expected<QString> leaveFeedback(const Program& program, const std::function<QString()>& feedback)
{
    const QString path = pathOf(program.sha256());
    if (!QFileInfo::exists(path))
        return QString();
    return whileLocked([&] {
        return load(path).and_then([&](Submission submission) {
            submission.feedback = feedback().left(kLongestFeedback);
            return store(submission).map([&] { return submission.note; });
        });
    });
}

QStringList submissionsNoting(const QString& text)
{
    QStringList hashes;
    for (const QFileInfo& file : files()) {
        if (const auto submission = load(file.filePath());
            submission && submission->note.contains(text, Qt::CaseInsensitive))
            hashes += file.baseName();
    }
    return hashes;
}

Expected<void> removeSubmission(const Program& program)
{
    return removeSubmissions([&](const QString& hash) { return hash == program.sha256(); })
        .map([](qsizetype) {});
}

Expected<qsizetype> removeSubmissions(const std::function<bool(const QString& programSha256)>& isMeant)
{
    if (!QFileInfo::exists(inboxFolder()))
        return 0;
    return whileLocked([&]() -> Expected<qsizetype> {
        qsizetype count = 0;
        // Also what a kill has left of a file that was being written.
        for (const QFileInfo& file : QDir(inboxFolder()).entryInfoList(QDir::Files)) {
            if (!isMeant(file.baseName()))
                continue;
            if (const auto removed = removeFile(file.filePath()); !removed)
                return failure(removed.error());
            ++count;
        }
        return count;
    });
}

} // namespace arifos

#include "engine/inbox/inbox.h"

#include "engine/base/files.h"
#include "engine/signing/decisions.h"
#include "engine/signing/gate.h"
#include "engine/signing/statements.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QRegularExpression>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;
constexpr Bytes kLargestFile = mebibytes(16);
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
            const QJsonObject object = QJsonDocument::fromJson(bytes).object();
            const auto program = Program::fromJson(object["program"].toObject());
            if (object["version"] != kFormatVersion || !program ||
                program->sha256() != QFileInfo(path).baseName())
                return failure(Phrase::tr("The submission is damaged, or from a newer release."));
            return Submission{*program, object["source"].toString(), object["note"].toString(),
                              object["ts"].toString()};
        });
}

Expected<void> store(const Submission& submission)
{
    const QJsonObject object{{"version", kFormatVersion},
                             {"program", submission.program.toJson()},
                             {"source", submission.source},
                             {"note", submission.note},
                             {"ts", submission.time}};
    return writeFile(pathOf(submission.program.sha256()),
                     QJsonDocument(object).toJson(QJsonDocument::Compact));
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
                return removeSubmission(submission.program);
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
                !acceptanceOf({files, programSha256}, ownKeys()))
                found.decision.reset();
            return std::optional(found);
        });
}

Expected<Submission> submit(Submission submission)
{
    if (const auto made = makePrivateFolder(inboxFolder()); !made)
        return failure(made.error());
    QLockFile lock(stateFolder() + "/inbox.lock");
    if (!lock.tryLock(kPatience))
        return failure(Phrase::tr("The inbox is in use, or cannot be written."));
    return findSubmission(submission.program.sha256())
        .and_then([&](const auto& known) -> Expected<Submission> {
            if (known)
                return *known;
            submission.time = timeNow();
            submission.decision.reset();
            return makeRoom().and_then([&] { return store(submission); }).map([&] { return submission; });
        });
}

Expected<void> removeSubmission(const Program& program)
{
    if (QFile file(pathOf(program.sha256())); !file.remove() && file.exists())
        return failure(file.fileName() + ": " + file.errorString());
    return {};
}

} // namespace arifos

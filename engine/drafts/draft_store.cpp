#include "engine/drafts/draft_store.h"

#include "engine/base/files.h"
#include "engine/model/record_codec.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace arifos {
namespace {

/// A run with more input and output than this has to be made again after a restart.
constexpr Bytes kLargestRecord = mebibytes(32);
constexpr const char* kRecordsSuffix = ".records";

/// Null while the window that owns `path` is alive.
std::unique_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    // A window that was killed while it made the file leaves one that names nobody. The kernel's own lock on
    // it keeps a living window's from being removed.
    return lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()) ? std::move(lock) : nullptr;
}

QJsonObject objectIn(const QString& path)
{
    return QJsonDocument::fromJson(readRegularFile(path, mebibytes(1024).count).value_or("")).object();
}

Expected<WindowDraft> read(const QString& path)
{
    QHash<QString, SharedRecord> records;
    for (const QFileInfo& file : QDir(path + kRecordsSuffix).entryInfoList({"*.json"}, QDir::Files)) {
        // The id will name a file again.
        if (const auto record = recordFromJson(objectIn(file.filePath()));
            record && record->id == file.baseName())
            records.insert(record->id, std::make_shared<RunRecord>(*record));
    }
    return WindowDraft::fromJson(objectIn(path), [&](const QString& id) { return records.value(id); });
}

} // namespace

QString draftsFolder()
{
    return stateFolder() + "/drafts";
}

QList<WindowDraft> readDrafts()
{
    QList<WindowDraft> windows;
    for (const QFileInfo& file : QDir(draftsFolder()).entryInfoList({"*.json"}, QDir::Files)) {
        if (const auto window = read(file.filePath()))
            windows += *window;
    }
    return windows;
}

DraftStore::DraftStore() : m_path(draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json")
{
}

QList<WindowDraft> DraftStore::adopt()
{
    QList<WindowDraft> windows;
    for (const QFileInfo& file :
         QDir(draftsFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto lock = lockFor(file.filePath());
        if (!lock)
            continue;
        if (const auto window = read(file.filePath())) {
            windows += *window;
            m_adopted.emplace_back(file.filePath(), std::move(lock));
        } else if (QFileInfo::exists(file.filePath())) {
            m_unreadable += file.filePath();
        }
    }
    // What a window left that was killed between the two steps of writing or removing a draft.
    for (const QFileInfo& records :
         QDir(draftsFolder()).entryInfoList({QString("*") + kRecordsSuffix}, QDir::Dirs)) {
        const QString path = records.path() + '/' + records.completeBaseName();
        if (const auto lock = lockFor(path); lock && !QFileInfo::exists(path))
            QDir(records.filePath()).removeRecursively();
    }
    return windows;
}

Expected<void> DraftStore::saveRecord(const RunRecord& record)
{
    if (m_stored.contains(record.id) ||
        Bytes{record.request.trial.input.size() + record.out.size() + record.err.size()} > kLargestRecord)
        return {};
    const QByteArray json = QJsonDocument(toJson(record, Form::Whole)).toJson(QJsonDocument::Compact);
    return makePrivateFolder(m_path + kRecordsSuffix)
        .and_then([&] { return writeFile(m_path + kRecordsSuffix + '/' + record.id + ".json", json); })
        .map([&] { m_stored += record.id; });
}

Expected<void> DraftStore::save(const WindowDraft& window)
{
    Expected<void> saved = makePrivateFolder(draftsFolder());
    if (saved && !m_lock)
        m_lock = lockFor(m_path);
    // In this order, whatever is on disk at any moment is whole.
    QSet<QString> needed;
    for (const TabDraft& tab : window.tabs) {
        for (const SharedRecord& record : tab.review.allRecords()) {
            needed += record->id;
            saved = saved.and_then([&] { return saveRecord(*record); });
        }
    }
    // The text matters more than the results, so it is written even where they could not be.
    if (auto written = writeFile(m_path, QJsonDocument(window.toJson()).toJson(QJsonDocument::Compact));
        !written)
        return written;
    for (const QString& id : m_stored - needed)
        QFile::remove(m_path + kRecordsSuffix + '/' + id + ".json");
    m_stored &= needed;
    for (const auto& [path, lock] : std::exchange(m_adopted, {})) {
        QFile::remove(path);
        QDir(path + kRecordsSuffix).removeRecursively();
    }
    return saved;
}

} // namespace arifos

#include "engine/drafts/draft_store.h"

#include "engine/base/files.h"
#include "engine/model/record_codec.h"
#include "engine/signing/variables.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace arifos {
namespace {

/// A run with more input and output than this has to be made again after a restart.
constexpr Bytes kLargestRecord = mebibytes(32);
constexpr const char* kRecordsSuffix = ".records";
constexpr const char* kNoticeSuffix = ".forget";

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
    return withValuesBack(
        QJsonDocument::fromJson(readRegularFile(path, mebibytes(1024).count).value_or("")).object());
}

Expected<void> writeObject(const QString& path, const QJsonObject& object)
{
    return writeFile(path, QJsonDocument(withValuesPutAway(object)).toJson(QJsonDocument::Compact));
}

/// The files that tell the owner of the draft at `path` what was forgotten while it had the tabs open.
QStringList noticesFor(const QString& path)
{
    QStringList paths;
    for (const QString& name :
         QDir(draftsFolder()).entryList({QFileInfo(path).fileName() + ".*" + kNoticeSuffix}))
        paths += draftsFolder() + '/' + name;
    return paths;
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
    auto window = WindowDraft::fromJson(objectIn(path), [&](const QString& id) { return records.value(id); });
    for (const QString& notice : noticesFor(path))
        window = window.map(
            [&](const WindowDraft& all) { return Forgotten::fromJson(objectIn(notice)).restOf(all); });
    return window;
}

Expected<void> removeDraft(const QString& path)
{
    return removeFile(path).and_then([&] { return removeFile(path + kRecordsSuffix); });
}

/// What a kill has left of a draft that was being written.
Expected<void> removeLeftovers(const QString& path)
{
    Expected<void> removed;
    for (const QString& name :
         QDir(draftsFolder()).entryList({QFileInfo(path).fileName() + ".??????"}, QDir::Files))
        removed = removed.and_then([&] { return removeFile(draftsFolder() + '/' + name); });
    return removed;
}

/// Gives the number of tabs that it concerned.
Expected<qsizetype> eraseFrom(const QString& path, const Forgotten& forgotten)
{
    const WindowDraft window = read(path).value_or(WindowDraft());
    const qsizetype count = std::count_if(window.tabs.begin(), window.tabs.end(),
                                          [&](auto& tab) { return forgotten.concerns(tab); });
    if (forgotten.isAll)
        return removeDraft(path).map([&] { return count; });
    if (count == 0)
        return count;
    const WindowDraft rest = forgotten.restOf(window);
    QStringList needless = QDir(path + kRecordsSuffix).entryList(QDir::Files);
    for (const TabDraft& tab : rest.tabs) {
        for (const SharedRecord& record : tab.review.allRecords())
            needless.removeAll(record->id + ".json");
    }
    Expected<void> erased = writeObject(path, rest.toJson());
    for (const QString& name : std::as_const(needless))
        erased = erased.and_then([&] { return removeFile(path + kRecordsSuffix + '/' + name); });
    return erased.map([&] { return count; });
}

} // namespace

QString draftsFolder()
{
    return stateFolder() + "/drafts";
}

Expected<qsizetype> eraseFromDrafts(const Forgotten& forgotten)
{
    // A draft has several files, of which a kill may have left any.
    QSet<QString> paths;
    for (const QFileInfo& file : QDir(draftsFolder()).entryInfoList({"*.json", "*.json.*"}))
        paths += file.path() + '/' + file.baseName() + ".json";
    qsizetype count = 0;
    for (const QString& path : std::as_const(paths)) {
        const auto lock = lockFor(path);
        const auto erased =
            removeLeftovers(path)
                .and_then([&] { return eraseFrom(path, forgotten); })
                .and_then([&](qsizetype tabs) {
                    count += tabs;
                    // Last, so that the window's own next write comes after this one.
                    return lock ? Expected<void>()
                                : writeObject(path + '.' + QUuid::createUuid().toString(QUuid::Id128) +
                                                  kNoticeSuffix,
                                              forgotten.toJson());
                });
        if (!erased)
            return failure(erased.error());
    }
    return count;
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
    return makePrivateFolder(m_path + kRecordsSuffix)
        .and_then([&] {
            return writeObject(m_path + kRecordsSuffix + '/' + record.id + ".json",
                               toJson(record, Form::Whole));
        })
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
    if (auto written = writeObject(m_path, window.toJson()); !written)
        return written;
    for (const QFileInfo& file : QDir(m_path + kRecordsSuffix).entryInfoList(QDir::Files)) {
        if (!needed.contains(file.baseName()))
            QFile::remove(file.filePath());
    }
    m_stored &= needed;
    for (const auto& [path, lock] : std::exchange(m_adopted, {})) {
        removeDraft(path);
        m_heeded += noticesFor(path);
    }
    for (const QString& notice : std::exchange(m_heeded, {}))
        QFile::remove(notice);
    return saved;
}

bool DraftStore::hasNotices() const
{
    return !noticesFor(m_path).isEmpty();
}

QList<Forgotten> DraftStore::takeNotices()
{
    QList<Forgotten> notices;
    for (const QString& path : noticesFor(m_path)) {
        notices += Forgotten::fromJson(objectIn(path));
        m_heeded += path;
        // Whoever left it may have removed records that are still needed.
        m_stored.clear();
    }
    return notices;
}

} // namespace arifos

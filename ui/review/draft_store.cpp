#include "ui/review/draft_store.h"

#include "engine/base/files.h"
#include "engine/policy/units.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;

QString folder()
{
    return stateFolder() + "/drafts";
}

/// Null while the window that owns `path` is alive.
std::unique_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

DraftStore::DraftStore() : m_path(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json") {}

QList<QJsonObject> DraftStore::adopt()
{
    QList<QJsonObject> desks;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto lock = lockFor(file.filePath());
        if (!lock)
            continue;
        const QJsonObject desk =
            QJsonDocument::fromJson(readFile(file.filePath(), mebibytes(1024).count).value_or("")).object();
        if (desk["version"] == kFormatVersion) {
            desks += desk;
            m_adopted.emplace_back(file.filePath(), std::move(lock));
        } else if (QFileInfo::exists(file.filePath())) {
            m_unreadable += file.filePath();
        }
    }
    return desks;
}

Expected<void> DraftStore::save(QJsonObject desk)
{
    desk.insert("version", kFormatVersion);
    return makePrivateFolder(folder())
        .and_then([&] {
            if (!m_lock)
                m_lock = lockFor(m_path);
            return writeFile(m_path, QJsonDocument(desk).toJson(QJsonDocument::Compact));
        })
        .map([this] {
            for (const auto& [path, lock] : m_adopted)
                QFile::remove(path);
            m_adopted.clear();
        });
}

} // namespace arifos

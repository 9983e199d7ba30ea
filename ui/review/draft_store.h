#pragma once

#include "engine/base/error.h"

#include <QJsonObject>
#include <QLockFile>

#include <memory>

namespace arifos {

/// Keeps one window's tabs on disk, so that a quit or a kill loses nothing.
/// Each window has a file of its own, and takes over those of windows that are gone.
class DraftStore {
public:
    DraftStore();

    /// What windows that are gone left behind, oldest first. A damaged or newer file is left where it is.
    QList<QJsonObject> adopt();
    /// Once this has worked, the adopted files are removed.
    Expected<void> save(QJsonObject desk);
    /// The files that adopt() could not read.
    [[nodiscard]] const QStringList& unreadable() const { return m_unreadable; }

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> m_adopted;
    QStringList m_unreadable;
};

} // namespace arifos

#pragma once

#include "engine/drafts/forgotten.h"

#include <QLockFile>
#include <QSet>

#include <memory>

namespace arifos {

QString draftsFolder();
/// From those of all windows. One that is open is left a notice. Gives the number of tabs that it concerned.
Expected<qsizetype> eraseFromDrafts(const Forgotten& forgotten);

/// Keeps one window's tabs on disk, so that a quit or a kill loses nothing.
/// Each window has a file of its own, and takes over those of windows that are gone. Beside the file is a
/// folder with the records of its rounds, each of which is written once.
class DraftStore {
public:
    DraftStore();

    /// What windows that are gone left behind, oldest first. A damaged or newer file is left where it is.
    QList<WindowDraft> adopt();
    /// Once this has worked, the adopted files are removed.
    Expected<void> save(const WindowDraft& window);
    /// Whether anything was forgotten since this window last saved. It may be called during a save().
    [[nodiscard]] bool hasNotices() const;
    /// What that was. The next save() must hold none of it.
    QList<Forgotten> takeNotices();
    /// The files that adopt() could not read.
    [[nodiscard]] const QStringList& unreadable() const { return m_unreadable; }

private:
    Expected<void> saveRecord(const RunRecord& record);

    QString m_path;
    /// The ids of the records in this window's folder.
    QSet<QString> m_stored;
    std::unique_ptr<QLockFile> m_lock;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> m_adopted;
    QStringList m_unreadable;
    /// Notices, to be removed once a save has heeded them.
    QStringList m_heeded;
};

} // namespace arifos

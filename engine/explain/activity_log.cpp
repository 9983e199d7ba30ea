#include "engine/explain/activity_log.h"

#include <algorithm>

namespace arifos {

void ActivityLog::add(Denial denial)
{
    m_changed = true;
    // Nothing else may hide behind a write, which a test can pass with.
    if (!m_untaken || (m_untaken->kind == Denial::Kind::Write && denial.kind != Denial::Kind::Write))
        m_untaken = denial;
    QList<Denial>& denials = m_activity.denials;
    const auto same = [&](const Denial& known) {
        return known.kind == denial.kind && known.detail == denial.detail;
    };
    const auto sameKind = [&](const Denial& known) { return known.kind == denial.kind; };

    auto entry = std::find_if(denials.begin(), denials.end(), same);
    if (entry == denials.end() &&
        std::count_if(denials.cbegin(), denials.cend(), sameKind) >= kMaxDetailsOfAKind) {
        denial.detail = Phrase::tr("tried more of this kind");
        denial.subject.clear();
        entry = std::find_if(denials.begin(), denials.end(), same);
    }
    if (entry == denials.end())
        denials += denial;
    else
        ++entry->count;
}

void ActivityLog::add(const FileAccess& file)
{
    m_changed = true;
    const QString key = (file.forWriting ? 'w' : 'r') + file.path;
    // Half of the list is kept for paths outside /tmp, so that scratch files cannot crowd them out.
    const qsizetype room = file.path.startsWith("/tmp/") ? kMaxFiles / 2 : kMaxFiles;
    if (const auto known = m_fileIndex.constFind(key); known != m_fileIndex.constEnd()) {
        ++m_activity.files[*known].count;
    } else if (m_activity.files.size() < room) {
        m_fileIndex.insert(key, m_activity.files.size());
        m_activity.files += file;
    } else {
        ++m_activity.unlistedOpens;
    }
}

} // namespace arifos

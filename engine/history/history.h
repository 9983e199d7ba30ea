#pragma once

#include "engine/history/chain.h"
#include "engine/history/entry.h"

namespace arifos {

struct HistoryQuery {
    /// Looked for in the id, the source, a decision's choice and reviewer, the start of each hash, and any
    /// kept name, code, summary, note or comment. A decision matches by the code of its run too.
    QString text = {};
    /// The hashes of programs that count as matching `text`.
    QStringList orPrograms = {};
    /// Empty for all.
    QString verdict = {};
    QString kind = {};
    QString source = {};
    /// As an entry holds its time. `until` is the first that is too late.
    QString since = {};
    QString until = {};
    bool newestFirst = true;
    /// -1 for all.
    qint64 limit = -1;
    /// Whether to load the setting, the code, the input and the output. The notes always come.
    bool whole = false;
};

/// The hash-chained store of runs and decisions. Any number of processes may use it at once.
class History {
public:
    static QString path();
    /// Makes the file if there is none. One that is damaged, foreign or newer is left as it is.
    static Expected<History> open(Milliseconds patience = Database::kUsualPatience);
    /// With any waiting records taken in, if that can be done now. It also opens a history that cannot be
    /// written, such as an archive or one on a full disk.
    static Expected<History> openToRead();
    /// How long to wait for another writer.
    void setPatience(Milliseconds patience) { m_database.setPatience(patience); }

    /// From now on, a write returns only once it is on the disk.
    [[nodiscard]] Expected<void> syncEachWrite() const { return m_database.run("PRAGMA synchronous = FULL"); }

    /// The first write waits for the disk to take a new log. This gets that over with, and changes nothing.
    void startLog();
    Expected<void> append(const Entry& entry);
    /// The same for an entry that depends on the record which it follows.
    Expected<void> appendAfter(const std::function<Entry(const Head&)>& make);
    /// Erases the content of one run and of the decisions that hold it, or with "all" of every one, and
    /// records that it did.
    Expected<void> forget(const QString& id);

    /// Return false from `visit` to stop.
    Expected<void> each(const HistoryQuery& query, const std::function<bool(const Entry&)>& visit) const;
    /// By the record's number, or by a run's id.
    [[nodiscard]] Expected<Entry> find(const QString& reference) const;
    /// The run with that id, if its program was kept, with the start of its code. Nothing without one.
    [[nodiscard]] std::optional<Entry> keptRun(const QString& id) const;
    /// Up to 200 of them, in order.
    [[nodiscard]] Expected<QStringList> sources() const;
    [[nodiscard]] Expected<Head> head() const;
    [[nodiscard]] Expected<Verification> verify(const QString& knownHead = {}) const;

private:
    explicit History(Database database) : m_database(std::move(database)) {}
    /// Takes the waiting records in and then does `work`, all or nothing.
    Expected<void> write(const std::function<Expected<void>()>& work);
    Expected<void> insert(const Entry& entry);
    [[nodiscard]] Expected<Entry> completed(Entry entry) const;

    Database m_database;
};

} // namespace arifos

#include "engine/history/history.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/history/migration.h"
#include "engine/history/waiting.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUuid>

namespace arifos {
namespace {

// Both are set in resources/history.sql.
constexpr qint64 kApplicationId = 1095911750;
constexpr qint64 kSchemaVersion = 1;

const QByteArray kSelect = "SELECT records.seq, id, kind, ts, source, verdict, body, previous, hash, notes "
                           "FROM records LEFT JOIN contents ON contents.seq = records.seq ";

QString compact(const QJsonObject& object)
{
    return decodeUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject objectIn(const QVariant& text)
{
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

Entry entryFrom(const QVariantList& row)
{
    const auto text = [&](int column) { return decodeUtf8(row[column].toByteArray()); };
    return migrated({row[0].toLongLong(),
                     text(1),
                     text(2),
                     text(3),
                     text(4),
                     text(5),
                     objectIn(row[6]),
                     {},
                     row[9].isValid() ? std::optional(Content{objectIn(row[9])}) : std::nullopt,
                     text(7),
                     text(8)});
}

/// True when the file is still empty.
Expected<bool> needsSchema(const Database& database)
{
    return database
        .row("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM "
             "pragma_application_id, pragma_user_version")
        .and_then([](const QVariantList& row) -> Expected<bool> {
            const qint64 application = row.value(0).toLongLong();
            if (application == 0 && row.value(2).toInt() == 0)
                return true;
            if (application != kApplicationId)
                return failure(Tr::tr("%1 is not a history of this product.").arg(inertLine(History::path())),
                               ErrorCode::Damaged);
            if (row.value(1).toLongLong() != kSchemaVersion)
                return failure(Tr::tr("%1 was written by a newer release.").arg(inertLine(History::path())),
                               ErrorCode::Damaged);
            return false;
        });
}

Expected<void> createSchema(const Database& database, Milliseconds patience)
{
    // SQLite does not wait its turn for this one statement.
    Expected<void> switched;
    const QDeadlineTimer deadline(patience);
    while (!(switched = database.run("PRAGMA journal_mode = WAL")) &&
           switched.error().code == ErrorCode::Busy && !deadline.hasExpired())
        QThread::msleep(10);
    return switched.and_then([&] {
        return database.transaction("BEGIN IMMEDIATE", [&] {
            return needsSchema(database).and_then([&](bool stillEmpty) {
                return stillEmpty ? database.run(resourceBytes("history.sql").append('\n').constData())
                                  : Expected<void>();
            });
        });
    });
}

} // namespace

QString History::path()
{
    return stateFolder() + "/history.sqlite";
}

Expected<History> History::open(Milliseconds patience)
{
    return makePrivateFolder(stateFolder())
        .and_then([&] { return Database::open(path(), patience); })
        .and_then([&](const Database& database) {
            return needsSchema(database)
                .and_then([&](bool isEmpty) {
                    return isEmpty ? createSchema(database, patience) : Expected<void>();
                })
                // With a write-ahead log, NORMAL never corrupts; only a power cut can cost the latest
                // records.
                .and_then(
                    [&] { return database.run("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"); })
                .map([&] { return History(database); });
        });
}

Expected<History> History::openToRead()
{
    const QFileInfo file(path());
    if (!file.exists() || (file.isWritable() && QFileInfo(stateFolder()).isWritable())) {
        auto history = open();
        if (history && !waitingFiles().isEmpty()) {
            history->setPatience(Milliseconds(250));
            history->write([] { return Expected<void>(); });
            history->setPatience(Database::kUsualPatience);
        }
        if (history || history.error().code != ErrorCode::Other || !file.exists())
            return history;
    }
    return Database::openInPlace(path()).and_then([](const Database& database) {
        return needsSchema(database).and_then([&](bool isEmpty) -> Expected<History> {
            if (isEmpty)
                return failure(Tr::tr("%1 is empty, and cannot be written.").arg(inertLine(path())));
            return History(database);
        });
    });
}

void History::startLog()
{
    m_database.run("PRAGMA application_id = " + QByteArray::number(kApplicationId));
}

Expected<void> History::append(const Entry& entry)
{
    return write([&] { return insert(entry); });
}

Expected<void> History::appendAfter(const std::function<Entry(const Head&)>& make)
{
    return write([&] { return head().and_then([&](const Head& last) { return insert(make(last)); }); });
}

Expected<void> History::write(const std::function<Expected<void>()>& work)
{
    QStringList taken;
    const auto takeIn = [&](const QString& file) -> Expected<void> {
        const auto entry = waitingEntry(file);
        if (!entry)
            return {};
        taken += file;
        // Whoever took it in may not have got as far as removing its file.
        return m_database
            .row("SELECT 1 FROM records WHERE id = ? AND kind = ? AND ts = ? AND verdict = ?",
                 {entry->id, entry->kind, entry->time, entry->verdict})
            .and_then([&](const QVariantList& known) {
                return known.isEmpty() ? insert(*entry) : Expected<void>();
            });
    };
    const auto all = [&] {
        Expected<void> done;
        for (const QString& file : waitingFiles())
            done = done.and_then([&] { return takeIn(file); });
        return done.and_then(work);
    };
    // A waiting decision is on the disk already, and must not be less safe for moving in.
    const auto ready = waitingFiles().isEmpty() ? Expected<void>() : syncEachWrite();
    return ready.and_then([&] { return m_database.transaction("BEGIN IMMEDIATE", all); }).map([&] {
        for (const QString& file : std::as_const(taken))
            QFile::remove(file);
    });
}

Expected<void> History::insert(const Entry& entry)
{
    const auto last = head();
    if (!last)
        return failure(last.error());
    if (last->seq == std::numeric_limits<qint64>::max())
        return failure(Tr::tr("%1 is not a history of this product.").arg(inertLine(path())),
                       ErrorCode::Damaged);
    const qint64 seq = last->seq + 1;
    const QString setting = compact(entry.setting);
    const QString settingHash = hashOfFields({setting});
    QVariantList content;
    if (const auto& kept = entry.content)
        content = {QUuid::createUuid().toRfc4122(),
                   compact(kept->notes),
                   kept->code,
                   kept->input,
                   kept->out,
                   kept->err};

    QVariantList record{seq,
                        entry.id,
                        entry.kind,
                        entry.time.isEmpty() ? timeNow() : entry.time,
                        entry.source,
                        entry.verdict,
                        compact(entry.body),
                        settingHash,
                        content.isEmpty() ? QString("") : QString(hashOfFields(content)),
                        last->hash};
    record += QString(hashOfFields(record));
    return m_database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", {settingHash, setting})
        .and_then([&] {
            // Content without a record makes way for this one's, and stays where verify finds it.
            return m_database.run("UPDATE OR REPLACE contents SET seq = -seq WHERE seq = ?", {seq});
        })
        .and_then([&] {
            return m_database.run("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", record);
        })
        .and_then([&] {
            return content.isEmpty() ? Expected<void>()
                                     : m_database.run("INSERT INTO contents VALUES (?, ?, ?, ?, ?, ?, ?)",
                                                      QVariantList{seq} + content);
        });
}

Expected<void> History::forget(const QString& id)
{
    Entry note;
    note.id = id;
    note.kind = "forget";
    // With the cast, it rests neither on the type that an id is stored as, nor on the index.
    const QByteArray holders =
        "SELECT seq FROM records JOIN contents USING (seq) WHERE kind = 'decision' AND "
        "instr(json_extract(notes, '$.holds'), json_quote(?1))";
    const QByteArray itsContents = " FROM contents WHERE ?1 = 'all' OR seq IN (SELECT seq FROM records WHERE "
                                   "CAST(id AS TEXT) = ?1 UNION " +
                                   holders + ')';
    const auto noteHolder = [&](const QVariantList& row) {
        note.body.insert("also", note.body["also"].toArray() << row[0].toLongLong());
        return true;
    };
    const auto erase = [&] {
        return m_database.run(holders, {id}, noteHolder)
            .and_then([&] { return m_database.run("DELETE" + itsContents, {id}); })
            .and_then([&] { return m_database.row("SELECT 1" + itsContents, {id}); })
            .and_then([&](const QVariantList& left) {
                return left.isEmpty() ? insert(note)
                                      : failure(Tr::tr("The content is still there. Verify the history."));
            });
    };
    // Until it is emptied, the write-ahead log still holds the old pages.
    return write(erase)
        .and_then([this] { return m_database.row("PRAGMA wal_checkpoint(TRUNCATE)"); })
        .and_then([](const QVariantList& row) -> Expected<void> {
            if (row.value(0).toBool())
                return failure(Tr::tr("Another program is reading the history, so traces remain on disk. "
                                      "Forget it again later."));
            return {};
        });
}

Expected<void> History::each(const HistoryQuery& query, const std::function<bool(const Entry&)>& visit) const
{
    const QByteArray sql = kSelect + R"(
        WHERE (?1 = '' OR verdict = ?1) AND (?5 = '' OR kind = ?5) AND (?6 = '' OR source = ?6)
        AND ts >= ?7 AND (?8 = '' OR ts < ?8) AND (?4 = ''
            OR id LIKE ?2 ESCAPE '\' OR source LIKE ?2 ESCAPE '\' OR CAST(code AS TEXT) LIKE ?2 ESCAPE '\'
            OR (length(?4) >= 4 AND (instr(body, '_sha256":"' || lower(?4)) OR instr(hash, lower(?4)) = 1))
            OR coalesce(json_extract(notes, '$.summary'), json_extract(notes, '$.comment')) LIKE ?2 ESCAPE '\'
            OR json_extract(notes, '$.note') LIKE ?2 ESCAPE '\'
            OR (?9 != '' AND instr(?9, json_extract(body, '$.program_sha256')))
            OR coalesce(json_extract(notes, '$.name'), json_extract(notes, '$.program_entry')) LIKE ?2 ESCAPE '\'
            OR (kind = 'decision' AND (verdict || 'ed' LIKE ?2 ESCAPE '\'
                OR json_extract(body, '$.reviewer') LIKE ?2 ESCAPE '\'
                OR EXISTS (SELECT 1 FROM records run JOIN contents kept USING (seq) WHERE run.id = records.id
                    AND (CAST(kept.code AS TEXT) LIKE ?2 ESCAPE '\' OR coalesce(json_extract(kept.notes, '$.name'),
                         json_extract(kept.notes, '$.program_entry')) LIKE ?2 ESCAPE '\')))))
        ORDER BY records.seq )" +
                           (query.newestFirst ? "DESC" : "ASC") + " LIMIT ?3";
    const QString pattern =
        '%' + QString(query.text).replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_") + '%';
    Expected<Entry> entry;
    const auto walked = m_database.run(sql.constData(),
                                       {query.verdict, pattern, query.limit, query.text, query.kind,
                                        query.source, query.since, query.until, query.orPrograms.join(' ')},
                                       [&](const QVariantList& row) {
                                           entry = query.whole ? completed(entryFrom(row)) : entryFrom(row);
                                           return entry && visit(*entry);
                                       });
    return entry ? walked : failure(entry.error());
}

std::optional<Entry> History::keptRun(const QString& id) const
{
    const QByteArray sql = QByteArray(kSelect).replace(" FROM", ", substr(code, 1, 65536) FROM") +
                           "WHERE id = ? AND kind = 'run' AND notes NOT NULL";
    const QVariantList row = m_database.row(sql.constData(), {id}).value_or(QVariantList());
    if (row.isEmpty())
        return std::nullopt;
    Entry entry = entryFrom(row);
    entry.content = {objectIn(row[9]), row[10].toByteArray()};
    return entry;
}

Expected<QStringList> History::sources() const
{
    QStringList all;
    const auto add = [&](const QVariantList& row) {
        all += decodeUtf8(row[0].toByteArray());
        return true;
    };
    return m_database
        .run("SELECT DISTINCT source FROM records WHERE source != '' ORDER BY 1 LIMIT 200", {}, add)
        .map([&] { return all; });
}

Expected<Entry> History::find(const QString& reference) const
{
    // An id is 12 hexadecimal digits, which no record's number reaches.
    const QByteArray sql =
        kSelect + (reference.size() < 12 ? "WHERE records.seq = ?" : "WHERE id = ? ORDER BY records.seq");
    return m_database.row(sql.constData(), {reference}).and_then([&](const QVariantList& row) {
        return row.isEmpty()
                   ? failure(
                         Tr::tr("There is no record \"%1\" in the history.").arg(inertLine(reference, 40)))
                   : completed(entryFrom(row));
    });
}

Expected<Entry> History::completed(Entry entry) const
{
    return m_database
        .row("SELECT json, code, stdin, stdout, stderr FROM records LEFT JOIN settings ON sha256 = "
             "setting_sha256 "
             "LEFT JOIN contents ON contents.seq = records.seq WHERE records.seq = ?",
             {entry.seq})
        .map([&](const QVariantList& row) {
            const auto bytes = [&](int column) { return row.value(column).toByteArray(); };
            entry.setting = objectIn(row.value(0));
            if (entry.content)
                entry.content = {entry.content->notes, bytes(1), bytes(2), bytes(3), bytes(4)};
            return migrated(entry);
        });
}

Expected<Head> History::head() const
{
    return m_database.row("SELECT seq, hash FROM records ORDER BY seq DESC LIMIT 1")
        .map([](const QVariantList& row) {
            return row.isEmpty() ? Head() : Head{row[0].toLongLong(), row[1].toString()};
        });
}

Expected<Verification> History::verify(const QString& knownHead) const
{
    return verifyChain(m_database, knownHead);
}

} // namespace arifos

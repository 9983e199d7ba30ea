#include "engine/history/database.h"

#include "engine/base/text.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace arifos {
namespace {

int bind(sqlite3_stmt* statement, int index, const QVariant& value)
{
    if (value.typeId() != QMetaType::QString && value.typeId() != QMetaType::QByteArray)
        return sqlite3_bind_int64(statement, index, value.toLongLong());
    const QByteArray bytes = value.toByteArray();
    // NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast
    if (value.typeId() == QMetaType::QString)
        return sqlite3_bind_text64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT,
                                   SQLITE_UTF8);
    return sqlite3_bind_blob64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT);
    // NOLINTEND(performance-no-int-to-ptr)
}

/// Text comes back as its bytes, which is what hashes are taken of.
QVariant column(sqlite3_stmt* statement, int index)
{
    const int type = sqlite3_column_type(statement, index);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_INTEGER)
        return sqlite3_column_int64(statement, index);
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, index));
    return QByteArray(bytes, sqlite3_column_bytes(statement, index));
}

} // namespace

Expected<Database> Database::connect(const QString& path, const QByteArray& name, int flags)
{
    Database database;
    database.m_path = path;
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &handle, flags, nullptr);
    database.m_handle = {handle, sqlite3_close};
    if (status != SQLITE_OK)
        return database.lastError();
    // One that someone has put into the file could drop a record, or keep what is erased.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    database.setPatience(kUsualPatience);
    return database;
}

Expected<Database> Database::open(const QString& path, std::chrono::milliseconds patience)
{
    return connect(path, QFile::encodeName(path), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
        .map([&](Database&& database) {
            database.setPatience(patience);
            return database;
        });
}

Expected<Database> Database::openInPlace(const QString& path)
{
    const auto attempt = [&](const char* parameter, const char* firstStatements) {
        const QByteArray uri = "file:" + QFile::encodeName(path).toPercentEncoding() + "?" + parameter;
        return connect(path, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI).and_then([&](Database&& database) {
            return database.run(firstStatements).map([&] { return database; });
        });
    };
    // A writer may be at work, and its index of the log is what keeps a reader in step with it.
    if (QFileInfo::exists(path + "-shm") && QFileInfo::exists(path + "-wal")) {
        if (auto shared = attempt("readonly_shm=1", "PRAGMA schema_version"))
            return shared;
    }
    if (QFileInfo(path + "-wal").size() == 0)
        return attempt("immutable=1", "PRAGMA schema_version");
    // A log that was left behind holds the latest records. This way its index is made in memory.
    return attempt("vfs=unix-none", "PRAGMA locking_mode = EXCLUSIVE; PRAGMA schema_version");
}

void Database::setPatience(std::chrono::milliseconds patience) const
{
    sqlite3_busy_timeout(m_handle.get(), static_cast<int>(patience.count()));
}

Expected<void> Database::run(const char* sql, const QVariantList& values, const RowVisitor& visit) const
{
    // `sql` may hold several statements.
    while (*sql != '\0') {
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v2(m_handle.get(), sql, -1, &prepared, &sql) != SQLITE_OK)
            return lastError();
        const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared,
                                                                                   sqlite3_finalize);
        for (int i = 0; i < sqlite3_bind_parameter_count(prepared); ++i) {
            if (bind(prepared, i + 1, values.value(i)) != SQLITE_OK)
                return lastError();
        }
        int status = SQLITE_DONE;
        while (prepared != nullptr && (status = sqlite3_step(prepared)) == SQLITE_ROW) {
            QVariantList row;
            for (int i = 0; i < sqlite3_column_count(prepared); ++i)
                row += column(prepared, i);
            if (visit && !visit(row))
                return {};
        }
        if (status != SQLITE_DONE)
            return lastError();
    }
    return {};
}

Expected<QVariantList> Database::row(const char* sql, const QVariantList& values) const
{
    QVariantList first;
    const auto keep = [&](const QVariantList& row) {
        first = row;
        return false;
    };
    return run(sql, values, keep).map([&] { return first; });
}

Expected<void> Database::transaction(const char* begin, const std::function<Expected<void>()>& work) const
{
    auto done = run(begin).and_then(work).and_then([this] { return run("COMMIT"); });
    if (!done && sqlite3_get_autocommit(m_handle.get()) == 0)
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return done;
}

tl::unexpected<Error> Database::lastError() const
{
    const QString words = inertLine(QString::fromUtf8(sqlite3_errmsg(m_handle.get())));
    const int code = sqlite3_errcode(m_handle.get());
    // The statements are right for the schema, so a plain error means that the schema is another.
    const bool isDamaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    return failure(QStringLiteral("%1: %2.").arg(inertLine(m_path), words), code == SQLITE_BUSY
                                                                                ? ErrorCode::Busy
                                                                            : isDamaged ? ErrorCode::Damaged
                                                                                        : ErrorCode::Other);
}

} // namespace arifos

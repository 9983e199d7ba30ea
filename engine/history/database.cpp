#include "engine/history/database.h"

#include "engine/base/text.h"

#include <QFile>

#include <sqlite3.h>

namespace arifos {
namespace {

constexpr int kPatienceMs = 10'000;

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

Expected<Database> Database::open(const QString& path)
{
    Database database;
    database.m_path = path;
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(QFile::encodeName(path).constData(), &handle,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    database.m_handle = {handle, sqlite3_close};
    if (status != SQLITE_OK)
        return database.lastError();
    sqlite3_busy_timeout(handle, kPatienceMs);
    return database;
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

Expected<void> Database::runAtOnce(const char* sql) const
{
    sqlite3_busy_timeout(m_handle.get(), 0);
    auto done = run(sql);
    sqlite3_busy_timeout(m_handle.get(), kPatienceMs);
    return done;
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
    return failure(QStringLiteral("%1: %2.").arg(inertLine(m_path), words),
                   sqlite3_errcode(m_handle.get()) == SQLITE_BUSY ? ErrorCode::Busy : ErrorCode::Other);
}

} // namespace arifos

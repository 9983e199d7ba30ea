#pragma once

#include "engine/base/error.h"

#include <QVariantList>

#include <functional>
#include <memory>

struct sqlite3;

namespace arifos {

/// One connection to an SQLite file. Values are only ever bound, never written into a statement.
class Database {
public:
    /// Return false to stop at this row.
    using RowVisitor = std::function<bool(const QVariantList&)>;

    static Expected<Database> open(const QString& path);

    Expected<void> run(const char* sql, const QVariantList& values = {}, const RowVisitor& visit = {}) const;
    /// The same, but fails instead of waiting for another writer.
    Expected<void> runAtOnce(const char* sql) const;
    /// The first row; empty without one.
    [[nodiscard]] Expected<QVariantList> row(const char* sql, const QVariantList& values = {}) const;
    /// All of `work` or none of it. `begin` is "BEGIN" to read, and "BEGIN IMMEDIATE" to write.
    Expected<void> transaction(const char* begin, const std::function<Expected<void>()>& work) const;

private:
    [[nodiscard]] tl::unexpected<Error> lastError() const;

    QString m_path;
    std::shared_ptr<sqlite3> m_handle;
};

} // namespace arifos

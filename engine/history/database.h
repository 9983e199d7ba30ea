#pragma once

#include "engine/base/error.h"

#include <QVariantList>

#include <chrono>
#include <functional>
#include <memory>

struct sqlite3;

namespace arifos {

/// One connection to an SQLite file. Values are only ever bound, never written into a statement.
class Database {
public:
    /// Return false to stop at this row.
    using RowVisitor = std::function<bool(const QVariantList&)>;

    static constexpr std::chrono::milliseconds kUsualPatience{10'000};

    /// It waits for another writer for as long as `patience`, and then fails as Busy.
    static Expected<Database> open(const QString& path, std::chrono::milliseconds patience = kUsualPatience);
    /// For reading, where nothing can be written to the file or beside it.
    static Expected<Database> openInPlace(const QString& path);
    void setPatience(std::chrono::milliseconds patience) const;

    Expected<void> run(const char* sql, const QVariantList& values = {}, const RowVisitor& visit = {}) const;
    /// The first row; empty without one.
    [[nodiscard]] Expected<QVariantList> row(const char* sql, const QVariantList& values = {}) const;
    /// All of `work` or none of it. `begin` is "BEGIN" to read, and "BEGIN IMMEDIATE" to write.
    Expected<void> transaction(const char* begin, const std::function<Expected<void>()>& work) const;

private:
    static Expected<Database> connect(const QString& path, const QByteArray& name, int flags);
    [[nodiscard]] tl::unexpected<Error> lastError() const;

    QString m_path;
    std::shared_ptr<sqlite3> m_handle;
};

} // namespace arifos

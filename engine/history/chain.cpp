#include "engine/history/chain.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace arifos {
namespace {

class Walk {
    enum Column {
        Seq,
        Id,
        Kind,
        Time,
        Source,
        Verdict,
        Body,
        SettingHash,
        ContentHash,
        Previous,
        Hash,
        HasContent,
        IsAllText
    };

public:
    Walk(const Database& database, const QString& knownHead) : m_database(database), m_knownHead(knownHead) {}

    Expected<Verification> finish()
    {
        const auto visit = [this](const QVariantList& row) {
            if (const QString fault = faultOf(row); !fault.isEmpty()) {
                m_result.brokenAt = m_result.head.seq + 1;
                m_result.message = fault;
                return false;
            }
            m_result.head = {row[Seq].toLongLong(), row[Hash].toString()};
            if (m_result.head.hash == m_knownHead)
                m_knownHeadAt = m_result.head.seq;
            return true;
        };
        const auto noteForgetting = [this](const QVariantList& row) {
            m_forgottenAt[row[0].toString()] = row[1].toLongLong();
            for (const QJsonValue seq : QJsonDocument::fromJson(row[2].toByteArray())["also"].toArray())
                m_alsoForgottenAt[seq.toInteger()] = row[1].toLongLong();
            return true;
        };
        // A hash is of bytes, and does not show a change of type, which every search goes by.
        const char* records =
            "SELECT seq, id, kind, ts, source, verdict, body, setting_sha256, content_sha256, previous, "
            "hash, "
            "EXISTS (SELECT 1 FROM contents WHERE contents.seq = records.seq), "
            "typeof(id) || typeof(kind) || typeof(ts) || typeof(source) || typeof(verdict) || typeof(body) "
            "|| "
            "typeof(setting_sha256) || typeof(content_sha256) || typeof(previous) || typeof(hash) "
            "= 'texttexttexttexttexttexttexttexttexttext' FROM records ORDER BY seq";
        const auto walk = [&] {
            return m_database
                .run("SELECT id, seq, body FROM records WHERE kind = 'forget' ORDER BY seq", {},
                     noteForgetting)
                .and_then([&] { return m_database.run(records, {}, visit); })
                .and_then([this] { return m_result.brokenAt ? Expected<void>() : lookForStrays(); });
        };
        return m_database.transaction("BEGIN", walk).map([this] { return concluded(); });
    }

private:
    /// What the file holds besides the chain, and that could pass for a part of it or act on it.
    Expected<void> lookForStrays()
    {
        const auto note = [this](qint64 seq, const QString& message) {
            m_result.brokenAt = seq;
            m_result.message = message;
            return false;
        };
        const auto strayContent = [&](const QVariantList& row) {
            const qint64 seq = std::abs(std::max(row[0].toLongLong(), -std::numeric_limits<qint64>::max()));
            return note(
                seq,
                Tr::tr(
                    "Content numbered %1 belongs to no record: it was put there, or its record was removed.")
                    .arg(seq));
        };
        const auto strayObject = [&](const QVariantList& row) {
            return note(0, Tr::tr("The file holds the %1 \"%2\", which is not as this product makes it.")
                               .arg(inertLine(row[0].toString(), 20), inertLine(row[1].toString(), 40)));
        };
        return m_database
            .run("SELECT seq FROM contents WHERE seq < 1 OR seq > ?", {m_result.head.seq}, strayContent)
            .and_then([&] {
                return m_database.run(
                    "SELECT type, name FROM sqlite_schema WHERE type = 'trigger' OR "
                    "(type = 'view' AND lower(name) IN ('records', 'contents', 'settings'))",
                    {}, strayObject);
            });
    }

    Verification concluded()
    {
        if (m_result.brokenAt)
            return m_result;
        m_result.message = Tr::tr("The chain is whole. Records: %1. Head: %2")
                               .arg(m_result.head.seq)
                               .arg(m_result.head.hash);
        if (m_knownHeadAt > 0) {
            m_result.message += '\n' + Tr::tr("The given head is record %1.").arg(m_knownHeadAt);
        } else if (!m_knownHead.isEmpty() && m_knownHead != Head().hash) {
            m_result.brokenAt = 0;
            m_result.message =
                Tr::tr("The given head is none of the %1 records: the chain's end was cut off, or the chain "
                       "was rewritten.")
                    .arg(m_result.head.seq);
        }
        return m_result;
    }

    [[nodiscard]] QVariantList lookUp(const char* sql, const QVariantList& values) const
    {
        return m_database.row(sql, values).value_or(QVariantList());
    }

    QString faultOf(const QVariantList& row)
    {
        const qint64 due = m_result.head.seq + 1;
        const QString name =
            Tr::tr("Record %1 (%2)").arg(QString::number(due), inertLine(row[Id].toString(), 20));
        const bool follows = row[Previous].toString() == m_result.head.hash;
        if (row[Seq].toLongLong() != due || !follows) {
            // The record that belongs here still names its predecessor, wherever it has gone.
            const bool elsewhere =
                !lookUp("SELECT 1 FROM records WHERE previous = ?", {m_result.head.hash}).isEmpty();
            const bool intact = hashOfFields(row.first(Hash)) == row[Hash].toByteArray();
            if (elsewhere)
                return Tr::tr("Record %1 was moved: the records are out of order.").arg(due);
            if (row[Seq].toLongLong() == due && intact && due > 1)
                return Tr::tr("Record %1 does not follow record %2: one of the two was rewritten.")
                    .arg(due)
                    .arg(due - 1);
            return Tr::tr("Record %1 was removed or replaced.").arg(due);
        }
        if (hashOfFields(row.first(Hash)) != row[Hash].toByteArray() || !row[IsAllText].toBool())
            return Tr::tr("%1 was edited.").arg(name);
        if (!hasWholeSetting(row[SettingHash].toString()))
            return Tr::tr("%1 was edited: its policy, command or read-back has changed.").arg(name);
        if (row[HasContent].toBool()) {
            const QVariantList content = lookUp("SELECT salt, notes, code, stdin, stdout, stderr FROM "
                                                "contents WHERE seq = ? AND typeof(notes) = 'text'",
                                                {due});
            if (hashOfFields(content) != row[ContentHash].toByteArray())
                return Tr::tr("%1 was edited: its code, input or output has changed.").arg(name);
            if (wasForgotten(due, row[Id].toString()))
                return Tr::tr("%1 was forgotten, and its content is still there. Forget it again.").arg(name);
        } else if (!row[ContentHash].toString().isEmpty() && !wasForgotten(due, row[Id].toString())) {
            return Tr::tr("%1 was edited: its content is gone, and no record says that it was forgotten.")
                .arg(name);
        }
        return {};
    }

    bool hasWholeSetting(const QString& hash)
    {
        if (!m_wholeSettings.contains(hash) &&
            hashOfFields(lookUp("SELECT json FROM settings WHERE sha256 = ?", {hash})) == hash.toLatin1())
            m_wholeSettings += hash;
        return m_wholeSettings.contains(hash);
    }

    [[nodiscard]] bool wasForgotten(qint64 seq, const QString& id) const
    {
        return std::max({m_forgottenAt.value(id), m_forgottenAt.value("all"), m_alsoForgottenAt.value(seq)}) >
               seq;
    }

    const Database& m_database;
    const QString& m_knownHead;
    qint64 m_knownHeadAt = 0;
    QSet<QString> m_wholeSettings;
    /// By id, the last record that says so.
    QHash<QString, qint64> m_forgottenAt;
    /// The same by number, for decisions that held a copy of a forgotten run.
    QHash<qint64, qint64> m_alsoForgottenAt;
    Verification m_result;
};

} // namespace

QByteArray hashOfFields(const QVariantList& fields)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QVariant& field : fields) {
        const QByteArray bytes = field.toByteArray();
        hash.addData(QByteArray::number(bytes.size()) + ':');
        hash.addData(bytes);
    }
    return hash.result().toHex();
}

Expected<Verification> verifyChain(const Database& database, const QString& knownHead)
{
    return Walk(database, knownHead).finish();
}

} // namespace arifos

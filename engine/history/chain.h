#pragma once

#include "engine/history/database.h"

namespace arifos {

/// SHA-256 over each field's length, a colon and its bytes, so that no two lists of fields hash alike.
QByteArray hashOfFields(const QVariantList& fields);

/// The last record. Kept elsewhere, its hash shows a cut tail or a rewritten chain.
struct Head {
    qint64 seq = 0;
    QString hash = QString(64, '0');
};

struct Verification {
    Head head;
    /// The first record that is not as it was written; 0 for a fault that is no one record's.
    std::optional<qint64> brokenAt;
    QString message;
};

/// Walks the whole chain. `knownHead`, unless empty, has to be the hash of one of its records.
Expected<Verification> verifyChain(const Database& database, const QString& knownHead);

} // namespace arifos

#pragma once

#include "engine/signing/keys.h"

#include <QJsonObject>
#include <QMap>

// A receipt is a DSSE envelope around an in-toto statement.

namespace arifos {

/// SHA-256 hashes by file name.
using Digests = QMap<QString, QString>;

struct Statement {
    /// "run", "decision" or "audit".
    QString kind;
    Digests subject;
    QJsonObject predicate;

    [[nodiscard]] QJsonObject toJson() const;
};

struct Signed {
    Statement statement;
    /// The fingerprints of the trusted keys whose signatures hold. Never empty.
    QStringList signers;
};

QJsonObject signedReceipt(const Statement& statement, const SigningKey& key);

/// What the receipt states, if one of `trusted` has signed it. Nothing of it is parsed before that is known.
Expected<Signed> openReceipt(const QJsonObject& receipt, const QList<PublicKey>& trusted);
/// The same for the bytes of a file.
Expected<Signed> openReceipt(const QByteArray& text, const QList<PublicKey>& trusted);
/// It stops reading where a file is too large to be a receipt, which openReceipt then says.
Expected<QByteArray> readReceipt(const QString& path);
/// As it is saved.
QByteArray receiptText(const QJsonObject& receipt);

} // namespace arifos

#include "engine/signing/receipt.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/json_text.h"
#include "engine/base/text.h"

#include <QFile>
#include <QJsonDocument>

namespace arifos {
namespace {

constexpr qint64 kLargestReceipt = 8 << 20;
constexpr qsizetype kMaxSignatures = 8;
constexpr const char* kPayloadType = "application/vnd.in-toto+json";
constexpr const char* kStatementType = "https://in-toto.io/Statement/v1";

QString predicateTypeOf(const QString& kind)
{
    return "urn:arifos:sandbox:" + kind + ":v1";
}

/// DSSE signs these bytes, so the JSON needs no canonical form.
QByteArray messageOf(const QByteArray& payload)
{
    const QByteArray type = kPayloadType;
    return "DSSEv1 " + QByteArray::number(type.size()) + ' ' + type + ' ' +
           QByteArray::number(payload.size()) + ' ' + payload;
}

/// Either alphabet, as DSSE asks. Empty unless it is the one spelling of its bytes.
QByteArray decoded(const QJsonValue& value)
{
    const QByteArray text = value.toString().toUtf8().replace('-', '+').replace('_', '/');
    const QByteArray bytes = QByteArray::fromBase64(text);
    return bytes.toBase64() == text ? bytes : QByteArray();
}

Expected<Statement> statementIn(const QByteArray& payload)
{
    const QJsonObject object = parseJson(payload).value_or(QJsonDocument()).object();
    const QString type = object["predicateType"].toString();
    Statement statement{type.section(':', 3, 3), {}, object["predicate"].toObject()};
    const QJsonArray subject = object["subject"].toArray();
    for (const QJsonValue file : subject)
        statement.subject.insert(file["name"].toString(), file["digest"]["sha256"].toString());
    if (object["_type"] != kStatementType || type != predicateTypeOf(statement.kind) || subject.isEmpty() ||
        subject.size() != statement.subject.size() ||
        !QStringList{"run", "decision", "audit"}.contains(statement.kind))
        return failure(Phrase::tr("The signature holds, but this is no statement that this release knows."));
    return statement;
}

} // namespace

QJsonObject Statement::toJson() const
{
    const auto fileJson = [this](const QString& name) {
        return QJsonObject{{"name", name}, {"digest", QJsonObject{{"sha256", subject[name]}}}};
    };
    return {{"_type", kStatementType},
            {"subject", jsonArray(subject.keys(), fileJson)},
            {"predicateType", predicateTypeOf(kind)},
            {"predicate", predicate}};
}

QJsonObject signedReceipt(const Statement& statement, const SigningKey& key)
{
    const QByteArray payload = QJsonDocument(statement.toJson()).toJson(QJsonDocument::Compact);
    const QJsonObject signature{{"keyid", key.publicKey().fingerprint()},
                                {"sig", QString(key.sign(messageOf(payload)).toBase64())}};
    return {{"payloadType", kPayloadType},
            {"payload", QString(payload.toBase64())},
            {"signatures", QJsonArray{signature}}};
}

Expected<Signed> openReceipt(const QJsonObject& receipt, const QList<PublicKey>& trusted)
{
    const QByteArray payload = decoded(receipt["payload"]);
    const QJsonArray signatures = receipt["signatures"].toArray();
    if (receipt["payloadType"] != kPayloadType || payload.isEmpty() || signatures.isEmpty() ||
        signatures.size() > kMaxSignatures)
        return failure(
            Phrase::tr("The receipt is malformed: it is no signed DSSE envelope with an in-toto payload."));
    if (trusted.isEmpty())
        return failure(
            Phrase::tr("There is no trusted key: you have no usable key of your own, and named none."),
            ErrorCode::Untrusted);
    const QByteArray message = messageOf(payload);
    QStringList signers;
    bool namesATrustedKey = false;
    for (const QJsonValue signature : signatures) {
        for (const PublicKey& key : trusted) {
            if (key.hasSigned(message, decoded(signature["sig"])) && !signers.contains(key.fingerprint()))
                signers += key.fingerprint();
            namesATrustedKey |= signature["keyid"] == key.fingerprint();
        }
    }
    if (!signers.isEmpty())
        return statementIn(payload).map([&](const Statement& statement) {
            return Signed{statement, signers};
        });
    if (namesATrustedKey)
        return failure(
            Phrase::tr("The signature does not hold: the receipt was changed after it was signed."));
    return failure(Phrase::tr("No trusted key has signed it. It names the key %1.")
                       .arg(inertLine(signatures[0]["keyid"].toString(), 80)),
                   ErrorCode::Untrusted);
}

Expected<Signed> openReceipt(const QByteArray& text, const QList<PublicKey>& trusted)
{
    if (text.size() > kLargestReceipt)
        return failure(Phrase::tr("The receipt is too large: none has more than 8 MiB."));
    return openReceipt(parseJson(text).value_or(QJsonDocument()).object(), trusted);
}

Expected<QByteArray> readReceipt(const QString& path)
{
    QFile file;
    return openForReading(file, path).map([&] { return file.read(kLargestReceipt + 1); });
}

QByteArray receiptText(const QJsonObject& receipt)
{
    return QJsonDocument(receipt).toJson();
}

} // namespace arifos

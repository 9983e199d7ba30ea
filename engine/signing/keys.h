#pragma once

#include "engine/base/error.h"

#include <optional>

namespace arifos {

/// The half of an Ed25519 key that checks signatures.
class PublicKey {
public:
    /// All those of a PEM file, as `openssl pkey -pubout` writes them. At least one.
    static Expected<QList<PublicKey>> read(const QString& path);

    [[nodiscard]] bool hasSigned(const QByteArray& message, const QByteArray& signature) const;
    [[nodiscard]] QByteArray toPem() const;
    /// As OpenSSH writes it, which is also the key id that cosign expects.
    [[nodiscard]] QString fingerprint() const;

private:
    friend class SigningKey;
    explicit PublicKey(QByteArray bytes) : m_bytes(std::move(bytes)) {}
    QByteArray m_bytes;
};

/// The user's own key.
class SigningKey {
public:
    /// Fails when there is none, or when others could read it.
    static Expected<SigningKey> load();
    /// Makes one where there is no file. A file that is there is never replaced, whatever it holds.
    static Expected<SigningKey> loadOrMake();

    [[nodiscard]] QByteArray sign(const QByteArray& message) const;
    [[nodiscard]] PublicKey publicKey() const;
    /// Only the same key gets it back.
    [[nodiscard]] QByteArray encrypt(const QByteArray& plain) const;
    [[nodiscard]] std::optional<QByteArray> decrypt(const QByteArray& stored) const;

private:
    explicit SigningKey(const QByteArray& seed);
    /// The seed, and then the public half.
    QByteArray m_secret;
};

/// The user's own public key, if there is one.
QList<PublicKey> ownKeys();

} // namespace arifos

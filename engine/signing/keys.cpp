#include "engine/signing/keys.h"

#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTemporaryFile>

#include <sodium.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr qint64 kLargestKeyFile = 16384;

/// A way to write 32 bytes as PEM. `prefix` is the DER before them, which RFC 8410 fixes.
struct Armour {
    QByteArray title;
    QByteArray prefix;

    [[nodiscard]] QByteArray line(const char* word) const
    {
        return "-----" + (word + (' ' + title)) + "-----";
    }
    [[nodiscard]] QByteArray wrap(const QByteArray& key) const
    {
        return line("BEGIN") + '\n' + (prefix + key).toBase64() + '\n' + line("END") + '\n';
    }
    /// Empty for any other text.
    [[nodiscard]] QByteArray unwrap(const QByteArray& pem) const
    {
        const QString body = QString::fromLatin1(pem).section(line("BEGIN"), 1, 1).section(line("END"), 0, 0);
        const QByteArray der = QByteArray::fromBase64(body.toLatin1());
        return der.startsWith(prefix) && der.size() == prefix.size() + 32 ? der.right(32) : QByteArray();
    }
};

Armour publicArmour()
{
    return {"PUBLIC KEY", QByteArray::fromHex("302a300506032b6570032100")};
}

Armour privateArmour()
{
    return {"PRIVATE KEY", QByteArray::fromHex("302e020100300506032b657004220420")};
}

const unsigned char* bytesOf(const QByteArray& bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* roomIn(QByteArray& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

/// A key of its own for encryption, derived from the seed with which `secret` begins.
QByteArray boxKeyFrom(const QByteArray& secret)
{
    QByteArray key(crypto_secretbox_KEYBYTES, '\0');
    crypto_kdf_derive_from_key(roomIn(key), key.size(), 1, "arifos-v", bytesOf(secret));
    return key;
}

Expected<void> startSodium()
{
    return sodium_init() < 0 ? failure(Phrase::tr("libsodium cannot start.")) : Expected<void>();
}

Expected<void> makeKeyFile()
{
    QByteArray seed(crypto_sign_SEEDBYTES, '\0');
    randombytes_buf(seed.data(), seed.size());
    // Only its owner may read a temporary file. link() gives the whole file its name, or leaves another's
    // there.
    QTemporaryFile draft(signingKeyPath());
    const QByteArray pem = privateArmour().wrap(seed);
    if (draft.open() && draft.write(pem) == pem.size() && draft.flush() && fsync(draft.handle()) == 0 &&
        (link(QFile::encodeName(draft.fileName()), QFile::encodeName(signingKeyPath())) == 0 ||
         errno == EEXIST)) {
        syncFolder(configFolder());
        return {};
    }
    return unwritable(signingKeyPath(), qt_error_string());
}

/// So that it outlasts the loss of the key. Nothing trusts it for being there.
void keepPublicHalf(const PublicKey& key)
{
    const QString folder = configFolder() + "/public-keys";
    const QString path = folder + '/' + key.fingerprint().section(':', 1).replace('/', '_') + ".pem";
    if (readRegularFile(path, kLargestKeyFile) != key.toPem() && makePrivateFolder(folder))
        writeFile(path, key.toPem());
}

} // namespace

Expected<QList<PublicKey>> PublicKey::read(const QString& path)
{
    return startSodium()
        .and_then([&] { return readFile(path, kLargestKeyFile); })
        .and_then([&](const QByteArray& pem) -> Expected<QList<PublicKey>> {
            QList<PublicKey> keys;
            // A key that was passed over could not close the gate.
            for (qsizetype at = std::max<qsizetype>(pem.indexOf("-----BEGIN"), 0); at >= 0;
                 at = pem.indexOf("-----BEGIN", at + 1)) {
                const QByteArray bytes = publicArmour().unwrap(
                    pem.mid(at, std::max<qsizetype>(pem.indexOf("-----BEGIN", at + 1) - at, -1)));
                if (bytes.isEmpty())
                    return failure(
                        Phrase::tr("%1 is not an Ed25519 public key in PEM form.").arg(inertLine(path)));
                keys += PublicKey(bytes);
            }
            return keys;
        });
}

bool PublicKey::hasSigned(const QByteArray& message, const QByteArray& signature) const
{
    return signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(bytesOf(signature), bytesOf(message), message.size(),
                                       bytesOf(m_bytes)) == 0;
}

QByteArray PublicKey::toPem() const
{
    return publicArmour().wrap(m_bytes);
}

QString PublicKey::fingerprint() const
{
    const QByteArray wire =
        QByteArray::fromHex("0000000b") + "ssh-ed25519" + QByteArray::fromHex("00000020") + m_bytes;
    return "SHA256:" + QCryptographicHash::hash(wire, QCryptographicHash::Sha256)
                           .toBase64(QByteArray::OmitTrailingEquals);
}

SigningKey::SigningKey(const QByteArray& seed) : m_secret(crypto_sign_SECRETKEYBYTES, '\0')
{
    QByteArray unused(crypto_sign_PUBLICKEYBYTES, '\0');
    crypto_sign_seed_keypair(roomIn(unused), roomIn(m_secret), bytesOf(seed));
}

Expected<SigningKey> SigningKey::load()
{
    const QString path = signingKeyPath();
    return startSodium()
        .and_then([&] { return readRegularFile(path, kLargestKeyFile); })
        .and_then([&](const QByteArray& pem) -> Expected<SigningKey> {
            struct stat status {};
            if (stat(QFile::encodeName(path), &status) != 0 || status.st_uid != geteuid() ||
                (status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
                return failure(
                    Phrase::tr("The signing key %1 has to be yours, and closed to all others (chmod 600).")
                        .arg(inertLine(path)));
            if (const QByteArray seed = privateArmour().unwrap(pem); !seed.isEmpty())
                return SigningKey(seed);
            return failure(
                Phrase::tr("%1 is not an Ed25519 private key in PEM form. Move it away to get a new one.")
                    .arg(inertLine(path)));
        });
}

Expected<SigningKey> SigningKey::loadOrMake()
{
    const auto make = [] {
        return makePrivateFolder(configFolder()).and_then(startSodium).and_then(makeKeyFile);
    };
    auto key = (QFileInfo::exists(signingKeyPath()) ? Expected<void>() : make()).and_then(load);
    if (key)
        keepPublicHalf(key->publicKey());
    return key;
}

QByteArray SigningKey::sign(const QByteArray& message) const
{
    QByteArray signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(roomIn(signature), nullptr, bytesOf(message), message.size(), bytesOf(m_secret));
    return signature;
}

QByteArray SigningKey::encrypt(const QByteArray& plain) const
{
    QByteArray nonce(crypto_secretbox_NONCEBYTES, '\0');
    randombytes_buf(nonce.data(), nonce.size());
    QByteArray box(plain.size() + qsizetype{crypto_secretbox_MACBYTES}, '\0');
    crypto_secretbox_easy(roomIn(box), bytesOf(plain), plain.size(), bytesOf(nonce),
                          bytesOf(boxKeyFrom(m_secret)));
    return nonce + box;
}

std::optional<QByteArray> SigningKey::decrypt(const QByteArray& stored) const
{
    const QByteArray box = stored.mid(crypto_secretbox_NONCEBYTES);
    QByteArray plain(box.size(), '\0');
    if (box.size() < crypto_secretbox_MACBYTES ||
        crypto_secretbox_open_easy(roomIn(plain), bytesOf(box), box.size(), bytesOf(stored),
                                   bytesOf(boxKeyFrom(m_secret))) != 0)
        return std::nullopt;
    return plain.chopped(crypto_secretbox_MACBYTES);
}

PublicKey SigningKey::publicKey() const
{
    return PublicKey(m_secret.right(crypto_sign_PUBLICKEYBYTES));
}

QList<PublicKey> ownKeys()
{
    const auto key = SigningKey::load();
    return key ? QList{key->publicKey()} : QList<PublicKey>();
}

} // namespace arifos

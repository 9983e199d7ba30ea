#include "engine/rehearse/world_file.h"

#include "engine/base/decode.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/json_text.h"
#include "engine/base/text.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

#include <yaml-cpp/yaml.h>
#include <zlib.h>

namespace arifos {
namespace {

constexpr Bytes kLargestRecording = mebibytes(32);
constexpr qsizetype kMaxExchanges = 2000;
const QString kLeftOut = "left-out";

/// One request, with its reply.
struct Exchange {
    QString method;
    QString url;
    int status = 0;
    /// Those of the request only show what is secret.
    QList<std::pair<QString, QString>> sent = {};
    QList<std::pair<QString, QString>> headers = {};
    QByteArray body = {};
};

QByteArray inflated(QByteArray bytes)
{
    z_stream stream{};
    QByteArray plain(World::kLargest.count, Qt::Uninitialized);
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK)
        return bytes;
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_out = plain.size();
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole ? QByteArray(plain.constData(), static_cast<qsizetype>(stream.total_out)) : bytes;
}

QJsonValue withoutSecrets(const QJsonValue& value)
{
    QJsonArray items = value.toArray();
    QJsonObject fields = value.toObject();
    for (auto&& item : items)
        item = withoutSecrets(item);
    for (auto field = fields.begin(); field != fields.end(); ++field)
        *field = field->isString() && field.key() != "key" && namesASecret(field.key())
                     ? kLeftOut
                     : withoutSecrets(*field);
    return value.isArray() ? items : value.isObject() ? fields : value;
}

/// The values that the requests of a recording were let in with. A service may well repeat them.
QStringList credentialsIn(const QList<Exchange>& exchanges)
{
    constexpr qsizetype kShortest = 8;
    QStringList all;
    for (const Exchange& exchange : exchanges) {
        all += QUrl(exchange.url).password();
        for (const auto& [name, value] : exchange.sent)
            all += namesASecret(name)
                       ? QStringList{value, value.section(' ', 1), value.section(';', 0, 0).section('=', 1)}
                       : QStringList();
        for (const QString& pair : exchange.url.section('?', 1).split('&'))
            all += namesASecret(pair.section('=', 0, 0)) ? pair.section('=', 1) : QString();
    }
    all.removeIf([](const QString& each) { return each.size() < kShortest; });
    all.removeDuplicates();
    return all;
}

QString patternOf(const Exchange& exchange)
{
    static const QRegularExpression user("(?<=://)[^/@]*@|#.*");
    const QString url = QString(exchange.url).remove(user);
    QStringList query = url.section('?', 1).split('&', Qt::SkipEmptyParts);
    for (QString& pair : query)
        pair = namesASecret(pair.section('=', 0, 0)) ? pair.section('=', 0, 0) + "=*" : pair;
    return exchange.method.toUpper() + ' ' + url.section('?', 0, 0) +
           (query.isEmpty() ? "" : '?' + query.join('&'));
}

QJsonObject replyOf(const Exchange& exchange, const QStringList& credentials)
{
    static const QRegularExpression ofTheWire(
        R"((?i)^(?::|(?:content-(?:length|encoding)|transfer-encoding|connection)$)|[^\w-])");
    const auto cleaned = [&](QByteArray bytes) {
        for (const QString& each : credentials)
            bytes.replace(each.toUtf8(), kLeftOut.toUtf8());
        // In a link, or in a form. Latin-1 keeps every byte.
        static const QRegularExpression pair(R"((?<![\w-])([\w-]+)=\K[^&\s;<>"'\\]+)");
        const QString text = QString::fromLatin1(bytes);
        QString kept;
        qsizetype from = 0;
        for (const auto& found : pair.globalMatch(text)) {
            if (!namesASecret(found.captured(1)))
                continue;
            kept += text.sliced(from, found.capturedStart() - from) + kLeftOut;
            from = found.capturedEnd();
        }
        return (kept + text.sliced(from)).toLatin1();
    };
    if (exchange.status < 200)
        return {{"error", "refused"}};
    QJsonObject headers;
    for (const auto& [name, value] : exchange.headers) {
        if (!namesASecret(name) && !name.contains(ofTheWire))
            headers.insert(name, decodeUtf8(cleaned(value.toUtf8())).simplified());
    }
    QJsonObject reply{{"status", exchange.status}, {"headers", headers}};
    const QByteArray body =
        cleaned(exchange.body.startsWith("\x1f\x8b") ? inflated(exchange.body) : exchange.body);
    const QJsonDocument json = parseJson(body).value_or(QJsonDocument());
    const QJsonValue value = json.isArray() ? QJsonValue(json.array()) : json.object();
    // As text, it keeps the order of its keys and the digits of its numbers.
    if (withoutSecrets(value) != value)
        reply.insert("json", withoutSecrets(value));
    else if (survivesAsText(body))
        reply.insert("text", decodeUtf8(body));
    else
        reply.insert("base64", QString(body.toBase64()));
    return reply;
}

Expected<World> worldOf(const QList<Exchange>& exchanges)
{
    if (exchanges.isEmpty() || exchanges.size() > kMaxExchanges)
        return failure(Phrase::tr("A recording has to hold 1 to %1 requests.").arg(kMaxExchanges));
    const QStringList credentials = credentialsIn(exchanges);
    QStringList patterns;
    QMap<QString, QJsonArray> replies;
    for (const Exchange& exchange : exchanges) {
        QString pattern = patternOf(exchange);
        for (const QString& each : credentials)
            pattern.replace(each, "*");
        patterns += pattern;
        replies[pattern] += replyOf(exchange, credentials);
    }
    patterns.removeDuplicates();
    // One without a query would match those with any.
    std::stable_partition(patterns.begin(), patterns.end(), [](auto& each) { return each.contains('?'); });
    const auto ruleOf = [&](const QString& pattern) {
        return QJsonObject{{"match", pattern}, {"replies", replies[pattern]}};
    };
    return World::fromJson(QJsonObject{{"http", jsonArray(patterns, ruleOf)}});
}

QList<Exchange> exchangesInHar(const QJsonArray& entries)
{
    const auto pairsIn = [](const QJsonValue& list) {
        return listFrom(list, [](const QJsonObject& each) {
            return std::pair(each["name"].toString(), each["value"].toString());
        });
    };
    QList<Exchange> exchanges = listFrom(entries, [&](const QJsonObject& entry) {
        const QJsonValue content = entry["response"]["content"];
        const QByteArray text = content["text"].toString().toUtf8();
        return Exchange{entry["request"]["method"].toString(),
                        entry["request"]["url"].toString(),
                        entry["response"]["status"].toInt(),
                        pairsIn(entry["request"]["headers"]),
                        pairsIn(entry["response"]["headers"]),
                        content["encoding"] == "base64" ? QByteArray::fromBase64(text) : text};
    });
    // A browser also records what it has in the page itself.
    exchanges.removeIf([](const Exchange& each) { return !each.url.startsWith("http"); });
    return exchanges;
}

/// Throws what the parser does.
QList<Exchange> exchangesInCassette(const QByteArray& text)
{
    qsizetype taken = 0;
    const auto textOf = [&](const YAML::Node& node) {
        // An alias can repeat a large text any number of times.
        const QByteArray bytes =
            node && node.IsScalar() ? QByteArray::fromStdString(node.Scalar()) : QByteArray();
        if (Bytes{taken += bytes.size() + 1} > kLargestRecording)
            throw YAML::Exception(node.Mark(), "it is too large");
        return node && node.Tag().ends_with("binary") ? QByteArray::fromBase64(bytes) : bytes;
    };
    const auto pairsIn = [&](const YAML::Node& node) {
        QList<std::pair<QString, QString>> pairs;
        for (const auto& each : node&& node.IsMap() ? node : YAML::Node())
            pairs.emplaceBack(textOf(each.first),
                              textOf(each.second.IsSequence() ? each.second[0] : each.second));
        return pairs;
    };
    QList<Exchange> exchanges;
    for (const YAML::Node& each : YAML::Load(text.toStdString())["interactions"]) {
        const YAML::Node request = each["request"];
        const YAML::Node response = each["response"];
        // Those of httpx have other keys.
        const bool isUsual = response["status"].IsDefined();
        exchanges += {textOf(request["method"]),
                      textOf(request["uri"]),
                      textOf(isUsual ? response["status"]["code"] : response["status_code"]).toInt(),
                      pairsIn(request["headers"]),
                      pairsIn(response["headers"]),
                      textOf(isUsual ? response["body"]["string"] : response["content"])};
    }
    return exchanges;
}

} // namespace

Expected<World> worldFromText(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    const QJsonObject object = parseJson(bytes).value_or(QJsonDocument()).object();
    if (object.contains("log"))
        return worldOf(exchangesInHar(object["log"]["entries"].toArray()));
    if (!object.contains("interactions") && !text.contains(QRegularExpression("(?m)^interactions:")))
        return World::parse(bytes);
    try {
        return worldOf(exchangesInCassette(bytes));
    } catch (const YAML::Exception& error) {
        const Phrase why =
            Phrase::tr("this is no cassette: %1.").arg(inertLine(QString::fromStdString(error.msg)));
        return failure(error.mark.is_null() ? why : Phrase::tr("line %1: %2").arg(error.mark.line + 1, why));
    }
}

Expected<World> readWorld(const QString& path)
{
    return readFile(path, kLargestRecording.count).and_then([&](const QByteArray& bytes) {
        return decodeText(bytes).and_then(worldFromText).map_error([&](const Error& error) {
            return Error{inertLine(path) + ": " + error.message};
        });
    });
}

} // namespace arifos

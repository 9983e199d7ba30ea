#include "engine/history/waiting.h"

#include "engine/base/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

#include <atomic>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;

QString folder()
{
    return stateFolder() + "/waiting";
}

} // namespace

Expected<void> putAside(const Entry& entry)
{
    QJsonObject object{{"version", kFormatVersion}, {"id", entry.id},          {"kind", entry.kind},
                       {"ts", entry.time},          {"source", entry.source},  {"verdict", entry.verdict},
                       {"body", entry.body},        {"setting", entry.setting}};
    const auto text = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
    if (const auto& kept = entry.content) {
        object.insert("content", QJsonObject{{"notes", kept->notes},
                                             {"code", text(kept->code)},
                                             {"stdin", text(kept->input)},
                                             {"stdout", text(kept->out)},
                                             {"stderr", text(kept->err)}});
    }
    // Keeps the order of records that have the same millisecond.
    static std::atomic<int> count = 0;
    const QString name =
        QString("%1-%2-%3.json")
            .arg(QString(entry.time).remove(':'), QString::number(++count).rightJustified(9, '0'),
                 QUuid::createUuid().toString(QUuid::Id128));
    return makePrivateFolder(folder())
        .and_then([&] {
            return writeFile(folder() + '/' + name, QJsonDocument(object).toJson(QJsonDocument::Compact));
        })
        .map([] {
            syncFolder(folder());
            syncFolder(stateFolder());
        });
}

QStringList waitingFiles()
{
    QStringList paths;
    if (QFileInfo::exists(folder())) {
        for (const QString& name : QDir(folder()).entryList({"*.json"}, QDir::Files, QDir::Name))
            paths += folder() + '/' + name;
    }
    return paths;
}

std::optional<Entry> waitingEntry(const QString& path)
{
    const QJsonObject object =
        QJsonDocument::fromJson(readRegularFile(path, mebibytes(2048).count).value_or("")).object();
    if (object["version"] != kFormatVersion)
        return std::nullopt;
    Entry entry;
    entry.id = object["id"].toString();
    entry.kind = object["kind"].toString();
    entry.time = object["ts"].toString();
    entry.source = object["source"].toString();
    entry.verdict = object["verdict"].toString();
    entry.body = object["body"].toObject();
    entry.setting = object["setting"].toObject();
    if (const QJsonValue kept = object["content"]; kept.isObject()) {
        const auto bytes = [&](const char* key) {
            return QByteArray::fromBase64(kept[key].toString().toLatin1());
        };
        entry.content = {kept["notes"].toObject(), bytes("code"), bytes("stdin"), bytes("stdout"),
                         bytes("stderr")};
    }
    return entry;
}

} // namespace arifos

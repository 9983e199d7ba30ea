#include "engine/model/change.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {
namespace {

constexpr std::array kChangeKinds{"created", "modified", "deleted", "renamed"};
constexpr std::array kTypes{"file", "folder", "deep-folder", "link", "special"};

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace

Phrase Change::sentence() const
{
    const std::array<Phrase, kTypes.size()> things{Phrase("%1"), Phrase::tr("the empty folder %1"),
                                                   Phrase::tr("the folder %1, which is too deep to list"),
                                                   Phrase::tr("the link %1"),
                                                   Phrase::tr("the special file %1")};
    const Phrase name = inertLine(path);
    const Phrase what = type == Type::File ? name : things.at(static_cast<size_t>(type)).arg(name);
    switch (kind) {
    case Kind::Created:
        return Phrase::tr("created %1").arg(what);
    case Kind::Modified:
        return (type == Type::File ? Phrase::tr("modified %1") : Phrase::tr("replaced a file with %1"))
            .arg(what);
    case Kind::Deleted:
        return Phrase::tr("deleted %1").arg(what);
    case Kind::Renamed:
        break;
    }
    return (overwrote ? Phrase::tr("overwrote %2 with %1") : Phrase::tr("renamed %1 to %2"))
        .arg(inertLine(from), what);
}

QJsonObject Change::toJson(Form form) const
{
    QJsonObject object{{"path", path},
                       {"change", kChangeKinds.at(static_cast<size_t>(kind))},
                       {"type", kTypes.at(static_cast<size_t>(type))},
                       {"from", textOrNull(from)},
                       {"overwrote", overwrote},
                       {"size", size},
                       {"sha256", textOrNull(sha256)}};
    if (form == Form::Whole && content)
        object.insert("content", contentJson(*content));
    return object;
}

Change Change::fromJson(const QJsonObject& object)
{
    return {.path = object["path"].toString(),
            .kind = enumNamed<Kind>(kChangeKinds, object["change"].toString()).value_or(Kind::Modified),
            .type = enumNamed<Type>(kTypes, object["type"].toString()).value_or(Type::Special),
            .from = object["from"].toString(),
            .overwrote = object["overwrote"].toBool(),
            .size = object["size"].toInteger(),
            .sha256 = object["sha256"].toString(),
            .content = contentFrom(object["content"])};
}

Files contentsOf(const QList<Change>& changes)
{
    Files files;
    for (const Change& change : changes) {
        if (change.content)
            files.insert(change.path, *change.content);
    }
    return files;
}

Files treeOf(const QList<Change>& changes)
{
    Files files = contentsOf(changes);
    for (const Change& change : changes) {
        if (change.type == Change::Type::Folder && change.kind != Change::Kind::Deleted &&
            isPlainPath(change.path))
            files.insert(change.path + '/', {});
    }
    return files;
}

Expected<void> checkAllInTree(const QList<Change>& changes)
{
    const Files tree = treeOf(changes);
    QStringList left;
    for (const Change& change : changes) {
        if (change.kind != Change::Kind::Deleted && !tree.contains(change.path) &&
            !tree.contains(change.path + '/'))
            left += change.path;
    }
    if (left.isEmpty())
        return {};
    return failure(Phrase::tr("Not saved, because it is no plain file, has no plain name or is too large: %1")
                       .arg(inertLine(left.join(", "), 1000)));
}

QString describe(const QList<Change>& changes)
{
    std::array<int, kChangeKinds.size() + 1> counts{};
    for (const Change& change : changes) {
        ++counts.at(static_cast<size_t>(change.kind));
        counts.back() += change.overwrote ? 1 : 0;
    }
    const std::array words{Tr::tr("%1 created"), Tr::tr("%1 modified"), Tr::tr("%1 deleted"),
                           Tr::tr("%1 renamed"), Tr::tr("%1 overwritten")};
    QStringList parts;
    for (size_t at = 0; at < counts.size(); ++at) {
        if (counts.at(at) > 0)
            parts += words.at(at).arg(counts.at(at));
    }
    return parts.join(", ");
}

} // namespace arifos

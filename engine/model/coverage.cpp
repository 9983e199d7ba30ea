#include "engine/model/coverage.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

namespace arifos {
namespace {

QJsonObject linesByFile(const std::set<Place>& places)
{
    QMap<QString, QJsonArray> lines;
    for (const Place& place : places)
        lines[place.file] += place.line;
    QJsonObject object;
    for (auto file = lines.cbegin(); file != lines.cend(); ++file)
        object.insert(file.key(), file.value());
    return object;
}

std::set<Place> placesFrom(const QJsonObject& object)
{
    std::set<Place> places;
    for (const QString& file : object.keys()) {
        for (const auto& line : object[file].toArray())
            places.insert({file, line.toInt()});
    }
    return places;
}

QJsonObject partJson(const Part& part)
{
    return placed(part.place, {{"column", part.column},
                               {"end_line", part.endLine},
                               {"end_column", part.endColumn},
                               {"kind", part.kind}});
}

QJsonArray partsJson(const std::map<Part, bool>& parts)
{
    QJsonArray all;
    for (const auto& [part, ran] : parts) {
        QJsonObject object = partJson(part);
        addAll(object, {{"effect", part.effect}, {"statement_line", part.statement}, {"ran", ran}});
        all += object;
    }
    return all;
}

std::map<Part, bool> partsFrom(const QJsonArray& all)
{
    std::map<Part, bool> parts;
    for (const QJsonValue each : all)
        parts.emplace(Part{placeIn(each.toObject()), each["column"].toInt(), each["end_line"].toInt(),
                           each["end_column"].toInt(), each["kind"].toString(), each["effect"].toString(),
                           each["statement_line"].toInt()},
                      each["ran"].toBool());
    return parts;
}

} // namespace

QString Part::textIn(const Program& program) const
{
    const std::u32string line = program.lineAt(place).toStdU32String();
    const size_t start = std::min<size_t>(std::max(column, 1) - 1, line.size());
    const bool goesOn = endLine > place.line;
    return QString::fromStdU32String(line.substr(start, goesOn ? line.size() : endColumn - column))
               .trimmed() +
           (goesOn ? " ..." : "");
}

QList<Part> Coverage::missedParts() const
{
    QList<Part> outermost;
    if (!parts)
        return outermost;
    for (const auto& [part, ran] : *parts) {
        const Part* last = outermost.isEmpty() ? nullptr : &outermost.constLast();
        const bool isInside =
            last != nullptr && last->place.file == part.place.file &&
            std::pair(part.place.line, part.column) < std::pair(last->endLine, last->endColumn);
        if (!ran && !isInside && part.effect.isEmpty() &&
            executed.contains({part.place.file, part.statement}))
            outermost += part;
    }
    return outermost;
}

QList<Place> Coverage::missed() const
{
    QList<Place> places;
    std::set_difference(statements.begin(), statements.end(), executed.begin(), executed.end(),
                        std::back_inserter(places));
    return places;
}

void Coverage::join(const Coverage& other)
{
    statements.insert(other.statements.begin(), other.statements.end());
    executed.insert(other.executed.begin(), other.executed.end());
    isKnown |= other.isKnown;
    if (!other.parts)
        return;
    std::map<Part, bool>& own = parts ? *parts : parts.emplace();
    for (const auto& [part, ran] : *other.parts)
        own[part] |= ran;
}

QJsonValue Coverage::toSummaryJson() const
{
    if (!isKnown)
        return {};
    return QJsonObject{{"statements", std::ssize(statements) + 0LL},
                       {"executed", std::ssize(executed) + 0LL},
                       {"missed", jsonArray(missed(), [](const Place& place) { return placed(place); })},
                       {"missed_parts", jsonArray(missedParts(), partJson)}};
}

QJsonValue Coverage::toJson() const
{
    if (!isKnown)
        return {};
    QJsonObject object{{"statements", linesByFile(statements)}, {"executed", linesByFile(executed)}};
    if (parts)
        object.insert("parts", partsJson(*parts));
    return object;
}

Coverage Coverage::fromJson(const QJsonValue& value)
{
    return {placesFrom(value["statements"].toObject()), placesFrom(value["executed"].toObject()),
            value.isObject(),
            value["parts"].isArray() ? std::optional(partsFrom(value["parts"].toArray())) : std::nullopt};
}

Phrase describe(const Coverage& coverage)
{
    const Phrase whole = Phrase::tr("%1 of %2 statements ran")
                             .arg(std::ssize(coverage.executed), std::ssize(coverage.statements));
    const qsizetype parts = coverage.missedParts().size();
    return parts == 0 ? whole : Phrase::tr("%1, but for %2 of their parts").arg(whole, parts);
}

QList<QList<Place>> missedRuns(const Coverage& coverage)
{
    QList<QList<Place>> runs;
    bool followsMissed = false;
    for (const Place& place : coverage.statements) {
        const bool isMissed = !coverage.executed.contains(place);
        if (isMissed && followsMissed && runs.constLast().first().file == place.file)
            runs.last() += place;
        else if (isMissed)
            runs += QList{place};
        followsMissed = isMissed;
    }
    return runs;
}

QString missedRanges(const Coverage& coverage, const Program& program)
{
    QString text;
    QString file;
    for (const QList<Place>& run : missedRuns(coverage)) {
        const Place& first = run.first();
        const int last = run.last().line;
        const bool opensFile = std::exchange(file, first.file) != first.file && !program.modules().isEmpty();
        if (!text.isEmpty())
            text += opensFile ? "; " : ", ";
        text += (opensFile ? inertLine(file, 80) + ": " : QString()) + QString::number(first.line) +
                (last > first.line ? '-' + QString::number(last) : QString());
    }
    return text;
}

QJsonObject placed(const Place& place, QJsonObject fields)
{
    addAll(fields, {{"file", place.line > 0 ? place.file : QJsonValue()},
                    {"line", place.line > 0 ? place.line : QJsonValue()}});
    return fields;
}

Place placeIn(const QJsonObject& object)
{
    return {object["file"].toString(), object["line"].toInt()};
}

} // namespace arifos

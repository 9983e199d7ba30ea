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

} // namespace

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
}

QJsonValue Coverage::toSummaryJson() const
{
    if (!isKnown)
        return {};
    return QJsonObject{{"statements", std::ssize(statements) + 0LL},
                       {"executed", std::ssize(executed) + 0LL},
                       {"missed", jsonArray(missed(), [](const Place& place) { return placed(place); })}};
}

QJsonValue Coverage::toJson() const
{
    if (!isKnown)
        return {};
    return QJsonObject{{"statements", linesByFile(statements)}, {"executed", linesByFile(executed)}};
}

Coverage Coverage::fromJson(const QJsonValue& value)
{
    return {placesFrom(value["statements"].toObject()), placesFrom(value["executed"].toObject()),
            value.isObject()};
}

Phrase describe(const Coverage& coverage)
{
    return Phrase::tr("%1 of %2 statements ran")
        .arg(std::ssize(coverage.executed), std::ssize(coverage.statements));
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

#include "engine/archive/programs.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/inbox/inbox.h"
#include "engine/review/naming.h"
#include "engine/signing/decisions.h"

#include <QJsonArray>

namespace arifos {
namespace {

constexpr qsizetype kLongestName = 60;

QString hashIn(const Entry& entry)
{
    return entry.body["program_sha256"].toString();
}

QString nameOf(const History& history, const ProgramRecords& program)
{
    if (program.latest.kind == "forget")
        return program.latest.id == "all" ? Tr::tr("All programs")
                                          : Tr::tr("Run %1").arg(inertLine(program.latest.id, 12));
    for (const Entry& entry : program.entries) {
        if (entry.content && entry.content->notes.contains("holds"))
            return nameOfProgramIn(history.find(QString::number(entry.seq)).value_or(entry));
        if (const auto run =
                entry.content || entry.kind == "decision" ? history.keptRun(entry.id) : std::nullopt)
            return nameOfProgramIn(*run);
    }
    return Tr::tr("Not kept: %1").arg(inertLine(hashIn(program.latest).left(12)));
}

} // namespace

Expected<QList<ProgramRecords>> programsIn(const History& history, HistoryQuery query)
{
    if (!query.text.isEmpty())
        query.orPrograms = submissionsNoting(query.text);
    QList<ProgramRecords> programs;
    QHash<QString, qsizetype> places;
    QString oldest;
    const auto add = [&](const Entry& entry) {
        // The rounds of a review go together, and so do the same bytes wherever they were tried.
        const QString key = entry.kind == "forget" ? entry.hash : hashIn(entry);
        const QString review = entry.body["review"].toString(key);
        const qsizetype place = places.value(review, places.value(key, programs.size()));
        if (place == programs.size())
            programs += {{}, {}, entry};
        for (const QString& each : {key, review})
            places.insert(each, places.value(each, place));
        programs[place].entries += entry;
        oldest = oldest.isEmpty() ? entry.time : std::min(oldest, entry.time);
        return true;
    };
    const auto noteDecision = [&](const LatestDecision& latest) {
        if (const auto place = places.constFind(latest.programSha256);
            place != places.cend() &&
            // A decision on an earlier round says nothing of the latest.
            hashIn(programs[*place].latest) == latest.programSha256) {
            programs[*place].latest = latest.entry;
            programs[*place].isSigned = latest.signature.has_value();
        }
    };
    return history.each(query, add)
        .and_then([&] {
            return programs.isEmpty()
                       ? Expected<void>()
                       : eachLatestDecision(history, ownKeys(), {.since = oldest, .countsWaiting = false},
                                            noteDecision);
        })
        .map([&] {
            for (ProgramRecords& program : programs)
                program.name = nameOf(history, program);
            return programs;
        });
}

Entry runBehind(const History& history, const Entry& entry)
{
    if (entry.kind != "decision")
        return entry;
    std::optional<Entry> run = history.keptRun(entry.id);
    const auto take = [&](const Entry& each) {
        if (each.content && hashIn(each) == hashIn(entry))
            run = each;
        return !run;
    };
    if (!run)
        history.each({.text = hashIn(entry), .kind = "run"}, take);
    const Entry whole = run ? history.find(QString::number(run->seq)).value_or(entry) : entry;
    // No other code may be shown as the one that was decided on.
    const auto program = programIn(whole);
    return program && program->sha256() == hashIn(entry) ? whole : entry;
}

QString nameOfProgramIn(const Entry& run)
{
    const Content content = run.content.value_or(Content());
    const Program program = programIn(run).value_or(
        Program(content.code, *languageNamed(run.body["language"].toString()).value_or(&python())));
    for (const QString& name : {content.notes["name"].toString(), content.notes["program_entry"].toString(),
                                mainDefinition(program)}) {
        if (!name.isEmpty())
            return inertLine(name, kLongestName);
    }
    return excerptOf(program.text().trimmed(), kLongestName);
}

} // namespace arifos

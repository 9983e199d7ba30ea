#include "engine/archive/forgetting.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/drafts/draft_store.h"
#include "engine/inbox/inbox.h"
#include "engine/signing/variables.h"

namespace arifos {
namespace {

/// Each store is tried, whatever has come of the others.
Expected<Erased> eraseEverywhere(History& history, const Forgotten& forgotten)
{
    Expected<void> done;
    for (const QString& id : forgotten.isAll ? QStringList("all") : forgotten.runIds) {
        const auto one = history.forget(id);
        done = done ? one : done;
    }
    const auto tabs = eraseFromDrafts(forgotten);
    const auto submissions = removeSubmissions([&](const QString& hash) { return forgotten.covers(hash); });
    const auto values = forgotten.isAll ? removeFile(variablesFolder()) : Expected<void>();
    return done.and_then([&] { return values; })
        .and_then([&] { return tabs; })
        .and_then([&](qsizetype count) {
            return submissions.map([&](qsizetype removed) { return Erased{count, removed}; });
        });
}

} // namespace

QStringList Erased::remarks() const
{
    QStringList said;
    if (tabs > 0)
        said += Tr::tr("Also erased from the workbench's tabs: %1.").arg(tabs);
    if (submissions > 0)
        said += Tr::tr("Also removed from the inbox: %1.").arg(submissions);
    if (!stillKeptBy.isEmpty())
        said += Tr::tr("Other records keep the same program. To erase it, forget them too: %1")
                    .arg(inertLine(stillKeptBy.join(' ')));
    return said;
}

Expected<Erased> forgetRuns(History& history, const QStringList& ids)
{
    Forgotten forgotten{.runIds = ids};
    for (const QString& id : ids) {
        if (const auto entry = history.find(id))
            forgotten.programs += entry->body["program_sha256"].toString();
    }
    forgotten.programs.removeAll(QString());
    forgotten.programs.removeDuplicates();
    return eraseEverywhere(history, forgotten).map([&](Erased erased) {
        for (const QString& hash : std::as_const(forgotten.programs)) {
            history.each({.text = hash}, [&](const Entry& entry) {
                if (entry.content && entry.body["program_sha256"] == hash)
                    erased.stillKeptBy += entry.id;
                return true;
            });
        }
        erased.stillKeptBy.removeDuplicates();
        return erased;
    });
}

Expected<Erased> forgetAll(History& history)
{
    return eraseEverywhere(history, {.isAll = true});
}

} // namespace arifos

#include "engine/drafts/forgotten.h"

#include <QJsonArray>

namespace arifos {

bool Forgotten::concerns(const TabDraft& tab) const
{
    const auto& rounds = tab.review.rounds();
    const QList<SharedRecord> records = tab.review.allRecords();
    return std::any_of(rounds.begin(), rounds.end(),
                       [this](auto& each) { return covers(each.program.sha256()); }) ||
           std::any_of(records.begin(), records.end(),
                       [this](auto& each) { return covers(each->request.program.sha256()); });
}

std::optional<TabDraft> Forgotten::restOf(TabDraft tab) const
{
    if (!concerns(tab))
        return tab;
    for (const SharedRecord& record : tab.review.allRecords()) {
        if (!runIds.contains(record->id))
            continue;
        const Case& trial = record->request.trial;
        if (!trial.input.isEmpty() && trial.input == tab.input.bytes)
            tab.input.bytes.clear();
        if (!trial.arguments.isEmpty())
            tab.input.arguments.clear();
        if (const qsizetype index = tab.review.cases().indexOf(trial); index >= 0)
            tab.review.removeCase(index);
    }
    const Program shown = tab.review.program();
    if (!tab.review.forget([this](const Program& program) { return covers(program.sha256()); }))
        return std::nullopt;
    // The file holds another round than the one that is now in view.
    if (tab.review.program() != shown)
        tab.file = {.title = tab.file.title, .isModified = true};
    return tab;
}

WindowDraft Forgotten::restOf(const WindowDraft& window) const
{
    WindowDraft rest;
    for (qsizetype index = 0; index < window.tabs.size(); ++index) {
        if (const auto tab = restOf(window.tabs[index])) {
            rest.current = index <= window.current ? rest.tabs.size() : rest.current;
            rest.tabs += *tab;
        }
    }
    return rest;
}

QJsonObject Forgotten::toJson() const
{
    return {{"version", 1},
            {"all", isAll},
            {"runs", QJsonArray::fromStringList(runIds)},
            {"programs", QJsonArray::fromStringList(programs)}};
}

Forgotten Forgotten::fromJson(const QJsonObject& object)
{
    return {object["all"].toBool(), object["runs"].toVariant().toStringList(),
            object["programs"].toVariant().toStringList()};
}

} // namespace arifos

#include "engine/drafts/open_tabs.h"

#include "engine/base/tr.h"
#include "engine/drafts/draft_store.h"

namespace arifos {
namespace {

bool anyTab(const std::function<bool(const Review&)>& test)
{
    for (const WindowDraft& window : readDrafts()) {
        if (std::any_of(window.tabs.begin(), window.tabs.end(), [&](auto& tab) { return test(tab.review); }))
            return true;
    }
    return false;
}

bool holds(const Review& review, const std::function<bool(const Program&)>& test)
{
    return std::any_of(review.rounds().begin(), review.rounds().end(),
                       [&](auto& round) { return !round.program.isBlank() && test(round.program); });
}

} // namespace

bool isInADraft(const Entry& entry)
{
    const Program program = programIn(entry).value_or(Program());
    return anyTab([&](const Review& review) {
        const QList<SharedRecord> records = review.allRecords();
        return std::any_of(records.begin(), records.end(),
                           [&](auto& record) { return record->id == entry.id; }) ||
               holds(review, [&](const Program& each) {
                   return each.text() == program.text() || each.sha256() == entry.body["program_sha256"];
               });
    });
}

bool anyDraftHoldsCode()
{
    return anyTab([](const Review& review) { return holds(review, [](auto&) { return true; }); });
}

QString draftWarning()
{
    return Tr::tr("Erased from the history, but an open tab of the workbench still holds the code, and keeps "
                  "it on disk. Close that tab to erase it there too.");
}

} // namespace arifos

#include "ui/workspace/accepting.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "ui/common/widgets.h"
#include "ui/review/review_card.h"
#include "ui/workspace/review_tab.h"

namespace arifos {
namespace {

constexpr qsizetype kMaxReasonsAsked = 8;

bool confirmReasons(ReviewTab& tab, const Assessment& assessment)
{
    QStringList lines{assessment.title(), {}};
    for (const Reason& reason : assessment.reasons.mid(0, kMaxReasonsAsked))
        lines += "• " + inertLine(reason.sentence(tab.review().program()).local(), 200);
    if (const qsizetype more = assessment.reasons.size() - kMaxReasonsAsked; more > 0)
        lines += Tr::tr("and %1 more").arg(more);
    const bool overrides = assessment.accepting() == Assessment::Accepting::Overrides;
    lines << QString()
          << (overrides ? Tr::tr("Accept it anyway? The record will say that you overrode this.")
                        : Tr::tr("Accept it? The record will name these reasons."));
    return confirm(&tab, lines.join('\n'), overrides ? Tr::tr("Accept anyway") : Tr::tr("Accept"));
}

/// `seen` is how many of the reasons were on the card when the user chose.
void askAndAccept(ReviewTab& tab, qsizetype seen)
{
    const Assessment assessment = tab.session().assessment();
    const Program program = tab.review().program();
    if ((assessment.colour() == Colour::Red || assessment.reasons.size() > seen) &&
        !confirmReasons(tab, assessment))
        return;
    // While the question stood, the file may have been reloaded.
    if (tab.review().program() == program)
        succeeded(&tab, tab.session().decide(Decision::Choice::Accept));
    else
        showError(&tab, {Tr::tr("Nothing was decided: the program has changed.")});
}

} // namespace

void acceptProgram(ReviewTab& tab)
{
    if (tab.session().assessment().accepting() != Assessment::Accepting::AfterDueRuns)
        return askAndAccept(tab, kReasonsOnTheCard);
    tab.runDue();
    const auto goOn = [&tab, program = tab.review().program(), policy = tab.review().policy,
                       decision = tab.review().round().decision] {
        const Review& review = tab.review();
        // Whatever the user has done meanwhile counts for more.
        if (review.program() == program && review.policy == policy && review.round().decision == decision &&
            mayDecide(review, tab.session().assessment(), Decision::Choice::Accept))
            askAndAccept(tab, 0);
    };
    if (tab.session().scheduler().isBusy())
        QObject::connect(&tab.session().scheduler(), &Scheduler::idle, &tab, goOn,
                         static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace arifos

#include "ui/review/offer.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/review/naming.h"
#include "engine/review/typed_case.h"

namespace arifos {
namespace {

Offer feedbackOffer()
{
    return {Tr::tr("Copy feedback for the model"), "copyFeedback"};
}

Offer offerToReach(const Review& review, const Assessment& assessment)
{
    if (assessment.compared)
        return feedbackOffer();
    const auto exploration = review.currentExploration();
    if (const QList<Case> found =
            exploration ? exploration->casesBeyond(assessment.traces.coverage) : QList<Case>();
        !found.isEmpty())
        return {.title = Tr::tr("Add calls that reach more"), .cases = found};
    return {Tr::tr("Add a case"), "addCase"};
}

Offer offerToExpect(const Review& review)
{
    for (qsizetype index = 0; index < review.cases().size(); ++index) {
        if (const SharedRecord record = review.currentResult(index);
            review.stateOfCase(index) == CaseState::Unchecked && expectingResult(*record))
            return {.title = Tr::tr("Expect %1 of %2")
                                 .arg(excerptOf(resultOf(*record), 12),
                                      inertLine(labelOf(review.cases()[index]).local(), 20)),
                    .caseToKeep = index};
    }
    return {Tr::tr("Show the cases"), "goCases"};
}

} // namespace

Offer offerFor(const Reason& reason, const Review& review, const Assessment& assessment)
{
    if (reason.colour() == Colour::Red && reason.record && reason.kind != Reason::Kind::TestFailed) {
        if (const auto remedy = remedyFor(*reason.record, review.policy))
            return {.title = remedy->title, .remedy = remedy};
    }
    using enum Reason::Step;
    switch (reason.step()) {
    case Paste:
        return {Tr::tr("Paste a model's answer"), "pasteAnswer"};
    case Run:
        return {Tr::tr("Run"), "run"};
    case SaveAsUtf8:
        return review.program() != review.program().inUtf8()
                   ? Offer{Tr::tr("Convert to UTF-8"), "convertToUtf8"}
                   : feedbackOffer();
    case AddCase:
        return offerToReach(review, assessment);
    case Expect:
        return offerToExpect(review);
    case KeepCall:
        return {.title = Tr::tr("If that is right, keep it as a case"),
                .cases = {reason.proof.value_or(Case())}};
    case JudgeTest:
        return assessment.compared ? feedbackOffer()
                                   : Offer{Tr::tr("Let the earlier tests go…"), "letTestsGo"};
    case Vouch:
        return {Tr::tr("Check the made-up replies"), "goWorld"};
    case Mend:
    case Assert:
    case JudgeCall:
    case Handle:
    case AskForAll:
    case Steady:
        return feedbackOffer();
    case Read:
    case None:
        break;
    }
    return {};
}

} // namespace arifos

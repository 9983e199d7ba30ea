#include "ui/common/tour.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/change/changes.h"
#include "engine/policy/policy_library.h"

namespace arifos {
namespace {

QByteArray tourFile(const QString& name)
{
    return resourceBytes("examples/tour/" + name);
}

Program changeOfTheTour()
{
    const Tree before{{"prices.py", {tourFile("prices.py")}},
                      {"test_prices.py", {tourFile("test_prices.py")}}};
    const Tree after = applyReply(decodeUtf8(tourFile("change.md")), before).value().first;
    return Program::ofChange(Project::between(before, after, {}, {}), python());
}

} // namespace

QString titleOf(TourStop stop)
{
    return QStringList{Tr::tr("Weak tests"), Tr::tr("An ignored failure"), Tr::tr("An agent's change")}.at(
        static_cast<int>(stop));
}

Review reviewOf(TourStop stop)
{
    Review review;
    review.beginRound(
        stop == TourStop::Change
            ? changeOfTheTour()
            : Program(tourFile(stop == TourStop::WeakTests ? "weak_tests.py" : "ignored_failure.py")),
        titleOf(stop), {});
    if (stop != TourStop::WeakTests)
        review.policy = policyNamed(stop == TourStop::Change ? kProjectPolicy : "automation").value();
    return review;
}

} // namespace arifos

#include "app/cli/card.h"

#include "engine/base/tr.h"
#include "engine/policy/policy_keys.h"
#include "engine/report/change_text.h"
#include "engine/tuning/remedy.h"

namespace arifos::cli {
namespace {

constexpr qsizetype kMaxReasonsShown = 8;

QString remedyOf(const Reason& reason, const Policy& policy)
{
    const auto remedy = reason.record ? remedyFor(*reason.record, policy) : std::nullopt;
    if (!remedy)
        return {};
    if (remedy->step == Remedy::Step::Install)
        return remedy->title;
    if (remedy->step != Remedy::Step::ChangePolicy)
        return Tr::tr("Give it its arguments and files in a case: --cases FILE, with --policy data or "
                      "another that has \"files\".");
    return Tr::tr("Have the program changed, or loosen the policy: %1")
        .arg(remedy->options.isEmpty() ? remedy->title : remedy->options);
}

QString adviceOn(const Reason& reason, const Policy& policy)
{
    if (const QString remedy = reason.colour() == Colour::Red && reason.kind != Reason::Kind::TestFailed
                                   ? remedyOf(reason, policy)
                                   : QString();
        !remedy.isEmpty())
        return remedy;
    if (reason.kind == Reason::Kind::RunFailed && reason.record->error.text.startsWith("EOFError"))
        return Tr::tr("Give it its input: on stdin, or in a case.");
    switch (reason.step()) {
    case Reason::Step::Run:
        return Tr::tr("Give it more time: --budget T.");
    case Reason::Step::Vouch:
        return Tr::tr("Save the world with rehearse --save-world, correct it, take out its made_up marks, "
                      "and give it to a case.");
    case Reason::Step::Mend:
    case Reason::Step::Handle:
        return Tr::tr("Have the program mended.");
    case Reason::Step::SaveAsUtf8:
        return Tr::tr("Save it as UTF-8, without a coding line.");
    case Reason::Step::AddCase:
        return Tr::tr("Add a test, or a case that gets there: --cases FILE.");
    case Reason::Step::Expect:
        return Tr::tr("Give the case an expected_value, expected_stdout or expected_error, or an assertion.");
    case Reason::Step::Assert:
        return Tr::tr("Have a test assert what comes of it.");
    case Reason::Step::KeepCall:
        return Tr::tr("If what it gives is right, add that as a test, or as a case: --json has it.");
    case Reason::Step::JudgeCall:
        return Tr::tr("Have it mended, unless no caller would pass that.");
    case Reason::Step::AskForAll:
        return Tr::tr("Ask for the whole program in one block, or join the blocks: --block all.");
    case Reason::Step::Steady:
        return Tr::tr("Make it repeatable: let no result hang on the clock or on true randomness.");
    case Reason::Step::Read:
        return Tr::tr("Read it yourself: no run can judge that.");
    case Reason::Step::Paste:
    case Reason::Step::JudgeTest:
    case Reason::Step::None:
        break;
    }
    return {};
}

QString factsOf(const Review& review, const Assessment& assessment)
{
    QStringList facts;
    if (assessment.jail == Assessment::Jail::AsDeclared)
        facts += assessment.looserPolicy ? Tr::tr("Jail: %1").arg(describeLeaning(*assessment.looserPolicy))
                                         : Tr::tr("Jail: as the policy declares");
    if (assessment.cases.total() > 0)
        facts += Tr::tr("Cases: %1").arg(describe(assessment.cases));
    if (assessment.tests.total() > 0)
        facts += Tr::tr("Tests: %1").arg(describe(assessment.tests));
    if (const Coverage& coverage = assessment.traces.coverage; coverage.isKnown)
        facts += Tr::tr("%1, as reported from inside").arg(describe(coverage).local());
    if (const auto rehearsal = review.currentRehearsal(); rehearsal && !rehearsal->scenes.isEmpty())
        facts += Tr::tr("Would: %1").arg(rehearsal->summary().local());
    if (const auto mutation = review.currentMutation(); mutation && mutation->mutants > 0)
        facts += Tr::tr("Mutants: %1").arg(mutation->summary().local());
    if (const auto exploration = review.currentExploration(); exploration && exploration->calls > 0)
        facts += Tr::tr("Explore: %1").arg(describeSearch(*exploration).local());
    return facts.join(". ");
}

} // namespace

void printCard(const Review& review, const Assessment& assessment, const ProgramFile& program, Outlet& outlet)
{
    const QList<Reason> shown = assessment.reasons.mid(0, kMaxReasonsShown);
    outlet.line(nameOf(assessment.colour()) + ": " +
                (shown.isEmpty() ? assessment.sentence(review.program()).local() : assessment.title()));
    for (qsizetype at = 0; at < shown.size(); ++at) {
        const Reason& reason = shown[at];
        outlet.line("  " + program.format(reason.place) + ": " + reason.code() + ": " +
                    inertLine(reason.message.local(), 400));
        if (reason.step() == Reason::Step::Run && shown.first().code() == "blocked")
            continue;
        // Once for reasons that share it.
        if (const QString advice = adviceOn(reason, review.policy);
            !advice.isEmpty() && (at + 1 == shown.size() || adviceOn(shown[at + 1], review.policy) != advice))
            outlet.line("    → " + advice);
    }
    if (const qsizetype more = assessment.reasons.size() - shown.size(); more > 0)
        outlet.line("  " + Tr::tr("and %1 more, which --json lists").arg(more));
    for (const auto& [heading, text] : changeLines(review, assessment))
        outlet.line(heading + ": " + text);
    if (const QString facts = factsOf(review, assessment); !facts.isEmpty())
        outlet.line(facts + '.');
}

} // namespace arifos::cli

#include "engine/review/reason.h"

namespace arifos {
namespace {

struct Traits {
    const char* code;
    Reason::Step step;
};

Traits traitsOf(Reason::Kind kind)
{
    using enum Reason::Kind;
    using Step = Reason::Step;
    switch (kind) {
    case Blocked:
        return {"blocked", Step::Mend};
    case JailFailed:
        return {"run-failed", Step::None};
    case RunFailed:
    case DeniedWhenWatched:
        return {"run-failed", Step::Mend};
    case TestFailed:
        return {"test-failed", Step::Mend};
    case CaseFailed:
        return {"case-failed", Step::Mend};
    case Misread:
        return {"misread", Step::SaveAsUtf8};
    case TestWeakened:
        return {"test-weakened", Step::JudgeTest};
    case SetUpChanged:
        return {"set-up-changed", Step::Read};
    case CiChanged:
        return {"ci-changed", Step::Read};
    case NewDependency:
        return {"new-dependency", Step::Read};
    case BanInTest:
        return {"banned-in-test", Step::Read};
    case NotExercised:
        return {"not-known", Step::Read};
    case FixesNothing:
        return {"fixes-nothing", Step::Assert};
    case AssertionCaught:
        return {"assertion-caught", Step::Mend};
    case TypeError:
        return {"type-error", Step::Handle};
    case EffectNotReached:
        return {"effect-not-reached", Step::AddCase};
    case NotCovered:
        return {"not-covered", Step::AddCase};
    case CallFails:
        return {"call-fails", Step::JudgeCall};
    case CodeLeftOut:
        return {"code-left-out", Step::AskForAll};
    case Unsteady:
        return {"unsteady", Step::Steady};
    case Empty:
        return {"nothing-checked", Step::Paste};
    case TestUnchecked:
        return {"nothing-checked", Step::Assert};
    case CaseUnchecked:
        return {"nothing-checked", Step::Expect};
    case NothingShown:
        return {"nothing-checked", Step::AddCase};
    case DeniedInRehearsal:
    case FailsInRehearsal:
        return {"call-fails", Step::Handle};
    case IgnoredFailure:
        return {"ignored-failure", Step::Handle};
    case SecretSent:
        return {"secret-sent", Step::Handle};
    case ShellText:
        return {"shell-text", Step::Handle};
    case RetryForever:
        return {"retry-forever", Step::Handle};
    case NoTimeout:
        return {"no-timeout", Step::Handle};
    case MadeUp:
        return {"made-up", Step::Vouch};
    case WeakTests:
        return {"weak-tests", Step::KeepCall};
    case TestSkipped:
    case TestCannotRun:
    case TypesUnknown:
    case MutantsLeft:
    case NoStandIn:
    case Untraceable:
        return {"not-known", Step::None};
    case NotRun:
    case Stale:
    case Stopped:
    case CasesNotRun:
    case TestsNotRun:
    case ProgramNotRun:
    case NotTracedYet:
    case TypesNotChecked:
    case NotRehearsed:
    case NotMutated:
    case NotExplored:
        break;
    }
    return {"not-known", Step::Run};
}

} // namespace

QString Reason::code() const
{
    return traitsOf(kind).code;
}

Colour Reason::colour() const
{
    return kind <= Kind::Misread ? Colour::Red : Colour::Amber;
}

Reason::Step Reason::step() const
{
    return kind == Kind::WeakTests && !proof ? Step::Assert : traitsOf(kind).step;
}

bool Reason::isFailure() const
{
    using enum Kind;
    return colour() == Colour::Red || QList{NotRun, Stale, Stopped, CasesNotRun, TestSkipped}.contains(kind);
}

Phrase Reason::sentence(const Program& program) const
{
    const Phrase where = program.describe(place);
    return place.line == 0 || message.english().contains(where.english()) ? message : where + ": " + message;
}

QJsonObject Reason::toJson() const
{
    QJsonObject object{{"code", code()}, {"colour", nameOf(colour())}, {"message", message.english()}};
    if (proof)
        object.insert("case", proof->toJson());
    return placed(place, object);
}

} // namespace arifos

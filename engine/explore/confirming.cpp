#include "engine/explore/confirming.h"

#include "engine/base/text.h"

#include <QRegularExpression>

#include <future>

namespace arifos::explore {
namespace {

/// A set of two strings has two orders. It has the same one in this many jails once in 32 times, so two
/// copies of one program pass for steady and different once in 2,000 times.
constexpr int kJailsToBeSteady = 6;

QString typeOf(const Result& result)
{
    return result.text.section(':', 0, 0).section(" (", 0, 0);
}

bool isOnPurpose(const Result& result, const Program& program)
{
    static const QRegularExpression raises(
        R"((?:^|[:;{)])\s*(?:raise|throw|assert|(?:sys\.|process\.)?exit)\b)");
    const QString line = program.lineAt(result.place);
    static const QRegularExpression slips("^(?:Name|Reference|UnboundLocal)Error");
    return result.kind == Result::Kind::Exception && !result.text.contains(slips) &&
           (result.place.line > 0 ? line.contains(raises) : result.text.startsWith("Exited"));
}

/// The first result, and the first later one that is another.
std::pair<Result, std::optional<Result>> observe(const Subject& subject, const Attempt& attempt)
{
    QList<Result> results = subject.alone(attempt, 2);
    for (int jails = 1; jails < kJailsToBeSteady && results.first().kind != Result::Kind::Hang; ++jails) {
        const auto isOther = [&](const Result& each) {
            return differ(results.first(), each) && each.kind != Result::Kind::Hang;
        };
        if (const auto other = std::find_if(results.cbegin(), results.cend(), isOther);
            other != results.cend())
            return {results.first(), *other};
        results += subject.alone(attempt, 1);
    }
    const bool lastDiffers = differ(results.first(), results.constLast());
    return {results.first(), lastDiffers ? std::optional(results.constLast()) : std::nullopt};
}

} // namespace

QString causeOf(const Result& result)
{
    static const QRegularExpression ofRecursion("^RecursionError|Maximum call stack");
    if (result.kind == Result::Kind::NotMade || result.kind == Result::Kind::Value)
        return {};
    if (result.kind == Result::Kind::Denied)
        return "denied " + result.text.section(' ', 0, 2);
    // Where these strike is chance.
    if (result.kind != Result::Kind::Exception || result.text.contains(ofRecursion))
        return result.kind == Result::Kind::Exception ? "recursion" : "resources";
    return typeOf(result) + ' ' + result.place.file + ':' + QString::number(result.place.line);
}

bool differ(const Result& one, const Result& other)
{
    const auto isSpent = [](const Result& result) {
        return result.kind == Result::Kind::Hang || result.kind == Result::Kind::Limit;
    };
    if (one.kind == Result::Kind::NotMade || other.kind == Result::Kind::NotMade ||
        (isSpent(one) && isSpent(other)))
        return false;
    return one.kind != other.kind ||
           (one.kind == Result::Kind::Exception ? typeOf(one) != typeOf(other) : one.text != other.text);
}

std::optional<Discovery> confirmFailure(const Subject& subject, const Attempt& attempt, bool isLikeExamples)
{
    static const QMap<Result::Kind, Discovery::Kind> kinds{
        {Result::Kind::Exception, Discovery::Kind::Exception},
        {Result::Kind::Hang, Discovery::Kind::Hang},
        {Result::Kind::Limit, Discovery::Kind::Limit},
        {Result::Kind::Denied, Discovery::Kind::Denied}};
    const Result result = subject.alone(attempt, 1).first();
    if (!kinds.contains(result.kind))
        return std::nullopt;
    return Discovery{kinds[result.kind], subject.caseOf(attempt),
                     result.text,        {},
                     result.place,       isOnPurpose(result, subject.request().program),
                     isLikeExamples};
}

std::optional<Discovery> confirmUnsteady(const Subject& subject, const Attempt& attempt)
{
    const auto [first, other] = observe(subject, attempt);
    return other ? std::optional(
                       Discovery{Discovery::Kind::Unstable, subject.caseOf(attempt), first.text, other->text})
                 : std::nullopt;
}

std::optional<Discovery> confirmDifference(const Subject& subject, const Attempt& attempt,
                                           const Subject& other, const Attempt& otherAttempt)
{
    auto ofOther = std::async(std::launch::async, [&] { return observe(other, otherAttempt); });
    const auto [own, ownAgain] = observe(subject, attempt);
    const auto [theirs, theirsAgain] = ofOther.get();
    const Case trial = subject.caseOf(attempt);
    if (ownAgain)
        return Discovery{Discovery::Kind::Unstable, trial, own.text, ownAgain->text};
    if (theirsAgain)
        return Discovery{Discovery::Kind::Unstable, trial, "(in the other program) " + theirs.text,
                         theirsAgain->text};
    return differ(own, theirs)
               ? std::optional(Discovery{Discovery::Kind::Differs, trial, own.text, theirs.text})
               : std::nullopt;
}

} // namespace arifos::explore

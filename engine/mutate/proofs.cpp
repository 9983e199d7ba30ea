#include "engine/mutate/proofs.h"

#include "engine/base/text.h"
#include "engine/explore/likeness.h"
#include "engine/explore/mutator.h"
#include "engine/explore/targets.h"
#include "engine/intake/written_tests.h"
#include "engine/review/typed_case.h"

#include <QSet>

namespace arifos::mutate {
namespace {

using explore::Values;

constexpr qsizetype kCallsOfAFunction = 400;
constexpr qsizetype kMaxCalls = 2000;
constexpr qsizetype kLongestResult = 4096;
/// Without examples, so many of the likeliest arguments take their place.
constexpr qsizetype kGuesses = 2;

struct Candidate {
    QString call;
    bool isUnlikeExamples = false;
    qint64 weight = 0;
};

/// The same for the same program: those like its examples first, and of those the lightest.
QStringList callsToTry(const MutationRequest& request)
{
    const Program& program = request.request.program;
    explore::Targets targets = explore::targetsOf(program, std::nullopt, request.cases);
    targets.all.removeIf([](auto& each) { return each.callee.isEmpty(); });
    explore::Mutator mutator(0, targets.constants);
    QList<Candidate> candidates;
    for (const explore::Target& target : std::as_const(targets.all)) {
        const QList<Values> examples = target.examples + target.guesses.mid(0, kGuesses);
        const qsizetype wanted = std::min(kCallsOfAFunction, kMaxCalls / targets.all.size());
        QList<Values> made;
        QSet<QString> seen;
        for (qsizetype tries = 0; tries < 10 * wanted && made.size() < wanted && !examples.isEmpty();
             ++tries) {
            const QList<Values>& parents = made.isEmpty() || mutator.below(2) == 0 ? examples : made;
            const Values arguments = tries < examples.size()
                                         ? examples[tries]
                                         : mutator.mutated(parents[mutator.below(parents.size())], examples);
            const QString source = sourceOf(arguments, program.language());
            if (seen.contains(source) || isOutsize(arguments, examples))
                continue;
            seen += source;
            made += arguments;
            candidates +=
                {target.callee + '\t' + source, !isLike(arguments, {}, examples), weightOf(arguments)};
        }
    }
    std::stable_sort(candidates.begin(), candidates.end(), [](auto& a, auto& b) {
        return std::pair(a.isUnlikeExamples, a.weight) < std::pair(b.isUnlikeExamples, b.weight);
    });
    QStringList calls;
    for (const Candidate& each : std::as_const(candidates))
        calls += each.call;
    return calls;
}

/// With only what the program needs to start.
RunRequest bareRequest(const MutationRequest& request)
{
    RunRequest bare = request.request;
    bare.trial = {.input = bare.trial.input, .arguments = bare.trial.arguments, .files = bare.trial.files};
    bare.hasTestLibrary = wantsTestLibrary(bare.program);
    return bare;
}

/// `form` is the guest's word for what differed.
Case caseShowing(const QString& form, const QString& call, const Language& language)
{
    const QString callee = call.section('\t', 0, 0);
    const QString arguments = call.section('\t', 1);
    const QString plain = callee + '(' + arguments + ')';
    if (form == "printed")
        return {.appended = plain.toUtf8()};
    if (form == "object")
        return {.call = language.callForms[form].arg(callee.section('.', 0, -2), callee.section('.', -1),
                                                     arguments)};
    return {.appended = form == "awaited" ? "import asyncio" : "",
            .call =
                language.callForms.contains(form) ? language.callForms[form].arg(callee, arguments) : plain};
}

QString resultIn(const RunRecord& record)
{
    if (const auto value = record.got(); value && record.verdict == Verdict::Ok)
        return decodeUtf8(value->right(kLongestResult)).trimmed();
    return record.error.text.isEmpty() ? record.summary.english() : record.error.text;
}

} // namespace

QList<Case> findDifferingCalls(Jury& jury, const MutationRequest& request, const QList<qsizetype>& numbers)
{
    Jury::Hearing hearing{bareRequest(request), "proof",
                          numbers.isEmpty() ? QStringList() : callsToTry(request), request.judges};
    if (hearing.calls.isEmpty())
        return QList<Case>(numbers.size());
    // The program then ends as it does before a case's lines.
    hearing.request.trial.appended = "0\n";
    QList<Case> calls;
    for (const Answer& answer : jury.hear(hearing, numbers)) {
        const QString call = hearing.calls.value(answer.text.section(' ', 0, 0).toInt());
        calls += answer.kind == Answer::Kind::Exception
                     ? caseShowing(answer.text.section(' ', 1), call, request.request.program.language())
                     : Case();
    }
    return calls;
}

std::optional<Proof> observeCall(Jury& jury, const MutationRequest& request, const Case& call)
{
    RunRequest run = bareRequest(request);
    run.trial.call = call.call;
    run.trial.appended = call.appended;
    const auto record = jury.run(run);
    const auto trial = record ? expectingResult(*record) : std::nullopt;
    if (!record || !trial)
        return std::nullopt;
    run.trial = *trial;
    const auto again = jury.run(run);
    return again && again->passed() ? std::optional(Proof{*trial, resultIn(*record)}) : std::nullopt;
}

std::optional<Proof> confirmProof(Jury& jury, const MutationRequest& request, Proof proof,
                                  const Mutant& mutant)
{
    RunRequest run = bareRequest(request);
    run.program = mutant.appliedTo(run.program);
    run.trial = proof.trial;
    const auto record = jury.run(run);
    if (!record || !record->ran || record->passed())
        return std::nullopt;
    proof.other = resultIn(*record);
    return proof;
}

} // namespace arifos::mutate

#include "engine/review/deciding.h"

#include "engine/base/text.h"

#include <pwd.h>
#include <unistd.h>

namespace arifos {

bool mayDecide(const Review& review, const Assessment& assessment, Decision::Choice choice)
{
    if (choice == Decision::Choice::Accept)
        return assessment.accepting() >= Assessment::Accepting::Overrides;
    return !review.program().isBlank();
}

Expected<Decision> decide(const Review& review, Decision::Choice choice, const QString& reviewer,
                          const QDateTime& time)
{
    const Assessment assessment = assess(review);
    if (!mayDecide(review, assessment, choice))
        return failure(Phrase::tr("Nothing was decided: not all has run on the program as it now stands."));

    const Program& program = review.program();
    Decision decision{.choice = choice,
                      .language = &program.language(),
                      .programSha256 = program.sha256(),
                      .codeSha256 = sha256(program.text()),
                      .reviewer = reviewer,
                      .time = time,
                      .source = review.source,
                      .comment = review.round().comment,
                      .cases = assessment.cases,
                      .runs = {},
                      .overridden = choice == Decision::Choice::Accept &&
                                    assessment.accepting() == Assessment::Accepting::Overrides,
                      .tests = assessment.tests,
                      .colour = assessment.colour()};
    if (program.project() != nullptr)
        decision.base = program.project()->base;
    for (const Reason& reason : assessment.reasons)
        decision.reasons += reason.code();
    decision.reasons.removeDuplicates();
    const TraceSummary& traces = assessment.traces;
    if (traces.coverage.isKnown)
        decision.coverage = {std::ssize(traces.coverage.statements), std::ssize(traces.coverage.executed)};
    for (const Effect& effect : traces.effects)
        decision.effects +=
            {effect.kind, effect.place.line, effect.isReached(traces.coverage).value_or(false)};
    for (const SharedRecord& record : review.currentRecords())
        decision.runs += {record->id, record->verdict, record->passed()};
    return decision;
}

QString loginName()
{
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? decodeUtf8(found->pw_name) : "uid " + QString::number(getuid());
}

} // namespace arifos

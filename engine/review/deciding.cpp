#include "engine/review/deciding.h"

#include "engine/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <pwd.h>
#include <unistd.h>

namespace arifos {

namespace {

/// Neither the names of the cases nor their order counts.
QString hashOfInputs(const Review& review)
{
    QList<Case> trials = review.cases();
    if (const SharedRecord run = review.currentRun();
        run && review.runCounts() && !run->request.trial.input.isEmpty())
        trials += {.input = run->request.trial.input};
    QByteArrayList lines;
    for (Case& trial : trials) {
        trial.name.clear();
        lines += QJsonDocument(trial.toJson()).toJson(QJsonDocument::Compact);
    }
    std::sort(lines.begin(), lines.end());
    return sha256(lines.join('\n'));
}

} // namespace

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
    decision.policy = withoutValues(assessment.looserPolicy.value_or(review.policy));
    decision.inputsSha256 = hashOfInputs(review);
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

QList<Phrase> differencesBetween(const Decision& then, const Decision& now)
{
    QList<Phrase> found;
    const auto compare = [&](const Phrase& what, const QString& before, const QString& after) {
        const auto shown = [](const QString& text) {
            return text.isEmpty() ? Phrase::tr("nothing") : Phrase(inertLine(text));
        };
        if (before != after)
            found += Phrase::tr("%1: %2 then, %3 now").arg(what, shown(before), shown(after));
    };
    const auto counts = [](const Tally& tally) {
        return QString("%1/%2").arg(tally.passed).arg(tally.total());
    };
    const auto ran = [](const Decision& each) {
        return each.coverage ? QString("%1/%2").arg(each.coverage->executed).arg(each.coverage->statements)
                             : QString();
    };
    compare(Phrase::tr("The program"), then.programSha256, now.programSha256);
    compare(Phrase::tr("The base"), then.base.value_or(QString()), now.base.value_or(QString()));
    if (!then.inputsSha256.isEmpty() && then.inputsSha256 != now.inputsSha256)
        found += Phrase::tr("The cases or the input are not those that it was decided with");
    if (then.policy && now.policy && !runsLike(*then.policy, *now.policy))
        found += Phrase::tr("The policy is not the one that it was decided under");
    if (then.colour && now.colour) {
        compare(Phrase::tr("The colour"), nameOf(*then.colour), nameOf(*now.colour));
        compare(Phrase::tr("The reasons"), then.reasons.join(' '), now.reasons.join(' '));
    }
    compare(Phrase::tr("Cases that pass"), counts(then.cases), counts(now.cases));
    compare(Phrase::tr("Tests that pass"), counts(then.tests), counts(now.tests));
    compare(Phrase::tr("Statements that ran"), ran(then), ran(now));
    if (then.effects != now.effects)
        found += Phrase::tr("Its effects, or those that were reached, are others");
    return found;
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

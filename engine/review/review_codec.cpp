#include "engine/base/json.h"
#include "engine/policy/policy_file.h"
#include "engine/review/review.h"

#include <QJsonDocument>

namespace arifos {
namespace {

/// Null where it cannot be read. It is then due again.
template <class Search>
std::shared_ptr<const Search> searchIn(const QJsonValue& stored)
{
    const auto read = Search::fromJson(stored.toObject());
    return read && stored.isObject() ? std::make_shared<Search>(*read) : nullptr;
}

} // namespace

QJsonObject Review::toJson() const
{
    const auto idOf = [](const SharedRecord& record) {
        return record ? QJsonValue(record->id) : QJsonValue();
    };
    const auto roundJson = [&](const Round& each) {
        QJsonObject traces;
        for (auto trace = each.traces.begin(); trace != each.traces.end(); ++trace)
            traces.insert(trace.key(), idOf(*trace));
        return QJsonObject{
            {"program", each.program.toJson()},
            {"tests", idOf(each.tests)},
            {"earlier_tests", jsonArray(each.earlierTests, idOf)},
            {"mixed_tests", jsonArray(each.mixedTests, idOf)},
            {"types", idOf(each.types)},
            {"old_types", idOf(each.oldTypes)},
            {"comment", each.comment},
            {"traces", traces},
            {"exploration", each.exploration ? each.exploration->toJson(Form::Whole) : QJsonValue()},
            {"mutation", each.mutation ? each.mutation->toJson(Form::Whole) : QJsonValue()},
            {"rehearsal", each.rehearsal ? each.rehearsal->toJson(Form::Whole) : QJsonValue()},
            {"name", each.name},
            {"intake", each.notes().toJson()},
            {"run", idOf(each.run)},
            {"typed_run", each.typedRun},
            {"results", jsonArray(each.results, idOf)},
            {"decision", each.decision ? each.decision->toJson() : QJsonValue()}};
    };
    return {{"rounds", jsonArray(m_rounds, roundJson)},
            {"round", m_index},
            {"cases", jsonArray(m_cases, std::mem_fn(&Case::toJson))},
            {"source", source},
            {"id", id},
            {"policy", arifos::toJson(policy)},
            {"tests_let_go", QJsonArray::fromStringList(m_testsLetGo)},
            {"comment", round().comment}};
}

Expected<Review> Review::fromJson(const QJsonObject& object,
                                  const std::function<SharedRecord(const QString& id)>& find)
{
    Review review;
    review.source = object["source"].toString();
    review.id = object["id"].toString();
    review.m_testsLetGo = object["tests_let_go"].toVariant().toStringList();
    const auto policy = parsePolicy(QJsonDocument(object["policy"].toObject()).toJson());
    if (!policy)
        return failure(policy.error());
    review.policy = *policy;
    for (const Expected<Case>& trial : listFrom(object["cases"], Case::fromJson)) {
        if (!trial)
            return failure(trial.error());
        review.m_cases += *trial;
    }
    const auto recordOf = [&](const QJsonValue& id) { return id.isString() ? find(id.toString()) : nullptr; };
    review.m_rounds.clear();
    for (const QJsonValue stored : object["rounds"].toArray()) {
        const auto program = Program::fromJson(stored["program"].toObject());
        if (!program)
            return failure(program.error());
        Round round{.program = *program,
                    .name = stored["name"].toString(),
                    .intake = IntakeNotes::fromJson(stored["intake"].toObject()),
                    .takenText = program->text(),
                    .run = recordOf(stored["run"]),
                    .typedRun = stored["typed_run"].toBool(),
                    .tests = recordOf(stored["tests"])};
        round.types = recordOf(stored["types"]);
        round.oldTypes = recordOf(stored["old_types"]);
        round.exploration = searchIn<Exploration>(stored["exploration"]);
        round.mutation = searchIn<Mutation>(stored["mutation"]);
        round.rehearsal = searchIn<Rehearsal>(stored["rehearsal"]);
        for (const QString& id : stored["traces"].toObject().keys()) {
            if (const SharedRecord trace = recordOf(stored["traces"][id]))
                round.traces.insert(id, trace);
        }
        for (qsizetype index = 0; index < review.m_cases.size(); ++index)
            round.results += recordOf(stored["results"][index]);
        if (const auto decision = Decision::fromJson(stored["decision"].toObject());
            decision && decision->programSha256 == program->sha256())
            round.decision = *decision;
        round.comment = stored["comment"].toString(round.decision.value_or(Decision()).comment);
        for (const QJsonValue id : stored["earlier_tests"].toArray())
            round.earlierTests += recordOf(id);
        round.earlierTests.removeAll(nullptr);
        for (const QJsonValue id : stored["mixed_tests"].toArray())
            round.mixedTests += recordOf(id);
        round.mixedTests.removeAll(nullptr);
        review.m_rounds += round;
    }
    if (review.m_rounds.isEmpty())
        return failure(Phrase::tr("The record is damaged, or from a newer release."));
    review.goToRound(object["round"].toInteger());
    review.setComment(object["comment"].toString());
    return review;
}

} // namespace arifos

#include "engine/report/review_json.h"

#include "engine/base/json.h"
#include "engine/report/change_text.h"
#include "engine/review/test_rows.h"

namespace arifos {

QJsonObject reviewJson(const Review& review, const Assessment& assessment)
{
    const TraceSummary& traces = assessment.traces;
    const SharedRecord tests = review.currentTests() ? review.currentTests() : assessment.record;
    const SharedRecord telling = !assessment.reasons.isEmpty() && assessment.colour() == Colour::Red &&
                                         assessment.reasons.first().record
                                     ? assessment.reasons.first().record
                                     : assessment.record;
    QJsonObject object{{"assessment", assessment.toJson()},
                       {"passed", assessment.passed()},
                       {"tests", jsonArray(testRowsOf(review), std::mem_fn(&TestResult::toJson))},
                       {"coverage", traces.coverage.toSummaryJson()},
                       {"effects", effectsJson(traces.effects, traces.coverage)},
                       {"effects_unlisted", traces.effectsUnlisted},
                       {"findings", jsonArray(tests ? tests->findings : QList<Finding>(),
                                              [](auto& each) { return each.toJson(Form::Public); })},
                       {"verdict", nameOf(telling ? telling->verdict : Verdict::Stopped)},
                       {"summary", telling ? telling->summary.english() : QString()},
                       {"program_sha256", review.program().sha256()}};
    if (const auto exploration = review.currentExploration(); review.scope == Scope::Everything)
        object.insert("explored", exploration
                                      ? only(exploration->toJson(Form::Public), {"calls", "found", "summary"})
                                      : QJsonValue());
    if (const auto mutation = review.currentMutation(); review.scope == Scope::Everything)
        object.insert("mutated", mutation ? only(mutation->toJson(Form::Public),
                                                 {"mutants", "caught", "untried", "survived", "summary"})
                                          : QJsonValue());
    if (review.program().project() != nullptr)
        object.insert("change", changeJson(review, assessment));
    if (const auto rehearsal = review.currentRehearsal()) {
        const auto actJson = [&](const std::pair<Act, qsizetype>& each) {
            QJsonObject act = each.first.toJson();
            act.insert("when", rehearsal->scenes[each.second].when.english());
            return act;
        };
        object.insert("rehearsed",
                      QJsonObject{{"runs", rehearsal->scenes.size()},
                                  {"transcript", jsonArray(rehearsal->acts(), actJson)},
                                  {"secrets", rehearsal->toJson(Form::Public).value("secrets")}});
    }
    return object;
}

} // namespace arifos

#include "engine/review/tracing.h"

#include "engine/base/json.h"
#include "engine/model/record_codec.h"
#include "engine/review/difference.h"

namespace arifos {
namespace {

constexpr int kSlowdown = 10;
constexpr int kSlowdownOfTests = 3;
constexpr Bytes kMemoryToWatch = mebibytes(64);

/// What it takes to put probes into a text, beyond what every watched run gets.
struct Preparation {
    Milliseconds time;
    Bytes memory;
};

/// In steps, so that a program of the usual size has the policy of the jail that waits.
Preparation preparationOf(const Program& program)
{
    constexpr qint64 kBytesAStep = 32768;
    constexpr qint64 kMaxSteps = 64;
    qint64 size = 0;
    for (const QString& path : program.sources())
        size += program.textOf(path).size();
    const qint64 steps = std::min(size / kBytesAStep, kMaxSteps);
    return {std::chrono::seconds(steps), mebibytes(32 * steps)};
}

/// Of a project, only the changed lines are watched.
int slowdownOfTests(const Program& program)
{
    return program.project() != nullptr ? 1 : kSlowdownOfTests;
}

Policy withRoom(Policy policy, Milliseconds timeout, const Program& program)
{
    const Preparation own = preparationOf(program);
    policy.timeout = std::min(timeout + own.time, kMaxTimeout);
    policy.memory =
        std::min(Bytes{policy.memory.count + kMemoryToWatch.count + own.memory.count}, kLargestSize);
    return policy;
}

QList<Effect::Kind> kindsBehind(Denial::Kind kind)
{
    using enum Effect::Kind;
    static const QMap<Denial::Kind, QList<Effect::Kind>> kinds{{Denial::Kind::Network, {Network}},
                                                               {Denial::Kind::Process, {Process}},
                                                               {Denial::Kind::Thread, {Thread}},
                                                               {Denial::Kind::Write, {Write, Delete}},
                                                               {Denial::Kind::Ban, {Ban}}};
    return kinds[kind];
}

} // namespace

bool canBeTraced(const RunRecord& judged)
{
    return judged.ran && !judged.inputWasCut && isAboutTheProgram(judged.verdict);
}

std::optional<RunRequest> tracedRequest(const RunRecord& judged)
{
    if (!canBeTraced(judged))
        return std::nullopt;
    RunRequest request = judged.request;
    const Milliseconds limit = request.policy.timeout;
    // What ran out of time would only do so again, later. Time spent waiting does not grow when watched.
    const auto needed =
        std::chrono::ceil<Milliseconds>(judged.wall + kSlowdown * judged.cpu) + std::chrono::seconds(1);
    request.policy =
        withRoom(request.policy, judged.verdict == Verdict::Timeout ? limit : std::max(limit, needed),
                 request.program);
    if (judged.verdict == Verdict::MemoryLimit)
        request.policy.memory = judged.policy().memory;
    request.task = Task::Trace;
    request.seed = judged.seed;
    return request;
}

Policy withRoomForTrace(const Policy& policy, const Program& program)
{
    return withRoom(policy, policy.timeout, program);
}

Policy withRoomForTests(Policy policy, const Program& program)
{
    const Milliseconds timeout = slowdownOfTests(program) * policy.timeout;
    return withRoom(std::move(policy), timeout, program);
}

Policy policyFor(const RunRequest& request, const Policy& policy)
{
    return request.task == Task::Test    ? withRoomForTests(policy, request.program)
           : request.task == Task::Trace ? withRoomForTrace(policy, request.program)
                                         : policy;
}

Policy policyBehind(const RunRequest& request)
{
    const Preparation own = preparationOf(request.program);
    Policy policy = request.policy;
    policy.timeout =
        (policy.timeout - own.time) / (request.task == Task::Test ? slowdownOfTests(request.program) : 1);
    policy.memory.count -= kMemoryToWatch.count + own.memory.count;
    return policy.memory.count > 0 && policy.timeout.count() > 0 &&
                   policyFor(request, policy) == request.policy
               ? policy
               : request.policy;
}

bool isDeniedOnlyWhenWatched(const RunRecord& judged, const RunRecord& traced)
{
    return traced.verdict == Verdict::Violation && judged.verdict != Verdict::Violation;
}

std::optional<Action> actionBehind(const Denial& denial, const Trace& trace)
{
    QList<Action> actions = trace.actions;
    actions.removeIf([&](const Action& action) { return !kindsBehind(denial.kind).contains(action.kind); });
    // Of these kinds, many an action is allowed, so only one with the same name will do.
    if (denial.kind == Denial::Kind::Write || denial.kind == Denial::Kind::Ban) {
        actions.removeIf([detail = denial.detail.english()](const Action& action) {
            const QString name = action.target.section('/', -1, -1, QString::SectionSkipEmpty);
            return !detail.contains(action.target) && !detail.endsWith('/' + name);
        });
    }
    return actions.isEmpty() ? std::nullopt : std::optional(actions.constFirst());
}

QJsonObject tracedJson(const RunRecord& judged, const RunRecord& traced)
{
    QJsonObject object = toJson(judged);
    const Trace& trace = traced.trace;
    QJsonArray denials = object["denials"].toArray();
    for (qsizetype at = 0; at < denials.size(); ++at) {
        if (const auto action = actionBehind(judged.activity.denials[at], trace)) {
            QJsonObject denial = placed(action->place, denials[at].toObject());
            denial.insert("target", action->target);
            denials[at] = denial;
        }
    }
    const auto difference = differenceOf(judged, traced);
    QJsonObject told = trace.toPublicJson();
    addAll(told, {{"same", !difference},
                  {"difference", difference ? difference->sentence.english() : ""},
                  {"unsteady", difference && !difference->isHarmless},
                  {"verdict", nameOf(traced.verdict)}});
    addAll(object, {{"denials", denials},
                    {"effects", effectsJson(trace.effects, trace.coverage)},
                    {"effects_unlisted", trace.effectsUnlisted},
                    {"coverage", trace.coverage.toSummaryJson()},
                    {"trace", traced.request.task == Task::Trace ? QJsonValue(told) : QJsonValue()}});
    return object;
}

} // namespace arifos

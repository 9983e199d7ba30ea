#include "engine/review/tracing.h"

#include "engine/base/json.h"
#include "engine/model/record_codec.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr int kSlowdown = 10;
constexpr int kSlowdownOfTests = 3;
constexpr Bytes kMemoryToWatch = mebibytes(64);

Policy withRoom(Policy policy, Milliseconds timeout)
{
    policy.timeout = std::min(timeout, kMaxTimeout);
    policy.memory = std::min(Bytes{policy.memory.count + kMemoryToWatch.count}, kLargestSize);
    return policy;
}

/// Diagnostics often hold times, addresses and columns.
QByteArray withoutNumbers(QByteArray text)
{
    text.removeIf([](char byte) { return byte >= '0' && byte <= '9'; });
    return text;
}

/// Node's test runner prints how long each test took.
QByteArray withoutDurations(const QByteArray& out)
{
    static const QRegularExpression duration(R"(duration_ms:? [\d.]+|\([\d.]+ms\))");
    return out.contains("duration_ms") ? QString::fromLatin1(out).remove(duration).toLatin1() : out;
}

QStringList changedPaths(const RunRecord& record)
{
    QStringList paths;
    for (const Change& change : record.changes)
        paths += change.path;
    return paths;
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
        withRoom(request.policy, judged.verdict == Verdict::Timeout ? limit : std::max(limit, needed));
    if (judged.verdict == Verdict::MemoryLimit)
        request.policy.memory = judged.policy().memory;
    request.task = Task::Trace;
    return request;
}

Policy withRoomForTrace(const Policy& policy)
{
    return withRoom(policy, policy.timeout);
}

Policy withRoomForTests(Policy policy)
{
    const Milliseconds timeout = kSlowdownOfTests * policy.timeout;
    return withRoom(std::move(policy), timeout);
}

Policy policyFor(Task task, const Policy& policy)
{
    return task == Task::Test    ? withRoomForTests(policy)
           : task == Task::Trace ? withRoomForTrace(policy)
                                 : policy;
}

Policy policyBehind(const RunRequest& request)
{
    Policy policy = request.policy;
    policy.timeout /= request.task == Task::Test ? kSlowdownOfTests : 1;
    policy.memory.count -= kMemoryToWatch.count;
    return policy.memory.count > 0 && policyFor(request.task, policy) == request.policy ? policy
                                                                                        : request.policy;
}

Phrase differenceOf(const RunRecord& judged, const RunRecord& traced)
{
    if (judged.verdict != traced.verdict || judged.exitCode != traced.exitCode ||
        judged.errorPlace != traced.errorPlace || judged.failedAssertions != traced.failedAssertions)
        return Phrase::tr("The second run ended in another way (%1)").arg(verdictWithSummary(traced));
    // Where a limit cuts a run off is chance.
    const auto differ = [&](const QByteArray& one, const QByteArray& other) {
        return isLimit(judged.verdict) ? !one.startsWith(other) && !other.startsWith(one) : one != other;
    };
    if (differ(withoutDurations(judged.out), withoutDurations(traced.out)) ||
        (!isLimit(judged.verdict) && withoutNumbers(judged.err) != withoutNumbers(traced.err)))
        return Phrase::tr("The second run printed something else");
    if (!isLimit(judged.verdict) && changedPaths(judged) != changedPaths(traced))
        return Phrase::tr("The second run changed other files");
    return {};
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
    const Phrase difference = differenceOf(judged, traced);
    QJsonObject told = trace.toPublicJson();
    addAll(told, {{"same", difference.isEmpty()},
                  {"difference", difference.english()},
                  {"verdict", nameOf(traced.verdict)}});
    addAll(object, {{"denials", denials},
                    {"effects", effectsJson(trace.effects, trace.coverage)},
                    {"coverage", trace.coverage.toSummaryJson()},
                    {"trace", traced.request.task == Task::Trace ? QJsonValue(told) : QJsonValue()}});
    return object;
}

} // namespace arifos

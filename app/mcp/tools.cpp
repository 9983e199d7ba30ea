#include "app/mcp/tools.h"

#include "app/mcp/results.h"
#include "app/mcp/schema.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/inbox/inbox.h"
#include "engine/intake/intake.h"
#include "engine/model/case_file.h"
#include "engine/model/record_codec.h"
#include "engine/prompt/prompt.h"
#include "engine/report/feedback.h"
#include "engine/report/review_json.h"
#include "engine/review/test_rows.h"
#include "engine/running/scheduler.h"

#include <QJsonDocument>

namespace arifos::mcp {
namespace {

constexpr const char* kOutOfTime =
    "Stopped at the server's budget for one call, so that the answer comes before the client gives up.";

QJsonObject definitionsFor(const JailPlan& plan)
{
    const Policy& policy = plan.policy;
    QMap<QString, QString> values{{"policy", policy.name},
                                  {"timeout", describe(policy.timeout)},
                                  {"memory", describe(policy.memory)},
                                  {"tmp_size", describe(policy.tmpSize)},
                                  {"threads", policy.threads ? "allowed" : "denied"},
                                  {"files", policy.files ? "allowed" : "refused"},
                                  {"stand_ins", policy.standIns ? "allowed" : "refused"}};
    for (const Language* language : runtimes()) {
        const auto packages = planJail(policy, *language).map([](const JailPlan& its) {
            return promptList(its.layout.packages.importNames);
        });
        values.insert(language->id + "_packages", packages.value_or("it cannot run under this policy"));
        values.insert(language->id + "_banned", promptList(language->bansOf(policy)));
    }
    for (QString& value : values)
        value = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(2).chopped(2);
    return QJsonDocument::fromJson(filledIn(decodeUtf8(resourceBytes("mcp.json")), values).toUtf8()).object();
}

/// The code is taken as it is, so that its hash is the one that the agent can work out.
Expected<Program> programIn(const QJsonValue& arguments)
{
    const QString code = arguments["code"].toString();
    const auto named = languageNamed(arguments["language"].toString());
    return filesIn(arguments.toObject(), "modules").and_then([&](const Files& modules) {
        return Program(code.toUtf8(), named ? **named : languageOfText(code)).withModules(modules);
    });
}

QJsonObject statusOf(const Submission& submission)
{
    const QString comment = submission.decision.value_or(Decision()).comment;
    const bool asksForMore = submission.decision && submission.status() != Decision::Choice::Accept;
    return toolResult({{"program_sha256", submission.program.sha256()},
                       {"status", nameOf(submission.status())},
                       {"comment", comment},
                       {"feedback", asksForMore ? withComment(submission.feedback, comment) : QString()}});
}

Expected<QJsonObject> reviewStatus(const Tools::Call& call)
{
    return findSubmission(call.arguments["program_sha256"].toString().toLower()).map([](const auto& found) {
        return found ? statusOf(*found)
                     : toolResult({{"status", "unknown"}, {"comment", ""}, {"feedback", ""}});
    });
}

} // namespace

Tools::Tools(JailPool& pool, const JailPlan& plan, Keep keep)
    : m_pool(pool), m_policy(plan.policy), m_keep(std::move(keep))
{
    for (const Language* language : runtimes())
        pool.keepReady(m_policy, *language, {}, runtimes().indexOf(language));
    const QJsonObject definitions = definitionsFor(plan);
    m_list = definitions["tools"].toArray();
    // A tool may have the schemas of another.
    for (QJsonValueRef each : m_list) {
        QJsonObject own = each.toObject();
        QJsonObject whole = definitionOf(own.take("like").toString());
        addAll(whole, own);
        // An argument may be that of another tool.
        QJsonObject schema = whole["inputSchema"].toObject();
        QJsonObject arguments = schema["properties"].toObject();
        for (const QString& name : arguments.keys()) {
            if (const QString tool = arguments.value(name)["like"].toString(); !tool.isEmpty())
                arguments.insert(name, definitionOf(tool).value("inputSchema")["properties"][name]);
        }
        schema.insert("properties", arguments);
        whole.insert("inputSchema", schema);
        each = whole;
    }
    m_prompt = definitions["prompt"].toObject();
    m_instructions = definitions["instructions"].toString();
}

QJsonObject Tools::definitionOf(const QString& tool) const
{
    for (const auto& each : m_list) {
        if (QJsonObject definition = each.toObject(); definition.value("name") == tool)
            return definition;
    }
    return {};
}

QJsonObject Tools::perform(const Call& call) const
{
    const auto actOn = [&](const Program& program) {
        if (call.tool == "run_code")
            return runCode(call, program);
        if (call.tool == "check_code")
            return checkCode(call, program);
        if (call.tool == "submit_for_review")
            return submitForReview(call, program);
        return reviewCode(call, program, call.tool == "test_code" ? Scope::Tests : Scope::Everything);
    };
    const auto act = [&] {
        return call.tool == "review_status" ? reviewStatus(call) : programIn(call.arguments).and_then(actOn);
    };
    const auto result =
        checkAgainst(definitionOf(call.tool).value("inputSchema").toObject(), call.arguments, call.tool)
            .and_then(act);
    return result ? *result : toolError(result.error().message.english());
}

Expected<QString> Tools::prompt(const QString& language) const
{
    return languageNamed(language.isEmpty() ? python().id : language)
        .and_then([this](const Language* named) { return planJail(m_policy, *named); })
        .map(systemPrompt);
}

Expected<RunRequest> Tools::requestOf(const Program& program, const QJsonValue& trial) const
{
    return Case::fromJson(trial.toObject()).and_then([&](const Case& read) {
        const RunRequest request{program, read, m_policy};
        return request.checkInputs().map([&] { return request; });
    });
}

Expected<QJsonObject> Tools::runCode(const Call& call, const Program& program) const
{
    return requestOf(program, call.arguments).map([&](const RunRequest& request) {
        const RunRecord record = m_pool.run(request, {.stop = call.stop});
        m_keep(record, call.source);
        QJsonObject fields = only(toJson(record), {"id", "verdict", "summary", "stdout", "stderr", "findings",
                                                   "denials", "changes", "program_sha256"});
        fields.insert("feedback", feedbackFor(Review::of(record)));
        // A call that was cancelled gets no reply, so this one ran out of time.
        if (record.verdict == Verdict::Stopped)
            addAll(fields, {{"summary", kOutOfTime}, {"feedback", kOutOfTime}});
        return toolResult(fields, contentsOf(record.changes));
    });
}

Expected<QJsonObject> Tools::checkCode(const Call& call, const Program& program) const
{
    const RunRecord record = m_pool.run({program, {}, m_policy, Task::Check}, {.stop = call.stop});
    return toolResult(
        only(toJson(record), {"verdict", "summary", "findings", "effects", "effects_unlisted"}));
}

Expected<QList<Case>> Tools::casesIn(const Call& call, const Program& program) const
{
    auto cases = casesInList(call.arguments["cases"]);
    for (const Case& trial : cases.value_or(QList<Case>())) {
        if (const auto fit = RunRequest{program, trial, m_policy}.checkInputs(); !fit)
            return failure(fit.error());
    }
    return cases;
}

Expected<QJsonObject> Tools::submitForReview(const Call& call, const Program& program) const
{
    if (program.isBlank())
        return failure(QString("\"code\" is empty."));
    return casesIn(call, program)
        .and_then([&](const QList<Case>& cases) {
            return submit({.program = program,
                           .source = call.source,
                           .note = call.arguments["note"].toString(),
                           .input = call.arguments["stdin"].toString().toUtf8(),
                           .cases = cases,
                           .policy = m_policy});
        })
        .map([&](const Submission& submission) {
            if (!submission.colour && !submission.decision)
                assessForInbox(call, submission);
            return statusOf(submission);
        });
}

void Tools::assessForInbox(const Call& call, Submission submission) const
{
    Review review(submission.program);
    review.policy = submission.policy;
    for (const Case& trial : std::as_const(submission.cases))
        review.addCase(trial);
    runAllDue(m_pool, review,
              {.stop = call.stop, .input = submission.input, .keep = [&](const RunRecord& record) {
                   m_keep(record, call.source);
               }});
    const Assessment assessment = assess(review);
    submission.colour = assessment.colour();
    submission.firstReason = assessment.sentence(submission.program);
    // It is submitted either way.
    static_cast<void>(noteAssessment(submission));
}

Expected<QJsonObject> Tools::reviewCode(const Call& call, const Program& program, Scope scope) const
{
    const auto cases = casesIn(call, program);
    if (!cases)
        return failure(cases.error());
    Review review(program);
    review.scope = scope;
    review.policy = m_policy;
    for (const Case& trial : *cases)
        review.addCase(trial);
    runAllDue(m_pool, review,
              {.stop = call.stop, .keep = [&](const RunRecord& record) { m_keep(record, call.source); }});
    QJsonObject fields = reviewJson(review, assess(review));
    // If the list has to be cut, what failed stays.
    QList<TestResult> rows = testRowsOf(review);
    std::stable_partition(rows.begin(), rows.end(), [](auto& row) { return !row.passed(); });
    addAll(fields,
           {{"tests", jsonArray(rows, std::mem_fn(&TestResult::toJson))}, {"feedback", feedbackFor(review)}});
    // What was cut short is no fault of the program's.
    if (call.stop) {
        const bool hasFailed = assess(review).colour() == Colour::Red;
        fields.insert("feedback", kOutOfTime + (hasFailed ? '\n' + feedbackFor(review) : QString()));
    }
    return toolResult(fields);
}

} // namespace arifos::mcp

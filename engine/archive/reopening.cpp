#include "engine/archive/reopening.h"

#include "engine/archive/filing.h"
#include "engine/archive/programs.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/model/record_codec.h"
#include "engine/review/tracing.h"
#include "engine/signing/decisions.h"
#include "engine/signing/variables.h"

namespace arifos {
namespace {

/// Only a case can hold more than input.
bool isOfACase(const RunRequest& request)
{
    return request.task != Task::Test && request.trial != Case{.input = request.trial.input};
}

tl::expected<Reopened, NoRequest> reopenRun(const Entry& run)
{
    return requestIn(run).map([&](const RunRequest& request) {
        Reopened opened;
        opened.review.beginRound(request.program, nameOfProgramIn(run), request.intake);
        opened.review.policy = withValuesBack(policyBehind(request));
        opened.review.source = run.source;
        if (isOfACase(request))
            opened.review.addCase(request.trial);
        else
            opened.input = request.trial.input;
        return opened;
    });
}

/// As far as an entry tells: it holds no second run. Null for one that cannot be read.
SharedRecord recordIn(const Entry& run)
{
    const auto request = requestIn(run);
    if (!request)
        return nullptr;
    QJsonObject object = toJson(run);
    addAll(object, {{"request", request->toJson()},
                    {"trace", QJsonObject{{"tests", object.value("tests")}, {"tests_ended", true}}},
                    {"failed_assertions", run.body["passed"].toBool(true) ? 0 : 1}});
    const auto record = recordFromJson(withValuesBack(object));
    return record ? std::make_shared<RunRecord>(*record) : nullptr;
}

/// For a decision with which no review was filed.
void addRunsBehind(const History& history, const Decision& decision, Review& review)
{
    QMap<qint64, SharedRecord> records;
    for (const Decision::Run& run : decision.runs) {
        const auto entry = history.find(run.id);
        if (const SharedRecord record = entry ? recordIn(*entry) : nullptr;
            record && record->request.program.runsLike(review.program()))
            records.insert(entry->seq, record);
    }
    const auto runs = std::count_if(records.cbegin(), records.cend(),
                                    [](auto& each) { return each->request.task == Task::Run; });
    bool lacksRun = runs > decision.cases.total() - decision.cases.notRun;
    for (const SharedRecord& record : std::as_const(records)) {
        if (record->request.task == Task::Test) {
            review.addTests(record);
            continue;
        }
        review.policy = record->policy();
        if (lacksRun && !record->request.trial.expectsSomething() && !record->request.caseStart()) {
            lacksRun = false;
            review.addRun(record);
        } else {
            if (!review.cases().contains(record->request.trial))
                review.addCase(record->request.trial);
            review.addCaseResult(record);
        }
    }
}

QString remarkOn(const Entry& entry, const Decision& decision)
{
    const auto signature = signatureOf(entry, ownKeys());
    return Tr::tr("As it was decided on %1: %2.")
               .arg(decision.time.toLocalTime().toString("yyyy-MM-dd HH:mm"), describe(decision)) +
           ' ' +
           (signature ? Tr::tr("Signed with the key %1.").arg(signature->signers.value(0))
                      : signature.error().message.local());
}

} // namespace

tl::expected<Reopened, NoRequest> reopen(const History& history, const Entry& entry)
{
    const auto decision = decisionIn(entry);
    std::optional<Review> review = decision ? reviewFiledWith(entry) : std::nullopt;
    if (!review) {
        const Entry run = runBehind(history, entry);
        const auto opened = run.kind == "run" ? reopenRun(run) : tl::unexpected(NoRequest::NotKept);
        if (!opened || !decision)
            return opened;
        review = opened->review;
        while (!review->cases().isEmpty())
            review->removeCase(0);
        addRunsBehind(history, *decision, *review);
    }
    review->source = decision->source;
    review->setComment(decision->comment);
    review->setDecision(*decision);
    const SharedRecord run = review->round().run;
    return Reopened{*review, run ? run->request.trial.input : QByteArray(), remarkOn(entry, *decision)};
}

} // namespace arifos

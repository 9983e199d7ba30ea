#include "engine/archive/filing.h"

#include "engine/base/json.h"
#include "engine/inbox/inbox.h"
#include "engine/model/record_codec.h"
#include "engine/report/collision.h"
#include "engine/report/feedback.h"
#include "engine/signing/decisions.h"
#include "engine/signing/variables.h"

#include <QJsonDocument>
#include <QtEndian>

namespace arifos {
namespace {

constexpr int kFiledVersion = 1;
/// A record that does not fit is left out, and counts as not run when the review is opened.
constexpr Bytes kMaxFiledRecords = mebibytes(64);
constexpr Bytes kLargestFiled = mebibytes(1024);

QByteArray packed(const Review& review)
{
    QJsonObject records;
    qint64 room = kMaxFiledRecords.count;
    for (const SharedRecord& record : review.allRecords()) {
        const QJsonObject object = toJson(*record, Form::Whole);
        if (const qsizetype size = QJsonDocument(object).toJson(QJsonDocument::Compact).size();
            size <= room) {
            room -= size;
            records.insert(record->id, object);
        }
    }
    const QJsonObject whole{{"version", kFiledVersion}, {"review", review.toJson()}, {"records", records}};
    return qCompress(QJsonDocument(withValuesPutAway(whole)).toJson(QJsonDocument::Compact));
}

void label(Entry& entry, const Review& review, const Filing& filing)
{
    // A run may end after the next round has begun.
    qsizetype round = review.roundIndex();
    while (round >= 0 && review.rounds()[round].program.sha256() != entry.body.value("program_sha256"))
        --round;
    if (!review.id.isEmpty())
        addAll(entry.body, {{"review", review.id}, {"round", (round < 0 ? review.roundIndex() : round) + 1}});
    if (filing.keepsContent && entry.content && !filing.name.isEmpty())
        entry.content->notes.insert("name", filing.name);
}

/// Without the comment, which the history holds and can forget.
QString feedbackForAgent(Review review, Decision::Choice choice)
{
    review.setComment({});
    const QString feedback = feedbackFor(review);
    return feedback.isEmpty() && choice == Decision::Choice::Reject
               ? "The reviewer rejected your program without running it.\n"
               : feedback;
}

} // namespace

Entry runEntry(const RunRecord& record, const Review& review, const Filing& filing)
{
    Entry entry = runEntry(record, review.source, filing.keepsContent, review.failedRounds());
    label(entry, review, filing);
    return entry;
}

Expected<void> fileRun(HistoryWriter& history, const Entry& entry, const Policy& policy)
{
    const auto written = history.append(entry);
    const auto kept = entry.content ? keepValuesOf(policy) : Expected<void>();
    const auto emitted = emitCollision(entry);
    if (!written)
        return failure(Phrase::tr("not recorded in the history. %1").arg(written.error().message));
    return kept ? emitted : kept;
}

Expected<QJsonObject> fileDecision(const Decision& decision, const Review& review, const Filing& filing)
{
    // First, so that no agent hears of the decision without it.
    const auto note =
        leaveFeedback(review.program(), [&] { return feedbackForAgent(review, decision.choice); });
    const QByteArray filed = filing.keepsContent ? packed(review.untilThisRound()) : QByteArray();
    return recordDecision(decision, review.evidence(), [&](Entry& entry) {
        if (filing.keepsContent) {
            QJsonObject notes = entry.content.value_or(Content()).notes;
            notes.insert("holds", jsonArray(review.allRecords(), [](auto& record) { return record->id; }));
            if (note && !note->isEmpty())
                notes.insert("note", *note);
            entry.content = {.notes = notes, .code = review.program().text(), .input = filed};
        }
        label(entry, review, filing);
    });
}

std::optional<Review> reviewFiledWith(const Entry& decision)
{
    const QByteArray filed = decision.content.value_or(Content()).input;
    // It begins with the size that it has unpacked.
    if (filed.size() < 4 || qFromBigEndian<quint32>(filed.constData()) > kLargestFiled.count)
        return std::nullopt;
    const QJsonObject whole = withValuesBack(QJsonDocument::fromJson(qUncompress(filed)).object());
    const auto review = Review::fromJson(whole["review"].toObject(), [&](const QString& id) {
        const auto record = recordFromJson(whole["records"][id].toObject());
        return record ? std::make_shared<RunRecord>(*record) : nullptr;
    });
    // No other code may be shown as the one that was decided on.
    if (whole["version"] != kFiledVersion || !review ||
        review->program().sha256() != decision.body["program_sha256"])
        return std::nullopt;
    return *review;
}

} // namespace arifos

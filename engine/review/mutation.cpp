#include "engine/review/mutation.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

namespace arifos {
namespace {

/// On each side of a change, so that it can be found in its line.
constexpr qsizetype kWordsAround = 2;

QJsonObject survivorJson(const Survivor& survivor)
{
    const auto ifProven = [&](const QJsonValue& value) { return survivor.proof ? value : QJsonValue(); };
    const Case proof = survivor.proof.value_or(Case());
    return placed(survivor.place,
                  {{"original", survivor.original},
                   {"replacement", survivor.replacement},
                   {"call", ifProven(survivor.call())},
                   {"got", ifProven(survivor.got)},
                   {"other", ifProven(survivor.other)},
                   {"case", ifProven(proof.toJson())},
                   {"function", survivor.function.isEmpty() ? QJsonValue() : survivor.function},
                   {"gap", survivor.isGap()}});
}

Survivor survivorFrom(const QJsonObject& object)
{
    const auto proof = Case::fromJson(object["case"].toObject());
    return {placeIn(object),
            object["original"].toString(),
            object["replacement"].toString(),
            proof && object["case"].isObject() ? std::optional(*proof) : std::nullopt,
            object["got"].toString(),
            object["other"].toString(),
            object["function"].toString(),
            object["gap"].toBool() && !object["case"].isObject() && !object["function"].isString()};
}

} // namespace

QString Survivor::call() const
{
    const Case trial = proof.value_or(Case());
    return trial.call.isEmpty() ? decodeUtf8(trial.appended) : trial.call;
}

Phrase Survivor::change() const
{
    QStringList before = original.simplified().split(' ');
    QStringList after = replacement.simplified().split(' ');
    const auto code = [](const QStringList& words) { return '`' + inertLine(words.join(' '), 60) + '`'; };
    if (replacement == "pass" || replacement == ";")
        return Phrase::tr("no %1").arg(code(before));
    const auto shared = [](auto a, auto aEnd, auto b, auto bEnd) {
        return std::max<qsizetype>(std::mismatch(a, aEnd, b, bEnd).first - a - kWordsAround, 0);
    };
    const qsizetype head = shared(before.cbegin(), before.cend(), after.cbegin(), after.cend());
    before.remove(0, head);
    after.remove(0, head);
    const qsizetype tail = shared(before.crbegin(), before.crend(), after.crbegin(), after.crend());
    return Phrase::tr("%1 for %2")
        .arg(code(after.first(after.size() - tail)), code(before.first(before.size() - tail)));
}

Phrase Survivor::sentence() const
{
    if (outlivesSuite && original.isEmpty())
        return replacement.isEmpty() ? Phrase::tr("No test notices when this change is undone.")
                                     : Phrase::tr("No test notices when this is again `%1`.")
                                           .arg(inertLine(replacement.simplified(), 80));
    if (outlivesSuite)
        return Phrase::tr("With %1, no test notices.").arg(change());
    if (!proof)
        return Phrase::tr("No test notices any change to %1, not even with its whole body gone.")
            .arg(function);
    const auto brief = [](QString text) {
        return text.isEmpty() ? Phrase::tr("nothing") : inertLine(text.replace('\n', " ↵ "), 200);
    };
    return (proof->call.isEmpty() ? Phrase::tr("%1 prints %2. With %3 it prints %4, and no test notices.")
                                  : Phrase::tr("%1 gives %2. With %3 it gives %4, and no test notices."))
        .arg(inertLine(call(), 200), brief(got), change(), brief(other));
}

QList<Survivor> Mutation::gaps() const
{
    QList<Survivor> all = survived;
    all.removeIf(std::not_fn(std::mem_fn(&Survivor::isGap)));
    return all;
}

Phrase Mutation::summary() const
{
    QList<Phrase> parts{Phrase::tr("%1 of %2 caught").arg(caught, mutants)};
    const qsizetype proven = gaps().size();
    if (proven > 0)
        parts += Phrase::tr("%1 missed").arg(proven);
    if (survived.size() > proven)
        parts += Phrase::tr("%1 with no difference found").arg(survived.size() - proven);
    if (untried > 0)
        parts += Phrase::tr("%1 not tried").arg(untried);
    return Phrase::joined(parts, ", ");
}

QJsonObject Mutation::toJson(Form form) const
{
    QJsonObject object{{"mutants", mutants},         {"caught", caught},
                       {"untried", untried},         {"survived", jsonArray(survived, survivorJson)},
                       {"unfinished", isUnfinished}, {"stopped", wasStopped}};
    if (form == Form::Whole)
        addAll(object, {{"request", request.toJson()}, {"basis", basis}});
    else
        addAll(object, {{"summary", summary().english()}, {"program_sha256", request.program.sha256()}});
    return object;
}

Expected<Mutation> Mutation::fromJson(const QJsonObject& object)
{
    return RunRequest::fromJson(object["request"].toObject()).map([&](const RunRequest& request) {
        return Mutation{request,
                        object["basis"].toString(),
                        object["mutants"].toInteger(),
                        object["caught"].toInteger(),
                        object["untried"].toInteger(),
                        listFrom(object["survived"], survivorFrom),
                        object["unfinished"].toBool(),
                        object["stopped"].toBool()};
    });
}

QString basisOf(const QList<std::shared_ptr<const RunRecord>>& judges)
{
    QByteArray ids;
    for (const auto& judge : judges)
        ids += judge->id.toUtf8() + ' ';
    return sha256(ids);
}

} // namespace arifos

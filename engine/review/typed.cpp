#include "engine/review/typed.h"

#include "engine/base/tr.h"

namespace arifos {
namespace {

bool wasChecked(const SharedRecord& record)
{
    return record && record->verdict != Verdict::Stopped;
}

/// An unchanged line may be broken by a change elsewhere, or may have been so before.
bool mayBeOld(const Program& program, const TypeRemark& remark)
{
    return program.project() != nullptr && remark.place.line > 0 &&
           !program.project()->changes(remark.place.line, remark.place.file);
}

} // namespace

std::optional<RunRequest> dueTypeCheck(const Review& review)
{
    const Program& program = review.program();
    if (program.language().translatedTo == nullptr || review.scope != Scope::Everything)
        return std::nullopt;
    const QList<SharedRecord> records = review.currentRecords();
    if (std::none_of(records.begin(), records.end(), [](auto& each) { return each->ran; }))
        return std::nullopt;
    RunRequest request{.program = program, .policy = review.policy, .task = Task::Types};
    const SharedRecord checked = review.currentTypes();
    if (!wasChecked(checked))
        return request;
    const QList<TypeRemark>& remarks = checked->trace.types;
    request.program = program.mixed({true, true});
    return !wasChecked(review.round().oldTypes) &&
                   std::any_of(remarks.begin(), remarks.end(),
                               [&](auto& each) { return each.isError && mayBeOld(program, each); })
               ? std::optional(request)
               : std::nullopt;
}

QList<Reason> findTypeErrors(const Review& review)
{
    const QString unknown = Tr::tr("OK, but its types are not known to be right");
    if (dueTypeCheck(review))
        return {{Reason::Kind::TypesNotChecked,
                 Phrase::tr("The compiler has not checked its types."),
                 {},
                 {},
                 unknown}};
    const SharedRecord checked = review.currentTypes();
    if (!wasChecked(checked))
        return {};
    if (checked->verdict != Verdict::Ok)
        return {{Reason::Kind::TypesUnknown, checked->summary, {}, {}, unknown}};
    QStringList old;
    for (const TypeRemark& remark :
         review.round().oldTypes ? review.round().oldTypes->trace.types : QList<TypeRemark>())
        old += remark.message;
    QList<Reason> reasons;
    QSet<QString> told;
    for (const TypeRemark& remark : checked->trace.types) {
        if (mayBeOld(review.program(), remark) && (!remark.isError || old.removeOne(remark.message)))
            continue;
        if (remark.isError)
            reasons += {Reason::Kind::TypeError,
                        remark.message,
                        remark.place,
                        {},
                        Tr::tr("OK, but it has a type error")};
        else if (!told.contains(remark.message))
            reasons += {Reason::Kind::TypesUnknown, remark.message, remark.place, {}, unknown};
        told += remark.message;
    }
    return reasons;
}

} // namespace arifos

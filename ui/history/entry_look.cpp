#include "ui/history/entry_look.h"

#include "engine/base/tr.h"
#include "engine/signing/decisions.h"

#include <QJsonArray>

namespace arifos {

VerdictLook lookOf(const Entry& entry)
{
    if (entry.body["wrong_output"].toBool())
        return wrongOutputLook();
    if (entry.verdict == nameOf(Verdict::Ok) && !entry.body["passed"].toBool(true))
        return {Tr::tr("Not passed"), "error", Tone::Bad};
    if (entry.verdict == nameOf(Verdict::Ok) && !entry.body["left_out"].toArray().isEmpty())
        return {Tr::tr("OK, in part"), "warning", Tone::Warning};
    if (entry.verdict == nameOf(Verdict::Error) && entry.body["passed"].toBool())
        return {Tr::tr("Failed as expected"), "ok", Tone::Good};
    if (entry.verdict == "hold")
        return {Tr::tr("On hold"), "pending", Tone::Accent};
    // Green is for an acceptance that opens the gate.
    if (entry.kind == "decision" && entry.verdict == "accept" &&
        (entry.body["overridden"].toBool() || !signatureOf(entry, ownKeys())))
        return {Tr::tr("Accepted"), "warning", Tone::Warning};
    if (const auto verdict = verdictNamed(entry.verdict))
        return lookOf(*verdict);
    if (entry.kind == "forget")
        return {Tr::tr("Forgotten"), "remove", Tone::Muted};
    return entry.verdict == "accept" ? VerdictLook{Tr::tr("Accepted"), "check", Tone::Good}
                                     : VerdictLook{Tr::tr("Rejected"), "cross", Tone::Bad};
}

QString localTimeOf(const Entry& entry)
{
    return QDateTime::fromString(entry.time, Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace arifos

#include "engine/jail/guest_message.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <array>

namespace arifos {

std::optional<GuestMessage> parseGuestMessage(const QByteArray& line)
{
    constexpr std::array kCauses{"other",      "memory",       "internal",   "tmp",
                                 "tmp-quoted", "missing-file", "input-ended"};
    const QList<QByteArray> fields = line.split('\t');
    const QByteArray& word = fields.first();
    const auto text = [&](int field, qsizetype limit) {
        return inertLine(decodeUtf8(fields.value(field)), limit);
    };
    const auto atLeast = [&](int least, int field) { return std::max(fields.value(field).toInt(), least); };

    if (word == "ready")
        return guest::Ready{text(1, 40)};
    if (word == "finding") {
        return guest::Found{
            {.rule = ruleNamed(text(1, 40)).value_or(Finding::Rule::Unchecked),
             .severity = fields.value(2) == "warning" ? Finding::Severity::Warning : Finding::Severity::Error,
             .line = atLeast(1, 3),
             .column = atLeast(1, 4),
             .length = atLeast(1, 5),
             .message = {},
             .subject = text(6, 300)},
            atLeast(0, 7)};
    }
    if (word == "checked")
        return guest::Checked{};
    if (word == "start")
        return guest::Started{};
    if (word == "ban")
        return guest::BanTried{text(1, 500)};
    if (word == "uncaught") {
        using Cause = guest::Uncaught::Cause;
        return guest::Uncaught{enumNamed<Cause>(kCauses, text(1, 40)).value_or(Cause::Other), atLeast(0, 2),
                               text(3, 200), atLeast(0, 4)};
    }
    if (word == "assert")
        return guest::AssertionFailed{atLeast(0, 1), text(2, 120), atLeast(0, 3)};
    if (word == "case-ended")
        return guest::CaseEnded{};
    if (word == "gathering")
        return guest::Gathering{};
    if (word == "abort")
        return guest::Aborting{};
    return line.isEmpty() ? std::nullopt : std::optional(guest::Remark{fields});
}

} // namespace arifos

#include "engine/explain/claims.h"

#include "engine/base/json.h"

namespace arifos {

void Claims::add(const GuestLine& line, const QStringList& sources)
{
    constexpr std::array kCauses{"other",      "memory",       "internal",   "tmp",
                                 "tmp-quoted", "missing-file", "input-ended"};
    const auto placeAt = [&](qsizetype file, qsizetype number) {
        return line.number(number) > 0
                   ? Place{sources.value(line.number(file), sources.first()), line.number(number)}
                   : Place();
    };
    if (line.is("uncaught")) {
        uncaught = {enumNamed<Uncaught::Cause>(kCauses, line.text(1, 40)).value_or(Uncaught::Cause::Other),
                    line.text(3, 200),
                    placeAt(4, 2),
                    {line.text(3, 2000), line.text(5, 1000).split(' ', Qt::SkipEmptyParts)}};
    } else if (line.is("left")) {
        leftAtLine = line.number(1);
    } else if (line.is("assert") && failedAssertions++ == 0) {
        assertionText = line.text(2, 120);
        assertionPlace = placeAt(3, 1);
    }
    caseEnded |= line.is("case-ended");
    abortedOnPurpose |= line.is("abort");
}

} // namespace arifos

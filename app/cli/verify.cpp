#include "app/cli/verbs.h"
#include "engine/change/repository.h"
#include "engine/signing/gate.h"

#include <QFileInfo>

namespace arifos::cli {
namespace {

void print(const Expected<Decision>& decision, const Expected<Candidate>& candidate,
           const Arguments& arguments, Terminal& terminal)
{
    if (arguments.has("json")) {
        terminal.out.json({{"verified", decision.has_value()},
                           {"reason", decision ? QJsonValue() : decision.error().message.english()},
                           {"program_sha256", candidate ? candidate->sha256 : QJsonValue()},
                           {"decision", decision ? decision->toJson() : QJsonValue()}});
    } else if (decision) {
        terminal.out.line(describeGate(decision));
    } else {
        terminal.say(describeGate(decision));
    }
}

Expected<int> verify(const Arguments& arguments, Terminal& terminal)
{
    const auto operands = arguments.operands(1, 1);
    const auto keys = operands.and_then([&](auto&) { return arguments.trustedKeys(); });
    const auto receipt = keys.and_then([&](auto&) {
        return arguments.has("receipt") ? readReceipt(arguments.value("receipt")) : QByteArray();
    });
    const auto candidate = receipt.and_then([&](auto&) {
        if (!arguments.has("rev"))
            return Candidate::at(operands->first());
        return Repository::open(operands->first())
            .and_then([&](const Repository& repository) { return repository.treeAt(arguments.value("rev")); })
            .map(Candidate::of);
    });
    if (!receipt || (!candidate && (arguments.has("rev") || !QFileInfo(operands->first()).isReadable()))) {
        if (arguments.has("json"))
            terminal.out.json({{"verified", false}, {"error", candidate.error().message.english()}});
        return failure(candidate.error());
    }
    const auto decision = candidate.and_then([&](const Candidate& given) {
        if (!arguments.has("receipt"))
            return acceptanceOf(given, *keys);
        return openReceipt(*receipt, *keys).and_then([&](const Signed& opened) {
            return acceptanceIn(opened.statement, given);
        });
    });
    print(decision, candidate, arguments, terminal);
    return decision ? 0 : 1;
}

} // namespace

Verb verifyVerb()
{
    return {.name = "verify",
            .operands = "FILE",
            .summary = "The gate: were exactly these bytes accepted, under a trusted key?",
            .options = {Option{"rev", "REV",
                               "The files of this commit of the repository FILE, and not those on disk."},
                        Option{"receipt", "FILE", "Go by this receipt, and not by the history."}, keyOption(),
                        jsonOption()},
            .details = "FILE may be a folder, or - for stdin. It is taken as it is, and nothing is run. In "
                       "the history,\n"
                       "the latest decision wins. A receipt cannot show a later one.\n\n"
                       "Exit status: 0 when it was accepted and the signature holds, 125 for bad usage or an "
                       "unreadable\n"
                       "file, and 1 for anything else, with the reason.",
            .act = verify};
}

} // namespace arifos::cli

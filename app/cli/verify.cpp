#include "app/cli/verbs.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/change/repository.h"
#include "engine/signing/gate.h"

#include <QDir>
#include <QFileInfo>

namespace arifos::cli {
namespace {

constexpr int kMaxReviewers = 100;

Expected<GateRules> rulesIn(const Arguments& arguments)
{
    const int reviewers = arguments.has("reviewers") ? arguments.value("reviewers").toInt() : 1;
    if (reviewers < 1 || reviewers > kMaxReviewers)
        return failure(Tr::tr("reviewers: \"%1\" is not a whole number from 1 to %2.")
                           .arg(inertLine(arguments.value("reviewers"), 40))
                           .arg(kMaxReviewers));
    if (arguments.has("require") && arguments.value("require") != "green")
        return failure(Tr::tr("--require takes only: green."));
    return GateRules{arguments.has("require"), reviewers};
}

Expected<Candidate> candidateIn(const QString& path, const Arguments& arguments)
{
    if (!arguments.has("rev"))
        return Candidate::at(path);
    Files receipts;
    return Repository::open(path)
        .and_then([&](const Repository& repository) {
            return repository.treeAt(arguments.value("rev"), &receipts);
        })
        .map([&](const Tree& tree) { return Candidate::of(tree, receipts); });
}

QJsonObject gateJson(const Gate& gate, const Expected<Candidate>& candidate)
{
    const auto voteJson = [](const Vote& vote) {
        return QJsonObject{{"key", vote.key}, {"decision", vote.decision.toJson()}};
    };
    const auto colour = gate.worstColour();
    return {{"verified", gate.isOpen()},
            {"reason", gate.isOpen() ? QJsonValue() : gate.refusal.english()},
            {"program_sha256", candidate ? candidate->sha256 : QJsonValue()},
            {"decision", gate.isOpen() ? gate.counted.first().decision.toJson() : QJsonValue()},
            {"colour", colour ? nameOf(*colour) : QJsonValue()},
            {"override", gate.hasOverride()},
            {"reviewers", jsonArray(gate.counted, std::mem_fn(&Vote::key))},
            {"votes", jsonArray(gate.votes, voteJson)}};
}

Expected<int> verify(const Arguments& arguments, Terminal& terminal)
{
    const auto operands = arguments.operands(1, 1);
    const auto rules = operands.and_then([&](auto&) { return rulesIn(arguments); });
    const auto keys = rules.and_then([&](auto&) { return arguments.trustedKeys(); });
    const auto receipts = keys.and_then([&](auto&) { return readReceipts(arguments.values("receipt")); });
    const auto candidate =
        receipts.and_then([&](auto&) { return candidateIn(operands->first(), arguments); });
    if (!receipts || (!candidate && (arguments.has("rev") || !QFileInfo(operands->first()).isReadable()))) {
        if (arguments.has("json"))
            terminal.out.json({{"verified", false}, {"error", candidate.error().message.english()}});
        return failure(candidate.error());
    }
    const Gate gate(candidate.and_then([&](Candidate files) {
        const QDir folder(QFileInfo(operands->first()).canonicalFilePath());
        for (const QString& path : receipts->keys())
            files.given += folder.relativeFilePath(QFileInfo(path).canonicalFilePath());
        return arguments.has("receipt") ? votesInReceipts(files, *receipts, *keys)
                                        : votesInHistory(files, *keys);
    }),
                    *rules);
    if (arguments.has("json"))
        terminal.out.json(gateJson(gate, candidate));
    else if (gate.isOpen())
        terminal.out.line(gate.describe());
    else
        terminal.say(gate.describe());
    return gate.isOpen() ? 0 : 1;
}

} // namespace

Verb verifyVerb()
{
    return {
        .name = "verify",
        .operands = "FILE",
        .summary = "The gate: were exactly these bytes accepted, under a trusted key?",
        .options =
            {{"rev", "REV", "The files of this commit of the repository FILE, and not those on disk."},
             {"receipt", "FILE",
              "Go by this receipt or folder of them, and not by the history. May be given more than once."},
             keyOption(),
             {"require", "green", "Count only an Accept whose evidence was green."},
             {"reviewers", "N", "How many different keys have to accept. Default: 1."},
             jsonOption()},
        .details = "FILE may be a folder, or - for stdin. It is taken as it is, and nothing is run. Each "
                   "trusted key\n"
                   "has its latest decision, and a Reject or Hold by any of them closes the gate.\n\n"
                   "Exit status: 0 when it was accepted and the signature holds, 125 for bad usage or an "
                   "unreadable\n"
                   "file, and 1 for anything else, with the reason.",
        .act = verify};
}

} // namespace arifos::cli

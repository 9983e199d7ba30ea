#include "engine/signing/gate.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/intake/several_files.h"
#include "engine/signing/decisions.h"
#include "engine/signing/statements.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>

namespace arifos {
namespace {

bool isNamedByDecide(const QString& path)
{
    static const QRegularExpression name(R"((?:^|/)[0-9a-f]{12}-(?:accept|reject|hold)-[0-9a-f]{8}\.json$)");
    return path.contains(name);
}

Expected<void> compare(Digests accepted, const Candidate& candidate)
{
    Digests present = candidate.files;
    for (const QString& name : candidate.receipts.keys()) {
        if (accepted.contains(name))
            present.insert(name, candidate.receipts[name]);
        // Anyone can give a file that shape, and a program might load it by its name.
        else if (!isNamedByDecide(name) && !name.contains("receipt", Qt::CaseInsensitive) &&
                 !candidate.given.contains(name))
            return failure(Phrase::tr("%1 was added. A receipt is passed over only if --receipt names it, or "
                                      "its path has the word \"receipt\".")
                               .arg(inertLine(name)));
    }
    if (const QString whole = accepted.take(kWholeTree); !whole.isEmpty()) {
        if (whole == candidate.sha256 && !present.contains({}))
            return {};
        for (const QString& name : accepted.keys()) {
            if (accepted[name] != present.value(name))
                return failure(
                    (present.contains(name) ? Phrase::tr("%1 was changed.") : Phrase::tr("%1 is missing."))
                        .arg(inertLine(name)));
        }
        return failure(
            Phrase::tr("The change is there, but the other files are not those that it was reviewed with."));
    }
    if (present.contains({})) {
        if (accepted.values() == present.values())
            return {};
        return failure(Phrase::tr("These are not the bytes that were decided on."));
    }
    for (const QString& name : accepted.keys() + present.keys()) {
        const Phrase fault = !present.contains(name)    ? Phrase::tr("%1 is missing.")
                             : !accepted.contains(name) ? Phrase::tr("%1 was added.")
                                                        : Phrase::tr("%1 was changed.");
        if (accepted.value(name) != present.value(name))
            return failure(fault.arg(inertLine(name)));
    }
    return {};
}

constexpr qsizetype kMaxReceipts = 5000;

Phrase lineOf(const Vote& vote)
{
    const Decision& decision = vote.decision;
    return Phrase::tr("%1, %2, with the key %3.")
        .arg(describe(decision), decision.time.toUTC().toString(Qt::ISODate), vote.key);
}

/// Adds a vote for each signer that has none yet.
void addVotes(QList<Vote>& votes, const QStringList& signers, const Decision& decision)
{
    for (const QString& key : signers) {
        if (std::none_of(votes.cbegin(), votes.cend(), [&](auto& each) { return each.key == key; }))
            votes += {key, decision};
    }
}

Expected<QList<Vote>> votesIn(const History& history, const Candidate& candidate, const QString& hash,
                              const QList<PublicKey>& trusted)
{
    QList<Vote> votes;
    Error why{Phrase::tr("There is no decision on these exact bytes."), ErrorCode::Undecided};
    // Nobody can tell whose a record without a signature is, so no Accept before it counts.
    bool isDoubtful = false;
    const auto visit = [&](const LatestDecision& each) {
        const auto decision = each.signature.and_then(
            [&](const Signed& opened) { return decisionOn(candidate, opened.statement); });
        if (decision && (!isDoubtful || decision->choice != Decision::Choice::Accept) &&
            !(isDoubtful && votes.isEmpty()))
            return addVotes(votes, each.signature->signers, *decision);
        if (decision || isDoubtful)
            return;
        why = decision.error();
        isDoubtful = decision.error().code != ErrorCode::Untrusted ||
                     (each.entry.verdict != "accept" && votes.isEmpty());
    };
    const auto chain =
        eachLatestDecision(history, trusted, {.programSha256 = hash, .isOfEachKey = true}, visit)
            .and_then([&] { return votes.isEmpty() ? failure(why) : history.verify(); });
    if (!chain || chain->brokenAt)
        return failure(chain ? Error{chain->message} : chain.error());
    return votes;
}

} // namespace

Expected<Candidate> Candidate::at(const QString& path)
{
    if (path == "-" || !QFileInfo(path).isDir()) {
        return (path == "-" ? readFile : readRegularFile)(path, kLargestProgramFolder.count)
            .map([&](const QByteArray& bytes) {
                return Candidate{{{{}, arifos::sha256(bytes)}}, arifos::sha256(bytes), languageOfFile(path)};
            });
    }
    QStringList passedOver;
    Files receipts;
    return readProgramFolder(path, &passedOver, &receipts)
        .and_then([&](const Files& files) -> Expected<Candidate> {
            if (!passedOver.isEmpty())
                return failure(Phrase::tr("It holds %1, which is never part of what is reviewed.")
                                   .arg(inertLine(passedOver.join(", "))));
            return programOf(files, possibleEntries(files).value(0)).map([&](const Program& program) {
                Files all = files;
                all.insert(receipts);
                return Candidate{digestsOf(files), program.sha256(), nullptr, digestsOf(receipts),
                                 receipts.isEmpty() ? QString() : arifos::sha256(treeOfFiles(all))};
            });
        });
}

Candidate Candidate::of(const Tree& tree, const Files& receipts)
{
    Candidate candidate{{}, arifos::sha256(tree), nullptr, digestsOf(receipts)};
    for (auto file = tree.begin(); file != tree.end(); ++file) {
        if (file->mode != TreeFile::Mode::InSubmodule)
            candidate.files.insert(listedName(file.key(), *file), arifos::sha256(file->content));
    }
    return candidate;
}

Expected<Decision> decisionOn(const Candidate& candidate, const Statement& statement)
{
    if (statement.kind != "decision")
        return failure(Phrase::tr("The receipt is not that of a decision."));
    return compare(statement.subject, candidate)
        .and_then([&] { return Decision::fromJson(statement.predicate); })
        .and_then([&](const Decision& decision) -> Expected<Decision> {
            // A Reject stands against the bytes, whatever they were taken for.
            if (candidate.language != nullptr && candidate.language != decision.language &&
                decision.choice == Decision::Choice::Accept)
                return failure(Phrase::tr("These bytes were reviewed as %1, and not as %2.")
                                   .arg(decision.language->title, candidate.language->title));
            return decision;
        });
}

Expected<QList<Vote>> votesInHistory(const Candidate& candidate, const QList<PublicKey>& trusted)
{
    return History::openToRead().and_then([&](const History& history) {
        const auto votes = votesIn(history, candidate, candidate.sha256, trusted);
        // An earlier release took a folder's receipts for a part of it.
        const bool isUndecided =
            !votes && votes.error().code == ErrorCode::Undecided && !candidate.sha256WithReceipts.isEmpty();
        return isUndecided ? votesIn(history, candidate, candidate.sha256WithReceipts, trusted) : votes;
    });
}

Expected<QList<Vote>> votesInReceipts(const Candidate& candidate, const Files& receipts,
                                      const QList<PublicKey>& trusted)
{
    QList<std::pair<Decision, QStringList>> all;
    Error why{Phrase::tr("None of the %1 receipts is a decision on these exact bytes, under a trusted key.")
                  .arg(receipts.size())};
    for (auto file = receipts.begin(); file != receipts.end(); ++file) {
        const auto opened = openReceipt(*file, trusted);
        const auto decision =
            opened.and_then([&](const Signed& each) { return decisionOn(candidate, each.statement); });
        if (decision)
            all.emplaceBack(*decision, opened->signers);
        else if (receipts.size() == 1)
            why = decision.error();
        // It may have been a Reject.
        else if (!opened && opened.error().code != ErrorCode::Untrusted)
            return failure(inertLine(file.key()) + ": " + opened.error().message);
    }
    std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) {
        return std::tie(a.first.time, a.first.choice) > std::tie(b.first.time, b.first.choice);
    });
    QList<Vote> votes;
    for (const auto& [decision, signers] : std::as_const(all))
        addVotes(votes, signers, decision);
    return votes.isEmpty() ? failure(why) : Expected<QList<Vote>>(votes);
}

Expected<Files> readReceipts(const QStringList& paths)
{
    Files receipts;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        QDirIterator inside(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        for (bool isFirst = true; isFolder ? inside.hasNext() : std::exchange(isFirst, false);) {
            const QString file = isFolder ? inside.next() : path;
            const auto text = receipts.size() < kMaxReceipts && sizeOf(receipts) <= kMaxTreeBytes
                                  ? readReceipt(file)
                                  : failure(Phrase::tr("There are more than %1 receipts, or %2 of them.")
                                                .arg(kMaxReceipts, describe(Bytes{kMaxTreeBytes})));
            if (!text)
                return failure(text.error());
            // What is left of one that was emptied or spoiled is taken too, and closes the gate.
            const bool mayBeOne = file.endsWith(".json")
                                      ? text->contains("payload") || text->trimmed().isEmpty()
                                      : isReceiptFile("any.json", *text);
            if (!isFolder || mayBeOne || isNamedByDecide(file))
                receipts.insert(file, *text);
        }
    }
    return receipts;
}

Gate::Gate(const Expected<QList<Vote>>& found, const GateRules& rules) : votes(found.value_or(QList<Vote>()))
{
    const auto isAccept = [](const Vote& vote) { return vote.decision.choice == Decision::Choice::Accept; };
    std::copy_if(votes.cbegin(), votes.cend(), std::back_inserter(counted), [&](const Vote& vote) {
        return isAccept(vote) && (!rules.needsGreen || vote.decision.colour == Colour::Green);
    });
    QList<Phrase> against;
    for (const Vote& vote : std::as_const(votes))
        against += isAccept(vote) ? QList<Phrase>() : QList{lineOf(vote)};
    if (!found)
        refusal = found.error().message;
    else if (!against.isEmpty())
        refusal = Phrase::joined(against, " ");
    else if (counted.size() < rules.reviewers && counted.size() < votes.size())
        refusal = Phrase::tr("It has %1 of the %2 Accepts on green evidence that it needs.")
                      .arg(counted.size(), rules.reviewers);
    else if (counted.size() < rules.reviewers)
        refusal = Phrase::tr("It has Accepts by %1 of the %2 different keys that it needs.")
                      .arg(counted.size(), rules.reviewers);
}

std::optional<Colour> Gate::worstColour() const
{
    std::optional<Colour> worst;
    for (const Vote& vote : counted.isEmpty() ? votes.mid(0, 1) : counted) {
        if (!vote.decision.colour)
            return std::nullopt;
        worst = std::max(worst, vote.decision.colour);
    }
    return worst;
}

bool Gate::hasOverride() const
{
    const QList<Vote> shown = counted.isEmpty() ? votes.mid(0, 1) : counted;
    return std::any_of(shown.begin(), shown.end(), [](auto& vote) { return vote.decision.overridden; });
}

QString Gate::describe() const
{
    QString text = !isOpen() ? Tr::tr("Not accepted. %1").arg(refusal.local())
                             : Tr::tr("%1, %2. These are the exact bytes, and the signature holds.")
                                   .arg(arifos::describe(counted.first().decision),
                                        counted.first().decision.time.toUTC().toString(Qt::ISODate));
    for (const auto& [key, decision] : votes) {
        text += "\n  " + Tr::tr("%1, who claims to be \"%2\": %3, on %4")
                             .arg(key, inertLine(decision.reviewer, 60), nameOf(decision.choice),
                                  evidenceOf(decision));
        if (decision.overridden)
            text += Tr::tr(", overriding the evidence");
        if (decision.tests.failed > 0)
            text += Tr::tr(", with %1 failing tests").arg(decision.tests.failed);
        if (decision.base)
            text += decision.base->isEmpty()
                        ? Tr::tr(", as a change to files that were in no commit")
                        : Tr::tr(", as a change from %1").arg(inertLine(decision.base->left(12)));
    }
    return text;
}

} // namespace arifos

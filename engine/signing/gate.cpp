#include "engine/signing/gate.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/intake/several_files.h"
#include "engine/signing/decisions.h"
#include "engine/signing/statements.h"

#include <QFileInfo>

namespace arifos {
namespace {

Expected<void> compare(Digests accepted, const Candidate& candidate)
{
    const Digests& present = candidate.files;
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

Expected<Decision> latestIn(const History& history, const Candidate& candidate,
                            const QList<PublicKey>& trusted)
{
    Expected<Signed> latest = failure(Phrase::tr("There is no decision on these exact bytes."));
    return eachLatestDecision(history, trusted, {candidate.sha256},
                              [&](const LatestDecision& each) { latest = each.signature; })
        .and_then([&] { return latest; })
        .and_then([&](const Signed& opened) { return acceptanceIn(opened.statement, candidate); })
        .and_then([&](const Decision& decision) {
            return history.verify().and_then([&](const Verification& chain) {
                return chain.brokenAt ? failure(chain.message) : Expected<Decision>(decision);
            });
        });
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
    return readProgramFolder(path, &passedOver).and_then([&](const Files& files) -> Expected<Candidate> {
        if (!passedOver.isEmpty())
            return failure(Phrase::tr("It holds %1, which is never part of what is reviewed.")
                               .arg(inertLine(passedOver.join(", "))));
        return programOf(files, possibleEntries(files).value(0)).map([&](const Program& program) {
            return Candidate{digestsOf(files), program.sha256()};
        });
    });
}

Candidate Candidate::of(const Tree& tree)
{
    Candidate candidate{{}, arifos::sha256(tree)};
    for (auto file = tree.begin(); file != tree.end(); ++file) {
        if (file->mode != TreeFile::Mode::InSubmodule)
            candidate.files.insert(listedName(file.key(), *file), arifos::sha256(file->content));
    }
    return candidate;
}

Expected<Decision> acceptanceIn(const Statement& statement, const Candidate& candidate)
{
    if (statement.kind != "decision")
        return failure(Phrase::tr("The receipt is not that of a decision."));
    return compare(statement.subject, candidate)
        .and_then([&] { return Decision::fromJson(statement.predicate); })
        .and_then([&](const Decision& decision) -> Expected<Decision> {
            if (candidate.language != nullptr && candidate.language != decision.language)
                return failure(Phrase::tr("These bytes were reviewed as %1, and not as %2.")
                                   .arg(decision.language->title, candidate.language->title));
            if (decision.choice == Decision::Choice::Accept)
                return decision;
            return failure(describe(decision) + ", " + decision.time.toUTC().toString(Qt::ISODate) + '.');
        });
}

Expected<Decision> acceptanceOf(const Candidate& candidate, const QList<PublicKey>& trusted)
{
    return History::openToRead().and_then(
        [&](const History& history) { return latestIn(history, candidate, trusted); });
}

QString describeGate(const Expected<Decision>& acceptance)
{
    if (!acceptance)
        return Tr::tr("Not accepted. %1").arg(acceptance.error().message.local());
    const QString base = acceptance->base.value_or(QString());
    return Tr::tr("%1, %2. These are the exact bytes, and the signature holds.")
               .arg(describe(*acceptance), acceptance->time.toUTC().toString(Qt::ISODate)) +
           (!acceptance->base ? QString()
            : base.isEmpty()
                ? ' ' + Tr::tr("Only a change to files that were in no commit was reviewed.")
                : ' ' + Tr::tr("What was reviewed is the change from %1.").arg(inertLine(base.left(12))));
}

} // namespace arifos

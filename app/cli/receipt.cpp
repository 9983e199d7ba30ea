#include "app/cli/verbs.h"
#include "engine/base/tr.h"
#include "engine/model/decision.h"
#include "engine/signing/statements.h"

namespace arifos::cli {
namespace {

Expected<int> printKey(Terminal& terminal)
{
    return SigningKey::loadOrMake().map([&](const SigningKey& key) {
        terminal.out.write(key.publicKey().toPem());
        if (terminal.err.isTerminal())
            terminal.say(Tr::tr("fingerprint: %1").arg(key.publicKey().fingerprint()));
        return 0;
    });
}

Expected<int> show(const QString& reference, Terminal& terminal)
{
    return History::openToRead()
        .and_then([&](const History& history) { return receiptOf(history, reference); })
        .map([&](const QJsonObject& receipt) {
            terminal.out.json(receipt);
            return 0;
        });
}

QString resultIn(const Statement& statement)
{
    const QJsonObject& stated = statement.predicate;
    if (statement.kind == "audit")
        return stated["passed"].toBool() ? Tr::tr("The audit passed.") : Tr::tr("The audit did not pass.");
    const auto decision = Decision::fromJson(stated);
    return statement.kind == "decision" && decision
               ? describe(*decision) + ": " + evidenceOf(*decision)
               : Tr::tr("The verdict of a run: %1").arg(stated["verdict"].toString());
}

void printBriefly(const Signed& opened, Outlet& out)
{
    const QJsonObject& stated = opened.statement.predicate;
    for (const QString& line :
         {Tr::tr("Signer: %1").arg(opened.signers.join(", ")),
          Tr::tr("Date: %1").arg(stated["ts"].toString()),
          Tr::tr("Result: %1").arg(resultIn(opened.statement)),
          opened.statement.kind == "audit" ? Tr::tr("Policy: %1").arg(stated["policy_sha256"].toString())
                                           : Tr::tr("Program: %1").arg(stated["program_sha256"].toString())})
        out.line(inertLine(line, 1000));
}

Expected<int> check(const QString& path, const Arguments& arguments, Terminal& terminal)
{
    const auto keys = arguments.trustedKeys();
    return keys.and_then([&](auto&) { return readReceipt(path); }).map([&](const QByteArray& text) {
        const auto opened = openReceipt(text, *keys);
        if (opened && terminal.out.isTerminal() && !arguments.has("json"))
            printBriefly(*opened, terminal.out);
        else if (opened)
            terminal.out.json(opened->statement.toJson());
        terminal.say(opened ? Tr::tr("the signature holds") : opened.error().message.local());
        return opened ? 0 : 1;
    });
}

Expected<int> useReceipts(const Arguments& arguments, Terminal& terminal)
{
    const QStringList words = arguments.operands(1, 2).value_or(QStringList());
    if (words.size() == 2 && words.first() == "check")
        return check(words.last(), arguments, terminal);
    if (words.size() == 2 && words.first() == "show" && !arguments.has("key"))
        return show(words.last(), terminal);
    if (words == QStringList("key") && !arguments.has("key"))
        return printKey(terminal);
    return failure(Tr::tr("receipt takes one of: key, show ID, check FILE [--key FILE.pem]."));
}

} // namespace

Verb receiptVerb()
{
    return {.name = "receipt",
            .operands = "ACTION",
            .summary = "Print your public key or a record's receipt, or check a receipt.",
            .options = {keyOption(), jsonOption()},
            .details =
                "Actions:\n"
                "  key         Your public key, as PEM. The key is made on first use.\n"
                "  show ID     The receipt of a run or a decision, by its id or its number in the history.\n"
                "  check FILE  Print a receipt's signer, date and result or, into a pipe, all that it states "
                "as JSON.\n"
                "              Exit status 1 when its signature does not hold.",
            .act = useReceipts};
}

} // namespace arifos::cli

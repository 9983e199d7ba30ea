#include "engine/report/frame.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/translation.h"
#include "engine/base/words.h"
#include "engine/history/history.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"
#include "engine/signing/keys.h"
#include "engine/signing/receipt.h"

#include <QJsonDocument>
#include <QSysInfo>

namespace arifos {
namespace {

using namespace html;

Rows circumstances(const FirstPage& first)
{
    const QJsonObject versions = hostVersions();
    const auto head = History::openToRead().and_then([](const History& history) { return history.head(); });
    const Html name = describeLeaning(first.policy);
    const QStringList software{"arifOS Sandbox " + versions["product"].toString(),
                               "bubblewrap " + versions["bwrap"].toString(),
                               "Linux " + versions["kernel"].toString()};
    return {
        {Tr::tr("Where"), together({QSysInfo::machineHostName() + ", " + QSysInfo::prettyProductName(),
                                    small((software + first.interpreters).join(", "))})},
        {Tr::tr("Policy"),
         together(
             {leaningOf(first.policy) == Leaning::Looser ? Html::element("b", {name}, " class=bad") : name,
              literal("SHA-256 " + sha256(first.policy))})},
        {Tr::tr("History's head"), head ? together({Tr::tr("Record %1").arg(head->seq), literal(head->hash)})
                                        : Html(head.error().message.local())},
        {Tr::tr("Exported"), inUtc(QDateTime::currentDateTimeUtc())}};
}

Html howToVerify(const FirstPage& first, const QByteArray& receipt)
{
    const QString title = Tr::tr("How to verify this");
    const QList<PublicKey> keys = ownKeys();
    if (!first.receipt || keys.isEmpty()) {
        const QString why = first.receipt ? QString() : first.receipt.error().message.local();
        return section(title, status(Tr::tr("This report has no receipt. %1").arg(why), false));
    }
    const Html link = Html::element("a", {"receipt.json"},
                                    " download=receipt.json href=\"data:application/json;base64," +
                                        receipt.toBase64() + '"');
    return section(
        title,
        table(
            {}, {22, 78},
            {{Tr::tr("1. The receipt"),
              together(
                  {link, ". " + first.receiptIsOf,
                   small(Tr::tr(
                       "It is in this file: behind the link in HTML, and attached in PDF. The receipt is "
                       "signed; this page is not."))})},
             {Tr::tr("2. The key"),
              together({Tr::tr("Get key.pem from the signer, and not with this report. Its fingerprint is:"),
                        literal(keys.first().fingerprint())})},
             {Tr::tr("3. The check"), literal(first.command)},
             {Tr::tr("Or without this product"),
              together({literal("jq -r .payload receipt.json | base64 -d > body"),
                        literal("jq -r '.signatures[0].sig' receipt.json | base64 -d > sig"),
                        literal("printf 'DSSEv1 28 application/vnd.in-toto+json %d ' $(wc -c <body) > pae"),
                        literal("cat body >> pae"),
                        literal("openssl pkeyutl -verify -rawin -pubin -inkey key.pem -in pae -sigfile sig"),
                        small(Tr::tr("Then read what was signed, in the file \"body\"."))})}}));
}

Html whatIsNotPromised()
{
    return section(
        Tr::tr("What is not promised"),
        list(
            {Tr::tr(
                 "The jail is not a virtual machine. The program shares the host's kernel, and a flaw in the "
                 "kernel can undo every wall."),
             Tr::tr(
                 "Bans are a review aid, which a determined program can get around. The kernel's walls are "
                 "the boundary, and they hold with every ban switched off."),
             Tr::tr("The program can read all of /usr, apart from third-party packages, and what /proc says "
                    "about the hardware and the kernel."),
             Tr::tr("Timing and other side channels are not closed."),
             Tr::tr("The memory limit is the process's. /tmp and bounded kernel buffers come on top of it."),
             Tr::tr("A run that ends well does not show that the program is correct, or that it would behave "
                    "elsewhere."),
             Tr::tr("The receipt proves that the key's holder stated this. It does not prove an honest host, "
                    "the time, "
                    "or that a decision still stands."),
             Tr::tr("A history whose end was cut off, or that was wholly rewritten, shows only against a "
                    "head hash "
                    "kept elsewhere, such as the one on the first page: %1")
                 .arg("arifos-sandbox history verify --head HASH")}));
}

} // namespace

Report framed(const FirstPage& first, const QList<Html>& details)
{
    const QByteArray receipt = first.receipt ? receiptText(*first.receipt) : QByteArray();
    const Html front = together({Html::element("p", {first.result}, " class=verdict"),
                                 table({}, {22, 78}, first.facts + circumstances(first)), first.summary,
                                 howToVerify(first, receipt)});
    return {filledIn(decodeUtf8(resourceBytes("report/page.html")),
                     {{"language", translationInUse()},
                      {"title", Html(first.title).markup},
                      {"first", front.markup},
                      {"evidence", Html(Tr::tr("The evidence")).markup},
                      {"details", together(details + QList{whatIsNotPromised()}).markup}}),
            receipt};
}

Html evidenceOf(const RunRecord& run)
{
    if (run.checks.isEmpty())
        return "";
    Rows rows;
    for (const Check& check : run.checks)
        rows += {check.name, check.declared, check.observed, status({}, check.ok())};
    return together(
        {section(Tr::tr("Read back from the kernel before the %1 run").arg(run.language().title),
                 table({Tr::tr("Row"), Tr::tr("Declared"), Tr::tr("Observed"), {}}, {36, 30, 30, 4}, rows)),
         listing(Tr::tr("The exact command"), shellQuoted(run.command).toUtf8())});
}

QString inUtc(const QDateTime& time)
{
    return time.toUTC().toString("yyyy-MM-dd HH:mm:ss") + " UTC";
}

} // namespace arifos

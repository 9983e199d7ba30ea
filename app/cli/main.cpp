#include "app/cli/live_run.h"
#include "app/cli/outputs.h"
#include "app/cli/verbs.h"
#include "engine/base/translation.h"
#include "engine/jail/process_setup.h"
#include "engine/model/record.h"

#include <QCoreApplication>

#include <span>
#include <unistd.h>

namespace arifos::cli {
namespace {

/// Each once, in the order of the verbs.
QList<Option> optionsOfAll(const QList<Verb>& verbs)
{
    QList<Option> all;
    for (const Verb& verb : verbs) {
        for (const Option& option : verb.options) {
            if (lengthOfOption("--" + option.name, all) == 0)
                all += option;
        }
    }
    return all << Option{"help", {}, "Print this. After a verb, print that verb's own help."};
}

QString generalHelp(const QList<Verb>& verbs)
{
    QString usage;
    for (const Verb& verb : verbs)
        usage +=
            ("  arifos-sandbox " + verb.name + ' ' + verb.operands).leftJustified(37) + verb.summary + '\n';
    return filledIn(decodeUtf8(resourceBytes("help.txt")), {{"verbs", usage},
                                                            {"options", helpLines(optionsOfAll(verbs))},
                                                            {"statuses", exitStatusHelp()}})
        .trimmed();
}

QString helpOf(const Verb& verb)
{
    return ("Usage: arifos-sandbox " + verb.name + " [OPTION]... " + verb.operands).trimmed() + "\n\n" +
           verb.summary + "\n\nOptions:\n" +
           helpLines(verb.options + QList<Option>{{"help", {}, "Print this."}}) + '\n' + verb.details;
}

Expected<int> dispatch(QList<QByteArray> words, Terminal& terminal)
{
    const QList<Verb> verbs{reviewVerb(),  runVerb(),      checkVerb(),  testVerb(),   exploreVerb(),
                            mutateVerb(),  rehearseVerb(), decideVerb(), verifyVerb(), rerunVerb(),
                            receiptVerb(), batchVerb(),    mcpVerb(),    policyVerb(), promptVerb(),
                            doctorVerb(),  auditVerb(),    historyVerb()};
    if (words.isEmpty()) {
        terminal.err.line(generalHelp(verbs));
        return kUsageStatus;
    }
    // Options may come before the verb.
    const QList<Option> known = optionsOfAll(verbs);
    const qsizetype first = firstOperand(words, known);
    const QString name = words.value(first);
    const auto verb = std::find_if(verbs.begin(), verbs.end(), [&](auto& each) { return each.name == name; });

    const QList<QByteArray> options = words.mid(0, words.indexOf("--"));
    if (options.contains("--help") || words.first() == "-h") {
        terminal.out.line(verb != verbs.end() ? helpOf(*verb) : generalHelp(verbs));
        return 0;
    }
    if (words.first() == "--version") {
        terminal.out.line("arifos-sandbox " ARIFOS_VERSION);
        return 0;
    }

    // What these verbs say goes into their JSON as it is said.
    static const QStringList quoting{"history", "review",   "test",   "explore",
                                     "mutate",  "rehearse", "decide", "verify"};
    if (name != "batch" && name != "mcp" && !(quoting.contains(name) && options.contains("--json")))
        useTranslation();
    if (verb == verbs.end()) {
        QStringList names;
        for (const Verb& each : verbs)
            names += each.name;
        return runCode(words, known, names, terminal);
    }
    words.removeAt(first);
    return Arguments::parse(name, words, verb->options).and_then([&](const Arguments& arguments) {
        return prepareOutputs(arguments, verb->options, terminal).and_then([&] {
            return verb->act(arguments, terminal);
        });
    });
}

} // namespace
} // namespace arifos::cli

int main(int argc, char** argv)
{
    using namespace arifos;
    prepareProcess();
    const std::span given(argv + 1, argc - 1);
    const QList<QByteArray> words(given.begin(), given.end());

    // stderr is the program's. Qt would remark there on a locale that is not UTF-8.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            _exit(cli::Terminal().refuse({message.contains("thread pipe")
                                              ? Phrase::tr("There are not enough free descriptors")
                                              : message}));
    });
    // GLib's event loop takes longer to start, and aborts when descriptors run out.
    qputenv("QT_NO_GLIB", "1");
    // Qt would take options of its own from a program's text.
    int ownArguments = 1;
    const QCoreApplication application(ownArguments, argv);

    cli::Terminal terminal;
    const auto status = cli::dispatch(words, terminal);
    return terminal.close(status ? *status : terminal.refuse(status.error()));
}

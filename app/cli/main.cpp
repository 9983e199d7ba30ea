#include "app/cli/verbs.h"
#include "engine/base/translation.h"
#include "engine/jail/process_setup.h"
#include "engine/run/result.h"

#include <QCoreApplication>

#include <span>
#include <unistd.h>

namespace arifos::cli {
namespace {

struct Verb {
    const char* name;
    Expected<int> (*act)(const Arguments&, Terminal&);
    QStringList options;
};

QString help()
{
    return decodeUtf8(resourceBytes("help.txt")).trimmed();
}

Expected<int> dispatch(QList<QByteArray> words, Terminal& terminal)
{
    const QList<Verb> verbs{
        {"run", runVerb, {"policy", "lang", "block", "source", "keep", "report", "json"}},
        {"check", checkVerb, {"policy", "lang", "block", "json"}},
        {"batch", batchVerb, {"policy", "jobs", "source", "keep"}},
        {"policy", policyVerb, {"policy", "lang", "json"}},
        {"prompt", promptVerb, {"policy", "lang", "skill"}},
        {"doctor", doctorVerb, {"policy", "json"}},
        {"audit", auditVerb, {"policy", "report", "json"}},
        {"history", historyVerb, {"head", "format", "all", "json"}},
    };
    if (words.isEmpty()) {
        terminal.err.line(help());
        return kUsageStatus;
    }
    const QList<QByteArray> options = words.mid(0, words.indexOf("--"));
    if (options.contains("--help") || words.first() == "-h") {
        terminal.out.line(help());
        return 0;
    }
    if (words.first() == "--version") {
        terminal.out.line("arifos-sandbox " ARIFOS_VERSION);
        return 0;
    }

    // Options may come before the verb.
    qsizetype first = 0;
    while (first < words.size() && isOwnOption(words[first]))
        first += takesValue(words[first]) ? 2 : 1;
    // The errors of a batch and the outcome of a verification go into JSON as they are said.
    if (words.value(first) != "batch" && !(words.value(first) == "history" && options.contains("--json")))
        useTranslation();
    for (const Verb& verb : verbs) {
        if (words.value(first) != verb.name)
            continue;
        words.removeAt(first);
        return Arguments::parse(verb.name, QStringList(words.begin(), words.end()), verb.options)
            .and_then([&](const Arguments& arguments) { return verb.act(arguments, terminal); });
    }
    return runCode(words, terminal);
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
            _exit(cli::Terminal().refuse({message}));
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

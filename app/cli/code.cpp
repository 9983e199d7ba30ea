#include "app/cli/live_run.h"
#include "app/cli/outputs.h"
#include "app/cli/verbs.h"
#include "engine/base/tr.h"

namespace arifos::cli {

namespace {

Expected<int> runWords(const QList<QByteArray>& words, const QList<Option>& known, Terminal& terminal)
{
    // Code and limits may start with a dash, so only the program's own options count as options.
    QList<QByteArray> options;
    QList<QByteArray> operands;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i] == "--") {
            operands += words.mid(i + 1);
            break;
        }
        const int length = lengthOfOption(words[i], known);
        if (length == 0) {
            operands += words[i];
            continue;
        }
        options += words[i];
        if (length == 2 && i + 1 < words.size())
            options += words[++i];
    }
    if (operands.isEmpty() || operands.size() > 3)
        return failure(Tr::tr("Expected '<python_code>' [timeout] [memory_kb], or a verb. See --help."));

    auto arguments = Arguments::parse({}, options, policyOptions() + liveRunOptions());
    if (const auto ready = arguments.and_then(
            [&](auto& given) { return prepareOutputs(given, liveRunOptions(), terminal); });
        !ready)
        return failure(ready.error());
    const QStringList limits{"timeout", "memory"};
    for (qsizetype i = 1; i < operands.size(); ++i) {
        if (arguments->has(limits[i - 1]))
            return failure(Tr::tr("%1 is given twice, as an argument and as an option.").arg(limits[i - 1]));
        arguments->set(limits[i - 1], operands[i]);
    }
    return arguments->policy().and_then([&](const Policy& policy) {
        JailPool pool;
        return runLive(pool, {kCodeName, {.program = operands.first(), .policy = policy}}, *arguments,
                       terminal);
    });
}

} // namespace

Expected<int> runCode(const QList<QByteArray>& words, const QList<Option>& known, const QStringList& verbs,
                      Terminal& terminal)
{
    const QString word = words.value(firstOperand(words, known));
    const bool isAName = std::all_of(word.begin(), word.end(), [](QChar c) { return c.isLetter(); });
    const QString meant = isAName ? misspelledWord(word, verbs) : QString();
    if (meant.isEmpty())
        return runWords(words, known, terminal);
    // It is also a Python program, if a useless one, and runs as that where the rest of the call allows.
    const QString question = Tr::tr("\"%1\" is not a verb. Did you mean \"%2\"?").arg(word, meant);
    terminal.say(question);
    const auto status = runWords(words, known, terminal);
    return status ? *status : kUsageStatus;
}

} // namespace arifos::cli

#include "app/cli/option.h"

namespace arifos::cli {

QList<Option> policyOptions()
{
    return {{"policy", "FILE|NAME", "The policy. Default: supermax (5 s, 128 MiB, 64 MiB of /tmp)."},
            {"timeout", "T", "Wall time: 5, 0.5, 500ms, 2s, 1m. A bare number is seconds."},
            {"memory", "M", "Memory: 131072, 128M, 1g. A bare number is KiB."}};
}

QList<Option> historyOptions()
{
    return {{"source", "NAME", "Who wrote the program (copilot, claude, ...), for the history."},
            {"keep", {}, "Also store the code, input and output in the history."}};
}

Option languageOption()
{
    return {"lang", "LANGUAGE",
            "python, javascript or typescript. Default: by the file's extension or text, else python."};
}

Option jobsOption()
{
    return {"jobs", "N", "How many at once. Default: the number of cores for batch, and 4 for mcp."};
}

Option casesOption()
{
    return {"cases", "FILE", "The program's cases: JSON Lines, as the window saves them."};
}

Option worldOption()
{
    return {"world", "FILE",
            "What the stand-ins answer with: a world, a HAR file or a cassette. It turns \"stand_ins\" on."};
}

Option budgetOption()
{
    return {"budget", "T",
            "How long to work. Default: explore 2s, a call of mcp 50s, review 16 time limits."};
}

Option noStdinOption()
{
    return {"no-stdin", {}, "Give the program no input, and leave stdin alone."};
}

Option receiptOption()
{
    return {"receipt", "FILE",
            "Write a signed receipt; - is stdout. decide also takes a folder to put it in.", true};
}

Option keyOption()
{
    return {"key", "FILE.pem",
            "Trust this public key, or a folder of them, and not your own. May be given more than once."};
}

Option reportOption()
{
    return {"report", "FILE.html", "Write a self-contained report; - is stdout.", true};
}

QList<Option> ciOptions()
{
    return {{"sarif", "FILE", "Write the reasons as SARIF 2.1.0; - is stdout.", true},
            {"junit", "FILE", "Write the tests and cases as JUnit XML; - is stdout.", true}};
}

Option jsonOption()
{
    return {"json", {}, "Print JSON on stdout, and nothing else."};
}

QString helpLines(const QList<Option>& options)
{
    QString text;
    for (const Option& option : options)
        text += ("  --" + option.name + ' ' + option.value + ' ').leftJustified(23) + option.help + '\n';
    return text;
}

} // namespace arifos::cli

#include "engine/language/language.h"
#include "engine/language/python_packages.h"

namespace arifos {
namespace {

Language describePython()
{
    Language language;
    language.id = "python";
    language.title = "Python";
    language.aliases = {"py", "python3", "py3"};
    language.extensions = {"py", "pyw"};
    language.package = "python3";

    // No site packages, no bytecode files; unbuffered, so output is live and survives a kill.
    language.interpreterOptions = [](const Policy&) { return QStringList{"-s", "-S", "-B", "-u"}; };
    // So that a set has one order in a run and in its second run.
    language.startEnvironment = {{"PYTHONHASHSEED", "0"}};
    for (const QString part :
         {"channel", "bans", "compiler", "change", "guard", "streams", "signals", "loading", "chance",
          "modules", "failure", "runner", "case", "scopes", "writes", "check"})
        language.guestParts << part + ".bytecode" << part + ".py";

    language.leastMemory = mebibytes(20);
    language.memoryLimit = MemoryLimitKind::AddressSpace;
    language.outOfMemoryAborts = {"Cannot recover from MemoryErrors"};

    language.failedTestReport =
        R"(^(?|Ran \d+ tests? in .*\n\n(FAILED \((?:failures|errors)=.*)|(\*\*\*Test Failed\*\*\*.*)|)"
        R"((?:Exception in thread|Exception ignored in|Task exception was never) .*\n(?:.*\n){0,200}?(AssertionError\b.*)))";

    language.packageFolders = {"lib*/python[23]*/*-packages", "share/python-wheels"};
    language.manifests = {"pyproject.toml", "setup.py", "setup.cfg",
                          "pytest.ini",     "tox.ini",  "requirements.txt"};
    language.namesTestRunner = R"((?m)^\[(?:tool[.:])?pytest)";
    language.projectPackages = {".venv/lib/python3*/site-packages", "venv/lib/python3*/site-packages"};
    language.projectPackagesAt = "/site-packages";
    language.findPackages = findPythonPackages;
    language.installCommand = [](const QString& interpreter) {
        return interpreter.startsWith("/usr/bin/") ? "sudo apt install python3-%1"
                                                   : interpreter + " -m pip install %1";
    };
    language.libraryStems = {"lib/python3", "lib64/python3"};

    language.lineComment = "#";
    language.longSpans = {{"\"\"\"", "\"\"\""}, {"'''", "'''"}};
    language.keywords =
        QString("False None True and as assert async await break case class continue def del elif "
                "else except finally for from global if import in is lambda match nonlocal not or "
                "pass raise return try while with yield")
            .split(' ');
    language.sureStatement =
        R"(^\s*(?:import [\w.]+(?: as \w+)?(?:, *[\w.]+)*\s*(?:#|; *\w|$)|from [\w.]+ import |(?:async )?def \w+ ?\(|)"
        R"(class \w+ ?[:(]|print\(|assert .*[(=<>]|(?:for .+ in |while |if |with ).*:\s*(?:#|$)|try:))";
    language.typicalText =
        R"(^#!.*python|^\h*#(?!!)|"""|'''|^\h*(?:def|elif|except|with|class|for|while|if|else|try)\b.*:\h*#?\r?$|)"
        R"(^\h*import [\w., ]+(?:;|\r?$)|^\h*from [\w.]+ import\b|(?<![.\w])(?:print|range|len|input)\(|\b(?:None|True|False|lambda)\b)";
    language.blockOpener = R"([:(\[{]\s*(#.*)?$)";
    language.tracebackLine = R"re(File "(/[^"]+)", line (\d+))re";
    language.printValue = "print(\"\\n\\u21d2\", repr((\n%1\n)))\n";
    language.statementStart =
        R"(^(?:(?:print|assert|import|from|def|class|for|while|if|with|try|raise|del|pass|async)\b|[@#]))";
    language.definition = R"(^(?:(?:async )?def|class) (\w+))";
    language.testStyles = {
        {R"(^(?|(?:async )?def (test(?:_\w*|[A-Z\d]\w*))\(|\h+(?:async )?def (test\w*|runTest)\(\s*self\b))",
         R"(unittest\.main|TestRunner|pytest\.main|globals\(\))"},
        {R"(^\h*(?:r?"""|r?''')?>>> \S)", R"(\b(?:testmod|run_docstring_examples|DocTestSuite)\b)"}};
    language.testLibraries = {"pytest"};
    language.testRunner = "pytest";
    language.testParts = {
        .test = R"(^\s*(?:async )?def (test(?:_\w*|[A-Z\d]\w*))\()",
        .suite = R"(^\s*class (\w+))",
        .hook = R"(^def (?:setup|teardown)_|^def (?:setUp|tearDown)Module|^@.*\bfixture\b)",
        .constant = R"(^(\w+) *(?::[^=]+)?= (?!lambda\b))",
        .import =
            R"(^(?=\w+ (?<module>[\w.]+))(?:from \S+ import (?<names>.*)|import (?:[\w.]+ as )?(?<whole>\w+)))",
        .wayOut =
            R"(^\s*(?:@.*(?:skip|xfail|expectedFailure)|(?:pytest|self)\.(?:skip|xfail)|return\b|except\b|if\b))",
        .ownModule = "import sys as %1; %1 = %1.modules[__name__]",
        .alias = "%1 = %2"};
    language.mainGuard = R"(^if __name__ *== *["']__main__)";
    language.readsArguments = R"(\b(?:argv|argparse)\b)";
    language.readsInput = R"((?<![\w.])input\(|\bstdin\b|\bfileinput\b|\bopen\(0\b)";
    language.startsUncaught = R"(^(?:  \+ Exception Group )?Traceback \()";
    language.readsClock =
        R"(^\h*(?:import|from) [\w, .]*?\b(?:time|datetime|timeit|logging|cProfile|unittest|tracemalloc|resource)\b)";
    language.drawsEntropy =
        R"(^\h*(?:import|from) [\w, .]*?\b(?:secrets|uuid)\b|\b(?:urandom|SystemRandom|getrandom|id)\()";
    language.stoodInFor = {"subprocess", "os.system", "socket", "urllib"};
    language.harmlessModules = {
        {"urllib.parse", {"urllib.error", "urllib.request", "urllib.response", "urllib.robotparser"}}};
    language.callForms = {{"object", "(lambda it: (it.%2(%3), vars(it)))(%1)"},
                          {"arguments", "(lambda *given: (%1(*given), given))(%2)"},
                          {"yielded", "list(%1(%2))"},
                          {"awaited", "asyncio.run(%1(%2))"}};
    language.constants = {"None", "True", "False"};
    language.hasPythonLiterals = true;
    language.method = R"(^(?: {2,4}|\t)(?:async )?def (\w+)(?=\())";
    return language;
}

} // namespace

const Language& python()
{
    static const Language language = describePython();
    return language;
}

} // namespace arifos

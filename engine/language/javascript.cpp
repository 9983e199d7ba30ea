#include "engine/language/language.h"
#include "engine/language/node_packages.h"

#include <algorithm>

namespace arifos {
namespace {

QStringList nodeOptions(const Policy& policy)
{
    // V8 collects garbage harder as it nears its own limit, so that limit has to lie inside ours.
    constexpr qint64 kMiBOutsideTheHeap = 48;
    const qint64 total = policy.memory.inMiB();
    QStringList options{"--max-old-space-size=" + QString::number(total - kMiBOutsideTheHeap),
                        "--max-semi-space-size=" + QString::number(std::clamp<qint64>(total / 32, 1, 16)),
                        "--v8-pool-size=1", "--experimental-vm-modules"};
    // V8 keeps to about 1 MiB of stack unless it is told of more, and needs room beyond what it is told.
    if (policy.stack > Policy().stack || policy.stack < mebibytes(2))
        options += "--stack-size=" + QString::number(policy.stack.inKiB() * 3 / 4);
    return options;
}

Language describeJavaScript()
{
    Language language;
    language.id = "javascript";
    language.title = "JavaScript";
    language.aliases = {"js", "node", "nodejs", "mjs", "cjs"};
    language.extensions = {"js", "mjs", "cjs"};
    language.package = "nodejs";

    language.interpreterOptions = nodeOptions;
    language.environment = {{"UV_THREADPOOL_SIZE", "1"}};
    language.guestParts = {"channel.js", "sources.js", "change.js", "typed.js",   "bans.js",
                           "scopes.js",  "writes.js",  "check.js",  "guard.js",   "compile.js",
                           "case.js",    "chance.js",  "kinds.js",  "streams.js", "runner.js"};

    language.leastMemory = mebibytes(80);
    language.memoryLimit = MemoryLimitKind::Data;
    language.largestCodeRange = mebibytes(512);
    language.helperThreads = 6;
    language.outOfMemoryAborts = {"JavaScript heap out of memory",
                                  "process out of memory",
                                  "Fatal process OOM",
                                  "Fatal process out of memory",
                                  "Fatal JavaScript out of memory",
                                  "Fatal javascript OOM",
                                  "std::bad_alloc"};

    language.failedTestReport = R"(^(AssertionError \[ERR_ASSERTION\].*)\n(?:.*\n){0,200}? +at )";

    language.packageFolders = {"lib*/node_modules*", "lib/nodejs", "lib/*-linux-*/nodejs", "share/nodejs"};
    // Debian and Fedora keep these parts of Node outside its binary.
    language.ownPackages = {"acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici", "undici-fetch"};

    language.manifests = {"package.json"};
    language.namesTestRunner = R"re("(?:test|unit)[^"]*"\s*:\s*"[^"]*(?:jest|vitest|mocha|--test))re";
    language.projectPackages = {"node_modules"};
    language.projectPackagesAt = "/tmp/project/node_modules";
    language.findPackages = findNodePackages;
    language.installCommand = [](const QString&) { return "npm install --global %1"; };
    language.lineComment = "//";
    language.longSpans = {{"`", "`"}, {"/*", "*/"}};
    language.hasRegexLiterals = true;
    language.keywords =
        QString("as async await break case catch class const continue debugger default delete do else "
                "export extends false finally for from function get if import in instanceof let new "
                "null of return set static super switch this throw true try typeof undefined var "
                "void while with yield")
            .split(' ');
    language.sureStatement =
        R"(^\s*(?:(?:const|let|var) (?:[\w$]+ ?[=;,]|[\[{])|(?:export )?(?:async )?function\b[ *]*[\w$]* ?\(|)"
        R"(class \w+.*\{|import .*["']|(?:console|assert)\.\w+\(|(?:require|assert)\(|(?:for|while) ?\(.*\{))";
    language.typicalText =
        R"(^#!.*node|^\h*//|/\*|`|\b(?:const|let|var)\h+[\w$\[{]|\bfunction\b\h*[\w$*]*\h*\(|=>|[=!]==|&&|\|\||)"
        R"(\b(?:console|process|JSON|Math|Promise|Buffer|Object|Array)\.\w|\b(?:require|setTimeout)\(|\bnew [A-Z]|)"
        R"(^\h*(?:import|export)\b[^;\n]*["'{]|\)\h*\{|\bthrow\h|^\h*\}\)?;)";
    language.blockOpener = R"([(\[{]\s*(//.*)?$)";
    language.tracebackLine = R"((?:^|[ (]|file://)(/[^/():][^():]*):(\d+))";
    language.printValue =
        "void (async (value) => { value = await (\n%1\n); process.stdout.write(\"\\n\\u21d2 \"); "
        "console.dir(value, {depth: null, maxArrayLength: null, maxStringLength: null, "
        "breakLength: Infinity, compact: true}); })();\n";
    language.statementStart =
        R"(^(?:(?:console|assert|const|let|var|function|class|for|while|if|try|throw|import|switch|do)\b|//))";
    language.definition =
        R"(^(?:export (?:default )?)?(?:(?:async )?function\*? ?|class )([\w$]+)|)"
        R"(^(?:export )?(?:const|let|var) ([\w$]+) ?= ?(?:async )?(?:function\b|\(.*=>|[\w$]+ ?=>))";
    language.testStyles = {{R"(^(?:async )?function (test(?:_|[A-Z])\w*) ?\(\))", R"(\bglobalThis\[)"},
                           {R"((?:^|[{>;])\h*(?:test|it)(?:\(\s*["'`]|\.each\b))",
                            R"(node:test|\b(?:function|const|let) (?:test|it)\b)"}};
    language.testGlobals =
        R"((?s)\A(?!.*node:test).*?(?:\A|\n|[{>;])\h*(?:describe|suite|test|it)(?:\.\w+)?[(`])";
    language.testLibraries = {"@jest/globals", "vitest", "node:test"};
    language.testParts = {
        .test =
            R"re((?|^\s*(?:await )?x?(?:test|it)(?:\.\w+)?\(\s*(?|"([^"]*)"|'([^']*)'|`([^`]*)`)|^(?:async )?function (test(?:_|[A-Z])\w*) ?\(\)))re",
        .suite = R"re(^\s*x?(?:describe|suite)(?:\.\w+)?\(\s*["'`]([^"'`]*))re",
        .hook = R"(^(?:before|after)(?:Each|All)?\()",
        .constant = R"(^(?:const|let|var) ([\w$]+)\b(?!.*(?:=>|\bfunction\b)))",
        .import =
            R"re(^(?:import|const|let|var) (?:(?:\* as )?(?<whole>[\w$]+)|(?<names>[\w$, ]*\{[^}]*\})) *(?:from |= *require\()["'](?<module>[^"']+))re",
        .wayOut =
            R"(\.(?:skip|todo|failing|only)\b|\b(?:skip|todo): |^\s*(?:xit|xtest|xdescribe|return *;|if\b|try\b))",
        .ownModule = "const %1 = module.exports;",
        .alias = "const %1 = %2;"};
    language.mainGuard = R"(require\.main *===? *module|import\.meta\.main)";
    language.readsArguments = R"(\b(?:argv|parseArgs)\b)";
    language.readsInput = R"(\bstdin\b|\breadFileSync\(0\b)";
    language.startsUncaught = R"(^(?:/|file:|node:|guest:)\S*:\d+$|^\w*Error\b)";
    language.readsClock =
        R"(\b(?:new Date|Date[.(]\w*|performance\.\w+|process\.(?:hrtime|uptime|memoryUsage)|console\.time|node:test)\b)";
    language.drawsEntropy = R"(["':]crypto["']|\bcrypto\.\w|\bmkdtemp(?:Sync)?\()";
    language.stoodInFor = {"child_process", "net", "tls", "http", "https", "fetch"};
    language.callForms = {{"object", "((it) => [it.%2(%3), it])(%1)"},
                          {"yielded", "[...%1(%2)]"},
                          {"arguments", "((...given) => [%1(...given), given])(%2)"}};
    language.constants = {"null", "true", "false"};
    language.method =
        R"(^(?: {2}| {4}|\t)(?:static )?(?:async )?(?!(?:if|for|while|switch|catch)\b)(\w+)(?= ?\(.*\) ?\{))";
    return language;
}

} // namespace

const Language& javascript()
{
    static const Language language = describeJavaScript();
    return language;
}

} // namespace arifos

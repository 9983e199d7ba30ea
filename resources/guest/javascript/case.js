// Tells the supervisor when a case's lines have run to their end.
"use strict";

const {inspect} = require("util");
const {tell} = require("./channel.js");
const {placesIn} = require("./sources.js");

const MARK = "__caseEnded__";
const CALL_MARK = "__caseCall__";
// How a case's call is printed. That text uses names which the program may have taken, so the guest does it.
const CALL = /^void \(async \(value\) => \{ value = await (\(\n[^]*\n\)); process\.stdout\.write.*\n$/m;
const WHOLE = {depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true,
    customInspect: false};
const LAST_LINE = 1e8;
const MAY_GO_ON_LATER = /=>|\b(function|async|then|setTimeout|setImmediate)\b/;

/** The entry's lines on a stack, innermost first. A line of another file counts as 0. */
function linesIn(stack) {
    return placesIn(typeof stack === "string" ? stack : "").map(({file, line}) => (file === 0 ? line : 0));
}

/** Returns texts to run in place of `before + lines`: the first of them that parses. */
function watchCase(before, lines) {
    const firstLine = before.split("\n").length;
    const last = lines.split("\n").findLastIndex((line) => !/^\s*(\/\/|$)/.test(line));
    const lastStatementLine = /;\s*\w/.test(lines.split("\n")[last]) ? 0 : firstLine + last;
    let reached = false;
    Object.defineProperty(globalThis, MARK, {value: () => (reached = true)});
    let hasFailed = false;
    const write = process.stdout.write.bind(process.stdout);
    const printValue = (value) => write(`\n\u21d2 ${inspect(value, WHOLE)}\n`);
    const thrownByCall = new Set();
    Object.defineProperty(globalThis, CALL_MARK, {value: (promise) => promise.then(printValue, (error) => {
        thrownByCall.add(error);
        throw error;
    })});
    process.on("uncaughtExceptionMonitor", (error) => {
        hasFailed = true;
        // A stack does not show what awaited it. Node wraps what is thrown and is no error.
        const isOfCall = thrownByCall.has(error)
            || (error?.code === "ERR_UNHANDLED_REJECTION" && thrownByCall.size > 0);
        tell("left", isOfCall ? LAST_LINE : Math.max(0, ...linesIn(error?.stack)));
    });
    process.on("exit", () => {
        // With no line of the program's on the stack, the event loop has run dry.
        const callers = linesIn(new Error().stack);
        if (!hasFailed)
            tell("left", Math.max(0, ...callers));
        const cutShort = callers[0] < firstLine && MAY_GO_ON_LATER.test(lines);
        // The last line may itself be the exit. One from inside a function has cut that line short.
        if (reached ? !cutShort : callers.length === 1 && callers[0] === lastStatementLine && callers[0] > 0)
            tell("case-ended");
    });
    // Without the semicolon, lines that open with a bracket would go on with the program's last expression.
    const marked = lines.replace(CALL, `void ${CALL_MARK}((async () => $1)());\n`);
    return [";", ""].map((end) => `${before}${end}${marked}\n;${MARK}();`);
}

module.exports = {watchCase};

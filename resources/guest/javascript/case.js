// Tells the supervisor when a case's lines have run to their end.
"use strict";

const {tell} = require("./channel.js");
const {placesIn} = require("./sources.js");

const MARK = "__caseEnded__";
const MAY_GO_ON_LATER = /=>|\b(function|async|then|setTimeout|setImmediate)\b/;

/** The entry's lines on the stack, innermost first. A line of another file counts as 0. */
function linesOnStack() {
    return placesIn(new Error().stack).map(({file, line}) => (file === 0 ? line : 0));
}

/** Returns texts to run in place of `before + lines`: the first of them that parses. */
function watchCase(before, lines) {
    const firstLine = before.split("\n").length;
    const last = lines.split("\n").findLastIndex((line) => !/^\s*(\/\/|$)/.test(line));
    const lastStatementLine = /;\s*\w/.test(lines.split("\n")[last]) ? 0 : firstLine + last;
    let reached = false;
    Object.defineProperty(globalThis, MARK, {value: () => (reached = true)});
    process.on("exit", () => {
        // With no line of the program's on the stack, the event loop has run dry.
        const callers = linesOnStack();
        const cutShort = callers[0] < firstLine && MAY_GO_ON_LATER.test(lines);
        // The last line may itself be the exit. One from inside a function has cut that line short.
        if (reached ? !cutShort : callers.length === 1 && callers[0] === lastStatementLine && callers[0] > 0)
            tell("case-ended");
    });
    // Without the semicolon, lines that open with a bracket would go on with the program's last expression.
    return [";", ""].map((end) => `${before}${end}${lines}\n;${MARK}();`);
}

module.exports = {watchCase};

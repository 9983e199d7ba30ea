// Tells the supervisor when a case's lines have run to their end.
"use strict";

const {tell} = require("./channel.js");

const MARK = "__caseEnded__";
const GOES_ON_LATER = /\b(async|then|setTimeout|setImmediate|nextTick|queueMicrotask)\b/;

/** The program's lines on the stack, innermost first. */
function linesOnStack() {
    return [...String(new Error().stack).matchAll(/\/program\.js:(\d+)/g)].map(([, line]) => Number(line));
}

/** Returns the text to run in place of `before + lines`. */
function watchCase(before, lines) {
    const firstLine = before.split("\n").length;
    const lastLine = firstLine + lines.split("\n").findLastIndex((line) => !/^\s*(\/\/|$)/.test(line));
    let reached = false;
    Object.defineProperty(globalThis, MARK, {value: () => (reached = true)});
    process.on("exit", () => {
        // With no line of the program's on the stack, the event loop has run dry.
        const callers = linesOnStack();
        const cutShort = callers[0] < firstLine && GOES_ON_LATER.test(lines);
        // The last line may itself be the exit. One from inside a function has cut that line short.
        if (reached ? !cutShort : callers.length === 1 && callers[0] === lastLine)
            tell("case-ended");
    });
    return `${before}${lines}\n;${MARK}();`;
}

module.exports = {watchCase};

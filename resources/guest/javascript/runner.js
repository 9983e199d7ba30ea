// Waits for one program, checks it, runs it, and says what ended it.
"use strict";

const fs = require("fs");
const {createRequire} = require("module");
const {Writable} = require("stream");
const {format} = require("util");
const {Bans} = require("./bans.js");
const {watchCase} = require("./case.js");
const {awaitTask, tell} = require("./channel.js");
const {Check, firstError, report} = require("./check.js");
const {PROGRAM, compile} = require("./compile.js");
const {installGuard} = require("./guard.js");
const {setUpStreams} = require("./streams.js");

const OUT_OF_MEMORY = /^(Array buffer allocation failed|WebAssembly\..*(could not allocate memory|Out of memory))/;

// How OpenSSL and zlib say it.
const LIBRARY_OUT_OF_MEMORY = /^(ERR_MEMORY_ALLOCATION_FAILED|Z_MEM_ERROR|ERR_OSSL_\w*MALLOC_FAILURE)$/;

function causeOf(error) {
    for (let link = error, depth = 0; link && depth < 100; link = link.cause, depth++) {
        if ((link instanceof RangeError && OUT_OF_MEMORY.test(link.message))
            || LIBRARY_OUT_OF_MEMORY.test(link.code) || /^error:\w+:.*malloc failure$/.test(link.message)
            || (link.message === "Deriving bits failed" && /\bscryptSync\b/.test(link.stack))
            || (link.syscall && link.code === "ENOMEM"))
            return "memory";
        if (link.syscall && (link.code === "ENOSPC" || link.code === "EFBIG"))
            return "tmp";
    }
    if (error && [error].concat(error.errors).some((each) => each && /\bENOSPC\b/.test(each.message)))
        return "tmp-quoted";
    return error && error.code === "ENOENT" ? "missing-file" : "other";
}

function reportUncaught(error) {
    if (process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback())
        return;
    try {
        const stack = error && typeof error.stack === "string" ? error.stack : "";
        const [, line = 0] = /\n +at .*\/program\.js:(\d+)/.exec(stack) || [];
        tell("uncaught", causeOf(error), line, stack ? `${error.name}: ${error.message}` : format(error));
        if (stack)
            error.stack = stack.replace(/\n +at .*\b(guest:\w+\.js|\/run\/guest\.js):.*/g, "");
    } catch {
        // Anything can be thrown, and Node prints it all the same.
    }
}

function watchProgram() {
    process.on("uncaughtExceptionMonitor", reportUncaught);
    const {assert} = console;
    console.assert = (condition, ...words) => {
        if (!condition) {
            const [, line = 0] = /\/program\.js:(\d+)/.exec(new Error().stack) || [];
            tell("assert", line, format(...words));
            assert(condition, ...words);
        }
    };
    // V8 aborts in the same way when it is out of memory.
    const {abort} = process;
    process.abort = () => {
        tell("abort");
        abort();
    };
}

/** Where V8 objected: it quotes the line with a caret for a script, and says nothing for a module. */
function offsetOf(error, source, isModule) {
    const [, line, indent] = /^\/program\.js:(\d+)\n.*\n([ \t]*)/.exec(error.stack) || [];
    if (line)
        return source.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, indent.length);
    return firstError(source, isModule);
}

function reportSyntax(error, source, isModule) {
    const rule = error instanceof SyntaxError ? "syntax" : "too-complex";
    const start = rule === "syntax" ? offsetOf(error, source, isModule) : 0;
    report(source, [{start, end: start + 1, rule, severity: "error", subject: error.message}]);
    console.error(error.stack.replace(/\n +at .*/g, ""));
}

/** Has V8 compile what nearly every run needs, without printing anything. */
function rehearse() {
    const sample = "const fs = require('fs'); function f(x) { for (let i = 0; i < 2; i++) x.y(`${i}`, [{a: 1}]); }";
    compile(sample);
    // Not the real check, whose policy could find fault with the sample.
    new Check(new Bans([]), false).passes(sample, false);
    const sink = new Writable({write: (chunk, encoding, done) => done()});
    new console.Console(sink).log(1, "a", [{}]);
    process.stdout.write("");
    createRequire(PROGRAM);
}

function serve(parts, realImport) {
    const bans = new Bans(parts.get("banned").split("\n").filter(Boolean));
    const check = new Check(bans, Number(parts.get("threads")) > 0);
    setUpStreams();
    process.argv[1] = PROGRAM;
    process.execArgv = [];
    watchProgram();
    // From Node 22 on, loading tls starts a thread that reads certificates. Now it is still granted.
    const mayLoadTls = ["tls", "https", "http2"].some((name) => !bans.covering(`node:${name}`));
    if (mayLoadTls && parseInt(process.versions.node, 10) >= 22)
        require("tls");
    if (parts.get("ahead"))
        rehearse();

    // The thread for asynchronous work has to exist before the supervisor stops granting threads.
    // From an immediate, timers come next, as they do after a main script.
    fs.stat("/", () => setImmediate(() => {
        const checkModule = installGuard(bans);
        const load = async (specifier) => {
            checkModule(specifier);
            return realImport(specifier.startsWith(".") ? new URL(specifier, `file://${PROGRAM}`).href : specifier);
        };
        const task = awaitTask();
        const bytes = fs.readFileSync(PROGRAM);
        const textUpTo = (end) => bytes.toString("utf8", 0, end).replace(/^\uFEFF/, "");
        const source = textUpTo(bytes.length);
        const {isModule, error, start} = compile(source, load);
        if (error)
            reportSyntax(error, source, isModule);
        const passed = !error && check.passes(source, isModule);
        tell("checked");
        if (!passed || task[0] !== "r")
            return;
        const before = task.length > 1 ? textUpTo(Number(task.slice(1))) : source;
        const texts = before === source ? [] : watchCase(before, source.slice(before.length));
        const run = texts.reduce((found, text) => found || compile(text, load).start, null) || start;
        tell("start");
        run();
    }));
}

module.exports = {serve};

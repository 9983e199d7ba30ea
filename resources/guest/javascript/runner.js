// Waits for one program, checks it, runs it, and says what ended it.
"use strict";

const fs = require("fs");
const Module = require("module");
const {Writable} = require("stream");
const {format} = require("util");
const {Bans, moduleName} = require("./bans.js");
const {watchCase} = require("./case.js");
const {seedChance} = require("./chance.js");
const {enter, isChange} = require("./change.js");
const {awaitTask, tell} = require("./channel.js");
const {Check, firstError, report} = require("./check.js");
const {Loader} = require("./compile.js");
const {installGuard, liftGuard, observer} = require("./guard.js");
const {SOURCES, placesIn} = require("./sources.js");
const {setUpStreams} = require("./streams.js");
const {runningText, takeTranslations} = require("./typed.js");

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

/** Its name, then its classes, short of those that every error has. */
function kindsOf(error) {
    const kinds = [error.name];
    for (let each = Object.getPrototypeOf(error); each && kinds.length < 20; each = Object.getPrototypeOf(each))
        kinds.push(...[each.constructor.name].filter((name) => name !== "Error" && name !== "Object"));
    return kinds;
}

function reportUncaught(error) {
    if (process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback())
        return;
    try {
        const stack = error && typeof error.stack === "string" ? error.stack : "";
        const [{file = 0, line = 0} = {}] = placesIn(stack);
        const text = stack ? `${error.name}: ${error.message}` : format(error);
        tell("uncaught", causeOf(error), line, text, file, stack ? kindsOf(error).join(" ") : typeof error);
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
            const [{file = 0, line = 0} = {}] = placesIn(new Error().stack);
            tell("assert", line, format(...words), file);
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
    const [, line, indent] = /^\/.*:(\d+)\n.*\n([ \t]*)/.exec(error.stack) || [];
    if (line)
        return source.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, indent.length);
    return firstError(source, isModule);
}

function reportSyntax(error, source, file, isModule) {
    const rule = error instanceof SyntaxError ? "syntax" : "too-complex";
    const start = rule === "syntax" ? offsetOf(error, source, isModule) : 0;
    report(source, file, [{start, end: start + 1, rule, severity: "error", subject: error.message}]);
    console.error(error.stack.replace(/\n +at .*/g, ""));
}

/** Has V8 compile what nearly every run needs, without printing anything. */
function rehearse() {
    const sample = "const fs = require('fs'); function f(x) { for (let i = 0; i < 2; i++) x.y(`${i}`, [{a: 1}]); }";
    new Loader(null, []).compile(sample, 0);
    // Not the real check, whose policy could find fault with the sample.
    new Check(new Bans([]), false).passes(sample, 0, false);
    const sink = new Writable({write: (chunk, encoding, done) => done()});
    new console.Console(sink).log(1, "a", [{}]);
    process.stdout.write("");
    Module.createRequire(SOURCES[0]);
}

/** Node reads NODE_PATH only into this list, so the program's environment stays what the policy says. */
function searchIn(folders) {
    const {NODE_PATH} = process.env;
    process.env.NODE_PATH = [...folders, NODE_PATH].filter(Boolean).join(":");
    Module._initPaths();
    if (NODE_PATH === undefined)
        delete process.env.NODE_PATH;
    else
        process.env.NODE_PATH = NODE_PATH;
}

/** Gives the compiled file with its `text`, and whether it `passed` the check. */
function checkedUnit(file, loader, check, caseStart) {
    const {text, end, error, at, isTooDeep} = runningText(file, caseStart);
    if (error) {
        const rule = isTooDeep ? "too-complex" : "syntax";
        report(text, file, [{start: at, end: at + 1, rule, severity: "error", subject: error}]);
        return {text: "", passed: false};
    }
    const unit = loader.compile(text, file);
    if (unit.error)
        reportSyntax(unit.error, text, file, unit.isModule);
    return {...unit, text, end, passed: !unit.error && check.passes(text, file, unit.isModule)};
}

/** The entry, compiled so that the end of a case's lines is told, where it parses so. */
function caseUnit({text, end}, loader) {
    return watchCase(text.slice(0, end), text.slice(end))
        .map((each) => ({...loader.compile(each, 0), text: each})).find(({error}) => !error);
}

function perform(task, loader, check, parts) {
    // The byte of the entry at which a case's lines start, or empty.
    const caseStart = parts.get("case-start");
    check.hasTestLibrary = task === "u" || Boolean(parts.get("test-library"));
    check.hasStandIns = Boolean(parts.get("stand-ins"));
    loader.units = SOURCES.map((_, file) => checkedUnit(file, loader, check, file === 0 && caseStart));
    const [entry] = loader.units;
    const willRun = task !== "c" && loader.units.every(({passed}) => passed);
    if (caseStart)
        Object.assign(entry, willRun && caseUnit(entry, loader));
    const inspection = task !== "r" && require("./tools/inspection.js").inspect(loader.units);
    tell("checked");
    if (!willRun)
        return;
    if (parts.get("test-library"))
        require("./tools/libraries.js").provideInert(task === "x" || entry.text.includes("__caseCall__"));
    if (check.hasStandIns)
        require("./tools/host.js").install(parts.get("world"), task === "i", loader.units.map(({text}) => text).join());
    const start = !inspection ? () => loader.start()
        : inspection.prepare(task === "i" ? "t" : task, loader, parts.get("calls"));
    tell("start");
    start();
}

function serve(parts, readOrder, realImport) {
    const setting = (name) => parts.get(name).split("\n").filter(Boolean);
    const bans = new Bans(setting("banned"));
    const check = new Check(bans, Number(parts.get("threads")) > 0, setting("packages"));
    setUpStreams();
    if (parts.get("search-path"))
        searchIn(setting("search-path"));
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
        const checkModule = installGuard(bans, setting("search-path"));
        const loader = new Loader(async (specifier, attributes) => {
            checkModule(specifier);
            observer.loading(moduleName(specifier));
            const standIn = observer.standIns.get(specifier);
            return standIn ? {...standIn, default: standIn} : realImport(specifier, attributes);
        }, setting("packages"));
        const task = awaitTask();
        if (!task)
            return;
        readOrder();
        SOURCES.splice(0, 1, ...setting("sources"));
        process.argv = [process.argv[0], SOURCES[0], ...parts.get("arguments").split("\0").slice(0, -1)];
        enter(parts.get("changed"), parts.get("links"), parts.get("home"));
        if (isChange())
            liftGuard();
        takeTranslations(parts.get("translations"));
        loader.entryName = parts.get("entry");
        seedChance(parts.get("seed"));
        perform(task, loader, check, parts);
    }));
}

module.exports = {serve};

// Loads each file that shows tests as a module, and runs them.
"use strict";

const {basename} = require("path");
const {setImmediate, setTimeout} = require("timers");
const {format} = require("util");
const {tell} = require("../channel.js");
const {SOURCES} = require("../sources.js");
const {runnerOf, testFunctionsIn} = require("./findtests.js");
const {observer} = require("../guard.js");
const {provide} = require("./libraries.js");
const {expectHooks, nodeTest, testGlobals} = require("./testapi.js");
const {Item, Run} = require("./testtree.js");

const OFFER = "$arifosOffer";
// How long a timer that a test has left behind gets to show its failure. Jest does not wait, and `node --test` does.
const LAST_WAIT_MS = {"jest": 1000, "": 1000, "node:test": Infinity};
const OFTEN_REPLACED = [Date, Date.prototype, Math, JSON, console];

class Tests {
    constructor(sources) {
        this.run = null;
        this.offered = new Map();
        this.functions = new Map(sources.map((source) => [source.index, testFunctionsIn(source)]));
        this.runners = new Map(sources.map((source) => [source.index, runnerOf(source)]));
        this.files = [...this.runners.keys()].filter((file) => this.functions.get(file).length > 0
            || this.runners.get(file));
        this.suites = [];
        // Whether the event loop's running dry ends the run.
        this.onDry = () => {};
    }

    /** Text for the end of a file, where its test functions are in scope. */
    ending(file) {
        const names = (this.functions.get(file) || []).map(({name}) => name);
        return names.length > 0 ? `\n;${OFFER}(${file}, {${names}});` : "";
    }

    fileItem(file, origin) {
        return new Item(this.run, null, {name: basename(SOURCES[file]), place: {file, line: 1}, origin, isSuite: true});
    }

    addFile(file, load) {
        const origin = this.functions.get(file).length > 0 ? "function" : "node:test";
        const suite = this.fileItem(file, origin);
        this.suites.push(suite);
        for (const {name, line, isGenerator} of this.functions.get(file)) {
            const item = new Item(this.run, suite, {name, place: {file, line}, origin, body: () => this.call(item)});
            if (isGenerator)
                item.settle("unsupported", "A generator is not supported as a test");
        }
        return async () => {
            suite.queue = suite.attempt(() => load(file));
            await suite.start();
            this.judgeExitCode(suite);
        };
    }

    /** `node --test` fails a file whose process does not end with 0. */
    judgeExitCode(suite) {
        if (Number(process.exitCode) && this.runners.get(suite.place.file) !== "jest")
            suite.tell("failed", `process.exitCode was set to ${process.exitCode}`);
        process.exitCode = undefined;
    }

    /** Node can run a text that its copy of acorn cannot read, such as one that is nested very deeply. */
    nameUnread() {
        for (const file of [...SOURCES.keys()].filter((each) => !this.functions.has(each)))
            this.fileItem(file).finishAs("unsupported", "The file could not be searched for tests");
    }

    async call(item) {
        const functions = this.offered.get(item.place.file);
        if (!functions)
            item.settle("failed", "The file did not run to its end");
        const result = functions && await Reflect.apply(functions[item.name], undefined, []);
        if (result === true)
            Object.assign(item, {hasChecked: true});
        if (result === false)
            item.settle("failed", "Returned false");
    }

    /** Whatever would end a plain run, or mark it, fails a test. */
    install(loader) {
        const {assert} = console;
        const owner = () => this.run.owner();
        loader.serveRequire();
        Object.defineProperty(globalThis, OFFER, {value: (file, functions) => this.offered.set(file, functions)});
        observer.asserted = () => (owner().hasChecked = true);
        process.on("uncaughtException", (error) => owner().fail(error));
        process.on("unhandledRejection", (error) => owner().fail(error));
        console.assert = (condition, ...words) => {
            if (!condition)
                owner().failAndGoOn(`console.assert failed: ${format(...words)}`.replace(/: $/, ""), this.run.here());
            assert(condition, ...words);
        };
        process.exit = (status = "") => owner().end("failed", `process.exit(${status}) was called`);
        process.on("beforeExit", () => {
            const {waiting} = this.run;
            // The immediate brings the event loop back, so that it can run dry again.
            setImmediate(waiting.length === 0 ? this.onDry
                : () => waiting.at(-1).item.giveUp("It never finished: nothing was left to wait for"));
        });
    }

    /** The real runners give each file modules and globals of its own. */
    startAfresh(loader) {
        loader.forget();
        this.globals = this.globals || Object.getOwnPropertyDescriptors(globalThis);
        for (const name of Object.keys(globalThis).filter((each) => !(each in this.globals)))
            delete globalThis[name];
        for (const [name, was] of Object.entries(this.globals).filter(([, {writable}]) => writable))
            Reflect.defineProperty(globalThis, name, was);
        this.members = this.members || OFTEN_REPLACED.flatMap((holder) => Object.getOwnPropertyNames(holder)
            .map((key) => [holder, key, holder[key]]));
        for (const [holder, key, was] of this.members)
            Reflect.set(holder, key, was);
        if (loader.isLenient && this.setUp?.runner !== "mocha")
            process.env.NODE_ENV = process.env.NODE_ENV ?? "test";
    }

    /** Loads the files and runs their tests. `report` takes each line for the supervisor. */
    async runOnce(loader, report) {
        const run = new Run(report, this.mostRows);
        Object.assign(this, {run, suites: []});
        loader.isLenient = [...this.runners.values()].includes("jest");
        observer.standIns.set("node:test", nodeTest(run));
        this.nameUnread();
        for (const runFile of this.files.map((file) => this.addFile(file, (each) => loader.mocks.load(each)))) {
            this.startAfresh(loader);
            this.libraries = provide((expect) => testGlobals(run, expect), expectHooks(run), loader, this.setUp);
            await runFile();
        }
        const wait = Math.max(0, ...this.files.map((file) => LAST_WAIT_MS[this.runners.get(file)]));
        await new Promise((resolve) => {
            this.onDry = resolve;
            if (wait < Infinity)
                setTimeout(resolve, wait).unref();
        });
        this.suites.slice(-1).forEach((suite) => this.judgeExitCode(suite));
    }

    async start(loader, isWatching) {
        const {exit} = process;
        this.install(loader);
        await this.runOnce(loader, tell);
        for (const {place, name} of isWatching ? this.suites.flatMap((suite) => suite.unchecked()) : [])
            tell("lapse", "no-assertion", place.file, place.line, name);
        tell("tests-ended");
        process.removeAllListeners("exit");
        exit(0);
    }
}

module.exports = {Tests};

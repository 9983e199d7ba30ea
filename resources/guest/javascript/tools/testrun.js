// Loads each file that shows tests as a module, and runs them.
"use strict";

const {basename} = require("path");
const {setImmediate, setTimeout} = require("timers");
const {format} = require("util");
const {tell} = require("../channel.js");
const {SOURCES} = require("../sources.js");
const {expectGlobals} = require("./expect.js");
const {declaresTests, testFunctionsIn} = require("./findtests.js");
const {observer} = require("../guard.js");
const {Api, nodeTest, testGlobals} = require("./testapi.js");
const {Item, Run} = require("./testtree.js");

const OFFER = "$arifosOffer";
// How long a timer that a test has left behind gets to show its failure.
const LAST_WAIT_MS = 1000;

class Tests {
    constructor(sources) {
        this.run = new Run();
        this.offered = new Map();
        this.functions = new Map(sources.map((source) => [source.index, testFunctionsIn(source)]));
        this.files = sources.filter((source) => this.functions.get(source.index).length > 0 || declaresTests(source));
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
        for (const {name, line, isGenerator} of this.functions.get(file)) {
            const item = new Item(this.run, suite, {name, place: {file, line}, origin, body: () => this.call(item)});
            if (isGenerator)
                item.settle("unsupported", "A generator is not supported as a test");
        }
        return () => {
            suite.queue = suite.attempt(() => load(file));
            return suite.start();
        };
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
        else if (await Reflect.apply(functions[item.name], undefined, []) === false)
            item.settle("failed", "Returned false");
    }

    provide() {
        const api = new Api(this.run, false);
        Object.assign(globalThis, testGlobals(api), expectGlobals(api));
        const value = (file, functions) => this.offered.set(file, functions);
        Object.defineProperty(globalThis, OFFER, {value});
        observer.standIns.set("node:test", nodeTest(this.run));
    }

    /** Whatever would end a plain run, or mark it, fails a test. */
    catchFailures() {
        const {run} = this;
        const {assert} = console;
        process.on("uncaughtException", (error) => run.owner().fail(error));
        process.on("unhandledRejection", (error) => run.owner().fail(error));
        console.assert = (condition, ...words) => {
            if (!condition)
                run.owner().failAndGoOn(`console.assert failed: ${format(...words)}`.replace(/: $/, ""), run.here());
            assert(condition, ...words);
        };
        process.exit = (status = "") => run.owner().end("failed", `process.exit(${status}) was called`);
        process.on("beforeExit", () => {
            // The immediate brings the event loop back, so that it can run dry again.
            if (run.waiting.length > 0)
                setImmediate(() => run.waiting.at(-1).item.giveUp("It never finished: nothing was left to wait for"));
        });
    }

    /** `load` runs the file of that index as a module. */
    async start(load) {
        const {exit} = process;
        this.provide();
        this.catchFailures();
        this.nameUnread();
        for (const runFile of this.files.map(({index}) => this.addFile(index, load)))
            await runFile();
        await new Promise((resolve) => {
            process.on("beforeExit", () => this.run.waiting.length === 0 && resolve());
            setTimeout(resolve, LAST_WAIT_MS).unref();
        });
        tell("tests-ended");
        process.removeAllListeners("exit");
        exit(0);
    }
}

module.exports = {Tests};

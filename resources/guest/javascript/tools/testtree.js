// Suites and tests, how they run, and their rows.
"use strict";

const {AsyncLocalStorage} = require("async_hooks");
const {clearTimeout, setImmediate, setTimeout} = require("timers");
const {placesIn} = require("../sources.js");
const {brief} = require("./expect.js");

const MOST_ROWS = 2000;
const JEST_TIMEOUT_MS = 5000;

/** Thrown to stop a test whose outcome is settled. */
class Ended extends Error {}

const COMPARISONS = {strictEqual: "===", notStrictEqual: "!==", deepStrictEqual: "deeply equals",
    deepEqual: "deeply equals", notDeepStrictEqual: "differs from", notDeepEqual: "differs from"};

function messageOf(error) {
    if (!(error instanceof Error))
        return `Threw ${brief(error)}`;
    const message = String(error.message).replace(/\s+/g, " ").trim();
    if (error.code !== "ERR_ASSERTION")
        return `${error.name}: ${message}`;
    if (!Object.keys(COMPARISONS).includes(error.operator))
        return message;
    // Node's own message is a table of differences, of many lines.
    const comparison = `assert ${brief(error.actual)} ${COMPARISONS[error.operator]} ${brief(error.expected)}`;
    return error.generatedMessage ? comparison : `${String(error.message).split("\n")[0]}: ${comparison}`;
}

/** A test, a suite, or a file, which is the suite of all that it declares. */
class Item {
    constructor(run, parent, {name, place, body, origin = "node:test", isSuite = false, options = {}}) {
        Object.assign(this, {run, parent, place, body, origin, isSuite, options});
        this.name = parent && parent.parent ? `${parent.name} > ${name}` : name;
        this.hooks = {before: [], after: [], beforeEach: [], afterEach: []};
        this.children = [];
        // The assertions and subtests that count towards a plan.
        this.counted = 0;
        // How often it has called a matcher, and whether it has checked anything in any way.
        this.expectations = 0;
        this.hasChecked = false;
        this.outcome = null;
        this.isOver = false;
        this.queue = Promise.resolve();
        if (parent)
            parent.children.push(this);
        if (!isSuite)
            this.tell("found");
    }

    tell(state, message = "", place = this.place) {
        this.id = this.id || ++this.run.rows;
        // Of one more, the supervisor makes a row which says that there were too many.
        if (this.id <= this.run.mostRows + 1)
            this.run.tell("test", this.id, state, this.origin, place.file, place.line, this.name, message);
        this.state = state;
    }

    /** The first outcome stands, unless it is a skip. A timer can fail a test that has already passed. */
    settle(state, message, place = this.place) {
        if (this.isOver && state !== "skipped")
            this.tell(state, message, place);
        else if (!this.outcome || (this.outcome.state === "skipped" && state !== "skipped"))
            this.outcome = {state, message, place};
    }

    finishAs(state, message, place) {
        this.settle(state, message, place);
        this.finish();
    }

    /** Settles it from inside its own code, which could catch what is thrown. */
    end(state, message) {
        this.settle(state, message, this.run.here());
        throw new Ended(message);
    }

    fail(error) {
        // Babel makes an object of what is a namespace here.
        if (this.options.isJests && /^TypeError: Cannot assign to .* '\[object Module\]'$/.test(messageOf(error)))
            this.settle("unsupported", "Assigning to an import is not supported: use spyOn", this.run.placeOf(error));
        else if (!(error instanceof Ended))
            this.settle("failed", messageOf(error), this.run.placeOf(error));
        this.stopWaiting();
    }

    /** A suite gets a row of its own, and its tests still run. */
    failAndGoOn(message, place) {
        if (this.isSuite)
            this.tell("failed", message, place);
        else
            this.settle("failed", message, place);
    }

    giveUp(message, place) {
        this.settle("failed", message, place);
        this.stopWaiting();
    }

    stopWaiting() {
        const wait = this.run.waiting.findLast(({item}) => item === this);
        if (wait)
            wait.stop();
    }

    /** Runs a body or a hook, and waits for its promise or its callback. */
    attempt(work) {
        const {run} = this;
        const timeout = this.options.timeout ?? (this.options.isJests && !this.isSuite ? run.jestTimeout : 0);
        return new Promise((resolve) => {
            const timer = Number.isFinite(timeout) && timeout > 0
                && setTimeout(() => this.giveUp(`Not finished after ${timeout} ms`), timeout).unref();
            const stop = () => {
                clearTimeout(timer);
                run.waiting = run.waiting.filter((wait) => wait.stop !== stop);
                // A rejection that nothing handles comes to light before the next immediate.
                setImmediate(resolve);
            };
            run.waiting.push({item: this, stop});
            run.latest = this;
            run.current.run(this, async () => work(this)).then(stop, (error) => this.fail(error));
        });
    }

    async runHooks(hooks) {
        for (const hook of hooks) {
            if (!this.outcome)
                await this.attempt(hook);
        }
    }

    /** From the outermost suite inwards. */
    inherited(kind) {
        return this.parent ? [...this.parent.inherited(kind), ...this.parent.hooks[kind]] : [];
    }

    async runTest() {
        this.tell("running");
        await this.runHooks([...this.inherited("beforeEach"), this.body]);
        // A subtest can add another.
        for (let last; last !== this.queue;)
            await (last = this.queue);
        if (this.options.failing && this.outcome?.state !== "skipped")
            this.outcome = this.outcome ? null
                : {state: "failed", message: "It passed, and is expected to fail", place: this.place};
        const bad = this.children.find(({outcome}) => outcome && outcome.state !== "skipped");
        if (bad)
            this.settle(bad.outcome.state, `${bad.name}: ${bad.outcome.message}`, bad.outcome.place);
        for (const hook of [...this.hooks.after, ...this.inherited("afterEach").reverse()])
            await this.attempt(hook);
    }

    /** Runs the tests of a suite that have been declared so far. */
    catchUp() {
        this.progress = Promise.resolve(this.progress).then(async () => {
            await this.runHooks(this.hooks.before.splice(0));
            for (const child of this.children) {
                if (this.outcome && !child.isOver) {
                    child.settle(this.outcome.state, this.outcome.message, this.outcome.place);
                    this.outcome.isHandedDown = true;
                }
                await child.start();
            }
        });
        return this.progress;
    }

    async runSuite() {
        await this.queue;
        await this.catchUp();
        // What no test has carried gets a row of the suite's own.
        if (this.outcome && this.outcome.isHandedDown)
            this.outcome = null;
        for (const hook of this.hooks.after.splice(0))
            await this.attempt(hook);
    }

    lineage() {
        return this.parent ? [...this.parent.lineage(), this] : [this];
    }

    /** Jest runs only the tests of a file that are marked so, if any is. */
    isPassedOver() {
        const lineage = this.lineage();
        return Boolean(lineage[0].hasOnly) && !lineage.some(({options}) => options.isOnly);
    }

    /** Those tests, of it and in it, that passed although no assertion ran. One with subtests leaves it to them. */
    unchecked() {
        const isIdle = this.state === "passed" && !this.hasChecked && this.children.length === 0;
        return isIdle ? [this] : this.children.flatMap((child) => child.unchecked());
    }

    async start() {
        if (this.isOver || this.run.isAbandoned)
            return;
        const {skip, todo} = this.options;
        if (skip || todo)
            this.settle("skipped", [skip, todo].find((reason) => typeof reason === "string") || (skip ? "" : "To do"));
        if (!this.isSuite && this.isPassedOver())
            this.settle("skipped", "Another test has .only");
        if (this.isSuite)
            await this.runSuite();
        else if (!this.outcome)
            await this.runTest();
        this.finish();
    }

    finish() {
        if (this.outcome)
            this.tell(this.outcome.state, this.outcome.message, this.outcome.place);
        else if (!this.isSuite)
            this.tell("passed");
        this.isOver = true;
    }
}

/** What the items of one run share. */
class Run {
    /** `tell` takes each line for the supervisor. */
    constructor(tell, mostRows = MOST_ROWS) {
        this.tell = tell;
        this.mostRows = mostRows;
        this.isAbandoned = false;
        this.jestTimeout = JEST_TIMEOUT_MS;
        this.rows = 0;
        this.current = new AsyncLocalStorage();
        this.waiting = [];
        this.latest = null;
    }

    placeOf(error) {
        return error instanceof Error ? placesIn(error.stack)[0] : undefined;
    }

    here() {
        return this.placeOf(new Error());
    }

    /** The item on whose behalf the present code runs. */
    owner() {
        return this.current.getStore() || this.latest;
    }
}

module.exports = {Item, Run};

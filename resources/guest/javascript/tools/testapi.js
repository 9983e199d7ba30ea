// The functions that declare tests: those of node:test, and the globals of Jest and Mocha.
// Node's own runner prints its results, and tells them differently in each version, so it is not used.
"use strict";

const assert = require("assert");
const {format} = require("util");
const {Item} = require("./testtree.js");

const HOOKS = ["before", "after", "beforeEach", "afterEach"];
const ASSERTIONS = Object.keys(assert).filter((name) => /^[a-z]/.test(name) && name !== "strict");

function mocks() {
    return require("node:test").mock;
}

/** A function that takes one more than `args` gets a callback: `(t, done)` in node:test, `(done)` in the others. */
function callAwaiting(item, work, self, args) {
    if (work.length <= args.length)
        return work.apply(self, args);
    // That the callback comes, and without an error, is a check.
    item.hasChecked = true;
    return new Promise((resolve, reject) => {
        let calls = 0;
        const result = work.call(self, ...args, (error) => {
            if (++calls > 1)
                item.giveUp("The callback was called more than once", item.run.here());
            return error ? reject(error) : resolve();
        });
        if (typeof result?.then === "function")
            item.giveUp("It takes a callback, and also returns a promise");
        Promise.resolve(result).catch(reject);
    });
}

function rowsOfTemplate(heading, cells) {
    const names = heading.split("|").map((name) => name.trim());
    return Array.from({length: cells.length / names.length},
        (_, row) => Object.fromEntries(names.map((name, at) => [name, cells[row * names.length + at]])));
}

function whenAwaited(work) {
    return Object.fromEntries(["then", "catch", "finally"].map((name) => [name, (...args) => work()[name](...args)]));
}

/** Takes `name`, `options` and `body`, of which any may be left out. Jest puts a time limit last. */
function readDeclaration(args) {
    const body = args.findLast((each) => typeof each === "function");
    const options = args.find((each) => each && typeof each === "object") || {timeout: args[2]};
    const name = typeof args[0] === "string" ? args[0] : (args[0] && args[0].name) || "<anonymous>";
    return {name, options, body};
}

class Api {
    /** `withContext` is true for node:test, whose tests and hooks are given a context. Vitest's gives its `expect`. */
    constructor(run, withContext, expect = null) {
        Object.assign(this, {run, withContext, expect});
        // Mocha's hooks and tests share their `this`.
        this.self = {timeout: () => {}, slow: () => {}, skip: () => run.owner().end("skipped", "")};
    }

    unsupported(what) {
        this.run.owner().end("unsupported", `${what} is not supported`);
    }

    /** `known`, where reading any other member is unsupported. */
    only(known, label) {
        const get = (_, key) => (key in known || typeof key === "symbol" || key === "then" ? known[key]
            : this.unsupported(`${label}.${key}`));
        return new Proxy(known, {get});
    }

    work(body, leading) {
        return (item) => {
            if (this.expect)
                return body(...leading || [this.contextOfVitest(item)]);
            const args = leading || (this.withContext ? [this.contextOf(item)] : []);
            return callAwaiting(item, body, this.withContext ? args[0] : this.self, args);
        };
    }

    contextOfVitest(item) {
        const done = () => item.end("failed", "Vitest gives a test no callback to call");
        return this.only(Object.assign(done, {expect: this.expect, task: {name: item.name.split(" > ").pop()},
            skip: () => item.end("skipped", ""), onTestFinished: (work) => item.hooks.after.push(work)}), "context");
    }

    declare(parent, isSuite, args, {extra, leading} = {}) {
        const {name, options, body} = readDeclaration(args);
        const isPending = !body && !this.withContext;
        const item = new Item(this.run, parent, {
            name,
            isSuite,
            place: this.run.here() || parent.place,
            options: {...options, ...extra, isJests: !this.withContext, ...isPending && {todo: true}},
            body: this.work(body || (() => {}), leading),
        });
        if (item.options.isOnly)
            item.lineage()[0].hasOnly = true;
        if (options.expectFailure)
            item.settle("unsupported", "expectFailure is not supported");
        if (options.plan !== undefined)
            this.contextOf(item).plan(options.plan);
        if (isSuite && !item.options.skip)
            item.queue = item.attempt(item.body);
        // A module may await a test at its top level, and clean up afterwards.
        if (parent.isSuite && !parent.isOver)
            return parent.parent ? Promise.resolve() : whenAwaited(() => parent.catchUp());
        parent.counted++;
        return this.startInTurn(parent, item);
    }

    startInTurn(parent, item) {
        parent.queue = parent.queue.then(async () => {
            for (const hook of parent.hooks.before.splice(0))
                await item.attempt(hook);
            await item.start();
        });
        return parent.queue;
    }

    declarer(isSuite, parentOf = () => this.run.owner()) {
        const variant = (extra) => {
            const declare = (...args) => this.declare(parentOf(), isSuite, args, {extra});
            declare.each = (...table) => (title, ...rest) => this.declareEach(table, title, (name, leading) =>
                this.declare(parentOf(), isSuite, [name, ...rest], {extra, leading}));
            return declare;
        };
        // node:test heeds `only` when it is asked to.
        const variants = {skip: variant({skip: true}), todo: variant({todo: true}),
            only: variant({isOnly: !this.withContext})};
        const jests = !this.withContext && {failing: variant({failing: true}), concurrent: variant({})};
        return Object.assign(variant({}), variants, jests);
    }

    declareEach([table, ...cells], title, declare) {
        if (!Array.isArray(table) || table.length === 0)
            throw new TypeError("`each` needs a table with a row");
        const rows = table.raw ? rowsOfTemplate(table[0], cells) : table;
        const areLists = rows.every(Array.isArray);
        for (const row of rows) {
            const values = areLists ? row : [row];
            const member = (whole, key) => (key in Object(row) ? format(row[key]) : whole);
            const named = title.replace(/%p/g, "%O").replace(/\$(\w+)/g, member);
            declare(format(named, ...values.slice(0, (named.match(/%[sdifjoO]/g) || []).length)), values);
        }
    }

    hooks(itemOf = () => this.run.owner()) {
        const add = (kind) => (...args) => {
            const work = this.work(args.find((each) => typeof each === "function"));
            // In Vitest, a hook that sets up may give what tears down.
            itemOf().hooks[kind].push(!this.expect || kind.startsWith("after") ? work : async (item) => {
                const undo = await work(item);
                if (typeof undo === "function")
                    item.hooks.after.push(() => undo());
            });
        };
        return Object.fromEntries(HOOKS.map((kind) => [kind, add(kind)]));
    }

    contextOf(item) {
        item.context = item.context || this.only(this.newContext(item), "t");
        return item.context;
    }

    newContext(item) {
        const counting = (name) => (...args) => {
            item.counted++;
            item.hasChecked = true;
            return assert[name](...args);
        };
        const checkPlan = (count) => () =>
            assert(item.counted === count, `Planned ${count} assertions, and made ${item.counted}`);
        let tracker = null;
        return {
            ...this.hooks(() => item),
            name: item.name.split(" > ").pop(),
            fullName: item.name,
            signal: new AbortController().signal,
            assert: this.only(Object.fromEntries(ASSERTIONS.map((name) => [name, counting(name)])), "t.assert"),
            test: this.declarer(false, () => item),
            skip: (reason = "") => item.settle("skipped", reason),
            todo: (reason = "To do") => item.settle("skipped", reason),
            plan: (count) => item.hooks.after.unshift(checkPlan(count)),
            diagnostic: () => {},
            runOnly: () => {},
            get mock() {
                if (!tracker) {
                    tracker = new (mocks().constructor)();
                    item.hooks.after.push(() => tracker.reset());
                }
                return tracker;
            },
        };
    }
}

/** What require("node:test") gives. */
function nodeTest(run) {
    const api = new Api(run, true);
    const test = api.declarer(false);
    const suite = api.declarer(true);
    Object.assign(test, api.hooks(), {test, it: test, describe: suite, suite, run: () => api.unsupported("run()")});
    return Object.defineProperty(test, "mock", {get: mocks, enumerable: true});
}

/** With its `expect`, they are Vitest's. */
function testGlobals(run, expect) {
    const api = new Api(run, false, expect);
    const test = api.declarer(false);
    const describe = api.declarer(true);
    const hooks = api.hooks();
    const it = api.only(test, "test");
    return {...hooks, beforeAll: hooks.before, afterAll: hooks.after, test: it, it, xit: test.skip, xtest: test.skip,
        describe: api.only(describe, "describe"), suite: describe, context: describe, xdescribe: describe.skip,
        fit: test.only, fdescribe: describe.only};
}

/** How `expect` and `jest` take part in a run. */
function expectHooks(run) {
    const api = new Api(run, false);
    return {
        only: (known, label) => api.only(known, label),
        unsupported: (what) => api.unsupported(what),
        asserted: () => {
            run.owner().expectations++;
            run.owner().hasChecked = true;
        },
        unawaited: () => {
            const {file, line} = run.here() || run.owner().place;
            run.tell("lapse", "never-awaited", file, line, "The promise given to expect()");
        },
        plan: (holds, wanted) => {
            const item = run.owner();
            const place = run.here();
            item.hasChecked = true;
            item.hooks.after.push(() => holds(item.expectations)
                || item.giveUp(`Expected ${wanted} assertions, and made ${item.expectations}`, place));
        },
        setTimeout: (milliseconds) => (run.jestTimeout = milliseconds),
    };
}

module.exports = {expectHooks, nodeTest, testGlobals};

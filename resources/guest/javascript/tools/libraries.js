// What tests take from Jest, Vitest and Mocha, as globals or by an import.
"use strict";

const {fail} = require("assert");
const {observer} = require("../guard.js");
const {Expectations} = require("./expect.js");
const {FakeTimers} = require("./faketimers.js");
const {Mocks} = require("./mocks.js");
const {ModuleMocks} = require("./modulemocks.js");

const DECLARERS = ["describe", "suite", "context", "test", "it", "xdescribe", "xtest", "xit", "fdescribe", "fit",
    "before", "after", "beforeAll", "afterAll", "beforeEach", "afterEach"];

const OF_VITEST = {
    toBeTypeOf: (value, type) => ({pass: typeof value === type}),
    toHaveBeenCalledOnce: ({mock}) => ({pass: mock.calls.length === 1}),
    toSatisfy: (value, holds) => ({pass: Boolean(holds(value))}),
};
const CHAINED = /^(use\w+Timers|(un)?mock|resetModules)$/;
const nothing = () => {};
const inert = new Proxy(nothing, {get: (_, key) => (key === "then" ? undefined : inert), apply: () => inert});
const INERT_DECLARERS = Object.fromEntries(DECLARERS.map((name) => [name, inert]));

// The clock of the last file of tests.
let timers = null;

/** `hooks` are those of Expectations, with `setTimeout` and `unsupported`. Without a `loader`, no module is mocked. */
function provide(declarers, hooks, loader) {
    const mocks = new Mocks();
    const modules = loader && new ModuleMocks(loader, (value) => mocks.imitate(value), hooks.unsupported);
    timers?.restore();
    timers = new FakeTimers(hooks.unsupported);
    const library = (name) => {
        const all = {...mocks.functions(), ...timers.functions(name === "vi"), setTimeout: hooks.setTimeout,
            spyOn: (holder, ...rest) => mocks.spyOn(modules ? modules.changeable(holder) : holder, ...rest),
            ...modules ? modules.functions(name === "vi") : {mock: nothing, hoisted: (work) => work()}};
        const chained = Object.entries(all).filter(([key]) => CHAINED.test(key))
            .map(([key, work]) => [key, (...args) => (work(...args), whole)]);
        const whole = hooks.only({...all, ...Object.fromEntries(chained)}, name);
        return whole;
    };
    const expect = new Expectations(hooks).expect();
    const [jest, vi] = ["jest", "vi"].map(library);
    const vitests = new Expectations({...hooks, takesMessage: true}).expect();
    vitests.extend(OF_VITEST);
    Object.assign(globalThis, declarers, {expect, jest, vi});
    observer.standIns.set("@jest/globals", {...declarers, expect, jest});
    observer.standIns.set("vitest", {...declarers, vi, expect: vitests});
}

/** For a run of a program that has tests in it. They are declared, and nothing comes of that. */
function provideInert(isForCall) {
    // Its report would pass for part of the call's value.
    if (isForCall)
        observer.standIns.set("node:test", inertNodeTest());
    const unsupported = (what) => fail(`${what} is not supported`);
    const only = (known, label) => new Proxy(known, {get: (_, key) => (
        key in known || typeof key === "symbol" || key === "then" ? known[key] : unsupported(`${label}.${key}`))});
    provide(INERT_DECLARERS,
        {only, unsupported, asserted: () => observer.asserted(), unawaited: nothing, plan: nothing, setTimeout: nothing});
}

function inertNodeTest() {
    return Object.assign(() => {}, INERT_DECLARERS, {skip: inert, todo: inert, only: inert, mock: inert});
}

module.exports = {inertNodeTest, provide, provideInert};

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
const NOT_OF_OUR_VITEST = ["assert", "bench", "chai", "inject", "onTestFailed", "onTestFinished", "should"];
const CHAINED = /^(use\w+Timers|(un)?mock|resetModules)$/;
const nothing = () => {};
const inert = new Proxy(nothing, {get: (_, key) => (key === "then" ? undefined : inert), apply: () => inert});
const INERT_DECLARERS = Object.fromEntries(DECLARERS.map((name) => [name, inert]));

// What puts back all that the last file of tests has replaced through them.
let undo = nothing;

/** What Vitest has for a test to replace variables and globals with. */
function stubs() {
    const stubbing = (holder, restorers = []) => [(key, value) => {
        const was = Object.getOwnPropertyDescriptor(holder(), key);
        restorers.unshift(() => (was ? Object.defineProperty(holder(), key, was) : delete holder()[key]));
        if (value === undefined)
            delete holder()[key];
        else
            Object.defineProperty(holder(), key, {value, writable: true, enumerable: true, configurable: true});
    }, () => restorers.splice(0).forEach((restore) => restore())];
    const [[stubEnv, unstubAllEnvs], [stubGlobal, unstubAllGlobals]] = [() => process.env, () => globalThis]
        .map((holder) => stubbing(holder));
    return {stubEnv, unstubAllEnvs, stubGlobal, unstubAllGlobals};
}

/** {jest, vi}. Without a `loader`, no module is mocked. */
function mockingLibraries(hooks, loader, runner) {
    const mocks = new Mocks();
    const modules = loader && new ModuleMocks(loader, (value) => mocks.imitate(value), hooks.unsupported, runner);
    const timers = new FakeTimers(hooks.unsupported);
    const ofVitest = stubs();
    undo();
    undo = () => [mocks.functions().restoreAllMocks(), timers.restore(), ofVitest.unstubAllGlobals()];
    const library = (name) => {
        const isVitest = name === "vi";
        const {spyOn, ...others} = mocks.functions(isVitest);
        const all = {...others, ...timers.functions(isVitest), ...isVitest ? ofVitest : {setTimeout: hooks.setTimeout},
            spyOn: (holder, ...rest) => spyOn(modules ? modules.changeable(holder) : holder, ...rest),
            ...modules ? modules.functions(isVitest) : {mock: nothing, hoisted: (work) => work()}};
        const chained = Object.entries(all).filter(([key]) => CHAINED.test(key))
            .map(([key, work]) => [key, (...args) => (work(...args), whole)]);
        const whole = hooks.only({...all, ...Object.fromEntries(chained)}, name);
        return whole;
    };
    return {jest: library("jest"), vi: library("vi")};
}

/**
 * `declarersOf` takes Vitest's `expect` where they are to be Vitest's. `hooks` are those of Expectations, with
 * `setTimeout` and `unsupported`. A project's `runner` gives only its own globals. Gives `jest` and `vi`.
 */
function provide(declarersOf, hooks, loader, {runner, hasGlobals} = {}) {
    const {jest, vi} = mockingLibraries(hooks, loader, runner);
    const expect = new Expectations({...hooks, isVitest: true}).expect();
    expect.extend(OF_VITEST);
    const lacking = (name) => [name, hooks.only(() => hooks.unsupported(name), name)];
    // Types are the compiler's to check.
    const vitest = {...declarersOf(expect), vi, expect, expectTypeOf: inert, assertType: nothing,
        ...Object.fromEntries(NOT_OF_OUR_VITEST.map(lacking))};
    const {before, after, context, suite, ...declarers} = declarersOf();
    const ofJest = {...declarers, expect: new Expectations(hooks).expect(), jest};
    const globals = {jest: ofJest, vitest: hasGlobals ? vitest : {}};
    Object.assign(globalThis, globals[runner] ?? {...ofJest, vi, before, after, context, suite});
    observer.standIns.set("@jest/globals", ofJest).set("vitest", vitest);
    return {jest, vi};
}

/** For a run of a program that has tests in it. They are declared, and nothing comes of that. */
function provideInert(isForCall) {
    // Its report would pass for part of the call's value.
    if (isForCall)
        observer.standIns.set("node:test", inertNodeTest());
    const unsupported = (what) => fail(`${what} is not supported`);
    const only = (known, label) => new Proxy(known, {get: (_, key) => (
        key in known || typeof key === "symbol" || key === "then" ? known[key] : unsupported(`${label}.${key}`))});
    provide(() => INERT_DECLARERS, {only, unsupported, asserted: () => observer.asserted(), unawaited: nothing,
        plan: nothing, setTimeout: nothing});
}

function inertNodeTest() {
    return Object.assign(() => {}, INERT_DECLARERS, {skip: inert, todo: inert, only: inert, mock: inert});
}

module.exports = {inertNodeTest, provide, provideInert};

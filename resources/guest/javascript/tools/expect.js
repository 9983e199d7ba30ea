// Jest's `expect`. tests/jest holds it to the real one.
"use strict";

const {AssertionError} = require("assert");
const {inspect} = require("util");
const {equals} = require("./equality.js");
const {MATCHERS, Outcome, PATTERNS} = require("./matchers.js");
const {isMock} = require("./mocks.js");

// They hold for any promise, whatever it comes to.
const BLIND_TO_PROMISES = /^(toBeTruthy|toBeDefined|not\.to(BeFalsy|BeNull|BeUndefined|Be|Equal|StrictEqual))$/;

function brief(value) {
    if (isMock(value))
        return `a function called with ${brief(value.mock.calls)}`;
    if (value instanceof Error)
        return `[${value.name}: ${value.message}]`;
    return inspect(value, {depth: 4, breakLength: Infinity, compact: true, maxArrayLength: 20, maxStringLength: 150});
}

function isThenable(value) {
    return Object(value) === value && typeof value.then === "function";
}

/** Vitest minds the class of an error, where Jest compares only its message. */
function isOtherError(name, actual, expected) {
    const error = actual instanceof Outcome ? actual.threw : actual;
    return /^to(Throw|Equal)/.test(name) && expected instanceof Error && error instanceof Error
        && error.constructor !== expected.constructor;
}

function fail(message) {
    throw new AssertionError({message});
}

/** Gives `check` what a promise came to, in the form that the matcher `name` takes. */
function whenSettled(given, mustReject, name, check) {
    const promise = mustReject && typeof given === "function" ? given() : given;
    if (!isThenable(promise))
        fail(`Expected a promise, and got ${brief(promise)}`);
    const taken = (value) => check(/^toThrow/.test(name) && typeof value !== "function" ? () => {
        if (value instanceof Error)
            throw value;
    } : value);
    // Made now, while the test's line is on the stack.
    const surprise = new AssertionError({message: ""});
    const refuse = (what) => (value) => {
        throw Object.assign(surprise, {message: `Expected ${what}, and got ${brief(value)}`});
    };
    return mustReject ? promise.then(refuse("a rejection"), taken) : promise.then(taken, refuse("a value"));
}

class Expectations {
    /** `hooks` has `only`, `asserted`, `unawaited` and `plan`, by which the runner takes part. */
    constructor(hooks) {
        this.hooks = hooks;
        this.extensions = {};
    }

    check(name, isNegated, value, args) {
        const title = `${isNegated ? "not." : ""}${name}`;
        this.hooks.asserted();
        if (isThenable(value) && BLIND_TO_PROMISES.test(title) && !args.some(isThenable))
            this.hooks.unawaited();
        if (this.extensions[name])
            return this.checkExtension(name, isNegated, value, args);
        let actual = value;
        let refusal = "";
        try {
            actual = /^toThrow/.test(name) ? new Outcome(value) : value;
            const holds = MATCHERS[name](actual, ...args)
                && !(this.hooks.isVitest && isOtherError(name, actual, args[0]));
            if (Boolean(holds) !== isNegated)
                return undefined;
        } catch (error) {
            refusal = `: ${error?.message}`;
        }
        return fail(`expect(${brief(actual)}).${title}(${args.map(brief).join(", ")})${refusal}`);
    }

    extensionResult(name, isNot, value, args) {
        const utils = {printReceived: brief, printExpected: brief, stringify: brief, matcherHint: String};
        const context = {isNot, promise: "", equals: (a, b) => equals(a, b, {shallowly: true}),
            utils: this.hooks.only(utils, "this.utils")};
        return this.extensions[name].call(context, value, ...args);
    }

    checkExtension(name, isNegated, value, args) {
        const judge = (result) => {
            if (typeof result?.pass !== "boolean" || result.pass === isNegated)
                fail(String(typeof result?.message === "function" ? result.message() : `${name} does not hold`));
        };
        const result = this.extensionResult(name, isNegated, value, args);
        return isThenable(result) ? result.then(judge) : judge(result);
    }

    /** `apply` takes a matcher's name, whether it is negated, and its arguments. */
    matchers(apply, more = {}) {
        const {only} = this.hooks;
        const all = (isNegated, others) => new Proxy({}, {
            get: (_, name) => (name in MATCHERS || name in this.extensions ? (...args) => apply(name, isNegated, args)
                : only(others, "expect()")[name]),
        });
        return all(false, {not: all(true, {}), ...more});
    }

    pattern(name, make, isNegated) {
        return (...sample) => {
            const holds = make(...sample);
            const asymmetricMatch = (value) => (name !== "closeTo" || Object(value) instanceof Number)
                && Boolean(holds(value)) !== isNegated;
            const text = () => `${isNegated ? "not." : ""}${name}(${sample.map(brief).join(", ")})`;
            return Object.defineProperty({name, sample, isNegated, [inspect.custom]: text}, "asymmetricMatch",
                {value: asymmetricMatch});
        };
    }

    /** The function that tests get. */
    expect() {
        const expect = (value, ...others) => {
            if (others.length > 0 && !this.hooks.isVitest)
                fail("expect takes one argument");
            const later = (mustReject) => this.matchers((name, isNegated, args) =>
                whenSettled(value, mustReject, name, (result) => this.check(name, isNegated, result, args)));
            return this.matchers((name, isNegated, args) => this.check(name, isNegated, value, args),
                {resolves: later(false), rejects: later(true)});
        };
        const not = {};
        const addPattern = (name, make) => {
            expect[name] = this.pattern(name, make, false);
            not[name] = this.pattern(name, make, true);
        };
        Object.entries(PATTERNS).forEach(([name, make]) => addPattern(name, make));
        const extend = (extensions) => Object.keys(extensions).forEach((name) => {
            this.extensions[name] = extensions[name];
            addPattern(name, (...args) => (value) => this.extensionResult(name, false, value, args).pass);
        });
        Object.assign(expect, {not, extend, assertions: (count) => this.hooks.plan((made) => made === count, count),
            hasAssertions: () => this.hooks.plan((made) => made > 0, "some")});
        return this.hooks.only(expect, "expect");
    }
}

module.exports = {Expectations, brief};

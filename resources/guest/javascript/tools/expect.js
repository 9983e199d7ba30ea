// Jest's `expect`, with its commonest matchers, and `jest.fn`.
"use strict";

const {AssertionError} = require("assert");
const {isDeepStrictEqual} = require("util");
const {brief} = require("./testtree.js");

const DEEPEST = 200;

function isRecord(value) {
    return Object.prototype.toString.call(value) === "[object Object]";
}

/** Takes no notice of classes, or of properties that are undefined. With `partly`, nor of those not expected. */
function equals(actual, expected, partly = false, depth = 0) {
    const areArrays = Array.isArray(actual) && Array.isArray(expected);
    if (depth > DEEPEST || !(areArrays || (isRecord(actual) && isRecord(expected))))
        return isDeepStrictEqual(actual, expected);
    if (isDeepStrictEqual(actual, expected))
        return true;
    const keys = new Set([...Object.keys(expected), ...partly ? [] : Object.keys(actual)]);
    return (!areArrays || actual.length === expected.length)
        && [...keys].every((key) => equals(actual[key], expected[key], partly, depth + 1));
}

function matches(text, pattern) {
    return pattern instanceof RegExp ? text.search(pattern) >= 0 : text.includes(pattern);
}

function isExpectedError(error, expected) {
    const message = String(error && error.message !== undefined ? error.message : error);
    if (typeof expected === "function")
        return error instanceof expected;
    if (expected instanceof Error)
        return message === expected.message;
    return expected === undefined || matches(message, expected);
}

/** Stands for a function where the message should show what it did. */
class Outcome {
    constructor(work) {
        if (typeof work !== "function")
            throw new TypeError(`toThrow needs a function, and got ${brief(work)}`);
        try {
            this.returned = work();
        } catch (error) {
            this.threw = error;
        }
    }

    toString() {
        return "threw" in this ? `a function that threw ${String(this.threw)}` : "a function that did not throw";
    }
}

function hasProperty(actual, path, ...expected) {
    const keys = Array.isArray(path) ? path : path.split(/[.[\]]+/).filter(Boolean);
    const holder = keys.slice(0, -1).reduce((value, key) => Object(value)[key], actual);
    const last = keys[keys.length - 1];
    return last in Object(holder) && (expected.length === 0 || equals(holder[last], expected[0]));
}

const MATCHERS = {
    toBe: Object.is,
    toEqual: (actual, expected) => equals(actual, expected),
    toStrictEqual: (actual, expected) => isDeepStrictEqual(actual, expected),
    toMatchObject: (actual, expected) => equals(actual, expected, true),
    toBeTruthy: (actual) => Boolean(actual),
    toBeFalsy: (actual) => !actual,
    toBeNull: (actual) => actual === null,
    toBeUndefined: (actual) => actual === undefined,
    toBeDefined: (actual) => actual !== undefined,
    toBeNaN: Number.isNaN,
    toBeGreaterThan: (actual, bound) => actual > bound,
    toBeGreaterThanOrEqual: (actual, bound) => actual >= bound,
    toBeLessThan: (actual, bound) => actual < bound,
    toBeLessThanOrEqual: (actual, bound) => actual <= bound,
    toBeCloseTo: (actual, expected, digits = 2) => actual === expected
        || Math.abs(actual - expected) < 10 ** -digits / 2,
    toBeInstanceOf: (actual, type) => actual instanceof type,
    toContain: (actual, item) => (typeof actual === "string" ? actual : [...actual]).includes(item),
    toContainEqual: (actual, item) => [...actual].some((each) => equals(each, item)),
    toHaveLength: (actual, length) => actual.length === length,
    toHaveProperty: hasProperty,
    toMatch: matches,
    toThrow: (outcome, expected) => "threw" in outcome && isExpectedError(outcome.threw, expected),
    toHaveBeenCalled: ({mock}) => mock.calls.length > 0,
    toHaveBeenCalledTimes: ({mock}, times) => mock.calls.length === times,
    toHaveBeenCalledWith: ({mock}, ...args) => mock.calls.some((call) => equals(call, args)),
};
MATCHERS.toThrowError = MATCHERS.toThrow;

function shown(actual) {
    if (typeof actual === "function" && actual.mock)
        return `a function called with ${brief(actual.mock.calls)}`;
    return actual instanceof Outcome ? String(actual) : brief(actual);
}

function check(name, isNegated, value, args) {
    const actual = name.startsWith("toThrow") ? new Outcome(value) : value;
    if (MATCHERS[name](actual, ...args) === isNegated) {
        const message = `expect(${shown(actual)})${isNegated ? ".not" : ""}.${name}(${args.map(brief).join(", ")})`;
        throw new AssertionError({message});
    }
}

/** Gives what a promise came to, in the form that the matcher `name` takes. */
async function settled(promise, mustReject, name) {
    const [{status, value, reason}] = await Promise.allSettled([typeof promise === "function" ? promise() : promise]);
    if ((status === "rejected") !== mustReject)
        throw mustReject ? new AssertionError({message: `Expected a rejection, and got ${brief(value)}`}) : reason;
    const rethrow = () => {
        throw reason;
    };
    return mustReject ? (name.startsWith("toThrow") && rethrow) || reason : value;
}

function mockFunction(api, implementation = () => {}) {
    let current = implementation;
    const calls = [];
    function mock(...args) {
        calls.push(args);
        return current.apply(this, args);
    }
    const setting = (make) => function set(given) {
        current = make(given);
        return this;
    };
    Object.assign(mock, {
        mock: api.only({calls}, "jest.fn().mock"),
        mockClear: () => calls.splice(0),
        mockImplementation: setting((given) => given),
        mockReturnValue: setting((value) => () => value),
        mockResolvedValue: setting((value) => () => Promise.resolve(value)),
        mockRejectedValue: setting((error) => () => Promise.reject(error)),
    });
    const isLacking = (key) => !(key in mock) && String(key).startsWith("mock");
    const get = (_, key) => (isLacking(key) ? api.unsupported(`jest.fn().${key}`) : mock[key]);
    return new Proxy(mock, {get});
}

function expectGlobals(api) {
    const matchers = (apply, more = {}) => {
        const all = (isNegated) => Object.fromEntries(Object.keys(MATCHERS)
            .map((name) => [name, (...args) => apply(name, isNegated, args)]));
        return api.only({...all(false), not: api.only(all(true), "expect().not"), ...more}, "expect()");
    };
    const expect = (value) => {
        const later = (mustReject) => matchers(async (name, isNegated, args) =>
            check(name, isNegated, await settled(value, mustReject, name), args));
        const now = (name, isNegated, args) => check(name, isNegated, value, args);
        return matchers(now, {resolves: later(false), rejects: later(true)});
    };
    return {
        expect: api.only(expect, "expect"),
        jest: api.only({fn: (implementation) => mockFunction(api, implementation)}, "jest"),
    };
}

module.exports = {expectGlobals};

// Jest's matchers. Each says whether it holds, or throws where Jest refuses what it is given.
"use strict";

const {inspect} = require("util");
const {equals, isObject, isPattern} = require("./equality.js");
const {isMock} = require("./mocks.js");

/** A refusal fails the test, with `.not` as without. */
function need(holds, what) {
    if (!holds)
        throw new TypeError(`needs ${what}`);
    return true;
}

function isNumber(value) {
    return typeof value === "number" || typeof value === "bigint";
}

function isNothing(value) {
    return value === null || value === undefined;
}

function isCount(value) {
    return Number.isSafeInteger(value) && value >= 0;
}

function plain(holds) {
    return (actual, given) => need(given === undefined, "no argument") && holds(actual);
}

function ordering(holds) {
    return (actual, bound) => need(isNumber(actual) && isNumber(bound), "two numbers") && holds(actual, bound);
}

function isClose(actual, expected, digits = 2) {
    return actual === expected || Math.abs(actual - expected) < 10 ** -digits / 2;
}

function matches(text, pattern) {
    return typeof pattern === "string" ? text.includes(pattern) : new RegExp(pattern).test(text);
}

function contains(actual, item) {
    need(!isNothing(actual), "something that has items");
    return typeof actual === "string" ? need(typeof item === "string", "a text to look for") && actual.includes(item)
        : Array.from(actual).indexOf(item) >= 0;
}

function hasProperty(actual, path, ...expected) {
    need(!isNothing(actual) && (typeof path === "string" || (Array.isArray(path) && path.length > 0)),
        "an object and a path");
    const keys = Array.isArray(path) ? path : path.replace(/\[([^\]]*)\]/g, ".$1").replace(/^\.(?=.)/, "").split(".");
    const holder = keys.slice(0, -1).reduce((value, key) => value?.[key], actual);
    const last = keys[keys.length - 1];
    const isThere = !isNothing(holder) && (holder[last] !== undefined || (Object(holder) === holder && last in holder));
    return isThere && (expected.length === 0 || equals(holder[last], expected[0]));
}

/** What calling a function came to. It stands for the function in a message. */
class Outcome {
    constructor(work) {
        need(typeof work === "function", "a function");
        try {
            work();
        } catch (error) {
            this.threw = error;
        }
    }

    [inspect.custom]() {
        return "threw" in this ? `a function that threw ${String(this.threw)}` : "a function that did not throw";
    }
}

function throws(outcome, expected) {
    need(expected === undefined || /^(function|string)$/.test(typeof expected) || isObject(expected),
        "a text, a pattern, a class or an error");
    const {threw} = outcome;
    const message = typeof threw?.message === "string" ? threw.message : String(threw);
    if (!("threw" in outcome) || expected === undefined)
        return "threw" in outcome;
    if (typeof expected === "function")
        return threw instanceof expected;
    if (typeof expected === "string" || typeof expected.test === "function")
        return typeof expected === "string" ? message.includes(expected) : expected.test(message);
    if (isPattern(expected))
        return expected.asymmetricMatch(threw);
    const causes = (error) => (error?.cause instanceof Error ? [error.cause.message, ...causes(error.cause)] : []);
    need(!isNothing(threw), "something that was thrown");
    return isObject(threw) && (threw.message ?? message) === expected.message
        && equals(causes(threw), causes(expected));
}

function ofMock(holds) {
    return (actual, ...args) => need(isMock(actual), "a mock") && holds(actual.mock, ...args);
}

function nth(list, number) {
    return need(isCount(number) && number > 0, "a number from 1") && list[number - 1];
}

const isCall = (call, args) => Boolean(call) && call.length === args.length && equals(call, args);
const isResult = (result, value) => result?.type === "return" && equals(result.value, value);
const returns = ({results}) => results.filter(({type}) => type === "return").length;

const MATCHERS = {
    toBe: Object.is,
    toEqual: (actual, expected) => equals(actual, expected),
    toStrictEqual: (actual, expected) => equals(actual, expected, {strictly: true}),
    toMatchObject: (actual, expected) => need(isObject(actual) && isObject(expected), "two objects")
        && equals(actual, expected, {partly: true}),
    toBeTruthy: plain(Boolean),
    toBeFalsy: plain((actual) => !actual),
    toBeNull: plain((actual) => actual === null),
    toBeUndefined: plain((actual) => actual === undefined),
    toBeDefined: plain((actual) => actual !== undefined),
    toBeNaN: plain(Number.isNaN),
    toBeGreaterThan: ordering((actual, bound) => actual > bound),
    toBeGreaterThanOrEqual: ordering((actual, bound) => actual >= bound),
    toBeLessThan: ordering((actual, bound) => actual < bound),
    toBeLessThanOrEqual: ordering((actual, bound) => actual <= bound),
    toBeCloseTo: (actual, expected, digits) =>
        need(typeof actual === "number" && typeof expected === "number", "two numbers")
        && isClose(actual, expected, digits),
    toBeInstanceOf: (actual, type) => need(typeof type === "function", "a class") && actual instanceof type,
    toContain: contains,
    toContainEqual: (actual, item) => need(!isNothing(actual), "something that has items")
        && Array.from(actual).some((each) => equals(each, item)),
    toHaveLength: (actual, length) =>
        need(typeof actual?.length === "number" && isCount(length), "something with a length, and a count")
        && actual.length === length,
    toHaveProperty: hasProperty,
    toMatch: (actual, pattern) =>
        need(typeof actual === "string" && (typeof pattern === "string" || typeof pattern?.test === "function"),
            "a text, and a text or a pattern") && matches(actual, pattern),
    toThrow: throws,
    toHaveBeenCalled: ofMock(plain(({calls}) => calls.length > 0)),
    toHaveBeenCalledTimes: ofMock(({calls}, times) => need(isCount(times), "a count") && calls.length === times),
    toHaveBeenCalledWith: ofMock(({calls}, ...args) => calls.some((call) => isCall(call, args))),
    toHaveBeenLastCalledWith: ofMock(({calls}, ...args) => isCall(calls.at(-1), args)),
    toHaveBeenNthCalledWith: ofMock(({calls}, number, ...args) => isCall(nth(calls, number), args)),
    toHaveReturned: ofMock(plain((mock) => returns(mock) > 0)),
    toHaveReturnedTimes: ofMock((mock, times) => need(isCount(times), "a count") && returns(mock) === times),
    toHaveReturnedWith: ofMock(({results}, value) => results.some((result) => isResult(result, value))),
    toHaveLastReturnedWith: ofMock(({results}, value) => isResult(results.at(-1), value)),
    toHaveNthReturnedWith: ofMock(({results}, number, value) => isResult(nth(results, number), value)),
};
const ALIASES = {toThrowError: "toThrow", toBeCalled: "toHaveBeenCalled", toBeCalledTimes: "toHaveBeenCalledTimes",
    toBeCalledWith: "toHaveBeenCalledWith", lastCalledWith: "toHaveBeenLastCalledWith", toReturn: "toHaveReturned",
    nthCalledWith: "toHaveBeenNthCalledWith", toReturnTimes: "toHaveReturnedTimes", toReturnWith: "toHaveReturnedWith",
    lastReturnedWith: "toHaveLastReturnedWith", nthReturnedWith: "toHaveNthReturnedWith"};
for (const [alias, name] of Object.entries(ALIASES))
    MATCHERS[alias] = MATCHERS[name];

const PRIMITIVES = new Map([[String, "string"], [Number, "number"], [Function, "function"], [Boolean, "boolean"],
    [BigInt, "bigint"], [Symbol, "symbol"]]);
const isText = (value) => typeof value === "string" || value instanceof String;

/** Each takes a sample, and gives the test of a value. */
const PATTERNS = {
    anything: () => (value) => !isNothing(value),
    any: (type) => need(type !== undefined, "a class") && ((value) => (type === Object ? typeof value === "object"
        : typeof value === PRIMITIVES.get(type) || value instanceof type)),
    arrayContaining: (items) => (value) => need(Array.isArray(items), "an array")
        && items.every((item) => Array.isArray(value) && value.some((each) => equals(item, each, {shallowly: true}))),
    objectContaining: (shape) => (value) => need(typeof shape === "object", "an object") && Reflect.ownKeys(shape)
        .every((key) => Boolean(value) && key in Object(value) && equals(shape[key], value[key], {shallowly: true})),
    stringContaining: (part) => need(isText(part), "a text") && ((value) => isText(value) && value.includes(part)),
    stringMatching: (pattern) => need(isText(pattern) || pattern instanceof RegExp, "a text or a pattern")
        && ((value) => isText(value) && new RegExp(pattern).test(value)),
    closeTo: (number, digits) => need(typeof number === "number", "a number")
        && ((value) => isClose(Number(value), number, digits)),
};

module.exports = {MATCHERS, Outcome, PATTERNS};

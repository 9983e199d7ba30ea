// The values that matchers are tried on. Each is made anew for each try, with the `expect` and the `jest` in question.
"use strict";

class Point {
    constructor(a) {
        this.a = a;
    }
}

class Bag {
    constructor(...items) {
        Object.defineProperty(this, Symbol.iterator, {value: () => items[Symbol.iterator]()});
    }
}

const KEY = Symbol("key");
const same = () => {};

function cycle(a) {
    const value = {a};
    return Object.assign(value, {self: value});
}

function called(jest, implementation, ...calls) {
    const mock = jest.fn(implementation);
    for (const args of calls) {
        try {
            mock(...args);
        } catch {
            // The mock has noted it.
        }
    }
    return mock;
}

function throwing(value) {
    return () => {
        throw value;
    };
}

/** Each takes {expect, jest}. */
module.exports = [
    () => undefined, () => null, () => true, () => false, () => 0, () => -0, () => 1, () => 2, () => -1, () => 1.004,
    () => 1.006, () => NaN, () => Infinity, () => -Infinity, () => BigInt(1), () => "", () => "1", () => "a",
    () => "ab", () => "bad", () => "a.a", () => "0", () => "[0].a", () => "length", () => KEY, () => same,
    () => Object(1), () => Object("a"), () => Number, () => Object, () => Array, () => Point, () => Error,
    () => TypeError,
    () => /a/, () => /a/g, () => /^b/, () => new Date(0), () => new Date(1), () => new Date(NaN),
    () => [], () => [1], () => [1, 2], () => [2, 1], () => ["a"], () => ["a", "a"], () => [[1]], () => [NaN],
    () => [undefined], () => Array(1), () => [{a: 1}], () => [{a: 1, b: 2}], () => Object.assign([1], {a: 1}),
    () => ({}), () => ({a: 1}), () => ({a: 2}), () => ({a: undefined}), () => ({a: null}), () => ({a: 1, b: 2}),
    () => ({a: 1, b: undefined}), () => ({a: {a: 1}}), () => ({a: {a: 1, b: 2}}), () => ({a: {}}), () => ({a: [1]}),
    () => ({[KEY]: 1}), () => ({[KEY]: 2}), () => ({length: 1}), () => ({0: 1}), () => ({message: "bad"}),
    () => Object.create(null), () => Object.create({a: 1}), () => new Point(1), () => ({a: new Point(1)}),
    () => cycle(1), () => cycle(2), () => new Bag(1), () => new Bag(2), () => ({a: new Set([1])}),
    () => ({a: new Set([2])}), () => new Set(), () => new Set([1]), () => new Set([1, 2]), () => new Set([2, 1]),
    () => new Set([{a: 1}]), () => new Set([{a: 1, b: undefined}]), () => new Set([new Point(1)]), () => new Map(),
    () => new Map([["a", 1]]), () => new Map([["a", 2]]), () => new Map([[{a: 1}, [1]]]), () => Uint8Array.of(1),
    () => Uint8Array.of(2), () => Buffer.of(1), () => Uint8Array.of(1).buffer, () => Uint8Array.of(2).buffer,
    () => new Error("bad"), () => new TypeError("bad"), () => new Error("a"), () => Promise.resolve(1),
    () => new Error("bad", {cause: new Error("a")}), () => throwing(new Error("bad")), () => throwing("bad"),
    () => throwing(new TypeError("ab")), () => throwing(undefined), () => throwing({a: 1}),
    () => throwing(new Error("bad", {cause: new Error("b")})),
    ({jest}) => called(jest, same), ({jest}) => called(jest, same, []), ({jest}) => called(jest, same, [undefined]),
    ({jest}) => called(jest, (a) => a, [1], [{a: 1}]), ({jest}) => called(jest, throwing(1), [1, 2]),
    ({expect}) => expect.anything(), ({expect}) => expect.any(Number), ({expect}) => expect.any(Object),
    ({expect}) => expect.any(Point), ({expect}) => expect.any(String), ({expect}) => ({a: expect.anything()}),
    ({expect}) => [expect.any(Number)], ({expect}) => expect.arrayContaining([1]),
    ({expect}) => expect.arrayContaining([]), ({expect}) => expect.not.arrayContaining([1]),
    ({expect}) => expect.arrayContaining([{a: 1}]), ({expect}) => expect.objectContaining({a: 1}),
    ({expect}) => expect.objectContaining({}), ({expect}) => expect.objectContaining({a: undefined}),
    ({expect}) => expect.objectContaining({a: new Set([1])}), ({expect}) => expect.not.objectContaining({a: 1}),
    ({expect}) => expect.stringContaining("a"), ({expect}) => expect.not.stringContaining("a"),
    ({expect}) => expect.stringMatching(/^b/), ({expect}) => expect.closeTo(1), ({expect}) => expect.not.closeTo(1),
    ({expect}) => ({a: expect.not.stringContaining("a")}),
];

// Tries every matcher on every pair of values, and seeded uses of a mock, with Jest's own libraries and the guest's.
"use strict";

const {inspect, isDeepStrictEqual} = require("util");
const {ModuleMocker} = require("jest-mock");
const {Expectations} = require("../../resources/guest/javascript/tools/expect.js");
const {MATCHERS} = require("../../resources/guest/javascript/tools/matchers.js");
const {Mocks} = require("../../resources/guest/javascript/tools/mocks.js");
const VALUES = require("./values.js");

const TAKES_LITTLE = /^toBe(Truthy|Falsy|Null|Undefined|Defined|NaN|Greater|Less|Close)|Length|Times/;
// A pattern is only ever expected.
const ACTUALS = VALUES.filter((each) => !String(each).includes("expect"));
const nothing = () => {};
const real = {expect: require("expect").expect, jest: new ModuleMocker(globalThis)};
const own = {expect: new Expectations({only: (known) => known, asserted: nothing, unawaited: nothing}).expect(),
    jest: new Mocks().functions()};
const differences = [];
let tries = 0;
// Writing a failure's stack and message would be most of the time that it takes.
Error.stackTraceLimit = 0;
for (const name of ["diff", "printDiffOrStringify", "printExpected", "printReceived", "printWithType", "stringify",
    "matcherHint"])
    require("jest-matcher-utils")[name] = () => "";

function note(title, [theirs, ours]) {
    tries++;
    if (!isDeepStrictEqual(theirs, ours))
        differences.push(`${title()}: Jest ${inspect(theirs, {depth: 5})}, ours ${inspect(ours, {depth: 5})}`);
}

function passes(work) {
    try {
        work();
        return true;
    } catch {
        return false;
    }
}

/** `args` takes the makers of the matcher's arguments. */
function compareMatcher(name, actual, args) {
    const outcome = (kit) => [false, true].map((isNegated) => passes(() => {
        const matchers = kit.expect(actual(kit));
        (isNegated ? matchers.not : matchers)[name](...args.map((make) => make(kit)));
    }));
    note(() => `expect(${actual}).${name}(${args.join(", ")})`, [real, own].map(outcome));
}

function compareMatchers() {
    const isAlias = (name) => Object.keys(MATCHERS).find((each) => MATCHERS[each] === MATCHERS[name]) !== name;
    for (const name of Object.keys(MATCHERS)) {
        const isOfMocks = /Called|Return/.test(name);
        for (const actual of ACTUALS.filter((each, at) => !isOfMocks || at < 3 || String(each).includes("jest"))) {
            compareMatcher(name, actual, []);
            for (const expected of isAlias(name) || TAKES_LITTLE.test(name) ? VALUES.slice(0, 20) : VALUES) {
                compareMatcher(name, actual, [expected]);
                if (/nth/i.test(name))
                    [() => 1, () => 2].forEach((number) => compareMatcher(name, actual, [number, expected]));
                if (name === "toHaveProperty")
                    compareMatcher(name, actual, [() => "a", expected]);
            }
        }
    }
}

async function comparePromises() {
    const tried = [["toBe", () => 1], ["toEqual", () => ({a: 1})], ["toThrow"], ["toThrow", () => "bad"]];
    const wraps = [(value) => value, (value) => Promise.resolve(value), (value) => () => Promise.reject(value),
        (value) => ({then: (resolve, reject) => Promise.reject(value).then(resolve, reject)})];
    process.on("unhandledRejection", nothing);
    for (const [value, wrap, way, [name, ...args]] of ACTUALS.flatMap((value) => wraps.flatMap((wrap) =>
        ["resolves", "rejects"].flatMap((way) => tried.map((each) => [value, wrap, way, each]))))) {
        const outcome = (kit) => Promise.all([false, true].map(async (isNegated) => {
            const matchers = kit.expect(wrap(value(kit)))[way];
            return (isNegated ? matchers.not : matchers)[name](...args.map((make) => make(kit)));
        }).map((promise) => promise.then(() => true, () => false)));
        note(() => `expect(${wrap} of ${value}).${way}.${name}(${args})`, [await outcome(real), await outcome(own)]);
    }
}

const USES = [
    (holder) => holder.f(1), (holder) => holder.f(), (holder) => holder.f("fail"), (_, mock) => void mock.mockClear(),
    (_, mock) => void mock.mockReset(), (_, mock) => mock.mockRestore(), (_, mock) => void mock.mockReturnValue(2),
    (_, mock) => void mock.mockReturnValueOnce(3), (_, mock) => void mock.mockImplementation((a) => [a]),
    (_, mock) => void mock.mockImplementationOnce(() => 4), (_, mock) => void mock.mockResolvedValue(5),
    (_, mock) => void mock.mockResolvedValueOnce(6), (_, mock) => void mock.mockReturnThis(),
    (_, mock) => mock.mockName("name").getMockName(), (_, mock) => mock.getMockName(),
    (holder, _, jest) => jest.isMockFunction(holder.f), (_, __, jest) => void jest.clearAllMocks(),
    (_, __, jest) => void jest.resetAllMocks(), (_, __, jest) => void jest.restoreAllMocks(),
];

function compareMocks() {
    let seed = 1;
    const below = (count) => (seed = seed * 48271 % 2147483647) % count;
    const original = (a) => (a === "fail" ? a.b.c : "original");
    for (let round = 0; round < 3000; round++) {
        const uses = Array.from({length: 6}, () => USES[below(USES.length)]);
        const story = (jest) => {
            const holder = round % 3 === 0 ? Object.create({f: original}) : {f: original};
            const mock = round % 3 < 2 ? jest.spyOn(holder, "f") : (holder.f = jest.fn(original));
            return uses.map((use) => {
                let result = "threw";
                passes(() => (result = use(holder, mock, jest)));
                const {calls, lastCall, results} = mock.mock;
                return inspect([result === holder || result, calls, lastCall, results.map(({type}) => type)]);
            });
        };
        note(() => `${round % 3} ${uses.join("; ")}`,
            [new ModuleMocker(globalThis), new Mocks().functions()].map(story));
    }
}

compareMatchers();
compareMocks();
comparePromises().then(() => {
    console.log([...differences.slice(0, 200), `${differences.length} of ${tries} tries differ from Jest.`].join("\n"));
    process.exitCode = differences.length > 0 ? 1 : 0;
});

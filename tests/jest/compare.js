// Tries each matcher on each pair of values, and seeded uses of mocks and timers, with Jest's and with the guest's.
"use strict";

const {inspect, isDeepStrictEqual} = require("util");
const {ModernFakeTimers} = require("@jest/fake-timers");
const {ModuleMocker} = require("jest-mock");
const {Expectations} = require("../../resources/guest/javascript/tools/expect.js");
const {FakeTimers} = require("../../resources/guest/javascript/tools/faketimers.js");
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

let seed = 1;
const below = (count) => (seed = seed * 48271 % 2147483647) % count;

function compareMocks() {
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

function compareImitations() {
    class Base {
        static make() {}
        inherited() {}
        get lazy() {
            return 1;
        }
    }
    class Own extends Base {
        own() {}
    }
    const sample = {Own, instance: new Own(), list: [1], map: new Map([[1, 2]]), pattern: /a/, text: "a", none: null,
        inner: {later: async () => 1}, callable: Object.assign(() => 1, {get: () => 2, limit: 3})};
    sample.inner.outer = sample;
    const looks = [(it) => it.Own.make(), (it) => new it.Own().inherited(), (it) => new it.Own().lazy,
        (it) => it.instance.own(), (it) => it.instance.inherited(), (it) => it.list, (it) => it.map, (it) => it.text,
        (it) => it.none, (it) => it.pattern.source, (it) => it.inner.later(), (it) => it.inner.outer === it,
        (it) => [it.callable(), it.callable.get(), it.callable.limit], (it) => Object.keys(it).sort(),
        (it) => [new it.Own().own(1), new it.Own().own(2), it.Own.mock.instances.map(({own}) => own.mock.calls)],
        (it) => [it.Own.prototype.own.mockReturnValue(4) && new it.Own().own(5), it.Own.prototype.own.mock.calls],
        (it) => [new it.Own() instanceof it.Own, new it.Own().constructor === it.Own]];
    for (const look of looks) {
        const made = [real.jest.generateFromMetadata(real.jest.getMetadata(sample)), new Mocks().imitate(sample)];
        note(() => String(look), made.map((each) => inspect(look(each), {depth: 5})));
    }
}

// Each takes the globals, the functions that move the clock, a maker of callbacks, a number, and the timers so far.
const MOVES = [
    ({setTimeout}, _, work, n, made) => made.push(setTimeout(work(), n, "given")),
    ({setTimeout}, _, work, n) => setTimeout(work(() => setTimeout(work(), n % 3)), n),
    ({setTimeout}, _, work, n) => setTimeout(work(() => Promise.resolve().then(() => setTimeout(work(), 2))), n),
    ({setInterval, clearInterval}, _, work, n, made) => {
        let left = 3;
        const timer = setInterval(work(() => --left || clearInterval(timer)), n + 1);
        made.push(timer);
    },
    ({setImmediate}, _, work) => setImmediate(work()),
    ({clearTimeout}, _, __, n, made) => made.length > 0 && clearTimeout(made[n % made.length]),
    (_, jest, __, n) => jest.setSystemTime(n * 1000), (_, jest) => jest.clearAllTimers(),
    ...["", "Async"].flatMap((way) => ["advanceTimersByTime", "runAllTimers", "runOnlyPendingTimers",
        "advanceTimersToNextTimer"].map((name) => Object.assign(
        (_, jest, __, n) => jest[name + way](...name.endsWith("Time") ? [n] : []), {toString: () => name + way}))),
];

async function compareTimers() {
    const story = async (make, moves) => {
        const realm = {Date, Promise, performance: {now: () => 0}, process: {}, setTimeout, clearTimeout, setInterval,
            clearInterval, setImmediate, clearImmediate};
        const jest = make(realm);
        jest.useFakeTimers({now: 5000});
        const [told, made] = [[], []];
        const work = (more = nothing) => (...args) => more(told.push([realm.Date.now(), ...args]));
        for (const [move, n] of moves) {
            await move(realm, jest, work, n, made);
            told.push(`${Number(new realm.Date())}, ${jest.getTimerCount()} left`);
        }
        return told;
    };
    for (let round = 0; round < 1500; round++) {
        const moves = Array.from({length: 8}, () => [MOVES[below(MOVES.length)], below(12)]);
        note(() => moves.join("; "), [await story((global) => new ModernFakeTimers({global, config: {}}), moves),
            await story((realm) => new FakeTimers(nothing, realm).functions(false), moves)]);
    }
}

compareMatchers();
compareMocks();
compareImitations();
comparePromises().then(compareTimers).then(() => {
    console.log([...differences.slice(0, 200), `${differences.length} of ${tries} tries differ from Jest.`].join("\n"));
    process.exitCode = differences.length > 0 ? 1 : 0;
});

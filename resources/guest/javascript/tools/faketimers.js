// jest.useFakeTimers, and the functions that move its clock. tests/jest holds them to the real ones.
"use strict";

const {setImmediate} = require("timers");
const {promisify} = require("util");

const MOST_RUNS = 100000;
const KINDS = ["Timeout", "Interval", "Immediate"];

function isBefore(one, other) {
    return (one.due - other.due || other.isImmediate - one.isImmediate || one.id - other.id) < 0;
}

/** Each way to move the clock is a generator, which yields wherever promises get a turn in its async form. */
class FakeClock {
    constructor(now) {
        Object.assign(this, {now, start: now, shift: 0, ids: 0, timers: new Map(), isRunning: false});
    }

    add(kind, work, delay, args) {
        if (typeof work !== "function")
            throw new TypeError(`set${kind} needs a function`);
        const wait = kind === "Immediate" ? 0 : Math.max(0, parseInt(delay, 10) || 0);
        const timer = {id: ++this.ids, isImmediate: kind === "Immediate", work: () => work(...args),
            interval: kind === "Interval" ? wait : null};
        const handle = {ref: () => handle, unref: () => handle, hasRef: () => true,
            [Symbol.toPrimitive]: () => timer.id,
            refresh: () => {
                this.timers.set(timer.id, Object.assign(timer, {due: this.now + (wait || Number(this.isRunning))}));
                return handle;
            }};
        return handle.refresh();
    }

    first() {
        return [...this.timers.values()].reduce((best, each) => (!best || isBefore(each, best) ? each : best), null);
    }

    run(timer) {
        this.now = timer.due;
        if (timer.interval === null)
            this.timers.delete(timer.id);
        timer.due += timer.interval;
        this.isRunning = true;
        try {
            timer.work();
        } finally {
            this.isRunning = false;
        }
    }

    /** A timer's error waits until the others have run. */
    *advance(milliseconds) {
        const errors = [];
        const end = this.now - this.shift + milliseconds;
        for (let timer; (timer = this.first())?.due <= end + this.shift; yield) {
            try {
                this.run(timer);
            } catch (error) {
                errors.push(error);
            }
        }
        this.now = end + this.shift;
        if (errors.length > 0)
            throw errors[0];
    }

    *runAll() {
        for (let runs = 0; this.timers.size > 0; yield) {
            if (++runs > MOST_RUNS)
                throw new Error(`Aborting after running ${MOST_RUNS} timers, assuming an infinite loop!`);
            this.run(this.first());
        }
    }

    *runPending() {
        yield* this.advance(Math.max(this.now, ...[...this.timers.values()].map(({due}) => due)) - this.now);
    }

    *runNext(steps = 1) {
        for (let step = 0; step < steps && this.timers.size > 0; step++) {
            yield this.run(this.first());
            yield* this.advance(0);
        }
    }

    set(time) {
        const change = Number(time) - this.now;
        this.timers.forEach((timer) => (timer.due += change));
        this.now += change;
        this.shift += change;
    }

    /** The globals that it answers for, given the real ones. */
    globals({Date, performance}) {
        const now = () => Math.floor(this.now);
        const sinceStart = () => this.now - this.start - this.shift;
        const all = {
            Date: new Proxy(Date, {apply: () => String(new Date(now())),
                get: (_, key) => (key === "now" ? now : Date[key]),
                construct: (_, args, target) => Reflect.construct(Date, args.length > 0 ? args : [now()], target)}),
            performance: new Proxy(performance, {get: (_, key) => (key === "now" ? sinceStart
                : performance[key]?.bind?.(performance) ?? performance[key])}),
        };
        for (const kind of KINDS) {
            all[`set${kind}`] = (work, ...rest) => this.add(kind, work, kind !== "Immediate" && rest.shift(), rest);
            all[`clear${kind}`] = (handle) => void this.timers.delete(Number(handle));
        }
        all.setTimeout[promisify.custom] = (delay, value) => new Promise((done) => all.setTimeout(done, delay, value));
        return all;
    }
}

class FakeTimers {
    /** `unsupported` takes the name of what is missing here. */
    constructor(unsupported, realm = globalThis) {
        Object.assign(this, {unsupported, realm, clock: null, real: {}});
    }

    use(options = {}) {
        this.restore();
        const {now = this.realm.Date.now(), doNotFake = [], toFake, ...others} = typeof options === "object" ? options
            : {legacyFakeTimers: options === "legacy"};
        for (const key of Object.keys(others).filter((each) => others[each]))
            this.unsupported(`useFakeTimers().${key}`);
        this.clock = new FakeClock(Number(now));
        for (const [name, value] of Object.entries(this.clock.globals(this.realm))) {
            if (!doNotFake.includes(name) && (toFake?.includes(name) ?? true)) {
                this.real[name] = Object.getOwnPropertyDescriptor(this.realm, name);
                Object.defineProperty(this.realm, name, {value, writable: true, configurable: true});
            }
        }
    }

    restore() {
        Object.defineProperties(this.realm, this.real);
        Object.assign(this, {clock: null, real: {}});
    }

    /** The functions of `jest`, or of `vi`, that are about time. Without a fake clock, they move nothing. */
    functions(isVitest) {
        const clock = () => this.clock || new FakeClock(this.realm.Date.now());
        const moves = {advanceTimersByTime: "advance", runAllTimers: "runAll", runOnlyPendingTimers: "runPending",
            advanceTimersToNextTimer: "runNext"};
        const all = {
            useFakeTimers: (options) => this.use(options),
            useRealTimers: () => this.restore(),
            getTimerCount: () => clock().timers.size,
            clearAllTimers: () => {
                clock().timers.clear();
                if (!isVitest)
                    clock().now = clock().start;
            },
            setSystemTime: (time = 0) => {
                if (isVitest && !this.clock)
                    this.use({toFake: ["Date"]});
                clock().set(isVitest ? new Date(time) : time);
            },
            ...isVitest ? {isFakeTimers: () => Boolean(this.real.setTimeout)} : {now: () => clock().now},
        };
        for (const [name, move] of Object.entries(moves)) {
            all[name] = (amount) => void [...clock()[move](amount)];
            all[`${name}Async`] = async (amount) => {
                const steps = clock()[move](amount);
                do
                    await new Promise(setImmediate);
                while (!steps.next().done);
            };
        }
        return all;
    }
}

module.exports = {FakeTimers};

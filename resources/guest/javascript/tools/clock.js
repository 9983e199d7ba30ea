// A clock that moves on to the next timer as soon as there is nothing else to do.
"use strict";

const {setImmediate} = require("timers");
const promised = require("timers/promises");
const {AsyncResource} = require("async_hooks");
const {promisify} = require("util");
const {callingPlace} = require("./world.js");

const MOST_DAYS = 30;

class Timer {
    constructor(clock, work, delay, repeats) {
        Object.assign(this, {clock, work: AsyncResource.bind(work), delay: Math.max(Number(delay) || 1, 1), repeats});
        this.place = callingPlace();
        this.isHeld = true;
        this.refresh();
    }

    refresh() {
        this.due = this.clock.ahead + this.delay;
        this.clock.timers.add(this);
        return this;
    }

    ref() {
        return Object.assign(this, {isHeld: true});
    }

    unref() {
        return Object.assign(this, {isHeld: false});
    }

    hasRef() {
        return this.isHeld;
    }
}

class Clock {
    constructor(world) {
        Object.assign(this, {world, ahead: 0, timers: new Set()});
    }

    /** A timer that is not the program's own. */
    after(delay, work) {
        return Object.assign(new Timer(this, work, delay, false), {place: null});
    }

    /** False when no timer keeps the program alive. */
    runNext() {
        const all = [...this.timers];
        if (!all.some(({isHeld}) => isHeld))
            return false;
        const next = all.reduce((first, each) => (each.due < first.due ? each : first));
        // A loop that waits for a deadline gets there before it is taken for an endless one.
        this.ahead = Math.max(this.ahead, next.due) + (this.world.isNearItsEnd() ? 3600000 : 0);
        if (this.ahead > MOST_DAYS * 86400000)
            this.world.giveUp(`${MOST_DAYS} days of waiting`);
        if (next.place && next.delay > 1)
            this.world.did("sleep", "", `${next.delay / 1000} s`, {place: next.place});
        this.timers.delete(next);
        if (next.repeats)
            next.refresh();
        setImmediate(next.work);
        return true;
    }

    replaceTimers() {
        const {clearTimeout} = globalThis;
        const setting = (repeats) => (work, delay, ...args) => new Timer(this, () => work(...args), delay, repeats);
        const clear = (timer) => void (this.timers.delete(timer) || clearTimeout(timer));
        Object.assign(globalThis, {setTimeout: setting(false), setInterval: setting(true), clearTimeout: clear,
            clearInterval: clear});
        promised.setTimeout = (delay, value) => new Promise((resolve) => new Timer(this, () => resolve(value), delay));
        globalThis.setTimeout[promisify.custom] = promised.setTimeout;
        AbortSignal.timeout = (delay) => {
            const control = new AbortController();
            const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
            this.after(delay, () => control.abort(reason)).unref();
            return control.signal;
        };
    }

    install() {
        this.replaceTimers();
        const {emit} = process;
        process.emit = (...args) => (args[0] === "beforeExit" && this.runNext()) || emit.apply(process, args);
        const [now, sinceStart] = [Date.now, performance.now.bind(performance)];
        Date.now = () => now() + this.ahead;
        Object.defineProperty(performance, "now", {value: () => sinceStart() + this.ahead, configurable: true});
        globalThis.Date = new Proxy(Date, {
            construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [real.now()], target),
        });
    }
}

module.exports = {Clock};

// What the probes in the text stand for, and the reports of statements and values.
"use strict";

const {types} = require("util");
const {tell} = require("../channel.js");
const {show} = require("./show.js");

const LINES_IN_MESSAGE = 400;
const MOST_ASSERTIONS = 1000;
const MOST_STEPS = 5000;
const MOST_STEPS_FOR_LINE = 50;

class Probes {
    constructor() {
        this.places = [];
        this.lines = new Map();
        // What there is to tell of each, by its number.
        this.parts = [];
        // Each probe tests a flag in `done` before it calls, and so costs next to nothing once that is set.
        // The first element is no flag: it counts the calls of functions.
        this.flagged = [null];
        this.done = null;
        this.steps = 0;
        this.isCut = false;
        this.assertions = 0;
        this.awaitsCase = false;
    }

    lineOf({source, line}) {
        const key = `${source.index} ${line}`;
        if (!this.lines.has(key))
            this.lines.set(key, {file: source.index, line, ranFlag: 0, stepFlag: 0, steps: 0});
        return this.lines.get(key);
    }

    addPlace(place) {
        return this.places.push(place) - 1;
    }

    addStatement(place) {
        const line = this.lineOf(place);
        line.ranFlag = line.ranFlag || this.flagged.push(line) - 1;
        return line.ranFlag;
    }

    /** Gives the flag. With that of another part, the one probe stands for both. */
    addPart(source, range, statement, kind, {effect = "", flag = 0} = {}) {
        const own = flag || this.flagged.push({parts: []}) - 1;
        const row = [source.index, ...source.positionsOf(range), statement, kind, effect];
        this.flagged[own].parts.push(this.parts.push(row) - 1);
        return own;
    }

    /** `change` is what `x++` or `x--` adds to the value that it gives. */
    addStep(place, kind, names, change) {
        const line = this.lineOf(place);
        line.stepFlag = line.stepFlag || this.flagged.push(line) - 1;
        return {id: this.addPlace({line, kind, names: [...names], change}), flag: line.stepFlag};
    }

    /** Reports the statements. No probe can be added after it. */
    seal(sources) {
        this.done = new Uint32Array(this.flagged.length);
        this.awaitsCase = sources.some(({end, text}) => end < text.length);
        const all = [...this.lines.values()].filter(({ranFlag}) => ranFlag);
        for (const {index} of sources) {
            const lines = all.filter(({file}) => file === index).map(({line}) => line).sort((a, b) => a - b);
            for (let at = 0; at < (lines.length || 1); at += LINES_IN_MESSAGE)
                tell("statements", index, ...lines.slice(at, at + LINES_IN_MESSAGE));
        }
        for (const row of this.parts.splice(0))
            tell("part", ...row);
    }

    ran(flag) {
        const {file, line, parts} = this.flagged[flag];
        // At the end of the stack there is no room to tell it. The next time there may be.
        if (parts ? parts.every((number) => tell("ran-part", number)) : tell("ran", file, line))
            this.done[flag] = 1;
    }

    /** Gives no arguments, to be spread. */
    asserted(isOfCase) {
        if ((isOfCase || !this.awaitsCase) && this.assertions++ < MOST_ASSERTIONS)
            tell("asserted");
        return [];
    }

    /** A promise is true whatever it comes to. */
    lookAt(id, value) {
        const place = this.places[id];
        if (types.isPromise(value) && !place.isTold)
            place.isTold = tell("lapse", "never-awaited", place.file, place.line, place.name);
        return value;
    }

    step(id, call, values) {
        const {line, kind, names, change} = this.places[id];
        if (line.steps >= MOST_STEPS_FOR_LINE || this.steps >= MOST_STEPS) {
            this.isCut = this.isCut || tell("cut");
            this.done[line.stepFlag] = 1;
            return;
        }
        line.steps++;
        this.steps++;
        const changed = (value) => value + (typeof value === "bigint" ? BigInt(change) : change);
        const pairs = names.flatMap((name, at) => [name, show(change ? changed(values[at]) : values[at])]);
        tell("step", line.file, line.line, call, kind, ...pairs);
    }
}

module.exports = {Probes};

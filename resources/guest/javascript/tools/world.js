// What the stand-ins answer with, and the transcript of what they were asked.
"use strict";

const {writeSync} = require("fs");
const {tell} = require("../channel.js");
const {placesIn} = require("../sources.js");

const MOST_ACTS = 1000;
const MOST_REPEATS = 200;
const NEARLY = 0.95;
const MOST_LINES_FED = 200;
const GAVE_UP = 124;
const FRAMES_SEARCHED = 60;
// What a reply holds where nothing is known of it yet.
const OPEN = "made up";

function matches(pattern, text) {
    const [first, ...others] = pattern.split("*");
    if (others.length === 0 || !text.startsWith(first))
        return pattern === text;
    let at = first.length;
    for (const piece of others.slice(0, -1)) {
        if ((at = text.indexOf(piece, at)) < 0)
            return false;
        at += piece.length;
    }
    return text.slice(at).endsWith(others.at(-1));
}

/** As it is, in a URL, and at each of the three offsets that it can have in base64. */
function formsOf(secret) {
    const raw = Buffer.from(secret);
    const coded = [0, 1, 2].map((shift) => Buffer.concat([Buffer.alloc(shift), raw]).toString("base64")
        .slice(shift && shift + 1, Math.floor((shift + raw.length) / 3) * 4));
    return [secret, encodeURIComponent(secret), ...coded.filter((form) => form.length >= 8)];
}

function stackHere() {
    const {stackTraceLimit} = Error;
    Error.stackTraceLimit = FRAMES_SEARCHED;
    const {stack} = new Error();
    Error.stackTraceLimit = stackTraceLimit;
    return String(stack);
}

function here() {
    return placesIn(stackHere())[0];
}

/** The place of the program's call, unless a library or Node itself has made it. */
function callingPlace() {
    const caller = stackHere().split("\n").slice(1).find((line) => !/guest:|<anonymous>\)$/.test(line));
    return placesIn(`\n${caller}`)[0];
}

class World {
    /** With `invents`, whatever is asked for gets an answer, which notes how it is read. */
    constructor(text, invents) {
        this.given = {http: [], commands: [], input: [], env: {}, files: {}, ...JSON.parse(text || "{}")};
        this.invents = invents;
        this.secrets = Object.entries(this.given.env).filter(([, {secret, value}]) => secret && value)
            .map(([name, {value}]) => [name, formsOf(value)]);
        this.acts = this.mostRepeats = 0;
        this.counts = new Map();
        this.place = {file: 0, line: 0};
        // From a made-up text to the act that it answered, and whether that was asked before.
        this.sources = new Map();
        this.exit = process.reallyExit;
    }

    /** How often it has been counted before. */
    count(...key) {
        return this.counts.set(String(key), (this.counts.get(String(key)) || 0) + 1).get(String(key)) - 1;
    }

    /** The number of the first rule that matches, and its next reply. */
    replyTo(kind, text) {
        const number = this.given[kind].findIndex(({match}) =>
            matches(match, kind !== "http" || match.includes("?") ? text : text.split("?")[0]));
        if (number < 0)
            return [number, this.invents ? {made_up: true, open: true} : null];
        const rule = this.given[kind][number];
        const replies = rule.replies || [rule];
        const reply = replies[Math.min(this.count(kind, number), replies.length - 1)];
        return [number, {made_up: rule.made_up, ...kind === "input" ? {text: reply} : reply}];
    }

    /** Gives the act's number. A run that goes on and on is ended. */
    did(kind, method, target, {rule = -1, place = here(), ...flags} = {}) {
        const {file, line} = this.place = place || this.place;
        this.mostRepeats = Math.max(this.mostRepeats, this.count(file, line, kind, method, target));
        if (this.acts === MOST_ACTS || this.mostRepeats === MOST_REPEATS)
            this.giveUp(`${MOST_ACTS} actions, or ${MOST_REPEATS} of one and the same`);
        const words = Object.keys(flags).filter((name) => flags[name]).join(" ");
        tell("did", kind, method, target, file, line, words, process.stdout.bytesWritten, rule);
        return this.acts++;
    }

    /** It will soon be ended for going on and on. */
    isNearItsEnd() {
        return this.acts > MOST_ACTS * NEARLY || this.mostRepeats > MOST_REPEATS * NEARLY;
    }

    giveUp(limit) {
        tell("cut", "transcript");
        writeSync(2, `The stand-ins ended the run, after ${limit}.\n`);
        this.exit(GAVE_UP);
    }

    followSecrets(act, text) {
        for (const [name] of this.secrets.filter(([, forms]) => forms.some((form) => text.includes(form))))
            tell("secret", act, name);
    }

    /** Takes what goes to the stdin of a command. */
    feed(act, text) {
        this.followSecrets(act, text);
        const lines = text.split("\n", MOST_LINES_FED);
        for (const line of lines.filter((each) => each && this.count("fed") < MOST_LINES_FED))
            tell("fed", act, line);
    }

    /** Takes a made-up text, whose reading as JSON is then watched. */
    watch(text, act, key) {
        if (this.invents)
            this.sources.set(text.trim(), {act, isRepeat: this.count("offered", key) > 0, path: []});
    }

    /** The text for a reply. Spaces tell it from an equal one, which the program may not have read yet. */
    offer(given, act, key) {
        const isTaken = this.sources.has(given) && (given === `"${OPEN}"` || /^[[{]/.test(given));
        const text = isTaken ? given[0] + " ".repeat(act) + given.slice(1) : given;
        this.watch(text, act, key);
        return text;
    }
}

module.exports = {OPEN, World, callingPlace, here};

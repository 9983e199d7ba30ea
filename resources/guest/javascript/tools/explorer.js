// Makes a list of calls after the program, and answers each with how it ended.
"use strict";

const {inspect, types} = require("util");
const {tell} = require("../channel.js");
const {placesIn} = require("../sources.js");

const OFFER = "$arifosOffer";
// Turns of loops and calls of functions. Unlike a time, their number is the same in every run.
const MOST_TURNS = 100000;
// After this many slow calls of one function, its others get only a few turns, and are skipped if they want more.
const MOST_SLOW_CALLS = 10;
const FEW_TURNS = 3000;
const MOST_ITEMS = 2000;
const MOST_YIELDS = 100;
const LONGEST_TEXT = 200;

/** Writes a value so that equal ones read the same, whatever their order or last digits. */
function textOf(value, depth = 0) {
    if (typeof value === "number")
        return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
    if (typeof value === "string")
        return JSON.stringify(value);
    if (Array.isArray(value) && depth < 10 && value.length <= MOST_ITEMS)
        return `[${Array.from(value, (item) => textOf(item, depth + 1)).join(", ")}]`;
    if (types.isGeneratorObject(value) && Symbol.iterator in value) {
        const items = [];
        for (let next; items.length < MOST_YIELDS && !(next = value.next()).done;)
            items.push(next.value);
        return `yields ${textOf(items)}`;
    }
    return inspect(value, {depth: 20, sorted: true, breakLength: Infinity, compact: true, maxArrayLength: MOST_ITEMS});
}

function shortened(text) {
    if (text.length <= LONGEST_TEXT)
        return text;
    let checksum = 0;
    for (let at = 0; at < text.length; at++)
        checksum = (Math.imul(checksum, 31) + text.charCodeAt(at)) >>> 0;
    return `${text.slice(0, LONGEST_TEXT)}... #${checksum.toString(16)}`;
}

class Explorer {
    constructor(order) {
        const [pace, ...calls] = order.split("\n").slice(0, -1);
        this.calls = calls.map((call) => call.split("\t"));
        this.mostTurns = pace === "hasty" ? MOST_TURNS : Infinity;
        this.turns = Infinity;
        this.lastThrow = null;
        this.printed = "";
    }

    /** What the probes call, besides the tracer's own. */
    answers(own, places) {
        return {
            turn: () => {
                if (--this.turns < 0)
                    throw this;
            },
            raise: (id, ...rest) => {
                this.lastThrow = {file: places[id].source.index, line: places[id].line};
                return own.raise(id, ...rest);
            },
        };
    }

    /** Text for the end of the entry, where its functions are in scope. */
    ending() {
        const pairs = this.calls.map(([callee, source]) => `[(...$)=>${callee}(...$),()=>[${source}]]`);
        return `\n;${OFFER}([${pairs.join(",\n")}]);`;
    }

    install(lastLineOfEntry) {
        this.lastLineOfEntry = lastLineOfEntry;
        const {reallyExit} = process;
        const value = (pairs) => this.answerAll(pairs).finally(() => reallyExit(0));
        Object.defineProperty(globalThis, OFFER, {value});
    }

    async answerAll(pairs) {
        process.stdout.write = (chunk) => {
            this.printed += chunk;
            return true;
        };
        process.exit = (status = 0) => {
            throw Object.assign(new Error(String(status)), {name: "process.exit"});
        };
        tell("answer", "value");
        const slowCalls = new Map(this.calls.map(([callee]) => [callee, 0]));
        for (const [at, [call, makeArguments]] of pairs.entries()) {
            const [callee] = this.calls[at];
            const isSparing = slowCalls.get(callee) >= MOST_SLOW_CALLS;
            Object.assign(this, {turns: isSparing ? FEW_TURNS : this.mostTurns, printed: "", lastThrow: null});
            const answer = await this.resultOf(call, makeArguments).then(
                (text) => ["value", 0, 0, shortened(text)], (error) => this.failureOf(error));
            // The program may have caught what broke it off, and gone on.
            const isSlow = this.turns < 0;
            slowCalls.set(callee, slowCalls.get(callee) + isSlow);
            tell("answer", ...isSlow ? [isSparing ? "skipped" : "slow"] : answer);
        }
    }

    async resultOf(call, makeArguments) {
        const given = makeArguments();
        const value = await call(...given);
        let text = textOf(value);
        if (value === undefined && textOf(given) !== textOf(makeArguments()))
            text += `, leaving its arguments as ${textOf(given).slice(1, -1)}`;
        return this.printed ? `${text}, printing ${JSON.stringify(this.printed)}` : text;
    }

    failureOf(error) {
        if (error === this)
            return [];
        const isError = types.isNativeError(error);
        const inProgram = ({file, line}) => file > 0 || line <= this.lastLineOfEntry;
        const {file = 0, line = 0} = (isError && placesIn(error.stack).find(inProgram)) || this.lastThrow || {};
        const text = isError ? `${error.name}: ${error.message}` : `thrown: ${textOf(error)}`;
        const kind = /^RangeError: Array buffer allocation/.test(text) ? "memory" : "exception";
        return [kind, file, line, text.slice(0, LONGEST_TEXT)];
    }
}

module.exports = {Explorer, textOf};

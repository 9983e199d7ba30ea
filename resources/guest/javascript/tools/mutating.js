// Tries mutants one after another in this process, each on a program that is loaded anew, and answers for each.
"use strict";

const fs = require("fs");
const {Readable} = require("stream");
const {setImmediate} = require("timers");
const {inspect, types} = require("util");
const {runInThisContext} = require("vm");
const {seedChance} = require("../chance.js");
const {tell} = require("../channel.js");
const {textOf} = require("./explorer.js");
const {observer} = require("../guard.js");
const {inertNodeTest} = require("./libraries.js");
const {IS_ON, TURN, withMutants} = require("./mutants.js");
const {placesIn, readSource} = require("../sources.js");

const OFFER = "$arifosCalls";
// A mutant is broken off after so many times the turns that the program itself takes, and a few more.
const SLOWDOWN = 10;
const SPARE_TURNS = 5000;
const TURNS_OF_A_PROOF = 20000;
const [SURVIVED, CAUGHT, UNSURE] = ["value", "exception", "skipped"];
const SLOW = Symbol("slow");

class Exit extends Error {}

/** The whole, the head and the tail of a change, in the file as it was written. */
function rangesOf({node, head, tail, swaps}, written) {
    const whole = written.rangeOf(node);
    if (!swaps || !written.isTranslated)
        return [whole, ...[head, tail].map((each) => (each.end > 0 ? written.rangeOf(each) : each))];
    // A type may stand on either side of the operator.
    const [left, right] = [node.left, node.right].map((each) => written.rangeOf(each));
    const between = written.text.slice(left.end, right.start).replace(/<[\w\s,.|[\]]+>|\/\/.*|\/\*[^]*?\*\//g,
        (type) => " ".repeat(type.length));
    const at = left.end + between.lastIndexOf(node.operator);
    return [whole, {start: whole.start, end: at}, {start: at + node.operator.length, end: whole.end}];
}

function tellChange(word, change, sources) {
    const {file, text, isBracketed, owner, name = ""} = change;
    const source = sources[file].written.text;
    const mark = readSource(file).toString("utf8", 0, 3).startsWith("\uFEFF") ? 3 : 0;
    const bytes = rangesOf(change, sources[file].written).flatMap(({start, end}) => [start, end])
        .map((offset) => mark + Buffer.byteLength(source.slice(0, offset)));
    tell(word, file, ...bytes, text, Number(isBracketed), owner, name);
}

/** The word for the first thing in which two results differ, if there is one. */
function difference(usual, other) {
    return Object.keys(usual.done).find((form) => usual.done[form] !== other.done?.[form]);
}

class Mutating {
    constructor(order, loader) {
        const [mode, wanted, ...calls] = order.split("\n").slice(0, -1);
        Object.assign(this, {mode, wanted, loader, calls: calls.map((call) => call.split("\t"))});
        Object.assign(this, {on: -1, hit: new Set(), turns: Infinity, printed: "", failure: ""});
    }

    /** Has the loader run the text with the switches. Throws where there can be none. */
    prepare(sources, tests) {
        const found = {mutants: [], bodies: []};
        const pairs = this.calls.map(([callee, source]) => {
            const [, holder, method] = /^(new .*)(\.[^.]+)$/.exec(callee) || [];
            return `()=>[${holder},[${source}],(it,$)=>${holder ? `it${method}` : callee || "(it=>it)"}(...$)]`;
        });
        const offer = pairs.length > 0 ? `\n;${OFFER}([${pairs.join(",\n")}]);` : "";
        const ending = (file) => (tests ? tests.ending(file) : file === 0 && offer || "");
        this.texts = sources.map((source) => withMutants(source, found) + ending(source.index));
        this.loader.units = this.texts.map((text, file) => this.loader.compile(text, file));
        for (const {error} of this.loader.units.filter((unit) => unit.error))
            throw error;
        found.bodies.forEach((each) => tellChange("body", each, sources));
        found.mutants.forEach((each) => tellChange("mutant", each, sources));
        tell("mutants-listed");
        this.numbers = this.wanted === "all" ? [...found.mutants.keys()] : this.wanted.split(" ").map(Number);
        Object.assign(this, {sources, tests});
    }

    install() {
        globalThis[OFFER] = [(number) => (this.on < 0 ? !this.hit.add(number) : number === this.on), () => {
            if (--this.turns < 0)
                throw SLOW;
        }];
        runInThisContext(`const [${IS_ON}, ${TURN}] = ${OFFER};`);
        globalThis[OFFER] = (calls) => this.onOffer(calls);
        process.stdout.write = (chunk) => Boolean(this.printed += chunk) || true;
        process.stderr.write = () => true;
        if (this.tests)
            return this.tests.install(this.loader);
        observer.standIns.set("node:test", inertNodeTest());
        const fail = (why) => (this.failure = this.failure || why);
        const failBy = (error) => fail(error instanceof Exit ? error.message : `threw ${error?.name}`);
        process.on("uncaughtException", failBy).on("unhandledRejection", failBy);
        process.on("beforeExit", () => this.onDry && setImmediate(this.onDry));
        process.exit = (status = process.exitCode) => {
            throw new Exit(status ? `exit ${status}` : "");
        };
        console.assert = (condition) => condition || fail("console.assert");
        return this.replayInput();
    }

    /** Each load of the program gets all of the input. */
    replayInput() {
        const {readFileSync} = fs;
        const input = readFileSync(0);
        const read = (options) => (options?.encoding ?? typeof options === "string"
            ? input.toString(options.encoding ?? options) : Buffer.from(input));
        fs.readFileSync = (path, options) => (path === 0 || path === "/dev/stdin" ? read(options)
            : readFileSync(path, options));
        Object.defineProperty(process, "stdin", {get: () => (this.stdin = this.stdin
            || Object.assign(Readable.from([input], {objectMode: false}), {fd: 0}))});
    }

    /** Gives what `work` does, how many turns that takes and, with no mutant on, which it meets. */
    async watched(on, turns, work) {
        Object.assign(this, {on, turns, hit: new Set()});
        seedChance(1);
        const result = await work();
        return {result: this.turns < 0 ? SLOW : result, taken: turns - this.turns, hit: this.hit};
    }

    reload() {
        this.loader.forget();
        Object.assign(this, {printed: "", failure: "", stdin: null});
        process.exitCode = undefined;
    }

    /** The names of the tests that fail. With `excused`, any other ends the run. */
    async runTests(excused) {
        const failed = [];
        this.reload();
        await this.tests.runOnce(this.loader, (word, _, state, ...rest) => {
            if (word === "test" && state === "failed" && !excused?.includes(rest[3])) {
                failed.push(rest[3]);
                this.tests.run.isAbandoned = Boolean(excused);
            }
        });
        return failed;
    }

    /** Until nothing is left to wait for, or until the program offers its calls. Gives those. */
    load() {
        this.reload();
        return new Promise((resolve) => {
            Object.assign(this, {onDry: () => resolve([]), onOffer: resolve});
            this.loader.start();
        });
    }

    async runProgram() {
        await this.load();
        return `${this.failure} ${process.exitCode || 0} ${this.mode === "output" ? this.printed : ""}`;
    }

    /** What a case would show, and all that the call did, less the differences that no test should mind. */
    async resultOf(call) {
        try {
            const [object, given, make] = call();
            this.printed = "";
            const value = await new Promise((resolve, reject) => {
                this.onDry = () => reject(SLOW);
                Promise.resolve(make(object, given)).then(resolve, reject);
            });
            const done = {[types.isGeneratorObject(value) ? "yielded" : "value"]: textOf(value),
                ...value === undefined && {printed: this.printed, arguments: textOf(given), object: textOf(object)}};
            return {shown: inspect(value, {depth: null, maxArrayLength: null}), done};
        } catch (error) {
            const [{file, line} = {}] = placesIn(error?.stack);
            const isOwn = !error?.stack || /\bthrow\b/.test(this.texts[file]?.split("\n")[line - 1] ?? "");
            return error === SLOW ? SLOW
                : {shown: `${error?.name}: ${error?.message}`, done: {value: error?.name}, slips: !isOwn};
        }
    }

    /** Gives the function that answers for a mutant, or nothing if the program does not do the same twice. */
    async judgeBy(work) {
        const usual = await this.watched(-1, Number.MAX_SAFE_INTEGER, work);
        const isUsual = async (on) => {
            const {result} = await this.watched(on, SLOWDOWN * usual.taken + SPARE_TURNS, work);
            return result === usual.result;
        };
        return await isUsual(-1) && (async (number) => {
            if (!usual.hit.has(number) || await isUsual(number))
                return [SURVIVED];
            // It may have left something behind, which would pass for the fault of the next.
            return [await isUsual(-1) ? CAUGHT : UNSURE];
        });
    }

    async judgeByTests() {
        const excused = await this.runTests(null);
        return this.judgeBy(async () => (await this.runTests(excused)).length);
    }

    judgeByCases() {
        return this.judgeBy(async () => {
            const shown = [];
            for (const call of await this.load())
                shown.push((await this.resultOf(call)).shown);
            return JSON.stringify([this.failure, shown]);
        });
    }

    async judgeByProof() {
        const loaded = async () => (await this.watched(-1, Number.MAX_SAFE_INTEGER, () => this.load())).result;
        const make = (on, turns, call) => this.watched(on, turns, () => this.resultOf(call));
        const usual = [];
        for (const [at, call] of (await loaded()).entries())
            usual.push({at, ...await make(-1, TURNS_OF_A_PROOF, call)});
        const fit = usual.filter(({result}) => result !== SLOW && !result.slips);
        return async (number) => {
            const meeting = fit.filter(({hit}) => hit.has(number));
            const calls = meeting.length > 0 ? await loaded() : [];
            for (const each of meeting) {
                const {result} = await make(number, SLOWDOWN * each.taken + SPARE_TURNS, calls[each.at]);
                const form = result !== SLOW && difference(each.result, result);
                if (form && !difference(each.result, (await make(-1, TURNS_OF_A_PROOF, calls[each.at])).result)) {
                    // One call that shows several gaps is less to look at.
                    fit.unshift(...fit.splice(fit.indexOf(each), 1));
                    return [CAUGHT, 0, 0, `${each.at} ${form}`];
                }
            }
            return [SURVIVED];
        };
    }

    async start() {
        const {reallyExit} = process;
        this.install();
        const judges = {tests: this.judgeByTests, cases: this.judgeByCases, proof: this.judgeByProof};
        const judge = await (judges[this.mode]?.call(this) ?? this.judgeBy(() => this.runProgram()));
        tell("answer", judge ? SURVIVED : UNSURE);
        for (const number of judge ? this.numbers : []) {
            const answer = await judge(number);
            tell("answer", ...answer);
            if (answer[0] === UNSURE)
                break;
        }
        reallyExit(0);
    }
}

module.exports = {Mutating};

// The runner's way into the tools: effects for a check, probes for a trace, and all that runs with those.
"use strict";

const {createContext} = require("vm");
const {isChange} = require("../change.js");
const {tell} = require("../channel.js");
const {effectsIn} = require("./effects.js");
const {observer} = require("../guard.js");
const {Source} = require("./source.js");

class Inspection {
    /** Each of `texts` is {text, isModule, end}, where `end` is the start of a case's lines. */
    constructor(texts) {
        this.texts = texts.map(({text}) => text);
        this.sources = texts.flatMap(({text, isModule, end}, file) => {
            try {
                const source = new Source(file, text, isModule, end);
                return [Object.assign(source, {effects: effectsIn(source)})];
            } catch {
                // The check has told of a text that does not parse.
                return [];
            }
        });
    }

    tellEffects() {
        const rows = new Map(this.sources.flatMap((source) => source.effects.map(({kind, subject, node, statement}) => {
            const row = [kind, source.index, source.lineAt(node.end - 1), source.lineAt(statement.start), subject];
            return [String(row), row];
        })));
        // Where there are too many, a flood of one name must not crowd out another.
        const firsts = new Map([...rows.values()].reverse().map((row) => [row.at(-1), row]));
        for (const row of new Set([...[...firsts.values()].reverse(), ...rows.values()]))
            tell("effect", ...row);
    }

    /** Has `loader` run the files with their probes. If any cannot be traced, it gives false and leaves all alone. */
    trace(task, loader, ending, explorer = null) {
        const compile = (text, file) => loader.compile(text + ending(file), file);
        const {Tracer} = require.into(createContext({}, {codeGeneration: {strings: false}}))("./tracer.js");
        const tracer = new Tracer();
        const files = this.rewritten(tracer.probes, task);
        const units = files.map(({text}, file) => compile(text, file));
        const isWatching = units.length === this.texts.length && !units.some(({error}) => error);
        if (isWatching) {
            loader.units = units;
            tracer.install(files, loader, observer, explorer);
        } else {
            loader.units = this.texts.map(compile);
        }
        this.sources.forEach((source) => source.dropTree());
        return isWatching;
    }

    rewritten(probes, task) {
        try {
            return this.sources.map((source) => require("./rewrite.js").rewrite(source, probes, task));
        } catch {
            return [];
        }
    }

    tests() {
        return isChange() ? new (require("./projecttests.js").ProjectTests)()
            : new (require("./testrun.js").Tests)(this.sources);
    }

    prepareMutants(loader, order) {
        const mutating = new (require("./mutating.js").Mutating)(order, loader);
        const tests = mutating.mode === "tests" && this.tests();
        try {
            if (this.sources.length === this.texts.length)
                mutating.prepare(this.sources, tests);
        } catch {
            // The list of mutants is missing, which says that there can be none.
        }
        return () => mutating.numbers && mutating.start();
    }

    /** Gives the function that starts the task. */
    prepare(task, loader, calls) {
        if (task === "m")
            return this.prepareMutants(loader, calls);
        if (task === "x") {
            const explorer = new (require("./explorer.js").Explorer)(calls);
            this.trace(task, loader, (file) => (file === 0 ? explorer.ending() : ""), explorer);
            explorer.install(this.texts[0].split("\n").length);
            return () => loader.start();
        }
        if (task === "t") {
            this.trace(task, loader, () => "");
            return () => loader.start();
        }
        const tests = this.tests();
        const isWatching = this.trace(task, loader, (file) => tests.ending(file));
        return () => tests.start(loader, isWatching);
    }
}

/** Reports the effects of the files, and gives what can prepare a trace of them or their tests. */
function inspect(units) {
    const inspection = new Inspection(units);
    inspection.tellEffects();
    return inspection;
}

module.exports = {inspect};

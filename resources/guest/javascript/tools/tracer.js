// Answers the probes of the rewritten files, and watches what they do.
"use strict";

const vm = require("vm");
const {Actions} = require("./actions.js");
const {Errors} = require("./caught.js");
const {Frames} = require("./frames.js");
const {DONE, TRACER} = require("./insertions.js");
const {Probes} = require("./probes.js");
const {letAssertReadTracedText, quoteUncaughtErrors, restoreFunctionTexts} = require("./quotes.js");
const {process, realm} = require("./realm.js");
const {peek} = require("./show.js");

class Tracer {
    constructor() {
        this.probes = new Probes();
    }

    /** `files` are the rewritten ones, and `observer` is the guard's. An `explorer` wants turns, and no values. */
    install(files, loader, observer, explorer) {
        this.probes.seal(files.map(({source}) => source));
        this.frames = new Frames(files);
        this.errors = new Errors(this.frames, this.probes.places);
        this.actions = new Actions(this.frames);
        const answers = this.answers(observer);
        if (explorer) {
            this.probes.steps = Infinity;
            Object.assign(answers, explorer.answers({...answers}, this.probes.places));
        }
        // As constants they cost least, and are no properties of the global object.
        realm[TRACER + DONE] = [answers, this.probes.done];
        vm.runInThisContext(`const [${TRACER}, ${DONE}] = ${TRACER + DONE}; delete globalThis.${TRACER + DONE};`);
        restoreFunctionTexts();
        quoteUncaughtErrors(this, loader);
        this.actions.watchGlobals();
        process.on("exit", () => this.errors.leaveAll());
        observer.loading = (name) => this.loading(name);
        observer.asserted = () => this.probes.asserted(false);
        observer.refusing = (ban) => this.actions.report("ban", ban, true);
    }

    /** What the probes call. */
    answers(observer) {
        const {probes, errors, actions} = this;
        return {
            ran: (flag) => probes.ran(flag),
            step: (id, call, values) => probes.step(id, call, values),
            made: (flag, last) => {
                if (!probes.done[flag])
                    probes.ran(flag);
                return last;
            },
            asserted: (isOfCase) => probes.asserted(isOfCase),
            checked: () => {
                observer.asserted();
                return [];
            },
            lookAt: (id, value) => probes.lookAt(id, value),
            beginCase: () => (probes.awaitsCase = false),
            global: (name) => peek(realm, name),
            raise: (id, error, handling) => errors.raise(id, error, handling),
            enter: (id, error) => errors.enter(id, error),
            leave: (handling) => errors.leave(handling),
            handler: (id, real) => errors.handler(id, real),
            passOn: (handling, error) => {
                errors.passOn(handling);
                return error;
            },
            evaluate: (code) => {
                actions.report("dynamic-code", typeof code === "string" ? code : "");
                return code;
            },
        };
    }

    /** The program is about to get the built-in module of this dotted name. */
    loading(name) {
        if (/^node:(assert|test)\b/.test(name) && !this.hasAssert) {
            this.hasAssert = true;
            letAssertReadTracedText(this.frames);
        }
        this.actions.watchModule(name);
    }
}

module.exports = {Tracer};

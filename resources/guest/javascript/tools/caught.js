// Follows errors from their `throw` to their handler, and reports those that go no further.
"use strict";

const {types} = require("util");
const {tell} = require("../channel.js");
const {withSpareFrame} = require("./frames.js");
const {realm} = require("./realm.js");
const {className, describe, isObject, peek, peekText, show} = require("./show.js");

const MOST_CAUGHT = 100;
const MOST_LOOKS = 1000;
// From Node 22 on, the stack is behind a getter of V8's.
const STACK_GETTER = describe(new realm.Error(), "stack").get;

class Errors {
    constructor(frames, places) {
        Object.assign(this, {frames, places});
        // Where each object was first thrown, and where last.
        this.thrown = new WeakMap();
        this.lastPrimitive = {};
        this.throws = 0;
        this.handlings = new Set();
        this.told = new Set();
        this.looks = new Map();
    }

    /** {first, last}, or undefined for what no `throw` of the program's has thrown. */
    throwsOf(error) {
        if (isObject(error))
            return this.thrown.get(error);
        return this.lastPrimitive.first && Object.is(this.lastPrimitive.error, error) ? this.lastPrimitive : undefined;
    }

    /** `handling` is given for a `throw` inside a catch clause, which passes the error on even as another. */
    raise(id, error, handling) {
        const last = this.places[id];
        const {first = last} = (handling || isObject(error)) && this.throwsOf(error) || {};
        if (isObject(error))
            this.thrown.set(error, {first, last});
        else
            this.lastPrimitive = {error, first, last};
        this.throws++;
        this.handlings.delete(handling);
        for (const each of this.handlings) {
            if (isObject(error) && each.error === error)
                this.handlings.delete(each);
        }
    }

    enter(id, error) {
        const handling = {error, handler: this.places[id], thrownAt: (this.throwsOf(error) || {}).first};
        this.handlings.add(handling);
        return handling;
    }

    passOn(handling) {
        this.handlings.delete(handling);
    }

    leave(handling) {
        if (!this.handlings.delete(handling) || this.wasCut)
            return;
        this.wasCut = this.told.size >= MOST_CAUGHT;
        if (this.wasCut)
            tell("cut", "caught");
        else
            this.report(handling);
    }

    /** A handler that ends the process never leaves. */
    leaveAll() {
        this.handlings.forEach((handling) => this.leave(handling));
    }

    /** Stands in for a function that is given to a promise's `catch`. */
    handler(id, real) {
        const apply = (_, self, args) => {
            const handling = this.enter(id, args[0]);
            const {throws} = this;
            let handled = false;
            try {
                const result = withSpareFrame(real, self, args);
                // An async function throws by giving a promise.
                handled = !types.isPromise(result) || this.throws === throws;
                return result;
            } finally {
                if (!handled)
                    this.passOn(handling);
                this.leave(handling);
            }
        };
        return typeof real === "function" ? new Proxy(real, {apply}) : real;
    }

    /** V8 makes the text of a stack when it is first read, from the error's name, code and message. */
    stackOf(error) {
        const isPlain = (key) => "value" in describe(error, key) && !isObject(peek(error, key));
        if (!types.isNativeError(error) || !this.frames.isInPlace() || !["name", "code", "message"].every(isPlain))
            return "";
        const {get, value} = describe(error, "stack");
        const stack = get && get === STACK_GETTER ? error.stack : value;
        return typeof stack === "string" ? stack : "";
    }

    /** Reading a stack costs many times the throw, so a handler that goes on catching one type is spared it. */
    placeInStack(error, handler, type) {
        const key = `${handler.source.index} ${handler.line} ${type}`;
        const looks = this.looks.get(key) || 0;
        this.looks.set(key, looks + 1);
        if (looks >= MOST_LOOKS)
            return null;
        return this.frames.innermost(this.frames.placesIn(this.stackOf(error))) || handler;
    }

    report({error, handler, thrownAt}) {
        const type = isObject(error) ? className(error) || "Object" : typeof error;
        const {source, line} = thrownAt || this.placeInStack(error, handler, type) || {};
        if (!source)
            return;
        const key = `${source.index} ${line} ${type}`;
        if (!this.told.has(key) && tell("caught", source.index, line, type, peekText(error, "message") || show(error)))
            this.told.add(key);
    }
}

module.exports = {Errors};

// The guard: refuses banned names that the program computes while it runs.
// It is an aid that a determined program can get around. The kernel is the boundary.
"use strict";

const Module = require("module");
const {moduleName} = require("./bans.js");
const {isChange} = require("./change.js");
const {tell} = require("./channel.js");

/** The tools take part through this. `standIns` holds what to give in place of a module. */
const observer = {loading: () => {}, refusing: () => {}, asserted: () => {}, standIns: new Map()};

// What puts back all that the guard has replaced.
const undoing = [];

function replace(holder, name, descriptor) {
    const was = Object.getOwnPropertyDescriptor(holder, name);
    if (Reflect.defineProperty(holder, name, descriptor))
        undoing.unshift(() => (was ? Object.defineProperty(holder, name, was) : delete holder[name]));
}

function refuse(ban) {
    observer.refusing(ban);
    tell("ban", ban);
    const error = new Error(`${ban} is banned by the policy`);
    error.code = "ERR_BANNED";
    // The comment keeps Node from quoting this line as the place of the error.
    throw error; // node-do-not-add-exception-line
}

function isCalledByNode(trap) {
    const {prepareStackTrace} = Error;
    Error.prepareStackTrace = (_, frames) => frames;
    const probe = {};
    Error.captureStackTrace(probe, trap);
    const [caller] = probe.stack;
    Error.prepareStackTrace = prepareStackTrace;
    return Boolean(caller) && String(caller.getFileName()).startsWith("node:");
}

/** `real` in every way, except that it cannot be called. Node reaches globals through copies of its own. */
function uncallable(real, ban, traps = {}) {
    return new Proxy(real, {apply: () => refuse(ban), construct: () => refuse(ban), ...traps});
}

/** Node may call a member of a public module through that module. */
function keptForNode(real, ban) {
    const trapping = (pass) => function trap(...args) {
        return isCalledByNode(trap) ? pass(...args) : refuse(ban);
    };
    return new Proxy(real, {apply: trapping(Reflect.apply), construct: trapping(Reflect.construct)});
}

function guardGlobal(name, ban) {
    const found = Object.getOwnPropertyDescriptor(globalThis, name);
    // Reading a lazy global, such as fetch, would load all that is behind it.
    const real = found && (found.get ? function unloaded() {} : found.value);
    if (typeof real !== "function")
        return;
    const value = uncallable(real, ban);
    replace(globalThis, name, {value, writable: true, configurable: true});
    if (name !== "Function")
        return;
    // Every function leads to a constructor that compiles text.
    replace(real.prototype, "constructor", {value});
    for (const sample of [async () => {}, function* () {}, async function* () {}]) {
        const prototype = Object.getPrototypeOf(sample);
        const kin = uncallable(prototype.constructor, ban, {getPrototypeOf: () => value});
        replace(prototype, "constructor", {value: kin});
    }
}

function guardMember([head, ...members], ban) {
    const last = members.pop();
    const root = head.startsWith("node:") ? require(head) : globalThis[head];
    const holder = members.reduce((object, member) => object && object[member], root);
    if (holder && typeof holder[last] === "function")
        replace(holder, last, {value: keptForNode(holder[last], ban)});
}

/** Returns the test that every other way of loading a module has to apply. */
function installGuard(bans, packageFolders) {
    const isPackage = (parent) => parent && packageFolders.some((each) => `${parent.filename}`.startsWith(`${each}/`));
    const checkModule = (specifier) => {
        const ban = !isChange() && bans.covering(moduleName(specifier));
        if (ban)
            refuse(ban);
    };
    for (const [name, ban] of bans.spelled) {
        if (name.includes("."))
            guardMember(name.split("."), ban);
        else if (!name.startsWith("node:"))
            guardGlobal(name, ban);
    }
    if (bans.covering("process.dlopen"))
        replace(Module._extensions, ".node", {value: () => refuse(bans.covering("process.dlopen"))});
    // Node's own modules do not load each other through either of these.
    for (const [holder, loader] of [[Module, "_load"], [process, "getBuiltinModule"]]) {
        const apply = (real, self, args) => {
            // As the standard library may, so may a package that the policy allows.
            if (!isPackage(args[1]))
                checkModule(args[0]);
            observer.loading(moduleName(args[0]));
            return observer.standIns.get(args[0]) || Reflect.apply(real, self, args); // node-do-not-add-exception-line
        };
        if (holder[loader])
            holder[loader] = new Proxy(holder[loader], {apply});
    }
    return checkModule;
}

/** Most of a project is not on trial, so its bans are left to the check. */
function liftGuard() {
    undoing.splice(0).forEach((undo) => undo());
}

module.exports = {installGuard, liftGuard, observer};

// A short text for a value, made without running any of the program's code.
"use strict";

const {types} = require("util");

const LONGEST_TEXT = 120;
const DEEPEST = 3;
const LONGEST_CHAIN = 20;
// Reading any part of a string joins all the pieces that V8 holds it in.
const LONGEST_STRING_READ = 100000;
const LARGEST_BIGINT = BigInt(`1${"0".repeat(LONGEST_TEXT)}`);
// Keys can only be listed all at once, so an object with more than these is listed only the first time.
const MANY_KEYS = 1000;

const crowded = new WeakSet();
const TypedArray = Object.getPrototypeOf(Uint8Array);

function isObject(value) {
    return typeof value === "function" || (typeof value === "object" && value !== null);
}

/** The descriptor of a property, own or inherited. What lies behind a proxy counts as having a getter. */
function describe(value, key) {
    for (let holder = value, links = 0; isObject(holder); holder = Object.getPrototypeOf(holder), links++) {
        if (types.isProxy(holder) || links > LONGEST_CHAIN)
            return {};
        const found = Object.getOwnPropertyDescriptor(holder, key);
        if (found)
            return found;
    }
    return {value: undefined};
}

/** A property's value, or undefined where only a getter or a trap could give it. */
function peek(value, key) {
    return describe(value, key).value;
}

function peekText(value, key) {
    const text = peek(value, key);
    return typeof text === "string" ? text : "";
}

function className(value) {
    // Node's own errors have a getter for their constructor.
    return peekText(peek(value, "constructor"), "name") || (types.isNativeError(value) ? peekText(value, "name") : "");
}

function builtIn(type, getter, value) {
    return Object.getOwnPropertyDescriptor(type.prototype, getter).get.call(value);
}

function showPrimitive(value) {
    switch (typeof value) {
    case "string":
        return value.length > LONGEST_STRING_READ ? `(${value.length} characters)`
            : JSON.stringify(value.slice(0, LONGEST_TEXT));
    case "bigint":
        return value < LARGEST_BIGINT && value > -LARGEST_BIGINT ? `${value}n` : `(over ${LONGEST_TEXT} digits)`;
    default:
        return Object.is(value, -0) ? "-0" : String(value);
    }
}

/** Joins as many items as there is room for. Each is shown by `showItem(item, room)`. */
function joined(items, room, showItem) {
    let text = "";
    for (const item of items) {
        if (text.length >= room)
            return `${text}${text && ", "}…`;
        text += `${text && ", "}${showItem(item, room - text.length)}`;
    }
    return text;
}

function* indices(length) {
    for (let at = 0; at < length; at++)
        yield at;
}

function showProperty(holder, key, room, depth) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (!found)
        return "empty";
    return "value" in found ? showValue(found.value, room, depth) : "(getter)";
}

function showMembers(value, room, depth) {
    if (crowded.has(value) || types.isStringObject(value))
        return "…";
    const keys = Object.keys(value);
    if (keys.length > MANY_KEYS)
        crowded.add(value);
    const label = (key) => (/^[\w$]{1,120}$/.test(key) ? key : showPrimitive(key));
    return joined(keys, room, (key, left) => `${label(key)}: ${showProperty(value, key, left, depth)}`);
}

function showContainer(value, room, depth) {
    const name = className(value);
    const inner = (each, left) => showValue(each, left, depth);
    if (Array.isArray(value) || types.isTypedArray(value)) {
        const length = Array.isArray(value) ? value.length : builtIn(TypedArray, "length", value);
        const items = joined(indices(length), room, (at, left) => showProperty(value, at, left, depth));
        return `${name === "Array" || !name ? "" : `${name} `}[${items}]`;
    }
    if (types.isSet(value))
        return `${name} {${joined(Set.prototype.values.call(value), room, inner)}}`;
    if (types.isMap(value)) {
        const entry = ([key, each], left) => `${inner(key, left)} => ${inner(each, left)}`;
        return `${name} {${joined(Map.prototype.entries.call(value), room, entry)}}`;
    }
    return `${name === "Object" || !name ? "" : `${name} `}{${showMembers(value, room, depth)}}`;
}

function showValue(value, room, depth) {
    if (!isObject(value))
        return showPrimitive(value);
    if (typeof value === "function")
        return `function ${peekText(value, "name")}`.trim();
    if (types.isProxy(value))
        return "Proxy";
    if (types.isNativeError(value))
        return `${className(value)}(${showPrimitive(peekText(value, "message"))})`;
    if (types.isDate(value))
        return new Date(Date.prototype.getTime.call(value)).toJSON() || "Invalid Date";
    if (types.isRegExp(value))
        return `/${builtIn(RegExp, "source", value)}/`;
    if (types.isGeneratorObject(value))
        return "Generator";
    return showContainer(value, depth < DEEPEST ? room : 0, depth + 1);
}

function show(value) {
    try {
        const text = showValue(value, LONGEST_TEXT, 0);
        return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
    } catch {
        // A module's exports cannot be read before they are set.
        return "…";
    }
}

module.exports = {className, describe, isObject, peek, peekText, show};

// Notes how a program reads made-up JSON. Nothing that comes of such a run counts as evidence.
"use strict";

const {tell} = require("../channel.js");
const {OPEN} = require("./world.js");

const DEEPEST = 12;
const MOST_NOTES = 2000;
const OF_LISTS = /^(map|filter|forEach|find(Last)?(Index)?|some|every|reduce|flatMap|flat|sort|join|reverse|push)$/;
const OF_TEXTS = /^(to(Lower|Upper)Case|trim\w*|split|(starts|ends)With|replace(All)?|pad\w+|substr\w*|match)$/;
const OF_NUMBERS = /^(toFixed|toPrecision|toLocaleString)$/;
const noted = new Set();

function note({act, path}, use) {
    const row = [act, JSON.stringify(path), use];
    if (!noted.has(String(row)) && noted.size < MOST_NOTES && noted.add(String(row)))
        tell("read", ...row);
}

function below(spot, key) {
    return {...spot, path: [...spot.path, key]};
}

function unknownAt(spot, key) {
    note(below(spot, key), "any");
    return spot.path.length < DEEPEST ? unknown(below(spot, key)) : null;
}

/** It is whatever it is taken for. */
function unknown(spot) {
    const as = (use, value, key) => {
        note(spot, use);
        return typeof value[key] === "function" ? value[key].bind(value) : value[key];
    };
    const list = () => (spot.isRepeat ? [] : [unknownAt(spot, 0)]);
    const get = (_, key) => {
        if (key === Symbol.toPrimitive) {
            return (hint) => {
                note(spot, {number: "order", string: "text"}[hint] || "any");
                return hint === "number" ? 1 : OPEN;
            };
        }
        if (key === Symbol.iterator || (typeof key === "string" && OF_LISTS.test(key)))
            return as("list", list(), key);
        if (typeof key === "symbol" || /^(then|constructor|inspect)$/.test(key))
            return undefined;
        if (/^(length|slice|includes|indexOf)$/.test(key))
            return as("sliced", Object.assign(Object(spot.isRepeat ? "" : "x"), {slice: () => unknown(spot)}), key);
        if (key === "toString")
            return as("text", OPEN, key);
        if (key === "toJSON" || OF_TEXTS.test(key) || OF_NUMBERS.test(key))
            return key === "toJSON" ? () => OPEN : as(...OF_TEXTS.test(key) ? ["text", OPEN] : ["number", 1], key);
        if (/^\d+$/.test(key))
            note(spot, "indexed");
        // Nothing shows that a value is only asked whether it is true. So all ends when it is asked for again.
        return spot.isRepeat && /more|next|cursor/i.test(key) ? null : unknownAt(spot, /^\d+$/.test(key) ? 0 : key);
    };
    return new Proxy({}, {get, set: () => true, has: () => true, ownKeys: () => ["item"],
        getOwnPropertyDescriptor: () => ({enumerable: true, configurable: true})});
}

function watched(value, spot) {
    if (typeof value === "string" && value.trimStart() === OPEN)
        return unknown(spot);
    if (Array.isArray(value))
        return value.map((each) => watched(each, below(spot, 0)));
    if (typeof value !== "object" || value === null)
        return value;
    const known = Object.fromEntries(Object.keys(value).map((key) => [key, watched(value[key], below(spot, key))]));
    return new Proxy(known, {get: (_, key) => (key in known || typeof key === "symbol" || /^(then|toJSON)$/.test(key)
        ? known[key] : unknownAt(spot, key))});
}

function watchReading(world) {
    const {parse} = JSON;
    JSON.parse = (text, reviver) => {
        const spot = world.sources.get(String(text).trim());
        if (!spot)
            return parse(text, reviver);
        note(spot, "any");
        return watched(parse(text), spot);
    };
}

module.exports = {watchReading};

// The script that Node starts with: it loads the guest's parts from a descriptor.
"use strict";
const fs = require("fs");
const vm = require("vm");

const PARTS_FD = 5;
const parts = new Map();
const loaded = new Map();

/** Each part is a line "NAME SIZE", then that many bytes. More of them come with the program. */
function readParts() {
    const bytes = fs.readFileSync(PARTS_FD);
    for (let at = 0; at < bytes.length;) {
        const start = bytes.indexOf("\n", at) + 1;
        const [name, size] = bytes.toString("utf8", at, start - 1).split(" ");
        at = start + Number(size);
        parts.set(name, bytes.toString("utf8", start, at));
    }
}

function readOrder() {
    readParts();
    fs.closeSync(PARTS_FD);
}

/** A part is named without its folder, and is compiled when it is first asked for. */
function requirePart(id) {
    if (!id.startsWith("."))
        return require(id);
    const name = id.split("/").pop();
    if (!loaded.has(name)) {
        loaded.set(name, {exports: {}});
        const load = vm.compileFunction(parts.get(name), ["require", "module"], {filename: `guest:${name}`});
        load(requirePart, loaded.get(name));
    }
    return loaded.get(name).exports;
}

readParts();
// Only a file that Node itself has loaded can reach its real import().
requirePart("./runner.js").serve(parts, readOrder, (specifier) => import(specifier));

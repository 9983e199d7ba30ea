// The script that Node starts with: it loads the guest's parts from a descriptor.
"use strict";
const fs = require("fs");
const {_load: loadUnguarded} = require("module");
const vm = require("vm");

const PARTS_FD = 5;
const parts = new Map();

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

/**
 * Makes the require() of the parts. A part is named without its folder, and is compiled when it is first asked for.
 * `require.into(context)` loads copies of them that have the built-in objects of that context.
 */
function requireInto(parsingContext) {
    const loaded = new Map();
    const requirePart = (id) => {
        if (!id.startsWith("."))
            return loadUnguarded(id, module);
        const name = id.split("/").pop();
        if (!loaded.has(name)) {
            const options = {filename: `guest:${parsingContext ? "tools/" : ""}${name}`, parsingContext};
            loaded.set(name, {exports: {}});
            vm.compileFunction(parts.get(name), ["require", "module"], options)(requirePart, loaded.get(name));
        }
        return loaded.get(name).exports;
    };
    return Object.assign(requirePart, {into: requireInto});
}

readParts();
// Only a file that Node itself has loaded can reach its real import(). The linter cannot read its second argument.
const realImport = eval("(specifier, options) => import(specifier, options)");
requireInto()("./runner.js").serve(parts, readOrder,
    (specifier, attributes = {}) => realImport(specifier, {with: attributes, assert: attributes}));

// The script that Node starts with: it loads the guest's parts from a descriptor.
"use strict";

const fs = require("fs");
const vm = require("vm");

const PARTS_FD = 5;

/** Each part is a line "NAME SIZE", then that many bytes. */
function readParts() {
    const bytes = fs.readFileSync(PARTS_FD);
    fs.closeSync(PARTS_FD);
    const parts = new Map();
    for (let at = 0; at < bytes.length;) {
        const start = bytes.indexOf("\n", at) + 1;
        const [name, size] = bytes.toString("utf8", at, start - 1).split(" ");
        at = start + Number(size);
        parts.set(name, bytes.toString("utf8", start, at));
    }
    return parts;
}

const parts = readParts();
const loaded = new Map();
for (const [name, source] of parts) {
    if (name.endsWith(".js")) {
        const part = {exports: {}};
        const load = vm.compileFunction(source, ["require", "module"], {filename: `guest:${name}`});
        load((id) => loaded.get(id) || require(id), part);
        loaded.set(`./${name}`, part.exports);
    }
}
// Only a file that Node itself has loaded can reach its real import().
loaded.get("./runner.js").serve(parts, (specifier) => import(specifier));

// Which names a policy bans. A built-in module is written "node:fs.promises", a global "process.binding".
"use strict";

const {isBuiltin} = require("module");

const SAME_MODULE = [[/^_http_\w+/, "http"], [/^_tls_\w+/, "tls"]];
// Each of these is a module and a global at once.
const ALSO_GLOBAL = /^(process|console)(\.|$)/;

/** The dotted name of a built-in module; "" for any other specifier. */
function moduleName(specifier) {
    if (typeof specifier !== "string" || !isBuiltin(specifier))
        return "";
    const bare = specifier.replace(/^node:/, "").replace(/\//g, ".");
    const name = SAME_MODULE.reduce((text, [pattern, same]) => text.replace(pattern, same), bare);
    return ALSO_GLOBAL.test(name) ? name : `node:${name}`;
}

class Bans {
    constructor(names) {
        // From the dotted name to the policy's spelling.
        this.spelled = new Map(names.map((name) => {
            const [head, ...members] = name.split(".");
            return [[moduleName(head) || head, ...members].join("."), name];
        }));
    }

    /** The ban on this name or on something that holds it; "" when there is none. */
    covering(dotted) {
        let name = dotted;
        while (name && !this.spelled.has(name))
            name = name.slice(0, Math.max(name.lastIndexOf("."), 0));
        return this.spelled.get(name) || "";
    }
}

module.exports = {Bans, moduleName};

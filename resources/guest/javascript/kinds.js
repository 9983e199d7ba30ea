// What Node takes a file for, and what it tells an ES module about itself.
"use strict";

const {existsSync, readFileSync} = require("fs");
const {dirname} = require("path");
const {pathToFileURL} = require("url");
const {textOf} = require("./sources.js");

const [MAJOR, MINOR] = process.versions.node.split(".").map(Number);

/** "module" or "commonjs", or neither where the text has to tell. Throws for a package.json that is not JSON. */
function kindOf(path) {
    if (/\.[cm][jt]s$/.test(path))
        return /\.m.s$/.test(path) ? "module" : "commonjs";
    // The compiler's settings decide, and not package.json.
    if (path.endsWith(".ts"))
        return "";
    for (let folder = dirname(path); folder.startsWith("/tmp"); folder = dirname(folder)) {
        const manifest = `${folder}/package.json`;
        try {
            if (existsSync(manifest))
                return JSON.parse(textOf(readFileSync(manifest))).type;
        } catch (error) {
            throw new SyntaxError(`${manifest} is not JSON: ${error.message}`);
        }
    }
    return "";
}

/** Each of `firsts` is [major, minor]: the first release with a feature, in a line that got it. */
function hasSince(...firsts) {
    return MAJOR > firsts.at(-1)[0] || firsts.some(([major, minor]) => MAJOR === major && MINOR >= minor);
}

/** `import.meta`, with just what this version of Node has. */
function metaOf(path, isMain, resolveOther) {
    const url = pathToFileURL(path).href;
    const resolve = (specifier) => (/^(\.|\/|\w+:)/.test(specifier) ? new URL(specifier, url).href
        : resolveOther(specifier));
    return {
        ...hasSince([20, 11], [21, 2]) && {dirname: dirname(path), filename: path},
        ...hasSince([22, 18], [24, 2]) && {main: isMain},
        ...hasSince([18, 19], [20, 6]) && {resolve},
        url,
    };
}

module.exports = {kindOf, metaOf};

// What the guest knows of a change to a repository: where that lies, and which of its lines are on trial.
"use strict";

const {symlinkSync} = require("fs");
const {resolve} = require("path");

const ROOT = "/tmp/project";
// By the index of a source. It is empty unless the program is a change.
const files = [];
// The folder in which its tests are run, and each [pattern, replacement] by which their runner renames a module.
const place = {home: ROOT, renamings: []};

function isChange() {
    return files.length > 0;
}

function enter(changed, links, home) {
    for (const [side, lines] of changed.split("\n").slice(0, -1).map((line) => line.split(",")))
        files.push({isOfTests: side === "tests", lines: new Set(lines.split(" ").map(Number))});
    if (!isChange())
        return;
    const names = links.split("\0");
    for (let at = 0; at + 1 < names.length; at += 2)
        symlinkSync(names[at + 1], `${ROOT}/${names[at]}`);
    process.chdir(place.home = resolve(ROOT, home));
}

function renamed(specifier) {
    const [pattern, replacement] = place.renamings.find(([each]) => each.test(specifier)) || [];
    return pattern ? specifier.replace(pattern, replacement) : specifier;
}

/** Whether any of these lines is. All of a whole program is new, and so are a case's lines. */
function isNew(file, first, last) {
    let line = first;
    while (isChange() && file > 0 && line <= last && !files[file].lines.has(line))
        line++;
    return line <= last;
}

function isOfTests(file) {
    return isChange() && files[file].isOfTests;
}

/** Whether it is the project's own code, changed or not. */
function isOwn(path) {
    return isChange() && path.startsWith(`${ROOT}/`) && !path.includes("/node_modules/") && /\.[cm]?[jt]s$/.test(path);
}

module.exports = {ROOT, enter, isChange, isNew, isOfTests, isOwn, place, renamed};

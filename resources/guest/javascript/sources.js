// The program's source files. A file is an index into SOURCES, and 0 is the entry.
"use strict";
const {readFileSync} = require("fs");
const {pathToFileURL} = require("url");

const SEALED_ENTRY = "/program.js";
const SOURCES = [SEALED_ENTRY];

function readSource(file) {
    return readFileSync(file === 0 ? SEALED_ENTRY : SOURCES[file]);
}

function textOf(bytes) {
    return bytes.toString("utf8").replace(/^\uFEFF/, "");
}

/** The program's places in a printed stack, innermost first, each as {file, line}. */
function placesIn(stack) {
    const urls = SOURCES.map((path) => pathToFileURL(path).href);
    return [...String(stack).matchAll(/\n +at (?:async |.*? \()?((?:file:\/\/)?\/.*?):(\d+):\d+\)?(?=\n|$| )/g)]
        .map(([, path, line]) => ({file: Math.max(SOURCES.indexOf(path), urls.indexOf(path)), line: Number(line)}))
        .filter(({file}) => file >= 0);
}

module.exports = {SEALED_ENTRY, SOURCES, placesIn, readSource, textOf};

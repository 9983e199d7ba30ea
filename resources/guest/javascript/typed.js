// What a TypeScript file has been translated to, and where in it each piece of that came from.
"use strict";

const {readFileSync, statSync} = require("fs");
const {dirname, join} = require("path");
const {SOURCES, readSource, textOf} = require("./sources.js");

// The specifier of what CommonJS gives a file. The compiler lets one use that beside `import`.
const OF_COMMONJS = "arifos:commonjs";
const ENDINGS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
// By path, each as its two texts of JSON. Empty unless the program is in TypeScript.
const lines = new Map();
const translations = new Map();
let isTyped = false;

function takeTranslations(text) {
    isTyped = text !== "";
    for (const [path, ...line] of text.split("\n").filter(Boolean).map((each) => each.split("\t")))
        lines.set(path, line);
}

/** {text, free, types}, or {error, at}. Nothing for a file that runs as it is. */
function translationAt(path) {
    if (lines.has(path) && !translations.has(path))
        translations.set(path, JSON.parse(lines.get(path)[0]));
    return translations.get(path);
}

/** {text} as it runs, with the `end` at which a case's lines start; or {error, at} and the text as it was written. */
function runningText(file, caseStart) {
    const bytes = readSource(file);
    const written = textOf(caseStart ? bytes.subarray(0, Number(caseStart)) : bytes);
    const added = caseStart ? bytes.toString("utf8", Number(caseStart)) : "";
    const [own = {text: written}, ofCase = {text: added}] = [SOURCES[file], caseStart && "case"].map(translationAt);
    if (own.error || ofCase.error)
        return {...own.error ? own : {...ofCase, at: written.length + ofCase.at}, text: written + added};
    const text = own.text + (caseStart && written && own.text !== written ? "\n" : "");
    return {text: text + ofCase.text, end: caseStart ? text.length : undefined};
}

/** Those of CommonJS's names that a text uses, and does not seem to declare. */
function freeIn(text) {
    return ["require", "__filename", "__dirname"].filter((name) => new RegExp(`\\b${name}\\b`).test(text)
        && !new RegExp(`\\b(const|let|var|function|as|import)\\b[^=;(]*\\b${name}\\b`).test(text));
}

/** For the end of an ES module, where it moves no line. With its `text`, it is treated as Jest and Vitest do. */
function endingOfModule(file, text) {
    const {free = text ? freeIn(text) : [], types = []} = translationAt(SOURCES[file]) || {};
    return (free.length > 0 ? `\n;import {${free}} from "${OF_COMMONJS}";` : "")
        + (types.length > 0 ? `\n;var $arifosType; export {${types.map((name) => `$arifosType as ${name}`)}};` : "");
}

/** The file as it was written, and the way from a range of its running text to one of that. */
class Written {
    constructor(file, running) {
        const [, places] = lines.get(SOURCES[file]) || [];
        this.isTranslated = places !== undefined && !translationAt(SOURCES[file]).error;
        this.text = this.isTranslated ? textOf(readSource(file)) : running;
        this.ranges = new Map();
        this.starts = [];
        for (let all = JSON.parse(places || "[]"), at = 0; at < all.length; at += 4) {
            this.ranges.set(`${all[at]} ${all[at + 1]}`, {start: all[at + 2], end: all[at + 3]});
            this.starts.push([all[at], all[at + 2]]);
        }
        this.starts.sort((a, b) => a[0] - b[0]);
        const own = this.isTranslated && translationAt(SOURCES[file]).text;
        // A case's lines follow both.
        if (own !== false)
            this.starts.push([own.length, this.text.split("\n", own.split("\n").length).join("\n").length]);
    }

    /** False for a node that the translator has made up. */
    has({start, end}) {
        return !this.isTranslated || this.ranges.has(`${start} ${end}`);
    }

    rangeOf({start, end}) {
        const [from, to] = this.starts.findLast(([each]) => each <= start) || [0, 0];
        return this.ranges.get(`${start} ${end}`) || {start: start - from + to, end: end - from + to};
    }
}

function isFile(path) {
    try {
        return statSync(path).isFile();
    } catch {
        return false;
    }
}

/** The compiler, Jest and Vitest find a file without its ending, and a folder by its index. */
function completed(path) {
    const typed = isTyped ? [path.replace(/\.([cm]?)js$/, ".$1ts")] : [];
    const endings = ENDINGS.filter((ending) => isTyped || ending.endsWith("js"));
    return [path, ...typed, ...[path, `${path}/index`].flatMap((stem) => endings.map((ending) => stem + ending))]
        .find(isFile) || path;
}

/** The file that the nearest tsconfig.json has a name stand for, if any. */
function aliased(specifier, from) {
    let folder = dirname(from);
    while (folder.startsWith("/tmp") && !isFile(`${folder}/tsconfig.json`))
        folder = dirname(folder);
    try {
        const text = textOf(readFileSync(`${folder}/tsconfig.json`));
        const json = text.replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g, "$1").replace(/,(\s*[}\]])/g, "$1");
        const {paths = {}, baseUrl} = JSON.parse(json).compilerOptions;
        const targets = Object.entries(baseUrl ? {...paths, "*": ["*"]} : paths).flatMap(([name, each]) => {
            const [head, tail] = name.split("*");
            const fits = tail === undefined ? specifier === head : specifier.startsWith(head);
            return fits ? each.map((target) => target.replace("*", specifier.slice(head.length))) : [];
        });
        return targets.map((target) => completed(join(folder, baseUrl || ".", target))).find(isFile);
    } catch {
        return undefined;
    }
}

module.exports = {OF_COMMONJS, Written, aliased, completed, endingOfModule, isFile, isTyped: () => isTyped, runningText,
    takeTranslations};

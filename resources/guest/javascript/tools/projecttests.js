// Finds a project's files of tests as its own runner would, and runs them.
"use strict";

const {readFileSync, readdirSync} = require("fs");
const {ROOT} = require("../change.js");
const {SOURCES} = require("../sources.js");
const {Tests} = require("./testrun.js");
const {Item} = require("./testtree.js");

const MOST_OF_A_PROJECT = 50000;
const ENDING = String.raw`\.[cm]?js$`;
const USUAL_FILES = {
    node: String.raw`(^|/)(test/.*|test|test-[^/]*|[^/]*[._-]test)${ENDING}`,
    jest: String.raw`(^|/)(__tests__/.*|([^/]*\.)?(test|spec))${ENDING}`,
    vitest: String.raw`\.(test|spec)${ENDING}`,
    mocha: String.raw`^test/[^/]*${ENDING}`,
    other: String.raw`(^|/)((tests?|__tests__)/.*|test|test-[^/]*|[^/]*[._-](test|spec))${ENDING}`,
};
const COMMANDS = {node: /\bnode\b[^&|;]*\s--test(?=\s|$)([^&|;]*)/, jest: /\bjest\b()/, vitest: /\bvitest\b()/,
    mocha: /\bmocha\b([^&|;]*)/};
const OTHER_RUNNERS = /(?:require\(|from )["'](tape|tap|ava|uvu|@hapi\/lab|qunit)["']/;

function textAt(path) {
    try {
        return readFileSync(`${ROOT}/${path}`, "utf8");
    } catch {
        return "";
    }
}

function pathsBelow(folder) {
    return readdirSync(`${ROOT}/${folder}`, {withFileTypes: true})
        .filter(({name}) => name !== "node_modules" && !name.startsWith("."))
        .flatMap((entry) => (entry.isDirectory() ? pathsBelow(`${folder}${entry.name}/`) : [folder + entry.name]));
}

/** A path, a folder or a shell's pattern. */
function patternOf(word) {
    const signs = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "{": "(", "}": ")", ",": "|"};
    const plain = word.replace(/^["']?(\.\/)?|\/?["']?$/g, "");
    return `^${plain.replace(/\*\*\/?|\W/g, (sign) => signs[sign] || `\\${sign}`)}($|/)`;
}

/** {runner, paths}, by package.json. */
function suiteOfProject() {
    let manifest = {};
    try {
        manifest = JSON.parse(textAt("package.json"));
    } catch {
        // Loading any file will tell of it.
    }
    const scripts = Object.entries(manifest.scripts || {}).filter(([name]) => /^(test|unit)\b/.test(name))
        .map(([, command]) => command).join(";");
    const [runner = "other", command] = Object.entries(COMMANDS).find(([, each]) => each.test(scripts)) || [];
    const all = pathsBelow("").filter((path) => new RegExp(ENDING).test(path)).sort();
    const matching = (patterns) => all.filter((path) => patterns.some((each) => new RegExp(each).test(path)));
    const words = (command?.exec(scripts)[1] ?? "").split(/\s+/)
        .filter((word, at, list) => /^[^-]/.test(word) && !/^(-r|--require|--import|--file)$/.test(list[at - 1]));
    const {testMatch = [], testRegex = [], testPathIgnorePatterns = []} = manifest.jest || {};
    const unrooted = (pattern) => pattern.replace("<rootDir>/", "");
    const named = matching([...words, ...testMatch.map(unrooted)].map(patternOf).concat(testRegex));
    const paths = (named.length > 0 ? named : matching([USUAL_FILES[runner]]))
        .filter((path) => !testPathIgnorePatterns.some((each) => new RegExp(unrooted(each)).test(`/${path}`)));
    return {runner, paths};
}

class ProjectTests extends Tests {
    constructor() {
        super([]);
        this.mostRows = MOST_OF_A_PROJECT;
    }

    install(loader) {
        const {runner, paths} = suiteOfProject();
        this.unloaded = new Map();
        for (const path of paths) {
            const text = textAt(path);
            const style = text.includes("node:test") ? "node:test" : /\b(describe|test|it)[.(]/.test(text) ? "jest" : "";
            if (!style && runner !== "node" && !/\bassert\b/.test(text))
                continue;
            try {
                loader.fileAt(`${ROOT}/${path}`);
            } catch (error) {
                this.unloaded.set(path, error);
            }
            const file = SOURCES.indexOf(`${ROOT}/${path}`);
            if (file < 0)
                continue;
            this.files.push(file);
            this.functions.set(file, []);
            this.runners.set(file, style);
            if (OTHER_RUNNERS.test(text))
                this.unloaded.set(path, `it is written for ${OTHER_RUNNERS.exec(text)[1]}, which does not run here`);
        }
        super.install(loader);
    }

    nameUnread() {
        // Every file of tests is found by its name.
    }

    fileItem(file, origin) {
        return Object.assign(super.fileItem(file, origin), {name: this.nameOf(file)});
    }

    nameOf(file) {
        return SOURCES[file].slice(ROOT.length + 1);
    }

    addFile(file, load) {
        const why = this.unloaded.get(this.nameOf(file));
        const runFile = super.addFile(file, async () => {
            if (why instanceof Error)
                throw why;
            return why ? suite.settle("unsupported", why) : load(file);
        });
        const suite = this.suites.at(-1);
        return async () => {
            await runFile();
            // `node --test` counts a file that declares no test as one.
            if (suite.children.length === 0 && !suite.state && this.runners.get(file) !== "jest")
                new Item(this.run, null, {name: suite.name, place: suite.place}).finish();
        };
    }

    runOnce(loader, report) {
        return super.runOnce(loader, (word, id, state, origin, file, line, name, message) => {
            const [, missing] = /Cannot find (?:module|package) '((?:@[^/']+\/)?[^./#'][^/']*)/.exec(message) || [];
            const lack = missing && `it needs the package ${missing}, which is not there`;
            report(word, id, lack ? "unsupported" : state, origin, this.nameOf(file), line, name, lack || message);
        });
    }

    start(loader) {
        // Most of what checks lies in files that are not watched.
        return super.start(loader, false);
    }
}

module.exports = {ProjectTests};

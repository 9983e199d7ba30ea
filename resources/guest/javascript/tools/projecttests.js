// Finds a project's files of tests as its own runner would, and runs them.
"use strict";

const {readFileSync, readdirSync} = require("fs");
const {createRequire} = require("module");
const {join} = require("path");
const {ROOT, isOwn} = require("../change.js");
const {SOURCES} = require("../sources.js");
const {Tests} = require("./testrun.js");
const {Item} = require("./testtree.js");
const {completed} = require("../typed.js");

const MOST_OF_A_PROJECT = 50000;
const ENDING = String.raw`(?<!\.d|-d)\.[cm]?[jt]s$`;
const USUAL_FILES = {
    node: String.raw`(^|/)(test/.*|test|test-[^/]*|[^/]*[._-]test)${ENDING}`,
    jest: String.raw`(^|/)(__tests__/.*|([^/]*\.)?(test|spec))${ENDING}`,
    vitest: String.raw`\.(test|spec)${ENDING}`,
    mocha: String.raw`^test/[^/]*${ENDING}`,
    other: String.raw`(^|/)((tests?|__tests__)/.*|test|test-[^/]*|[^/]*[._-](test|spec))${ENDING}`,
};
const COMMANDS = {node: /\b(?:node|tsx)\b[^&|;]*\s--test(?=\s|$)([^&|;]*)/, jest: /\bjest\b()/, vitest: /\bvitest\b()/,
    mocha: /\bmocha\b([^&|;]*)/};
const NOT_READ = /\b(moduleNameMapper|globalSetup|projects|roots|alias|include):|setupFiles: *["'[]|jsdom|happy-dom/;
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

/** What the first of these files that is there exports. */
function configurationIn(names) {
    const name = names.find((each) => textAt(each));
    try {
        return name ? createRequire(`${ROOT}/`)(`./${name}`) : {};
    } catch {
        return {[name]: true};
    }
}

/** {patterns, ignored, setUp, unread}: which files are tests, which run before each, and which keys do nothing here. */
function optionsOf(runner, manifest, command) {
    const unrooted = (paths = []) => [paths].flat().map((path) => path.replace("<rootDir>/", ""));
    const words = command.split(/\s+/);
    const isValue = (at) => /^(-r|--require|--import|--file)$/.test(words[at - 1]);
    const named = words.filter((word, at) => /^[^-]/.test(word) && !isValue(at));
    const files = readdirSync(ROOT).filter((name) => new RegExp(`^(${runner}\\.config|\\.${runner}rc)\\b`).test(name));
    const own = {...manifest[runner], ...runner !== "vitest" && configurationIn(files)};
    const unread = runner === "vitest" ? files.filter((name) => NOT_READ.test(textAt(name)))
        : Object.keys(own).filter((key) => files.includes(key) || NOT_READ.test(`${key}: ${own[key]}`));
    const goesDown = own.recursive || words.includes("--recursive");
    const globs = [...named, ...unrooted(own.spec), ...unrooted(own.testMatch)];
    return {
        patterns: [...(goesDown && globs.length === 0 ? ["test"] : globs).map(patternOf), ...unrooted(own.testRegex)],
        ignored: unrooted(own.testPathIgnorePatterns),
        setUp: [own.setupFiles, own.setupFilesAfterEnv, own.require, words.filter((_, at) => isValue(at))]
            .flatMap(unrooted),
        unread,
    };
}

/** {runner, paths, setUp, unread}, by package.json and the runner's own file. */
function suiteOfProject() {
    const manifest = configurationIn(["package.json"]);
    const scripts = Object.entries(manifest.scripts || {}).filter(([name]) => /^(test|unit)\b/.test(name))
        .map(([, command]) => command).join(";");
    const [runner = "other", command] = Object.entries(COMMANDS).find(([, each]) => each.test(scripts)) || [];
    const {patterns, ignored, setUp, unread} = optionsOf(runner, manifest, command?.exec(scripts)[1] ?? "");
    const all = pathsBelow("").filter((path) => new RegExp(ENDING).test(path)).sort();
    const matching = (some) => all.filter((path) => some.some((each) => new RegExp(each).test(path)));
    const named = matching(patterns);
    const paths = (named.length > 0 ? named : matching([USUAL_FILES[runner]]))
        .filter((path) => !ignored.some((each) => new RegExp(each).test(`/${path}`)));
    return {runner, paths, unread, setUp: setUp.map((path) => completed(join(ROOT, path))).filter(isOwn)};
}

class ProjectTests extends Tests {
    constructor() {
        super([]);
        this.mostRows = MOST_OF_A_PROJECT;
    }

    install(loader) {
        const {runner, paths, setUp, unread} = suiteOfProject();
        Object.assign(this, {setUp, unread, loader, environment: {...process.env}});
        this.unloaded = new Map();
        for (const path of paths) {
            const text = textAt(path);
            const style = text.includes("node:test") ? "node:test"
                : /\b(describe|test|it)[.(]/.test(text) ? "jest" : "";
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
        for (const name of this.unread) {
            new Item(this.run, null, {name, place: {file: 0, line: 0}})
                .finishAs("unsupported", "it is a part of the runner's set-up that is not read here");
        }
    }

    startAfresh(loader) {
        super.startAfresh(loader);
        process.chdir(ROOT);
        for (const name of Object.keys(process.env).filter((each) => !(each in this.environment)))
            delete process.env[name];
        Object.assign(process.env, this.environment);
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
            if (why)
                return suite.settle("unsupported", why);
            for (const each of this.setUp.map((path) => this.loader.fileAt(path)).filter((index) => index >= 0))
                await load(each);
            return load(file);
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
            const lack = missing && `it needs ${missing}, which is not there`;
            report(word, id, lack ? "unsupported" : state, origin, this.nameOf(file), line, name, lack || message);
        });
    }

    start(loader) {
        // Most of what checks lies in files that are not watched.
        return super.start(loader, false);
    }
}

module.exports = {ProjectTests};

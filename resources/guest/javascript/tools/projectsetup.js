// Reads what a project tells its test runner: which files are tests, and what holds for each.
"use strict";

const {readFileSync, readdirSync} = require("fs");
const {createRequire, isBuiltin} = require("module");
const {join, relative, resolve} = require("path");
const {isOwn, place} = require("../change.js");
const {observer} = require("../guard.js");
const {completed} = require("../typed.js");

const ENDING = String.raw`(?<!\.d|-d)\.[cm]?[jt]s$`;
const USUAL_FILES = {
    node: String.raw`(^|/)(test/.*|test|test-[^/]*|[^/]*[._-]test)${ENDING}`,
    jest: String.raw`(^|/)(__tests__/.*|([^/]*\.)?(test|spec))${ENDING}`,
    vitest: String.raw`\.(test|spec)${ENDING}`,
    mocha: String.raw`^test/[^/]*${ENDING}`,
    other: String.raw`(^|/)((tests?|__tests__)/.*|test|test-[^/]*|[^/]*[._-](test|spec))${ENDING}`,
};
const COMMANDS = {node: /\b(?:node|tsx)\b[^&|;]*\s--test(?=\s|$)([^&|;]*)/, jest: /\bjest\b([^&|;]*)/,
    vitest: /\bvitest\b([^&|;]*)/, mocha: /\bmocha\b([^&|;]*)/};
const FILES = {jest: [/^jest\.config\./], vitest: [/^vitest\.config\./, /^vite\.config\./], mocha: [/^\.mocharc\b/]};
// Each of these would change what the tests do.
const NOT_READ = ["automock", "define", "globalSetup", "moduleDirectories", "modulePaths", "projects", "resolver",
    "workspace"];
const BEFORE_EACH = {clearMocks: "clearAllMocks", resetMocks: "resetAllMocks", mockReset: "resetAllMocks",
    restoreMocks: "restoreAllMocks", resetModules: "resetModules"};

const nothing = () => ({});
const OF_VITE = {defineConfig: (given) => given, mergeConfig: (one, other) => ({...one, ...other}),
    configDefaults: {exclude: []}, defaultExclude: [], coverageConfigDefaults: {exclude: []}};
// What a file of options imports. The real ones start processes, or only repeat tsconfig.json.
const HELPERS = {"vite": OF_VITE, "vitest/config": OF_VITE, "vite-tsconfig-paths": nothing,
    "ts-jest": {createDefaultPreset: nothing, createDefaultEsmPreset: nothing, pathsToModuleNameMapper: nothing}};

function textAt(path) {
    try {
        return readFileSync(resolve(place.home, path), "utf8");
    } catch {
        return "";
    }
}

function pathsBelow(folder) {
    return readdirSync(folder, {withFileTypes: true}).filter(({name}) => name !== "node_modules" && name[0] !== ".")
        .flatMap((entry) => (entry.isDirectory() ? pathsBelow(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/** A regular expression for a path, a folder or a shell's pattern. */
function patternOf(word) {
    const signs = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(", "}": ")", ",": "|", "|": "|"};
    const converted = (text) => text.replace(/([?*+@]?)\(([^()]*)\)|\[[\w-]+\]|\*\*\/?|\W/g, (sign, times, group) => (
        group !== undefined ? `(${converted(group)})${times.replace("@", "")}`
            : signs[sign] || (sign.length > 1 ? sign : `\\${sign}`)));
    const plain = word.replace(/^["']?(<rootDir>\/?|\.\/|\.$)?|\/?["']?$/g, "");
    return plain && `^${converted(plain)}($|/)`;
}

/** What a file of options gives. Throws where it cannot be read here. */
async function optionsIn(name, loader) {
    const path = resolve(place.home, name);
    if (!isOwn(path))
        return JSON.parse(textAt(path));
    const {isModule, source} = loader.units[loader.fileAt(path)];
    const [, other] = [...source.matchAll(/\b(?:from|require\()\s*["']([^."'][^"']*)/g)]
        .find(([, each]) => /vite/.test(name) && !HELPERS[each] && !isBuiltin(each)) || [];
    if (other)
        throw new Error(`it imports ${other}`);
    Object.entries(HELPERS).forEach(([each, standIn]) => observer.standIns.set(each, standIn));
    globalThis.__dirname = place.home;
    try {
        const given = isModule ? (await loader.importActual(path, path)).namespace.default : createRequire(path)(path);
        return typeof given === "function" ? await given({mode: "test", command: "serve"}) : given;
    } finally {
        delete globalThis.__dirname;
        Object.keys(HELPERS).forEach((each) => observer.standIns.delete(each));
    }
}

/** Each [regular expression, replacement] by which a module is found under another name. */
function renamingsOf({moduleNameMapper = {}, alias = {}}, root) {
    const aliases = Array.isArray(alias) ? alias.map(({find, replacement}) => [find, replacement])
        : Object.entries(alias);
    const whole = (name) => new RegExp(`^${name.replace(/\W/g, "\\$&")}(?=/|$)`);
    return [
        ...Object.entries(moduleNameMapper).map(([pattern, targets]) =>
            [new RegExp(`^.*?(?:${pattern}).*$`), [targets].flat()[0].replace("<rootDir>", root)]),
        ...aliases.map(([find, to]) => [find instanceof RegExp ? find : whole(find),
            /^(\.|\/(?!tmp\/))/.test(to) ? join(root, to) : to]),
    ];
}

/** The files of tests. `named` are those of the runner's command. */
function testsBy(runner, own, named, root) {
    const list = (...values) => values.flat().filter(Boolean);
    const globs = list(named, own.spec, own.testMatch, own.include);
    const wanted = globs.filter((each) => !each.startsWith("!"));
    const patterns = list((own.recursive && globs.length === 0 ? ["test"] : wanted).map(patternOf), own.testRegex);
    const ignored = list(list(own.exclude, own.ignore, globs.filter((each) => each.startsWith("!"))
        .map((each) => each.slice(1))).map(patternOf), list(own.testPathIgnorePatterns)
        .map((each) => each.replace("<rootDir>/", "^")));
    const fits = (some) => (path) => some.some((each) => ["", "/"]
        .some((start) => new RegExp(each).test(start + relative(root, path))));
    const roots = list(own.roots ?? "<rootDir>").map(patternOf);
    const all = pathsBelow(root).filter(fits([ENDING])).filter(fits(roots)).sort();
    const usual = (path) => new RegExp(USUAL_FILES[runner]).test(relative(root, path));
    return all.filter(all.some(fits(patterns)) ? fits(patterns) : usual).filter((path) => !fits(ignored)(path));
}

/** {runner, words, file, own, unread}: its command, the file of its options, those, and why any are not followed. */
async function runnerOfProject(loader) {
    const manifest = await optionsIn("package.json", loader).catch(nothing);
    const scripts = Object.entries(manifest.scripts || {}).filter(([name]) => /^(test|unit)\b/.test(name))
        .sort(([a], [b]) => a.length - b.length).map(([, command]) => command).join(";");
    const [runner = "other", command] = Object.entries(COMMANDS).find(([, each]) => each.test(scripts)) || [];
    const words = (command?.exec(scripts)[1] ?? "").split(/[\s=]+/);
    const [file = "package.json"] = [...words.filter((_, at) => words[at - 1] === "--config"),
        ...(FILES[runner] || []).flatMap((name) => readdirSync(place.home).filter((each) => name.test(each)))];
    try {
        const given = file === "package.json" ? {} : await optionsIn(file, loader);
        const own = {...manifest[runner], ...runner === "vitest" ? {...given, ...given.resolve, ...given.test} : given};
        const environment = own.testEnvironment ?? own.environment ?? "node";
        const keys = [...NOT_READ.filter((key) => own[key] && String(own[key]) !== "node_modules"),
            ...environment.endsWith("node") ? [] : [environment]];
        return {runner, words, file, own, unread: keys.length > 0 && `${keys.join(", ")}: not supported here`};
    } catch (error) {
        return {runner, words, file, own: {}, unread: `it cannot be read here: ${error?.message}`};
    }
}

/** Paths are whole. `beforeEach` and `beforeFile` have calls of `jest`, each as [name, ...arguments]. */
async function setUpOfProject(loader) {
    const {runner, words, file, own, unread} = await runnerOfProject(loader);
    const root = resolve(place.home, own.rootDir ?? ".");
    const isValue = (at) => /^(-r|--require|--import|--file)$/.test(words[at - 1]);
    const takesPaths = runner === "node" || runner === "mocha";
    const named = words.filter((word, at) => takesPaths && /^[^-]/.test(word) && !isValue(at) && word !== file);
    const {enableGlobally, ...timers} = own.fakeTimers ?? {};
    return {
        runner,
        unread: unread && {path: resolve(place.home, file), why: unread},
        paths: testsBy(runner, {recursive: words.includes("--recursive"), ...own}, named, root),
        setUp: [own.setupFiles, own.setupFilesAfterEnv, own.require, words.filter((_, at) => isValue(at))].flat()
            .filter(Boolean).map((path) => completed(resolve(root, path.replace("<rootDir>/", "")))).filter(isOwn),
        renamings: renamingsOf(own, root),
        hasGlobals: own.globals || words.includes("--globals"),
        environment: {jest: {JEST_WORKER_ID: "1"}, vitest: {VITEST: "true", ...own.env}}[runner],
        beforeEach: Object.keys(BEFORE_EACH).filter((key) => own[key]).map((key) => [BEFORE_EACH[key]]),
        beforeFile: [...own.testTimeout ? [["setTimeout", own.testTimeout]] : [],
            ...enableGlobally ? [["useFakeTimers", timers]] : []],
    };
}

module.exports = {setUpOfProject, textAt};

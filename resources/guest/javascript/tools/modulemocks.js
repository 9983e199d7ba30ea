// jest.mock and vi.mock: what the program's own files get in the place of a module, within one file of tests.
"use strict";

const Module = require("module");
const {basename, dirname, resolve} = require("path");
const {ROOT, isChange} = require("../change.js");
const {exporting} = require("../compile.js");
const {actualsIn, hoisted, namesTaken, runHoisted} = require("./hoisting.js");
const {SOURCES, placesIn} = require("../sources.js");
const {aliased, completed, isFile, isTyped} = require("../typed.js");

// What hoisted() gave, by the text that it gave. Mutants load a file many times.
const plans = new Map();
// The mocks of the file of tests that is running.
let present = null;

/** The path of a file, or the name of a package or of a built-in module. */
function keyOf(from, specifier) {
    return /^[./]/.test(specifier) ? completed(resolve(dirname(from), specifier))
        : (isTyped() && aliased(specifier, from)) || specifier.replace(/^node:/, "");
}

function callingFile() {
    return SOURCES[placesIn(new Error().stack)[0]?.file ?? 0];
}

/** As Babel gives an ES module to require(). */
function asExports(namespace) {
    return Object.defineProperty({...namespace}, "__esModule", {value: true});
}

/** One mocked module. Its exports are made when they are first wanted. */
class Mocked {
    /** Without a `factory`, the module is imitated. One that `isSpied` stays as it is, but that it can be changed. */
    constructor(from, specifier) {
        Object.assign(this, {from, specifier, factory: null, isSpied: false, facades: new Map(), exports: undefined});
    }

    exported(name) {
        const {exports} = this;
        return name === "default" && !exports?.__esModule ? exports : exports?.[name];
    }

    /** An ES module with these exports. */
    facade(names) {
        const getters = names.map((name) => [name, {get: () => this.exported(name), enumerable: true}]);
        const made = exporting(Object.defineProperties({}, Object.fromEntries(getters)));
        this.facades.set(made, names);
        return made;
    }

    refresh() {
        for (const [facade, names] of [...this.facades].filter(([{status}]) => status === "evaluated"))
            names.forEach((name) => facade.setExport(name, this.exported(name)));
    }
}

class ModuleMocks {
    /** `imitate` makes a mock of a value. */
    constructor(loader, imitate, only) {
        Object.assign(this, {loader, imitate, only, all: new Map(), actuals: new Map(), imports: new Map()});
        if (!present) {
            const real = Module._load;
            Module._load = function load(specifier, parent, ...rest) {
                const mocked = !present.wantsActual && present.find(parent?.filename, specifier);
                present.wantsActual = false;
                return mocked ? present.required(mocked) : real(specifier, parent, ...rest);
            };
        }
        present = loader.mocks = this;
    }

    find(from, specifier) {
        return this.all.size > 0 && SOURCES.includes(from) && this.all.get(keyOf(from, specifier));
    }

    mocked(from, specifier) {
        const key = keyOf(from, specifier);
        return this.all.get(key) || this.all.set(key, new Mocked(from, specifier)).get(key);
    }

    /** Comes before a file of tests is loaded. An ES module is linked before it runs, so its text has to tell. */
    prepare(file) {
        const {loader} = this;
        const {source, isModule} = loader.units[file];
        const plan = plans.get(source) || hoisted(source, isModule);
        plans.set(plan.text, plan);
        if (plan.text !== source)
            loader.units[file] = loader.compileAs(isModule, plan.text, file);
        if (loader.units[file].error)
            throw loader.units[file].error;
        if (isModule) {
            plan.spiesOn.forEach((specifier) => (this.mocked(SOURCES[file], specifier).isSpied = true));
            plan.mocks.forEach((specifier) => this.mocked(SOURCES[file], specifier));
            this.fileOfTests = loader.units[file];
        }
    }

    /** For the loader: what an ES module is to be linked with in the place of `specifier`, if anything. */
    linked(from, specifier) {
        const mocked = this.find(from, specifier);
        const sourceAt = (path) => [this.loader.units[this.loader.fileAt(path)]].find((unit) => unit?.isModule)?.source;
        this.imports.set(from, [...this.imports.get(from) || [], specifier]);
        return mocked && mocked.facade(namesTaken(sourceAt(from), specifier, sourceAt(keyOf(from, specifier)) ?? ""));
    }

    /** For the loader: the same for import(). */
    async imported(from, specifier) {
        const mocked = this.find(from, specifier);
        return mocked && mocked.facade(["default", ...Object.keys(Object((await this.made(mocked)).exports))]);
    }

    /** For the loader: `program` is linked, and about to run. */
    async beforeRunning(program) {
        // A facade has no file.
        const paths = new Set(SOURCES.filter((_, file) => this.loader.units[file]?.compiled === program));
        const [path] = paths;
        if (path && program === this.fileOfTests?.compiled) {
            await runHoisted(program);
            await this.importActuals(path, this.fileOfTests.source);
        }
        for (const from of paths) {
            for (const specifier of this.imports.get(from) || []) {
                const mocked = this.find(from, specifier);
                await (mocked ? this.made(mocked) : paths.add(keyOf(from, specifier)));
            }
        }
    }

    async importActuals(from, text) {
        for (const specifier of actualsIn(text))
            await this.importActual(from, specifier);
    }

    async importActual(from, specifier) {
        const found = await this.loader.importActual(from, specifier);
        const key = keyOf(from, specifier);
        const namespace = found[Symbol.toStringTag] === "Module" ? found : found.namespace;
        return this.actuals.set(key, asExports(namespace)).get(key);
    }

    requireActual(from, specifier) {
        const key = keyOf(from, specifier);
        if (this.actuals.has(key) && this.loader.units[SOURCES.indexOf(key)]?.isModule)
            return this.actuals.get(key);
        this.wantsActual = true;
        return Module._load(key.startsWith("/") ? key : specifier, Module._cache[from]
            || Object.assign(new Module(from), {filename: from, paths: Module._nodeModulePaths(dirname(from))}));
    }

    /** [the specifier of what has to be loaded, if anything; what makes the exports of that]. */
    recipeOf({from, specifier, factory, isSpied}) {
        const key = keyOf(from, specifier);
        const folder = key.startsWith("/") ? dirname(key) : isChange() ? ROOT : dirname(SOURCES[0]);
        const manual = completed(`${folder}/__mocks__/${key.startsWith("/") ? basename(key) : key}`);
        if (factory || isSpied)
            return [!factory && specifier, factory || ((actual) => actual)];
        return isFile(manual) ? [manual, (actual) => actual] : [specifier, this.imitate];
    }

    required(mocked) {
        const [needed, make] = this.recipeOf(mocked);
        return (mocked.exports ??= make(needed ? this.requireActual(mocked.from, needed) : undefined));
    }

    async made(mocked) {
        const [needed, make] = this.recipeOf(mocked);
        // Where modules import each other, one finds the mock still empty, as it would find the module.
        if (mocked.exports === undefined && !mocked.isUnderWay) {
            mocked.isUnderWay = true;
            await this.importActuals(mocked.from, String(make));
            const made = make(needed ? await this.importActual(mocked.from, needed) : undefined);
            mocked.exports ??= made instanceof Promise ? await made : made;
            mocked.isUnderWay = false;
        }
        mocked.refresh();
        return mocked;
    }

    /** What a spy can be put on. A namespace cannot be changed, but what fills a mocked one can. */
    changeable(holder) {
        const mocked = [...this.all.values()].find(({facades}) => [...facades.keys()]
            .some(({status}, at, all) => status === "evaluated" && all[at].namespace === holder));
        return !mocked ? holder : new Proxy(mocked.exports, {defineProperty: (...args) => {
            const isDone = Reflect.defineProperty(...args);
            mocked.refresh();
            return isDone;
        }});
    }

    mock(specifier, factory, {virtual} = {}) {
        const from = callingFile();
        if (specifier.startsWith(".") && !virtual && !isFile(keyOf(from, specifier)))
            throw new Error(`Cannot find module '${specifier}'`);
        Object.assign(this.mocked(from, specifier), {factory, isSpied: false, exports: undefined});
    }

    /** The functions of `jest`, or of `vi`, that are about modules. */
    functions(isVitest) {
        const here = (work) => (specifier) => work.call(this, callingFile(), specifier);
        const ofVitest = (specifier, factory) => {
            const from = callingFile();
            const {call} = typeof factory === "object" ? this.only({}, "vi.mock()")[Object.keys(factory)] : factory || {};
            this.mock(specifier, call && (async () => asExports(await factory(() => this.importActual(from, specifier)))),
                {virtual: true});
        };
        const mock = isVitest ? ofVitest : (...args) => this.mock(...args);
        const unmock = here((from, specifier) => {
            Object.assign(this.mocked(from, specifier), {factory: null, isSpied: true, exports: undefined});
        });
        const resetModules = () => {
            this.loader.forget();
            this.all.forEach((mocked) => Object.assign(mocked, {exports: undefined, facades: new Map()}));
        };
        return {mock, doMock: mock, unmock, resetModules, ...isVitest
            ? {doUnmock: unmock, hoisted: (work) => work(), importActual: here(this.importActual)}
            : {dontMock: unmock, requireActual: here(this.requireActual),
                requireMock: here((from, specifier) => this.required(this.find(from, specifier)
                    || new Mocked(from, specifier))),
                createMockFromModule: here((from, specifier) => this.imitate(this.requireActual(from, specifier)))}};
    }
}

module.exports = {ModuleMocks};

// jest.mock and vi.mock: what the program's own files get in the place of a module, within one file of tests.
"use strict";

const {existsSync, readdirSync} = require("fs");
const Module = require("module");
const {basename, dirname, resolve} = require("path");
const {isChange, place, renamed} = require("../change.js");
const {exporting} = require("../compile.js");
const {hoisted, namesTaken, requiredIn, runHoisted} = require("./hoisting.js");
const {SOURCES, placesIn} = require("../sources.js");
const {aliased, completed, isFile, isTyped} = require("../typed.js");

// What hoisted() gave, by the text that it gave. Mutants load a file many times.
const plans = new Map();
// The guard's, since this file is loaded after that.
const loadReal = Module._load;

/** The path of a file, or the name of a package or of a built-in module. */
function keyOf(from, written) {
    const specifier = renamed(written);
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
    /** `imitate` makes a mock of a value. `runner` is a project's. */
    constructor(loader, imitate, unsupported, runner) {
        Object.assign(this, {loader, imitate, unsupported, all: new Map(), actuals: new Map(), imports: new Map()});
        // Jest takes what is in the top __mocks__ for a package, without being asked.
        const folder = `${place.home}/__mocks__`;
        const names = (runner === "jest" && existsSync(folder) ? readdirSync(folder) : [])
            .map((each) => each.replace(/\.[cm]?[jt]s$/, ""));
        for (const name of names.filter((each) => !Module.isBuiltin(each)))
            this.mocked(SOURCES[0], name);
        loader.mocks = this;
        Module._load = (specifier, parent, ...rest) => (loader.isLenient && SOURCES.includes(parent?.filename)
            ? this.require(parent, specifier) : loadReal(specifier, parent, ...rest));
    }

    find(from, specifier) {
        return this.all.size > 0 && this.all.get(keyOf(from, specifier));
    }

    mocked(from, specifier) {
        const key = keyOf(from, specifier);
        return this.all.get(key) || this.all.set(key, new Mocked(from, specifier)).get(key);
    }

    /** The text of one of the program's ES modules. Nothing for any other key. */
    moduleAt(key) {
        const unit = this.loader.units[this.loader.fileAt(key)];
        return unit?.isModule ? unit.source : undefined;
    }

    /** Runs a file of tests. An ES module is linked before it runs, so its text has to tell what it mocks. */
    async load(file) {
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
        } else if (loader.isLenient && plan.mocks.length === 0) {
            await this.importActuals(SOURCES[file], source);
        }
        return loader.load(file);
    }

    /** Jest and Vitest let a file import any member of the program's CommonJS and JSON, which Node does not. */
    asBabelImports(from, specifier) {
        const key = keyOf(from, specifier);
        const isPlain = this.loader.isLenient && (this.loader.fileAt(key) >= 0 ? this.moduleAt(key) === undefined
            : key.endsWith(".json") && isFile(key));
        return isPlain && Object.defineProperty(new Mocked(from, specifier), "exports",
            {get: () => this.requireActual(from, specifier)});
    }

    /** For the loader: what an ES module is to be linked with in the place of `specifier`, if anything. */
    linked(from, specifier) {
        const mocked = this.find(from, specifier) || this.asBabelImports(from, specifier);
        this.imports.set(from, [...this.imports.get(from) || [], specifier]);
        const actual = mocked && this.moduleAt(keyOf(from, specifier));
        return mocked && mocked.facade(namesTaken(this.moduleAt(from), specifier, actual));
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

    /** Jest lets require() give an ES module at once, so each that the text may ask for is run ahead. */
    async importActuals(from, text) {
        for (const specifier of requiredIn(text).filter((each) => this.moduleAt(keyOf(from, each)) !== undefined))
            await this.importActual(from, specifier);
    }

    async importActual(from, specifier) {
        const found = await this.loader.importActual(from, specifier);
        const key = keyOf(from, specifier);
        const namespace = found[Symbol.toStringTag] === "Module" ? found : found.namespace;
        return this.actuals.set(key, asExports(namespace)).get(key);
    }

    require(parent, specifier) {
        const mocked = this.find(parent.filename, specifier);
        return mocked ? this.required(mocked) : this.requireActual(parent.filename, specifier, parent);
    }

    requireActual(from, specifier, parent = Module._cache[from]) {
        const key = keyOf(from, specifier);
        if (this.moduleAt(key) !== undefined && (this.actuals.has(key) || this.all.size > 0))
            return this.actuals.get(key) ?? this.unsupported(`require("${specifier}") of an ES module, beside a mock,`);
        return loadReal(isTyped() && key.startsWith("/") && isFile(key) ? key : renamed(specifier), parent
            || Object.assign(new Module(from), {filename: from, paths: Module._nodeModulePaths(dirname(from))}));
    }

    /** [the specifier of what has to be loaded, if anything; what makes the exports of that]. */
    recipeOf({from, specifier, factory, isSpied}) {
        const key = keyOf(from, specifier);
        const folder = key.startsWith("/") ? dirname(key) : isChange() ? place.home : dirname(SOURCES[0]);
        const manual = completed(`${folder}/__mocks__/${key.startsWith("/") ? basename(key) : key}`);
        if (factory || isSpied)
            return [!factory && specifier, factory || ((actual) => actual)];
        return isFile(manual) ? [manual, (actual) => actual] : [specifier, this.imitate];
    }

    required(mocked) {
        const [needed, make] = this.recipeOf(mocked);
        if (mocked.exports === undefined)
            mocked.exports = make(needed ? this.requireActual(mocked.from, needed) : undefined);
        return mocked.exports;
    }

    async made(mocked) {
        const [needed, make] = this.recipeOf(mocked);
        // Where modules import each other, one finds the mock still empty, as it would find the module.
        if (mocked.exports === undefined && !mocked.isUnderWay) {
            mocked.isUnderWay = true;
            await this.importActuals(mocked.from, String(make));
            const made = make(needed ? await this.importActual(mocked.from, needed) : undefined);
            Object.assign(mocked, {exports: made instanceof Promise ? await made : made, isUnderWay: false});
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
            if (typeof factory === "object")
                this.unsupported("vi.mock() with options");
            const make = async () => asExports(await factory(() => this.importActual(from, specifier)));
            this.mock(specifier, factory && make, {virtual: true});
        };
        const mock = isVitest ? ofVitest : (...args) => this.mock(...args);
        const unmock = here((from, specifier) => {
            Object.assign(this.mocked(from, specifier), {factory: null, isSpied: true, exports: undefined});
        });
        const resetModules = () => {
            this.loader.forget();
            this.actuals.clear();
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

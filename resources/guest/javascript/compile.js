// Compiles each of the program's files as Node would, and lets them load each other.
"use strict";
const {realpathSync, rmSync, writeFileSync} = require("fs");
const Module = require("module");
const {dirname} = require("path");
const {fileURLToPath, pathToFileURL} = require("url");
const vm = require("vm");
const {isChange, isOwn, place, renamed} = require("./change.js");
const {firstError} = require("./check.js");
const {observer} = require("./guard.js");
const {kindOf, metaOf} = require("./kinds.js");
const {SEALED_ENTRY, SOURCES} = require("./sources.js");
const {OF_COMMONJS, aliased, completed, endingOfModule, isFile, isTyped, runningText} = require("./typed.js");

const UNSETTLED_AWAIT = 13;

/** Node warns once that vm.SourceTextModule is experimental. That is the guest's affair, not the program's. */
function quietly(make) {
    const {emitWarning} = process;
    process.emitWarning = () => {};
    try {
        return make();
    } finally {
        process.emitWarning = emitWarning;
    }
}

// Node does not keep such a module alive between its linking and its turn to run, and crashes if it is gone by then.
const unfilled = new Set();

/** A module that exports what `values` holds. */
function exporting(values) {
    const made = quietly(() => new vm.SyntheticModule(Object.keys(values), function fill() {
        unfilled.delete(this);
        for (const [name, value] of Object.entries(values))
            this.setExport(name, value);
    }));
    unfilled.add(made);
    return made;
}

function argumentsFor(module) {
    return [module.exports, Module.createRequire(module.filename), module, module.filename, dirname(module.filename)];
}

class Loader {
    /** `importOther` imports whatever is not one of the program's files. */
    constructor(importOther, packages) {
        this.importOther = importOther;
        this.packages = packages;
        // What the entry is called outside the jail.
        this.entryName = "";
        // What compile() gave for each file, by its index. Each is to be set before start().
        this.units = [];
        // The index of the main program, once there is one, and whether its error is on the way out.
        this.main = null;
        this.hasFailed = false;
        this.isLenient = false;
        this.evaluations = new Map();
        // Two imports that link at once could meet in a module that is half linked.
        this.linking = Promise.resolve();
        // In a run of the tests, their ModuleMocks.
        this.mocks = null;
    }

    /** Gives {isModule, compiled}, or {isModule, error} when the text does not parse. */
    compile(source, file) {
        let kind;
        try {
            kind = kindOf(SOURCES[file] === SEALED_ENTRY ? `/${this.entryName}` : SOURCES[file]);
        } catch (error) {
            return {isModule: false, error};
        }
        const first = this.compileAs(kind === "module", source, file);
        if (!first.error || kind === "module" || kind === "commonjs")
            return first;
        const second = this.compileAs(true, source, file);
        // The reading that gets further is the one that was meant.
        return !second.error || firstError(source, true) > firstError(source, false) ? second : first;
    }

    compileAs(isModule, source, file) {
        const path = SOURCES[file];
        const importModuleDynamically = (specifier, _, attributes) => this.importFrom(path, specifier, attributes);
        const resolveOther = (specifier) => (Module.isBuiltin(specifier) ? `node:${specifier}`
            : pathToFileURL(Module.createRequire(path).resolve(specifier)).href);
        const initializeImportMeta = (meta) => Object.assign(meta, metaOf(path, file === this.main, resolveOther));
        const options = {identifier: pathToFileURL(path).href, initializeImportMeta, importModuleDynamically};
        const names = ["exports", "require", "module", "__filename", "__dirname"];
        const ending = isModule ? endingOfModule(file, this.isLenient && source) : "";
        try {
            return {isModule, source, isLenient: this.isLenient, compiled: isModule
                ? quietly(() => new vm.SourceTextModule(source + ending, options))
                : vm.compileFunction(source, names, {filename: path, importModuleDynamically})};
        } catch (error) {
            return {isModule, error};
        }
    }

    /** The index of one of the program's files, or -1. A project's unchanged ones join when they are first wanted. */
    fileAt(path) {
        if (isOwn(path) && !SOURCES.includes(path) && isFile(path)) {
            const file = SOURCES.push(path) - 1;
            const {text, error} = runningText(file);
            this.units[file] = error ? {error: new SyntaxError(`${path}: ${error}`)} : this.compile(text, file);
        }
        const file = SOURCES.indexOf(path);
        if (this.units[file]?.error)
            throw this.units[file].error;
        return file;
    }

    /** Only a module that Node itself has loaded from the project can say where a name leads from there. */
    async resolveInProject(from, specifier) {
        const helper = `${place.home}/.resolver.mjs`;
        if (!this.resolver) {
            writeFileSync(helper, "export default (name) => import.meta.resolve(name);");
            this.resolver = this.importOther(pathToFileURL(helper).href).finally(() => rmSync(helper));
        }
        try {
            return await (await this.resolver).default(specifier);
        } catch {
            return pathToFileURL(Module.createRequire(from).resolve(specifier)).href;
        }
    }

    /** One of the program's ES modules, not yet run; or the namespace of anything else, as Node itself gives it. */
    async resolve(from, specifier, attributes) {
        const isBare = !/^(\.|\/|\w+:)/.test(specifier) && !Module.isBuiltin(specifier);
        if (specifier === OF_COMMONJS)
            return this.commonJsFor(from);
        const alias = isBare && isTyped() && aliased(specifier, from);
        if (alias)
            return this.resolve(from, alias, attributes);
        if (isChange() && isBare && !observer.standIns.has(specifier))
            return this.resolve(from, await this.resolveInProject(from, specifier), attributes);
        const isPackage = this.packages.some((each) => `${specifier}/`.startsWith(`${each}/`));
        if (isPackage && !Module.isBuiltin(specifier) && !observer.standIns.has(specifier))
            return this.importOther(pathToFileURL(Module.createRequire(from).resolve(specifier)).href, attributes);
        if (!/^(\.|\/|file:)/.test(specifier))
            return this.importOther(specifier, attributes);
        const url = new URL(specifier, pathToFileURL(from));
        const path = this.isLenient || isTyped() ? completed(fileURLToPath(url)) : fileURLToPath(url);
        if (isTyped() && path.endsWith(".json"))
            return this.importAs(Module.createRequire(from)(path));
        if (/\.c?ts$/.test(path) && this.fileAt(path) >= 0 && !this.units[this.fileAt(path)].isModule)
            return this.importAs(Module.createRequire(from)(path));
        const file = this.fileAt(isOwn(path) && isFile(path) ? realpathSync(path) : path);
        const unit = this.units[file];
        return unit && unit.isModule ? unit.compiled : this.importOther(unit ? pathToFileURL(path).href : url.href,
            attributes);
    }

    /** As the compiler's interoperation has it. */
    importAs(exported) {
        return exporting({...Array.isArray(exported) ? {} : exported, ...!exported?.__esModule && {default: exported}});
    }

    commonJsFor(path) {
        const module = Object.assign(new Module(path), {filename: path, path: dirname(path)});
        if (path === SOURCES[this.main])
            process.mainModule = module;
        const [exports, require, , __filename, __dirname] = argumentsFor(module);
        return exporting({exports, require, module, __filename, __dirname});
    }

    evaluate(program) {
        const link = async (specifier, importer, {attributes, assert}) => {
            const from = fileURLToPath(importer.identifier);
            const found = this.mocks?.linked(from, specifier)
                || await this.resolve(from, renamed(specifier), attributes || assert);
            return found instanceof vm.Module ? found : exporting(found);
        };
        if (!this.evaluations.has(program)) {
            const linked = this.linking.then(() => program.status === "unlinked" && program.link(link));
            this.linking = linked.catch(() => {});
            const ready = this.mocks ? linked.then(() => this.mocks.beforeRunning(program)) : linked;
            this.evaluations.set(program, ready.then(() => program.evaluate()));
        }
        return this.evaluations.get(program);
    }

    async importFrom(from, specifier, attributes) {
        const mocked = this.mocks && await this.mocks.imported(from, specifier);
        return mocked ? this.evaluate(mocked).then(() => mocked) : this.importActual(from, specifier, attributes);
    }

    async importActual(from, specifier, attributes) {
        const found = await this.resolve(from, renamed(specifier), attributes);
        if (found[Symbol.toStringTag] === "Module")
            return found;
        const program = found instanceof vm.Module ? found : exporting(found);
        await this.evaluate(program);
        return program;
    }

    /** Has require() run the code that was checked, whose import() goes past the guard too. */
    serveRequire() {
        const real = Module._extensions[".js"];
        Module._extensions[".js"] = (module, path) => {
            const file = this.fileAt(path);
            const unit = this.units[file];
            if (!unit || unit.isModule)
                return real(module, path);
            return Reflect.apply(unit.compiled, module.exports, argumentsFor(module));
        };
        for (const ending of isTyped() ? [".ts", ".cts"] : [])
            Module._extensions[ending] = Module._extensions[".js"];
    }

    /** Runs a file as a module, in a run that has no main program. */
    load(file) {
        const {isModule, compiled} = this.units[file];
        if (isModule)
            return this.evaluate(compiled);
        // Not through require(), which cannot resolve the path of a sealed entry.
        const filename = SOURCES[file];
        if (!Module._cache[filename]) {
            const loaded = Object.assign(new Module(filename, new Module(".")), {filename, path: dirname(filename)});
            Module._cache[filename] = loaded;
            Reflect.apply(compiled, loaded.exports, argumentsFor(loaded));
        }
        return Promise.resolve();
    }

    /** Lets the files be loaded once more. */
    forget() {
        const isSpent = ({isModule, compiled, isLenient}) => isModule && compiled
            && (compiled.status !== "unlinked" || isLenient !== this.isLenient);
        this.units = this.units.map((unit, file) => (isSpent(unit) ? this.compileAs(true, unit.source, file) : unit));
        SOURCES.forEach((path) => delete Module._cache[path]);
        this.evaluations.clear();
    }

    /** Runs the entry as the main program. */
    start() {
        this.main = 0;
        if (SOURCES.length > 1 || isChange())
            this.serveRequire();
        const [{isModule, compiled}] = this.units;
        if (!isModule) {
            const main = Object.assign(new Module("."), {filename: SOURCES[0], path: dirname(SOURCES[0])});
            process.mainModule = main;
            if (SOURCES.length > 1)
                Module._cache[main.filename] = main;
            // From the tick queue, no frame of the guest's is on the program's stack.
            process.nextTick(Reflect.apply, compiled, main.exports, argumentsFor(main));
            return;
        }
        delete process.mainModule;
        // As in Node: the status stays only if the event loop runs dry while the module still waits.
        const markUnsettled = () => {
            process.exitCode = process.exitCode || UNSETTLED_AWAIT;
        };
        process.on("beforeExit", markUnsettled);
        // A module's failure is an uncaught exception, and no rejection that a handler could excuse.
        const fail = (error) => process.nextTick(() => {
            this.hasFailed = true;
            throw error; // node-do-not-add-exception-line
        });
        this.evaluate(compiled).catch(fail).finally(() => process.off("beforeExit", markUnsettled));
    }
}

module.exports = {Loader, exporting};

// Compiles the program as CommonJS or, where only that parses, as an ES module.
"use strict";

const Module = require("module");
const {pathToFileURL} = require("url");
const vm = require("vm");
const {firstError} = require("./check.js");

const PROGRAM = "/program.js";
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

function asScript(source, importModuleDynamically) {
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    const body = vm.compileFunction(source, names, {filename: PROGRAM, importModuleDynamically});
    return () => {
        const main = Object.assign(new Module("."), {filename: PROGRAM, path: "/"});
        process.mainModule = main;
        const args = [main.exports, Module.createRequire(PROGRAM), main, PROGRAM, "/"];
        // From the tick queue, no frame of the guest's is on the program's stack.
        process.nextTick(Reflect.apply, body, main.exports, args);
    };
}

function asModule(source, load) {
    const url = pathToFileURL(PROGRAM).href;
    const program = quietly(() => new vm.SourceTextModule(source, {
        identifier: url,
        initializeImportMeta: (meta) => Object.assign(meta, {url, filename: PROGRAM, dirname: "/", main: true}),
        importModuleDynamically: load,
    }));
    const link = async (specifier) => {
        const namespace = await load(specifier);
        return new vm.SyntheticModule(Object.keys(namespace), function fill() {
            for (const [name, value] of Object.entries(namespace))
                this.setExport(name, value);
        });
    };
    return () => {
        delete process.mainModule;
        // As in Node: the status stays only if the event loop runs dry while the module still waits.
        const markUnsettled = () => {
            process.exitCode = process.exitCode || UNSETTLED_AWAIT;
        };
        process.on("beforeExit", markUnsettled);
        // A module's failure is an uncaught exception, and no rejection that a handler could excuse.
        const fail = (error) => process.nextTick(() => {
            throw error; // node-do-not-add-exception-line
        });
        program.link(link).then(() => program.evaluate()).catch(fail)
            .finally(() => process.off("beforeExit", markUnsettled));
    };
}

/** Gives {isModule, start}, or {isModule, error} when the text does not parse. */
function compile(source, load) {
    try {
        return {isModule: false, start: asScript(source, load)};
    } catch (scriptError) {
        try {
            return {isModule: true, start: asModule(source, load)};
        } catch (moduleError) {
            // The reading that gets further is the one that was meant.
            const isModule = firstError(source, true) > firstError(source, false);
            return {isModule, error: isModule ? moduleError : scriptError};
        }
    }
}

module.exports = {PROGRAM, compile};

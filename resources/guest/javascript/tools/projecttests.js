// Runs a project's files of tests as its own runner would.
"use strict";

const {ROOT, place} = require("../change.js");
const {setUpOfProject, textAt} = require("./projectsetup.js");
const {SOURCES} = require("../sources.js");
const {Tests} = require("./testrun.js");
const {Item} = require("./testtree.js");

const MOST_OF_A_PROJECT = 50000;
const WRITTEN_FOR_OTHERS =
    /(?:require\(|from )["'](tape|tap|ava|uvu|@hapi\/lab|qunit)["']|@(?:je|vite)st-environment +(?!node\b)([\w-]+)/;

class ProjectTests extends Tests {
    constructor() {
        super([]);
        this.mostRows = MOST_OF_A_PROJECT;
    }

    async findFiles(loader) {
        loader.isLenient = true;
        this.setUp = await setUpOfProject(loader);
        const {runner, paths, renamings, environment} = this.setUp;
        Object.assign(this, {loader, unloaded: new Map(), environment: {...process.env, ...environment}});
        place.renamings = renamings;
        for (const path of paths) {
            const text = textAt(path);
            const style = text.includes("node:test") ? "node:test"
                : /\b(describe|test|it)[.(]/.test(text) ? "jest" : "";
            if (!style && runner !== "node" && !/\bassert\b/.test(text))
                continue;
            try {
                loader.fileAt(path);
            } catch (error) {
                this.unloaded.set(path, error);
            }
            const file = SOURCES.indexOf(path);
            if (file < 0)
                continue;
            this.files.push(file);
            this.functions.set(file, []);
            this.runners.set(file, style);
            const [, other, browser] = WRITTEN_FOR_OTHERS.exec(text) || [];
            if (other || browser)
                this.unloaded.set(path, `it is written for ${other || browser}, which does not run here`);
        }
    }

    nameUnread() {
        const {path, why} = this.setUp.unread || {};
        if (path)
            new Item(this.run, null, {name: this.nameOf(path), place: {file: path, line: 1}})
                .finishAs("unsupported", why);
    }

    startAfresh(loader) {
        process.chdir(place.home);
        for (const name of Object.keys(process.env).filter((each) => !(each in this.environment)))
            delete process.env[name];
        Object.assign(process.env, this.environment);
        super.startAfresh(loader);
    }

    fileItem(file, origin) {
        return Object.assign(super.fileItem(file, origin), {name: this.nameOf(file)});
    }

    /** Takes the index of a file, or its path. */
    nameOf(file) {
        return (SOURCES[file] ?? file).slice(ROOT.length + 1);
    }

    addFile(file, load) {
        const why = this.unloaded.get(SOURCES[file]);
        const runFile = super.addFile(file, async () => {
            if (why instanceof Error)
                throw why;
            if (why)
                return suite.settle("unsupported", why);
            const {beforeEach, beforeFile, setUp} = this.setUp;
            const {jest} = this.libraries;
            const make = (calls) => calls.forEach(([name, ...args]) => jest[name](...args));
            make(beforeFile);
            if (beforeEach.length > 0)
                suite.hooks.beforeEach.push(() => make(beforeEach));
            for (const each of setUp.map((path) => this.loader.fileAt(path)).filter((index) => index >= 0))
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

    async runOnce(loader, report) {
        if (!this.setUp)
            await this.findFiles(loader);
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

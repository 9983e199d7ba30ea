// The check: finds banned names, third-party imports and doomed calls without running anything.
"use strict";

const {createRequire} = require("module");
const {join} = require("path");
const vm = require("vm");
const {moduleName} = require("./bans.js");
const {isChange, isNew, isOfTests} = require("./change.js");
const {tell} = require("./channel.js");
const {Resolver, bindingsIn, keyOf, literal, survey, withMember} = require("./scopes.js");
const {SEALED_ENTRY, SOURCES} = require("./sources.js");
const {Written, aliased, completed, isFile, isTyped} = require("./typed.js");
const {placeOutsideTmp} = require("./writes.js");

const MOST_FINDINGS = 200;
const TEST_LIBRARIES = ["@jest/globals", "vitest"];
const STARTS_THREAD = /^node:worker_threads\.Worker$/;
const STARTS_PROCESS = /^node:(cluster\.fork|child_process\.(fork|(spawn|exec|execFile)(Sync)?))$/;

// Taken now, before the guard bans it.
const {binding} = process;

const acorn = {};

/** Parses with the copy of acorn that Node carries, which is as new as Node's own syntax. */
function parse(source, isModule) {
    if (!acorn.parse) {
        const text = binding("natives")["internal/deps/acorn/acorn/dist/acorn"];
        vm.compileFunction(text, ["exports", "module"], {filename: "guest:acorn"})(acorn, {exports: acorn});
    }
    return acorn.parse(source, {
        ecmaVersion: "latest",
        sourceType: isModule ? "module" : "script",
        allowHashBang: true,
        allowReturnOutsideFunction: !isModule,
    });
}

/** The offset at which the text stops parsing; 0 when that cannot be told. */
function firstError(source, isModule) {
    try {
        parse(source, isModule);
    } catch (error) {
        return error.pos || 0;
    }
    return 0;
}

/** Reports findings at offsets in the source, as lines and columns counted in characters. */
function report(running, file, given) {
    if (given.length === 0)
        return;
    const written = new Written(file, running);
    const source = written.text;
    const findings = given.map((finding) => ({...finding, ...written.rangeOf(finding)}));
    let line = 1;
    let lineStart = 0;
    for (const {start, end, rule, severity, subject} of findings.sort((a, b) => a.start - b.start)) {
        for (let next; (next = source.indexOf("\n", lineStart)) >= 0 && next < start; lineStart = next + 1)
            line++;
        const characters = (text) => text.replace(/[\uDC00-\uDFFF]/g, "").length;
        const length = characters(source.slice(start, end).split("\n", 1)[0]);
        const column = characters(source.slice(lineStart, start)) + 1;
        tell("finding", rule, severity, line, column, length, subject, file);
    }
}

/** A mention that cannot call anything: `typeof fetch`, `x instanceof Function`, `Function.prototype`. */
function isInert(node, parent) {
    switch (parent.type) {
    case "UnaryExpression":
    case "BinaryExpression":
        return true;
    case "AssignmentExpression":
        return parent.left === node;
    case "MemberExpression":
        return parent.object === node && !parent.computed && parent.property.name === "prototype";
    default:
        return false;
    }
}

/** Whether `specifier` leads from that file to another in the working folder. */
function isBeside(specifier, file) {
    if (isTyped() && (specifier.startsWith(".") ? isFile(completed(join(SOURCES[file], "..", specifier)))
        : aliased(specifier, SOURCES[file])))
        return true;
    try {
        return /^\.\.?(\/|$)/.test(specifier) && createRequire(SOURCES[file]).resolve(specifier).startsWith("/tmp/");
    } catch {
        return false;
    }
}

class Check {
    constructor(bans, threads, packages = []) {
        this.packages = packages;
        this.hasTestLibrary = false;
        this.hasStandIns = false;
        this.file = 0;
        this.bans = bans;
        this.threads = threads;
        this.resolver = new Resolver();
        this.replaced = new Set();
        this.findings = [];
    }

    /** Reports every finding. True when none is an error. */
    passes(source, file, isModule) {
        this.file = file;
        this.findings = [];
        // A syntax tree takes far more memory than its text, so none is built for a text that names nothing.
        const words = [...this.bans.spelled.keys()].map((name) => name.split(".").pop());
        if (!["require", "import", "export", "getBuiltinModule", "\\u", ...words].some((word) => source.includes(word)))
            return true;
        try {
            const noted = survey(parse(source, isModule));
            this.replaced = new Set(noted.flatMap((entry) => this.replacedBy(entry)));
            for (const entry of noted)
                this.examine(entry);
        } catch (error) {
            // Node has accepted this text, so the fault is the parser's. The guard still applies.
            this.note({start: error.pos || 0, end: (error.pos || 0) + 1}, "unchecked", "warning", "");
        }
        this.resolver = new Resolver();
        if (isChange())
            this.keepToTheChange(source);
        const isError = (finding) => finding.severity === "error";
        this.findings.sort((a, b) => isError(b) - isError(a) || a.start - b.start);
        report(source, file, this.findings.slice(0, MOST_FINDINGS));
        return !this.findings.some(isError);
    }

    /** A test that uses a banned name is named when the kernel denies it, and the others run. */
    keepToTheChange(source) {
        const lineAt = (offset) => source.slice(0, offset).split("\n").length;
        this.findings = this.findings
            .filter(({start, end, rule}) => rule !== "third-party" && isNew(this.file, lineAt(start), lineAt(end - 1)))
            .map((finding) => (isOfTests(this.file) ? {...finding, severity: "warning"} : finding));
    }

    note({start, end}, rule, severity, subject) {
        this.findings.push({start, end, rule, severity, subject});
    }

    /** After `globalThis.fetch = stub` the name is the program's own. The guard still refuses the real one. */
    replacedBy({node, parent, scope}) {
        const meaning = (of) => this.resolver.meaning(of, scope);
        if (parent.type === "AssignmentExpression" && parent.operator === "=" && parent.left === node)
            return node.type === "Identifier" && scope.lookUp(node.name) ? [] : [meaning(node)];
        if (node.type !== "CallExpression")
            return [];
        const [holder, second = {}] = node.arguments;
        if (meaning(node.callee) === "Object.defineProperty")
            return [withMember(meaning(holder), literal(second))];
        const properties = meaning(node.callee) === "Object.assign" && second.properties || [];
        return properties.filter(({key}) => key).map((each) => withMember(meaning(holder), keyOf(each, each.key)));
    }

    examine({node, parent, scope, optional}) {
        const place = node.type === "CallExpression" && placeOutsideTmp(node, scope, this.resolver);
        if (place && !this.hasStandIns && (place.startsWith("/") || SOURCES[0] === SEALED_ENTRY))
            this.note(node, "write", "warning", place);
        const specifier = this.resolver.specifier(node, scope);
        if (specifier) {
            const handled = parent.type === "MemberExpression" && parent.property.name === "catch";
            this.examineImport(node, specifier, optional || handled);
        } else if (node.type === "VariableDeclarator") {
            const base = this.resolver.meaning(node.init, scope);
            for (const [identifier, path] of bindingsIn(node.id))
                this.examineReach(identifier, base, (path || []).reduce(withMember, base));
        } else if (!isInert(node, parent)) {
            this.examineUse(node, parent, scope);
        }
    }

    examineImport(node, specifier, optional) {
        const name = moduleName(specifier);
        const isAllowed = this.packages.some((each) => `${specifier}/`.startsWith(`${each}/`))
            || /^(\/tmp\/|file:\/\/\/tmp\/|data:)/.test(specifier);
        const isForTests = TEST_LIBRARIES.includes(specifier);
        // A file of tests need not keep the program beside it from running.
        const severity = optional || (isForTests && this.file > 0) ? "warning" : "error";
        if (!name && !isAllowed && !isBeside(specifier, this.file) && !(isForTests && this.hasTestLibrary))
            this.note(node, "third-party", severity, specifier);
        this.examineReach(node, "", name);
        for (const each of node.specifiers || [])
            this.examineReach(each, name, withMember(name, (each.imported || {}).name));
    }

    /** A ban is reported where the program first reaches it, and not at each later use. */
    examineReach(node, base, name) {
        if (this.bans.covering(name) && (isChange() || !this.bans.covering(base)) && !this.replaced.has(name))
            this.note(node, "ban", "error", this.bans.covering(name));
    }

    examineUse(node, parent, scope) {
        const name = this.resolver.meaning(node, scope);
        if (node.type === "MemberExpression")
            this.examineReach(node, this.resolver.meaning(node.object, scope), name);
        else if (node.type === "Identifier" && (!scope.lookUp(node.name) || (isChange() && parent.callee === node)))
            this.examineReach(node, "", name);
        if (parent.callee !== node || this.bans.covering(name))
            return;
        if (STARTS_PROCESS.test(name) && !this.hasStandIns)
            this.note(node, "process", "warning", name.slice("node:".length));
        else if (STARTS_THREAD.test(name) && !this.threads)
            this.note(node, "thread", "warning", name.slice("node:".length));
    }
}

module.exports = {Check, TEST_LIBRARIES, binding, firstError, parse, report};

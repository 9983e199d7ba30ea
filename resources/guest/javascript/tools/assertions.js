// Puts probes into the assertions that test a program.
//
// One inside an ordinary function only guards its arguments. With a case, those count that run after its lines begin.
"use strict";

const {TRACER} = require("./insertions.js");
const {Resolver, keyOf} = require("../scopes.js");
const {childrenOf} = require("./source.js");

const FOR_TESTING = /^(check$|main$|test|assert|expect)|(_t|T)ests?$/;
const TEST_FILE = /\/(tests?|__tests__)[/_.]|[_.](test|spec)\.\w+$/;
const FAILS = /^(fail|reject|exit)$/;
const LONGEST_NAME = 60;
const OPENING = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*\(/y;

function isNamedAssert(node) {
    if (node.type === "MemberExpression")
        return /^assert/.test(keyOf(node, node.property)) || node.object.name === "assert";
    return /^assert/.test(node.name || "");
}

function isConstant(call) {
    return call.arguments.length > 0 && call.arguments.every(({type}) => type === "Literal");
}

/** "" for a callback, which belongs to the code around it. */
function nameOfFunction(node, parent) {
    const named = node.id || parent.id || parent.key || parent.left || {};
    return (named.property || named).name || "";
}

function givesValue(node) {
    return node.expression === true || (node.type === "ReturnStatement" && Boolean(node.argument))
        || childrenOf(node).some((child) => !child.params && givesValue(child));
}

/** Whether it can fail a test on purpose. */
function failsByHand(node) {
    const name = node.type === "CallExpression" ? node.callee.name || (node.callee.property || {}).name : "";
    return node.type === "ThrowStatement" || FAILS.test(name) || childrenOf(node).some(failsByHand);
}

class Counter {
    /** In a run of the tests, each probe says only that the present test has checked something. */
    constructor(source, insertions, probes, isOfTests) {
        Object.assign(this, {source, insertions, probes, isOfTests});
        this.resolver = new Resolver();
        this.scopeOf = new Map(source.surveyed.map(({node, scope}) => [node, scope]));
    }

    nameOf(call) {
        return this.scopeOf.has(call) ? this.resolver.meaning(call.callee, this.scopeOf.get(call)) : "";
    }

    isAssertion(call) {
        // The guest's own `expect` counts for itself, once it has a matcher.
        const isOthers = this.isOfTests && /^(expect|should)/.test(call.callee.name || "") && this.nameOf(call) === ""
            && !this.source.text.includes("@jest/globals") && !this.source.text.includes("vitest");
        return isNamedAssert(call.callee) || /^node:assert\b/.test(this.nameOf(call)) || isOthers;
    }

    count(call, parent) {
        const {source, insertions} = this;
        const probe = this.isOfTests ? `${TRACER}.checked()` : `${TRACER}.asserted(${call.start >= source.end})`;
        OPENING.lastIndex = call.callee.end;
        // After a statement, so that one which failed and was swallowed has checked nothing. Elsewhere as no
        // argument at all, which changes neither the call's value nor what a failure quotes of it.
        if (parent.type === "ExpressionStatement")
            insertions.add(call.end, `,${probe}`);
        else if (OPENING.test(source.text))
            insertions.add(OPENING.lastIndex, `...${probe},`);
    }

    watchForPromise({callee, arguments: [first]}) {
        const {source} = this;
        if (!first || !/^(CallExpression|Identifier)$/.test(first.type)
            || !/^(assert|ok)$/.test(callee.name || (callee.property || {}).name))
            return;
        const name = source.text.slice(first.start, first.end).slice(0, LONGEST_NAME);
        const id = this.probes.addPlace({file: source.index, line: source.lineAt(first.start), name});
        this.insertions.add(first.start, `${TRACER}.lookAt(${id},`);
        this.insertions.add(first.end, ")");
    }

    /** `isTest` is whether the code around it is a test, and `counts` whether its assertions are a test's. */
    look(node, parent, {isTest, counts}) {
        if (node.type === "CallExpression" && (counts || node.start >= this.source.end) && this.isAssertion(node)
            && !isConstant(node)) {
            this.count(node, parent);
            this.watchForPromise(node);
        }
        if (this.isOfTests && isTest && /^(If|Try)Statement$/.test(node.type) && failsByHand(node))
            this.insertions.add(node.test ? node.test.start : node.block.start + 1,
                `${TRACER}.checked()${node.test ? "," : ";"}`);
    }

    insert() {
        const isTestFile = TEST_FILE.test(this.source.path);
        for (const stack = [[this.source.tree, null, {isTest: true, counts: true}]]; stack.length > 0;) {
            const [node, parent, outer] = stack.pop();
            const name = node.params ? nameOfFunction(node, parent) : "";
            const isTest = FOR_TESTING.test(name) || (this.isOfTests && isTestFile);
            // A test may leave its assertions to a function of any name. One that gives a value is under test.
            const inner = name ? {isTest, counts: isTest || (this.isOfTests && !givesValue(node))} : outer;
            this.look(node, parent, inner);
            for (const child of childrenOf(node))
                stack.push([child, node, inner]);
        }
    }
}

function countAssertions(source, insertions, probes, isOfTests) {
    new Counter(source, insertions, probes, isOfTests).insert();
    const first = source.tree.body.find(({start, directive}) => start >= source.end && directive === undefined);
    if (first && !isOfTests)
        insertions.add(first.start, `;${TRACER}.beginCase();`);
}

module.exports = {FOR_TESTING, TEST_FILE, countAssertions, isNamedAssert, nameOfFunction};

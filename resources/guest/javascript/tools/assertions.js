// Puts probes into the assertions that test a program.
//
// One inside an ordinary function only guards its arguments. With a case, those count that run after its lines begin.
"use strict";

const {TRACER} = require("./insertions.js");
const {Resolver, keyOf} = require("../scopes.js");
const {childrenOf} = require("./source.js");

const FOR_TESTING = /^(check$|main$|test|assert|expect)|(_t|T)ests?$/;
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

function countAssertions(source, insertions) {
    const resolver = new Resolver();
    const scopeOf = new Map(source.surveyed.map(({node, scope}) => [node, scope]));
    const isAssertion = (call) => isNamedAssert(call.callee)
        || (scopeOf.has(call) && /^node:assert\b/.test(resolver.meaning(call.callee, scopeOf.get(call))));
    for (const stack = [[source.tree, null, true]]; stack.length > 0;) {
        const [node, parent, countsOutside] = stack.pop();
        const name = node.params ? nameOfFunction(node, parent) : "";
        const counts = name ? FOR_TESTING.test(name) : countsOutside;
        const isOfCase = node.start >= source.end;
        if (node.type === "CallExpression" && (counts || isOfCase) && isAssertion(node) && !isConstant(node)) {
            const probe = `${TRACER}.asserted(${isOfCase})`;
            OPENING.lastIndex = node.callee.end;
            // After a statement, so that one which failed and was swallowed has checked nothing. Elsewhere as no
            // argument at all, which changes neither the call's value nor what a failure quotes of it.
            if (parent.type === "ExpressionStatement")
                insertions.add(node.end, `,${probe}`);
            else if (OPENING.test(source.text))
                insertions.add(OPENING.lastIndex, `...${probe},`);
        }
        for (const child of childrenOf(node))
            stack.push([child, node, counts]);
    }
    const first = source.tree.body.find(({start, directive}) => start >= source.end && directive === undefined);
    if (first)
        insertions.add(first.start, `;${TRACER}.beginCase();`);
}

module.exports = {countAssertions};

// Finds the tests that a text shows, without running it.
"use strict";

const {TEST_LIBRARIES} = require("../check.js");
const {Resolver} = require("../scopes.js");
const {unexported} = require("./source.js");

const TEST_NAME = /^test(_|[A-Z0-9])/;
const DECLARES_TESTS = /^([fx]?describe|suite|[fx]?it|x?test)(\.|$)/;
const ASKS_WHETHER_MAIN = /^(require\.main ===? module|module ===? require\.main|!module\.parent|import\.meta\.main)$/;
const EXPORTS = /^(module\.)?exports\b/;

/** Each [identifier, function] that a top-level statement defines. */
function functionsDefinedBy(statement) {
    const node = unexported(statement);
    if (node.type === "FunctionDeclaration")
        return node.id ? [[node.id, node]] : [];
    return (node.declarations || []).filter(({id, init}) => id.name && init && init.params)
        .map(({id, init}) => [id, init]);
}

/** Statements whose mention of a test does not run it when the file is loaded as a module. */
function callsNothing(statement, text) {
    const textOf = ({start, end}) => text.slice(start, end);
    if (statement.type === "IfStatement")
        return !statement.alternate && ASKS_WHETHER_MAIN.test(textOf(statement.test));
    if (statement.type === "ExpressionStatement")
        return statement.expression.type === "AssignmentExpression" && EXPORTS.test(textOf(statement));
    return statement.type === "ExportNamedDeclaration" && !statement.declaration;
}

/** Each {name, line, isGenerator} of a function that is named as a test, takes nothing, and is never called. */
function testFunctionsIn(source) {
    const idle = source.tree.body.filter((statement) => callsNothing(statement, source.text));
    const mentions = source.surveyed.map(({node}) => node).filter(({name, start}) => TEST_NAME.test(name)
        && !idle.some((statement) => statement.start <= start && start < statement.end));
    return source.tree.body.flatMap(functionsDefinedBy)
        .filter(([id, {params}]) => TEST_NAME.test(id.name) && params.length === 0)
        .filter(([id]) => !mentions.some((other) => other !== id && other.name === id.name))
        .map(([id, {generator}]) => ({name: id.name, line: source.lineAt(id.start), isGenerator: generator}));
}

/** Which runner the text is written for: "node:test", "jest" for that and its kin, or "". */
function runnerOf(source) {
    const resolver = new Resolver();
    const specifiers = source.surveyed.map(({node, scope}) => resolver.specifier(node, scope));
    const callsGlobals = () => source.surveyed.some(({node, scope}) => node.type === "CallExpression"
        && DECLARES_TESTS.test(resolver.meaning(node.callee, scope)));
    if (specifiers.includes("node:test"))
        return "node:test";
    return TEST_LIBRARIES.some((name) => specifiers.includes(name)) || callsGlobals() ? "jest" : "";
}

module.exports = {runnerOf, testFunctionsIn};

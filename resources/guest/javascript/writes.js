// Finds calls that write to a place which the text alone shows to be outside /tmp.
"use strict";

const {literal} = require("./scopes.js");

const WRITES_TO_FIRST = /^node:fs\.(promises\.)?((writeFile|appendFile|mkdir)(Sync)?|createWriteStream)$/;
const WRITES_TO_SECOND = /^node:fs\.(promises\.)?(copyFile|cp|rename)(Sync)?$/;
// Each of these gives a path that starts where its first argument does.
const PATH_FUNCTIONS = /^node:(path\.(join|resolve|dirname|normalize)|url\.fileURLToPath)$/;
const MOST_STEPS = 50;

/** The part of a path expression that says where the path starts. */
function startOf(node, scope, resolver) {
    switch (node.type) {
    case "BinaryExpression":
        return node.left;
    case "TemplateLiteral":
        return node.quasis[0].value.raw ? {value: node.quasis[0].value.cooked} : node.expressions[0];
    case "CallExpression":
        return PATH_FUNCTIONS.test(resolver.meaning(node.callee, scope)) && node.arguments[0];
    case "NewExpression":
        return node.callee.name === "URL" && node.arguments[1];
    default:
        return null;
    }
}

/** The name of the program's own place, or an absolute path, where `call` writes there. Otherwise "". */
function placeOutsideTmp(call, callScope, resolver) {
    const callee = resolver.meaning(call.callee, callScope);
    let node = call.arguments[[WRITES_TO_FIRST, WRITES_TO_SECOND].findIndex((calls) => calls.test(callee))];
    let scope = callScope;
    for (let steps = 0; node && steps < MOST_STEPS; steps++) {
        if (literal(node))
            return /^\/(?!$|tmp|dev\/)/.test(literal(node)) ? literal(node) : "";
        if (node.type === "MemberExpression" && node.object.type === "MetaProperty")
            return "import.meta.url";
        const value = node.type === "Identifier" && scope.lookUp(node.name);
        if (value)
            ({node, scope} = value);
        else if (node.name === "__dirname" || node.name === "__filename")
            return "__filename";
        else
            node = startOf(node, scope, resolver);
    }
    return "";
}

module.exports = {placeOutsideTmp};

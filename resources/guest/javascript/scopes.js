// What each name in a syntax tree may stand for, by JavaScript's rules of scope.
"use strict";

const {moduleName} = require("./bans.js");

const BLOCKS = new Set(["BlockStatement", "ForStatement", "ForInStatement", "ForOfStatement", "SwitchStatement",
    "CatchClause", "ClassExpression", "StaticBlock"]);
const NOTED = new Set(["Identifier", "MemberExpression", "CallExpression", "ImportExpression", "ImportDeclaration",
    "ExportNamedDeclaration", "ExportAllDeclaration", "VariableDeclarator"]);
// Places where an identifier names a property or a label, and not a variable.
const NOT_VARIABLES = new Set(["key", "property", "label", "imported", "exported", "meta"]);
const LOADERS = new Set(["require", "module.require", "require.main.require", "process.mainModule.require",
    "process.getBuiltinModule"]);
const LONGEST_NAME = 120;

class Scope {
    constructor(parent, isFunction) {
        this.parent = parent;
        this.function = isFunction ? this : parent.function;
        // A name's value: `origin` for an import, or `node` in `scope`; then the members in `path`.
        this.bound = new Map();
    }

    lookUp(name) {
        let scope = this;
        while (scope && !scope.bound.has(name))
            scope = scope.parent;
        return scope ? scope.bound.get(name) : null;
    }
}

/** The text of a string literal, or of a template without holes; otherwise "". */
function literal(node) {
    if (node && node.type === "TemplateLiteral" && node.expressions.length === 0)
        return node.quasis[0].value.cooked;
    return node && typeof node.value === "string" ? node.value : "";
}

function keyOf(node, key) {
    return !node.computed && key.type === "Identifier" ? key.name : literal(key);
}

/** Each identifier that `pattern` binds, with the members that lead to it; null for those where that is unknown. */
function bindingsIn(pattern, path = []) {
    switch (pattern && pattern.type) {
    case "Identifier":
        return [[pattern, path]];
    case "AssignmentPattern":
        return bindingsIn(pattern.left, path);
    case "RestElement":
        return bindingsIn(pattern.argument, null);
    case "ArrayPattern":
        return pattern.elements.flatMap((element) => bindingsIn(element, null));
    case "ObjectPattern":
        return pattern.properties.flatMap((property) => (property.key
            ? bindingsIn(property.value, path && [...path, keyOf(property, property.key)])
            : bindingsIn(property)));
    default:
        return [];
    }
}

function bind(scope, pattern, value = {}) {
    for (const [identifier, path] of bindingsIn(pattern))
        scope.bound.set(identifier.name, path ? {...value, path} : {});
}

/** Declares what `node` declares, and returns the scope of its children. */
function enter(node, scope) {
    if (node.type === "VariableDeclaration") {
        for (const {id, init} of node.declarations)
            bind(node.kind === "var" ? scope.function : scope, id, {node: init, scope});
    } else if (node.type === "ImportDeclaration") {
        const origin = moduleName(node.source.value);
        for (const {local, imported} of node.specifiers)
            scope.bound.set(local.name, {origin, path: imported ? [imported.name || imported.value] : []});
    } else if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") {
        bind(scope, node.id);
    }
    if (!node.params && !BLOCKS.has(node.type))
        return scope;
    const inner = new Scope(scope, Boolean(node.params));
    for (const pattern of [node.id, node.param, ...node.params || []])
        bind(inner, pattern);
    return inner;
}

/** Every node that names something, with its parent, its scope, and whether a failure there is caught. */
function survey(tree) {
    const noted = [];
    const stack = [{node: tree, parent: null, scope: new Scope(null, true), optional: false}];
    while (stack.length > 0) {
        const entry = stack.pop();
        const {node} = entry;
        if (NOTED.has(node.type))
            noted.push(entry);
        const scope = enter(node, entry.scope);
        for (const [field, value] of Object.entries(node)) {
            const caught = field !== "finalizer" && node.type === "TryStatement" && Boolean(node.handler);
            const optional = (entry.optional || caught) && !node.params;
            for (const child of Array.isArray(value) ? value : [value]) {
                const isNode = child && typeof child.type === "string" && child.type !== "Literal";
                if (isNode && (node.computed || child.type !== "Identifier" || !NOT_VARIABLES.has(field)))
                    stack.push({node: child, parent: node, scope, optional});
            }
        }
    }
    return noted;
}

function withMember(base, member) {
    if (!base || !member || base.length > LONGEST_NAME)
        return "";
    if (base === "globalThis")
        return member === "global" ? base : member;
    return member === "default" ? base : `${base}.${member}`;
}

/** From an expression to the dotted name that it stands for, or "". Use it once the survey is complete. */
class Resolver {
    constructor() {
        this.known = new Map();
    }

    meaning(node, scope) {
        if (!this.known.has(node)) {
            // In a cycle of declarations, a name means nothing to itself.
            this.known.set(node, "");
            this.known.set(node, node ? this.workOut(node, scope) : "");
        }
        return this.known.get(node);
    }

    /** The literal given to require(), import() or an import statement. */
    specifier(node, scope) {
        if (node.type === "CallExpression")
            return LOADERS.has(this.meaning(node.callee, scope)) ? literal(node.arguments[0]) : "";
        return literal(node.source);
    }

    workOut(node, scope) {
        switch (node.type) {
        case "Identifier": {
            const value = scope.lookUp(node.name);
            if (!value)
                return withMember("globalThis", node.name);
            return (value.path || []).reduce(withMember, value.origin || this.meaning(value.node, value.scope));
        }
        case "MemberExpression":
            return withMember(this.meaning(node.object, scope), keyOf(node, node.property));
        case "ChainExpression":
        case "AwaitExpression":
            return this.meaning(node.expression || node.argument, scope);
        case "CallExpression":
        case "ImportExpression":
            return this.meaning(node.callee, scope) === "node:module.createRequire"
                ? "require"
                : moduleName(this.specifier(node, scope));
        default:
            return "";
        }
    }
}

module.exports = {Resolver, bindingsIn, keyOf, literal, survey, withMember};

// The parts of a statement that need not run when it does, and the calls with an effect: where their probes go.
"use strict";

const {DONE, TRACER} = require("./insertions.js");
const {isNamedAssert} = require("./assertions.js");
const {childrenOf, isFunction} = require("./source.js");

function probeOf(flag) {
    return `${DONE}[${flag}]||${TRACER}.ran(${flag})`;
}

/** Whether a `?.` before the call can end the chain. */
function isOptionalCall(node) {
    let link = node;
    while (node.type === "CallExpression" && link && !link.optional)
        link = /^(Call|Member)Expression$/.test(link.type) && (link.callee || link.object);
    return node.type === "CallExpression" && Boolean(link);
}

/** Each [child, kind]. A function that is assigned would lose the name that it takes from there. */
function partsOf(node) {
    if (node.type === "LogicalExpression" || (/^(\|\||&&|\?\?)=$/.test(node.operator) && !isFunction(node.right)))
        return [[node.right, "operand"]];
    return node.type === "ConditionalExpression" ? [[node.consequent, "arm"], [node.alternate, "arm"]] : [];
}

class Parts {
    constructor(source, probes) {
        Object.assign(this, {source, probes});
        // From a node to its flag: for a statement, for an expression that a probe precedes, for one that it follows
        // as a call's last argument, and for a call without any.
        this.statements = new Map();
        this.preceded = new Map();
        this.followed = new Map();
        this.bare = new Map();
        this.effects = new Map(source.effects.map((effect) => [effect.call || effect.node, effect]));
        this.onLine = new Map();
        for (const {start} of source.statements)
            this.onLine.set(source.lineAt(start), (this.onLine.get(source.lineAt(start)) || 0) + 1);
        // Each node comes with its parent, the flag of the innermost part around it, and whether it is quoted.
        for (const stack = [[source.tree, null, 0, false]]; stack.length > 0;) {
            const [node, ...outer] = stack.pop();
            if (node.start < source.end)
                this.note(node, ...outer).forEach((each) => stack.push(each));
        }
    }

    add(node, kind, more, range = node) {
        const statement = this.source.statementOf.get(node);
        return this.probes.addPart(this.source, range, this.source.lineAt((statement || node).start), kind, more);
    }

    note(node, parent, outerFlag, wasQuoted) {
        const {source} = this;
        let flag = outerFlag || 0;
        if (source.statements.has(node)) {
            const isShared = this.onLine.get(source.lineAt(node.start)) > 1;
            flag = isShared ? this.add(node, parent.expression === true ? "lambda" : "statement") : 0;
            this.statements.set(node, flag);
        }
        flag = this.preceded.get(node) || flag;
        // A failed assertion shows its text.
        const isQuoted = (wasQuoted && !node.params) || (node.type === "CallExpression" && isNamedAssert(node.callee));
        for (const [part, kind] of isQuoted || !source.written.has(node) ? [] : partsOf(node))
            this.preceded.set(part, this.add(part, kind));
        this.noteCall(node, flag, isQuoted);
        return childrenOf(node).map((child) => [child, node, flag, isQuoted]);
    }

    /** A name that is not called there and then is reached with the part that holds it. */
    noteCall(node, around, isQuoted) {
        const given = node.arguments || (node.type === "ImportExpression" && [node.source]);
        const canHoldProbe = given && this.source.text[node.end - 1] === ")" && node.end > (node.callee || {}).end + 1
            || node.type === "ImportExpression";
        const effect = this.effects.get(node);
        let flag = !isQuoted && isOptionalCall(node) ? this.add(node, "optional-call") : 0;
        if (effect && (canHoldProbe || around)) {
            const {end} = effect.node;
            const more = {effect: effect.subject, flag: canHoldProbe ? flag : around};
            flag = this.add(effect.node, "", more, {start: end - 1, end});
        }
        const last = canHoldProbe && given[given.length - 1];
        if (flag && last)
            this.followed.set(last.type === "SpreadElement" ? last.argument : last, flag);
        else if (flag && canHoldProbe)
            this.bare.set(node, flag);
    }

    flagOfStatement(statement) {
        return this.statements.get(statement);
    }

    /** The texts to put before and after a node. */
    around(node) {
        if (this.preceded.has(node))
            return [`(${probeOf(this.preceded.get(node))},`, ")"];
        return this.followed.has(node) ? [`${TRACER}.made(${this.followed.get(node)},(`, "))"] : ["", ""];
    }

    asOnlyArgument(call) {
        return this.bare.has(call) ? `...${TRACER}.made(${this.bare.get(call)},"")` : "";
    }
}

module.exports = {Parts, probeOf};

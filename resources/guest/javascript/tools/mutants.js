// Finds small changes to the functions of a source, and writes one text that holds all of them behind a switch.
"use strict";

const {FOR_TESTING, TEST_FILE, isNamedAssert, nameOfFunction} = require("./assertions.js");
const {isNew} = require("../change.js");
const {Insertions, PREFIX} = require("./insertions.js");
const {childrenOf} = require("./source.js");

// The names of two globals: whether the mutant of a number is on, and what counts a turn.
const [IS_ON, TURN] = [`${PREFIX}On`, `${PREFIX}Turn`];
// Each has the precedence of the one that it replaces.
const SWAPS = {"+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "+=": "-=", "-=": "+=", "*=": "/=", "/=": "*=",
    "<": "<=", "<=": "<", ">": ">=", ">=": ">"};
const WRAPPER = /^(Math\.(abs|round|floor|ceil|trunc|min|max)|Number|parseInt|parseFloat)$/;
const ADJUSTER = /^(trim(Start|End)?|to(Lower|Upper)Case|sort|toSorted|reverse|slice|filter|replace(All)?)$/;
const LOG = /^(console|log|logger|debug|process\.std(out|err))\b/;
const NOT_UNDER_TEST = /^(main$|(mock|fake|stub)[A-Z_]|(Mock|Fake|Stub))/;
const DROPPED = /^(Expression|Break|Continue|Throw)Statement$/;
const ATOM = /^(Identifier|Literal|(Call|Member|This)Expression)$/;
const TO_OPERATOR = /(?:[\s)]|\/\/.*|\/\*[^]*?\*\/)*/y;

function holdsAssertion(node) {
    return (node.type === "CallExpression" && isNamedAssert(node.callee) && node.callee.object?.name === "console")
        || childrenOf(node).some(holdsAssertion);
}

class Mutator {
    /** `found` has the lists `mutants` and `bodies`, which go on from file to file. */
    constructor(source, found) {
        Object.assign(this, {source, found});
        this.insertions = new Insertions(source);
        // The innermost function under test: its number, or -1.
        this.owner = -1;
        this.statementStart = -1;
    }

    textOf({start, end}) {
        return this.source.text.slice(start, end);
    }

    /** A change replaces `node` with the source's `head`, then `text`, then the source's `tail`. */
    change(node, text, {head = {start: 0, end: 0}, tail = {start: 0, end: 0}, isBracketed = false} = {}) {
        return {file: this.source.index, node, head, text, tail, isBracketed, owner: this.owner};
    }

    keeping(node, kept) {
        const isBracketed = !ATOM.test(kept.type);
        // A bracket at the start of a statement could go on with the line before it.
        return node.start === this.statementStart ? [] : [this.change(node, "", {head: kept, isBracketed})];
    }

    swapping(node) {
        TO_OPERATOR.lastIndex = node.left.end;
        const at = node.left.end + TO_OPERATOR.exec(this.source.text)[0].length;
        const end = at + node.operator.length;
        const gap = /[-+*/]/.test(this.source.text[end]) ? " " : "";
        return {...this.change(node, SWAPS[node.operator] + gap,
            {head: {start: node.start, end: at}, tail: {start: end, end: node.end}}), swaps: true};
    }

    changesOf(node, parent) {
        const changes = [];
        if (node === parent.test && parent.type !== "SwitchCase" && node.value !== false)
            changes.push(this.change(node, "false"));
        if (parent.type === "ReturnStatement" || (node === parent.body && parent.expression)) {
            if (typeof node.value === "boolean")
                changes.push(this.change(node, String(!node.value)));
            else if (node.raw !== "null" && node.name !== "undefined")
                changes.push(this.change(node, "undefined"));
        }
        if (/^(Binary|Assignment)Expression$/.test(node.type) && SWAPS[node.operator])
            changes.push(this.swapping(node));
        else if (node.type === "LogicalExpression")
            changes.push(...this.keeping(node, node.left), ...this.keeping(node, node.right));
        else if (typeof node.value === "number" && node !== parent.key && node.value + 1 !== node.value)
            changes.push(this.change(node, String(Number((node.value + 1).toPrecision(15)))));
        else if (node.type === "CallExpression" && parent.type !== "ChainExpression" && !parent.optional)
            changes.push(...this.unwrapping(node));
        return changes;
    }

    unwrapping(call) {
        const {callee} = call;
        if (WRAPPER.test(this.textOf(callee)))
            return call.arguments.slice(0, /m(in|ax)$/.test(this.textOf(callee)) ? 2 : 1)
                .filter(({type}) => type !== "SpreadElement").flatMap((each) => this.keeping(call, each));
        const isMethod = callee.type === "MemberExpression" && !callee.computed && callee.object.type !== "Super";
        return isMethod && ADJUSTER.test(callee.property.name) && !this.textOf(call).includes("?.")
            ? this.keeping(call, callee.object) : [];
    }

    /** The text that opens the choice between a new mutant and what follows. */
    add(change, opening) {
        const replacement = this.textOf(change.head) + change.text + this.textOf(change.tail);
        return opening(`${IS_ON}(${this.found.mutants.push(change) - 1})`, replacement);
    }

    isLeftAlone(node) {
        const call = node.type === "ExpressionStatement" ? node.expression : node;
        return call.type === "CallExpression" && (LOG.test(this.textOf(call.callee)) || isNamedAssert(call.callee));
    }

    /** The number of the function whose mutants those in `node` are. */
    ownerOf(node, parent) {
        const name = nameOfFunction(node, parent);
        if (this.owner >= 0 || this.isInTest)
            return this.owner;
        if (!name || NOT_UNDER_TEST.test(name) || (FOR_TESTING.test(name) && name !== "check") || holdsAssertion(node))
            return -1;
        // The translator has made it up.
        if (!this.source.written.has(node.body))
            return -1;
        const body = node.expression ? this.change(node.body, "undefined") : this.change(node.body, "{}");
        return this.found.bodies.push({...body, name}) - 1;
    }

    visit(node, parent) {
        const {owner, isInTest} = this;
        if (node.params) {
            this.owner = this.ownerOf(node, parent);
            this.isInTest = this.owner < 0;
        } else if (/^Class/.test(node.type) && NOT_UNDER_TEST.test(node.id?.name ?? "")) {
            this.isInTest = true;
        }
        if (node.start >= this.source.end || this.isLeftAlone(node) || parent.type === "ThrowStatement")
            Object.assign(this, {owner: -1, isInTest: true});
        if (node.type === "ExpressionStatement")
            this.statementStart = node.start;
        const [before, after] = this.switchesOf(node, parent, owner);
        this.insertions.add(node.start, before);
        if (node.type === "BlockStatement" && parent.params)
            this.insertions.add(node.body.findLast(({directive}) => directive)?.end ?? node.start + 1, `;${TURN}();`);
        for (const child of childrenOf(node))
            this.visit(child, node);
        this.insertions.add(node.end, after);
        Object.assign(this, {owner, isInTest});
    }

    /** The texts to put around a node. `outer` is the owner of what holds it. */
    switchesOf(node, parent, outer) {
        const isTurn = node === parent.body && /^(For|While|DoWhile)/.test(parent.type);
        let [before, after] = isTurn ? [`{${TURN}();`, "}"] : ["", ""];
        const wrap = (opening, closing) => ([before, after] = [before + opening, closing + after]);
        if (outer < 0 || this.owner < 0 || node.directive || parent.shorthand || node.type === "TemplateElement"
            || !this.source.written.has(node)
            || !isNew(this.source.index, this.source.lineAt(node.start), this.source.lineAt(node.end - 1)))
            return [before, after];
        if (DROPPED.test(node.type) && node.expression?.callee?.type !== "Super")
            wrap(this.add(this.change(node, ";"), (isOn) => `{if(!${isOn}){`), "}}");
        for (const change of node.params ? [] : this.changesOf(node, parent))
            wrap(this.add(change, (isOn, replacement) => `(${isOn}?(${replacement}):`), ")");
        return [before, after];
    }
}

/** Gives the text. Its mutants, and the bodies of its functions, are added to `found`. */
function withMutants(source, found) {
    if (source.text.includes(PREFIX))
        throw new Error("The program uses a name of the switch's");
    const mutator = new Mutator(source, found);
    mutator.isInTest = TEST_FILE.test(source.path);
    mutator.visit(source.tree, {});
    return mutator.insertions.apply();
}

module.exports = {IS_ON, TURN, withMutants};

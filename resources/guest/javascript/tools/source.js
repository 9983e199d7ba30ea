// One file of the program: its text, its syntax tree, and its statements.
"use strict";

const {parse} = require("../check.js");
const {survey} = require("../scopes.js");
const {SOURCES} = require("../sources.js");
const {Written} = require("../typed.js");

const LISTS = new Set(["Program", "BlockStatement", "StaticBlock", "SwitchCase"]);
const WITHOUT_WORK = new Set(["BlockStatement", "EmptyStatement"]);

function childrenOf(node) {
    const children = [];
    for (const field of Object.keys(node)) {
        for (const child of Array.isArray(node[field]) ? node[field] : [node[field]]) {
            if (child && typeof child.type === "string")
                children.push(child);
        }
    }
    return children;
}

/** The statements that `node` holds in a list. */
function listOf(node) {
    return LISTS.has(node.type) ? node.body || node.consequent : [];
}

/** The statements that `node` holds one by one: the branches of an `if`, or the body of a loop. */
function branchesOf(node) {
    if (node.type === "IfStatement")
        return [node.consequent, node.alternate].filter(Boolean);
    return /^(For|While|DoWhile|With)/.test(node.type) ? [node.body] : [];
}

function isFunction(node) {
    return /Function|^Class(Expression|Declaration)$/.test(node.type);
}

/** What a statement declares, with or without `export`; otherwise the statement itself. */
function unexported(statement) {
    return statement.declaration || statement;
}

function lineStartsOf(text) {
    const starts = [0];
    for (let at = 0; (at = text.indexOf("\n", at) + 1) > 0;)
        starts.push(at);
    return starts;
}

class Source {
    /** A case's lines begin at `end`. Throws when the text does not parse. */
    constructor(index, text, isModule, end = text.length) {
        Object.assign(this, {index, path: SOURCES[index], text, isModule, end});
        this.lineStarts = lineStartsOf(text);
        this.written = new Written(index, text);
        this.hasPairs = /[\uD800-\uDBFF]/.test(this.written.text);
        this.lastLine = this.lineAt(end - 1);
        this.tree = parse(text, isModule);
        this.surveyed = survey(this.tree);
        this.noted = this.surveyed.filter(({node}) => node.start < end);
        // From each node to the innermost statement that holds it. An arrow function's expression counts as one.
        this.statementOf = new Map();
        this.statements = new Set();
        this.findStatements();
    }

    findStatements() {
        for (const stack = [this.tree]; stack.length > 0;) {
            const node = stack.pop();
            for (const each of [...listOf(node), ...branchesOf(node), ...node.expression === true ? [node.body] : []]) {
                if (each.start < this.end && !WITHOUT_WORK.has(each.type) && each.directive === undefined)
                    this.statements.add(each);
            }
            for (const child of childrenOf(node)) {
                this.statementOf.set(child, this.statements.has(child) ? child : this.statementOf.get(node));
                stack.push(child);
            }
        }
    }

    lineAt(offset, starts = this.lineStarts) {
        let low = 0;
        for (let high = starts.length; high - low > 1;) {
            const middle = (low + high) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    }

    /** [line, column, last line, column past the end] in the file as it was written, counted in characters. */
    positionsOf(range) {
        const {text} = this.written;
        this.writtenStarts = this.writtenStarts || lineStartsOf(text);
        const {start, end} = this.written.rangeOf(range);
        return [start, end].flatMap((offset) => {
            const line = this.lineAt(offset, this.writtenStarts);
            const first = this.writtenStarts[line - 1];
            return [line, 1 + (this.hasPairs ? [...text.slice(first, offset)].length : offset - first)];
        });
    }

    textOfLine(line) {
        return this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]).replace(/\r?\n$/, "");
    }

    /** The tree takes far more memory than the text, and the program needs that memory. */
    dropTree() {
        this.tree = this.surveyed = this.noted = this.statementOf = this.statements = this.effects = null;
    }
}

module.exports = {Source, branchesOf, childrenOf, isFunction, listOf, unexported};

// Puts the tracer's probes into a source.
//
// V8 quotes expressions in its messages, takes names from assignments, and places an error by its statement. So no
// expression of the program's becomes an operand of a call, unless it was an argument already.
// Probes stand in blocks and not between semicolons, at which Node stops reading the expression of an assert().
"use strict";

const {CALL, DONE, ERROR, HANDLING, Insertions, PREFIX, TRACER, VALUE} = require("./insertions.js");
const {countAssertions} = require("./assertions.js");
const {Parts, probeOf} = require("./parts.js");
const {bindingsIn, keyOf} = require("../scopes.js");
const {branchesOf, childrenOf, isFunction, listOf, unexported} = require("./source.js");

const MOST_PAIRS = 8;
const LONGEST_NAME = 40;
const SPACE = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
const EVALUATES = /^(eval|Function)$/;
const PASSES_ERROR_ON = /^(reject|rej)$/;

function lastName(node) {
    return node.type === "MemberExpression" ? keyOf(node, node.property) : node.name || "";
}

function identifiersIn(pattern) {
    return bindingsIn(pattern).map(([identifier]) => identifier);
}

/** The variables that a part of a loop's head sets. */
function variablesSetBy(node) {
    if (!node)
        return [];
    if (node.declarations)
        return node.declarations.flatMap(({id}) => identifiersIn(id));
    if (node.type === "SequenceExpression")
        return node.expressions.flatMap(variablesSetBy);
    return identifiersIn(/^(Assignment|Update)Expression$/.test(node.type) ? node.left || node.argument : node);
}

class Rewriter {
    constructor(source, probes, countsTurns) {
        const {effects} = source;
        Object.assign(this, {source, probes});
        this.insertions = new Insertions(source);
        this.scopeOf = new Map(source.noted.map(({node, scope}) => [node, scope]));
        this.evaluations = new Set(effects.filter(({subject}) => EVALUATES.test(subject)).map(({call}) => call));
        this.parts = new Parts(source, probes);
        this.inHandler = false;
        this.counting = countsTurns ? `{${TRACER}.turn()}` : "";
    }

    place(node) {
        const line = this.source.lineAt(node.start);
        return {source: this.source, line, column: node.start - this.source.lineStarts[line - 1] + 1};
    }

    ran(statement) {
        if (!this.source.statements.has(statement))
            return "";
        const flags = [this.probes.addStatement(this.place(statement)), this.parts.flagOfStatement(statement)];
        return flags.filter(Boolean).map((flag) => `{${probeOf(flag)}}`).join("");
    }

    step(node, kind, names, values, change = 0) {
        const {id, flag} = this.probes.addStep(this.place(node), kind, names, change);
        return `${DONE}[${flag}]||${TRACER}.step(${id},${CALL},[${values}])`;
    }

    variablesStep(node, kind, identifiers) {
        const shown = [...new Map(identifiers.map((each) => [each.name, each])).values()].slice(0, MOST_PAIRS);
        // A name that nothing declares is a property of the global object, and may have a getter.
        const isDeclared = (each) => this.scopeOf.get(each).lookUp(each.name);
        const read = (each) => (isDeclared(each) ? each.name : `${TRACER}.global("${each.name}")`);
        return `{${this.step(node, kind, shown.map(({name}) => name), shown.map(read))}}`;
    }

    around(node, before, after, visit = () => this.visit(node)) {
        this.insertions.add(node.start, before);
        visit();
        this.insertions.add(node.end, after);
    }

    /** Keeps the value of `node` for `probe`, and gives it on. `range` is the node with any brackets of its own. */
    observe(node, probe, {range = node, prefix = ""} = {}) {
        const unnamed = isFunction(node) ? "0," : "";
        this.around(range, `(${VALUE}=${prefix}(${unnamed}`, `),${probe},${VALUE})`, () => this.visit(node));
    }

    visit(node) {
        if (node.start >= this.source.end)
            return;
        const [before, after] = this.parts.around(node);
        this.insertions.add(node.start, before);
        if (node.params)
            this.visitFunction(node);
        else if (this[node.type])
            this[node.type](node);
        else
            this.visitChildren(node);
        this.insertions.add(node.end, after);
    }

    visitChildren(node, turn = "") {
        const list = listOf(node);
        const branches = branchesOf(node);
        const hasCondition = /^(If|While|DoWhile)Statement$/.test(node.type) && node.test.type !== "Literal";
        const counting = /^(For|While|DoWhile)/.test(node.type) ? this.counting : "";
        if (list.length > 0)
            this.visitList(list);
        for (const child of list.length > 0 ? [node.test].filter(Boolean) : childrenOf(node)) {
            if (branches.includes(child))
                this.around(child, `{${counting}${turn}${this.ran(child)}`, "}", () => this.visitStatement(child));
            else if (hasCondition && child === node.test)
                this.observe(child, this.step(child, "condition", [""], VALUE), {prefix: "!!"});
            else
                this.visit(child);
        }
    }

    visitList(list, prologue = "") {
        const statements = list.filter(({directive, start}) => directive === undefined && start < this.source.end);
        // These take effect as their block is entered, wherever in it they stand.
        const isHoisted = (each) => /^(Function|Import)Declaration$/.test(unexported(each).type);
        const hoisted = statements.filter(isHoisted).map(this.ran, this);
        if (statements.length > 0)
            this.insertions.add(statements[0].start, prologue + hoisted.join(""));
        for (const each of statements)
            this.around(each, isHoisted(each) ? "" : this.ran(each), "", () => this.visitStatement(each));
    }

    visitStatement(statement) {
        this.visit(statement);
        const {text} = this.source;
        const {declarations = []} = unexported(statement);
        const set = declarations.filter(({init}) => init && !isFunction(init)).flatMap(({id}) => identifiersIn(id));
        // What was put at its end must not run on into the next line.
        const isOpen = /^(Expression|Return|Throw)Statement$/.test(statement.type)
            && text[statement.end - 1] !== ";" && text[this.skipSpace(statement.end)] !== "}";
        if (set.length > 0)
            this.insertions.add(statement.end, `;${this.variablesStep(statement, "assignment", set)}`);
        else if (isOpen)
            this.insertions.add(statement.end, ";");
    }

    Program(node) {
        this.visitList(node.body, `{var ${CALL}=0,${VALUE}}`);
    }

    visitFunction(node) {
        const {inHandler} = this;
        this.inHandler = false;
        node.params.forEach(this.visit, this);
        const entry = this.variablesStep(node, "argument", node.params.flatMap(identifiersIn));
        const prologue = `{var ${CALL}=++${DONE}[0],${VALUE}}${this.counting}${entry}`;
        if (node.expression)
            this.visitExpressionBody(node, prologue);
        else
            this.visitBlockBody(node.body, prologue);
        this.inHandler = inHandler;
    }

    visitExpressionBody(arrow, prologue) {
        const {body} = arrow;
        const range = {start: this.afterArrow(arrow), end: arrow.end};
        const probe = this.step(body, "return", [""], VALUE);
        this.around(range, `{${prologue}${this.ran(body)}return`, "}", () => this.observe(body, probe, {range}));
    }

    visitBlockBody({body, end}, prologue) {
        if (body.some(({directive}) => directive === undefined))
            this.visitList(body, prologue);
        else
            this.insertions.add(end - 1, `${body.length > 0 ? ";" : ""}${prologue}`);
    }

    skipSpace(from) {
        SPACE.lastIndex = from;
        return from + SPACE.exec(this.source.text)[0].length;
    }

    /** Where an arrow function's expression starts, with its opening brackets. */
    afterArrow({params, start}) {
        let at = this.skipSpace(params.length > 0 ? params[params.length - 1].end : start);
        while (!this.source.text.startsWith("=>", at))
            at = this.skipSpace(at + 1);
        return this.skipSpace(at + 2);
    }

    ExpressionStatement({expression}) {
        for (const each of expression.type === "SequenceExpression" ? expression.expressions : [expression]) {
            const isUpdate = each.type === "UpdateExpression";
            if (isUpdate || (each.type === "AssignmentExpression" && !isFunction(each.right))) {
                const {start, end} = each.left || each.argument;
                const name = this.source.text.slice(start, end).replace(/\s+/g, " ").slice(0, LONGEST_NAME);
                const change = isUpdate && !each.prefix ? Number(`${each.operator[0]}1`) : 0;
                this.around(each, `${VALUE}=(`, `),${this.step(each, "assignment", [name], VALUE, change)},${VALUE}=0`);
            } else {
                this.visit(each);
            }
        }
    }

    ReturnStatement(node) {
        if (node.argument)
            this.observe(node.argument, this.step(node, "return", [""], VALUE));
    }

    ThrowStatement(node) {
        const id = this.probes.addPlace(this.place(node));
        this.observe(node.argument, `${TRACER}.raise(${id},${VALUE}${this.inHandler ? `,${HANDLING}` : ""})`);
    }

    ForStatement(node) {
        const variables = [node.left, node.init, node.update].flatMap(variablesSetBy);
        this.visitChildren(node, variables.length > 0 ? this.variablesStep(node, "assignment", variables) : "");
    }

    ForInStatement(node) {
        this.ForStatement(node);
    }

    ForOfStatement(node) {
        this.ForStatement(node);
    }

    WithStatement() {
        throw new Error("The object of a `with` could see the probes' names being looked up");
    }

    /** The clause stays whole inside another, so it does not matter how, or whether, it binds the error. */
    CatchClause(node) {
        const {inHandler} = this;
        const id = this.probes.addPlace(this.place(node));
        this.inHandler = true;
        this.around(node, `catch(${ERROR}){let ${HANDLING}=${TRACER}.enter(${id},${ERROR});try{throw ${ERROR}}`,
            `finally{${TRACER}.leave(${HANDLING})}}`, () => this.visitChildren(node));
        this.inHandler = inHandler;
    }

    NewExpression(node) {
        this.CallExpression(node);
    }

    CallExpression(node) {
        this.visit(node.callee);
        node.arguments.forEach((argument, at) => {
            const opening = argument.type !== "SpreadElement" && this.argumentProbe(node, argument, at);
            this.around(argument, opening ? `${TRACER}.${opening}(` : "", opening ? "))" : "");
        });
        this.insertions.add(node.end - 1, this.parts.asOnlyArgument(node));
    }

    /** The start of a call that the argument has to pass through, or "". */
    argumentProbe(call, argument, at) {
        const name = lastName(call.callee);
        const handlesRejection = call.callee.type === "MemberExpression" && name === ["catch", "then"][at];
        if (handlesRejection && !PASSES_ERROR_ON.test(lastName(argument)))
            return `handler(${this.probes.addPlace(this.place(call.callee.property))},`;
        if (this.inHandler && at === 0 && PASSES_ERROR_ON.test(name))
            return `passOn(${HANDLING},`;
        return this.evaluations.has(call) && at === call.arguments.length - 1 ? "evaluate(" : "";
    }
}

/** Gives {source, text, inserted}, with the insertions of each line. Throws for a source that cannot be traced. */
function rewrite(source, probes, task) {
    if (source.text.includes(PREFIX))
        throw new Error("The program uses a name of the probes'");
    const rewriter = new Rewriter(source, probes, task === "x");
    if (task !== "x")
        countAssertions(source, rewriter.insertions, probes, task === "u");
    rewriter.visit(source.tree);
    return {source, text: rewriter.insertions.apply(), inserted: rewriter.insertions.byLine};
}

module.exports = {rewrite};

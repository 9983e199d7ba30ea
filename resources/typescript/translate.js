// Has Babel take the types out of each text on stdin, and prints a line for each: the JavaScript, and its places.
"use strict";

const MISSING_STATUS = 69;
const FROM_COMMONJS = ["require", "module", "exports", "__filename", "__dirname"];

function load(name) {
    try {
        require.resolve(`@babel/${name}`);
    } catch {
        process.exit(MISSING_STATUS);
    }
    return require(`@babel/${name}`);
}

const babel = load("core");
const {parse} = load("parser");
const {VISITOR_KEYS, isStatement, traverseFast} = babel.types;
const READING = {sourceType: "unambiguous", allowReturnOutsideFunction: true};

function treeOf(text) {
    const read = (source, ...more) => parse(source, {...READING, plugins: ["typescript", "importAssertions", ...more]});
    const reads = (...given) => {
        try {
            return read(...given);
        } catch {
            return null;
        }
    };
    try {
        return read(text);
    } catch (error) {
        if (reads(text, "jsx"))
            error.message = "JSX does not run here";
        else if (reads(text, "decorators-legacy"))
            error.message = "Decorators do not run here";
        // Babel 7.20 does not know this modifier of a type parameter, which changes nothing that runs.
        const tree = reads(text.replace(/(?<=[<,]\s*)const(?=\s+\w+\s*([,>=]|extends\b))/g, "     "));
        if (!tree)
            throw error;
        return tree;
    }
}

/** The names that it exports only as types. Another file may pass them on without saying that they are. */
function typesExportedBy({program}) {
    const declarations = program.body.map(({declaration, type}) => type === "ExportNamedDeclaration" && declaration);
    const names = declarations.filter((each) => /^TS(Interface|TypeAlias)/.test(each?.type)).map(({id}) => id.name);
    return [...new Set(names)];
}

/** Babel refuses `import x = require("x")` and `export = x`, which are CommonJS as it stands. */
function spellOutCommonJs({program}) {
    const {types} = babel;
    program.body = program.body.map((node) => {
        const at = (made, {start, end, loc} = node) => Object.assign(made, {start, end, loc});
        const {type, id, moduleReference: source, expression} = node;
        if (type === "TSExportAssignment")
            return at(types.expressionStatement(types.assignmentExpression("=",
                types.memberExpression(types.identifier("module"), types.identifier("exports")), expression)));
        return source?.type !== "TSExternalModuleReference" || node.importKind === "type" || node.isExport ? node
            : at(types.variableDeclaration("const", [types.variableDeclarator(id,
                at(types.callExpression(types.identifier("require"), [source.expression]), source))]));
    });
    // Or else Babel adds an empty export, and so makes it an ES module.
    if (!program.body.some(({type}) => /^(Import|Export)/.test(type)))
        program.sourceType = "script";
}

/** Each [class, the names of its parameter properties], where a field's first value reads one of those. */
function classesWithLateFields(tree) {
    const found = [];
    traverseFast(tree, (node) => {
        const members = node.type === "ClassBody" ? node.body : [];
        const names = (members.find(({kind, body}) => kind === "constructor" && body)?.params || [])
            .filter(({parameter}) => parameter).map(({parameter}) => (parameter.left || parameter).name);
        const read = new Set();
        for (const {value} of members.filter((each) => each.value && !each.static && !each.value.params))
            traverseFast(value, ({object, property}) => object?.type === "ThisExpression" && read.add(property.name));
        if (names.some((name) => read.has(name)))
            found.push([node, names]);
    });
    return found;
}

/** The compiler sets parameter properties before fields. So each field is set by a method that stands in its place. */
function setFieldsLate(body, names) {
    const {types} = babel;
    const calls = [];
    const own = (key, isComputed) => types.memberExpression(types.thisExpression(), key, isComputed);
    body.body = body.body.flatMap((field) => {
        if (!field.value || field.static)
            return [field];
        const name = () => types.privateName(types.identifier(`field${field.start}`));
        const setting = types.expressionStatement(types.assignmentExpression("=",
            own(types.cloneNode(field.key, true, true), field.computed || types.isLiteral(field.key)), field.value));
        calls.push(types.expressionStatement(types.callExpression(own(name()), [])));
        const method = types.classPrivateMethod("method", name(), [], types.blockStatement([setting]));
        method.loc = setting.loc = {start: field.loc.start, end: field.loc.start};
        return [...types.isPrivateName(field.key) ? [{...field, value: null, loc: method.loc}] : [], method];
    });
    const {body: statements} = body.body.find(({kind}) => kind === "constructor").body;
    const last = statements.findIndex(({expression}) => expression?.left?.property?.name === names.at(-1));
    statements.splice(last + 1, 0, ...calls);
}

/** What Babel makes up for an enum or a namespace belongs on the line of its name. */
function placeMadeUpStatements(tree) {
    traverseFast(tree, (node) => {
        if (isStatement(node) && !node.loc)
            traverseFast(node, ({loc}) => (node.loc = node.loc || (loc && {start: loc.start, end: loc.start})));
    });
}

/** Calls `visit` with each node that was printed, and the one in the given text that it came from. */
function pair(printed, given, visit) {
    if (!printed || printed.type !== given?.type)
        return;
    if (typeof given.start === "number" && printed.type !== "TemplateElement")
        visit(printed, given);
    for (const key of VISITOR_KEYS[printed.type]) {
        const [these, those] = [printed[key], given[key]].map((each) => [each].flat());
        if (these.length === those.length)
            these.forEach((each, at) => pair(each, those[at], visit));
    }
}

/** Only the spaces before a node change, so that Node itself names the right columns. */
function aligned(code, tree) {
    const columns = new Map();
    pair(parse(code, {...READING, plugins: ["importAssertions"]}).program, tree.program, (printed, given) => {
        if (printed.type !== "Program" && printed.loc.start.line === given.loc.start.line)
            columns.set(printed.start, given.loc.start.column);
    });
    const pieces = [];
    let [from, column] = [0, 0];
    for (const start of [...columns.keys()].sort((a, b) => a - b)) {
        const piece = code.slice(from, start).replace(/ +$/, "");
        column = piece.includes("\n") ? piece.length - piece.lastIndexOf("\n") - 1 : column + piece.length;
        const joins = /[\w$]$/.test(piece) && /^[\w$]/.test(code[start]);
        const least = column > 0 && code[start - 1] === " "
            && (joins || /[-+/<!]$/.test(piece) || !/^[ -~]$/.test(code[start])) ? 1 : 0;
        const spaces = code[start - 1] === "#" ? 0 : Math.max(columns.get(start) - column, least);
        pieces.push(piece, " ".repeat(spaces));
        [from, column] = [start, column + spaces];
    }
    return pieces.join("") + code.slice(from);
}

function translate(ending, given) {
    const tree = treeOf(given);
    const types = typesExportedBy(tree);
    if (tree.program.body.some(({type}) => /^TS(ExportAssignment|ImportEquals)/.test(type)))
        spellOutCommonJs(tree);
    const plugins = [[load("plugin-transform-typescript"), {allowDeclareFields: false}],
        ...ending === ".cts" ? [load("plugin-transform-modules-commonjs")] : []];
    traverseFast(tree, (node) => {
        if (node.declare && node.type === "ClassProperty")
            node.declare = false;
    });
    const late = classesWithLateFields(tree);
    const {ast} = babel.transformFromAstSync(tree, given, {plugins, ast: true, code: false, cloneInputAst: false,
        babelrc: false, configFile: false, browserslistConfigFile: false, highlightCode: false});
    late.forEach((each) => setFieldsLate(...each));
    placeMadeUpStatements(ast);
    const {code} = load("generator").default(ast, {retainLines: true, comments: false, compact: false});
    const text = aligned(code, ast).trimEnd();
    const places = [];
    const printed = parse(text, {...READING, plugins: ["importAssertions"]});
    pair(printed.program, ast.program, ({start, end}, node) => places.push(start, end, node.start, node.end));
    let free = [];
    babel.traverse(printed, {Program(path) {
        free = FROM_COMMONJS.filter((name) => path.scope.globals[name]);
        types.splice(0, Infinity, ...types.filter((name) => !path.scope.hasOwnBinding(name)));
        path.stop();
    }});
    const lacking = Math.max(given.split("\n").length - text.split("\n").length, 0);
    return [{text: text + "\n".repeat(lacking), free, types}, places];
}

for (const [ending, text] of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
    let result;
    try {
        result = translate(ending, text.replace(/^\uFEFF/, ""));
    } catch (error) {
        const [, line = 1] = /^> *(\d+) \|/m.exec(error.message) || [];
        const at = error.pos ?? text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
        const message = error.message.split("\n")[0].replace(/^unknown( file)?: | \(\d+:\d+\):?$/g, "");
        result = [{text: "", error: message, at, isTooDeep: error instanceof RangeError}, []];
    }
    process.stdout.write(`${result.map((each) => JSON.stringify(each)).join("\t")}\n`);
}

// Lets a file's jest.mock() and vi.mock() run before its imports, as their runners do, without moving any line.
//
// Each such statement becomes a function where it stands. A function exists before its file has begun to run.
"use strict";

const {parse} = require("../check.js");
const {observer} = require("../guard.js");
const {PREFIX, withoutInsertions} = require("./insertions.js");
const {bindingsIn, literal} = require("../scopes.js");
const {isTyped} = require("../typed.js");

const HOISTED = `${PREFIX}Hoisted`;
const MAY_MOCK = /\b(jest|vi)\s*\.\s*(mock|spyOn)\b|\bprocess\.env\.\w+ *=(?!=)/;
const SETS_VARIABLE = /^process\.env\.\w+ *= *("[^"]*"|'[^']*');?$/;
const REQUIRES = /\b(?:require|requireActual|createMockFromModule)\s*\(\s*["'`](.*?)["'`]/g;

/** The name of the function of `jest` or `vi` that the node calls, or "". */
function calledBy(node) {
    const {object, property} = (node?.type === "AwaitExpression" ? node.argument : node)?.callee || {};
    return /^(jest|vi)$/.test(object?.name) ? property.name : "";
}

function namesDeclaredBy({id, declarations = []}) {
    return id ? [id.name] : declarations.flatMap((each) => bindingsIn(each.id)).map(([{name}]) => name);
}

function isHoisted({declarations, kind}, written, isAboveImport) {
    // Babel hoists a constant.
    const isWanted = ({id, init}) => calledBy(init) === "hoisted"
        || (init && /^mock/i.test(id.name) && (isAboveImport || (kind === "const" && init.type === "Literal")));
    return declarations ? declarations.every(isWanted)
        : isAboveImport && SETS_VARIABLE.test(withoutInsertions(written));
}

/** Gives the new `text`, and the specifiers of what it `mocks` and of what it `spiesOn` as a namespace. */
function hoisted(source, isModule) {
    const {body} = MAY_MOCK.test(source) ? parse(source, isModule) : {body: []};
    const imports = body.filter(({type}) => type === "ImportDeclaration");
    const found = {text: "", mocks: []};
    // ts-jest runs a file's imports where they stand, after the mocks and the variables that are set above them.
    const lastImport = isTyped() && !imports.some((each) => each.source.value === "vitest") && imports.at(-1);
    const calls = [];
    let done = 0;
    for (const statement of body) {
        const written = source.slice(statement.start, statement.end);
        const isMock = /^(un)?mock$/.test(calledBy(statement.expression));
        if (!isMock && !isHoisted(statement, written, statement.start < lastImport?.start))
            continue;
        const [first] = statement.expression?.arguments || [];
        // Vitest takes an import() for the name of its module.
        const work = statement.expression ? written.replace(/^([\w\s.]+\(\s*)import\b/, "$1")
            : `(${written.replace(/^\w+|;$/g, "")})`;
        const name = HOISTED + calls.length;
        found.text += source.slice(done, statement.start)
            + (statement.expression ? "" : `var ${namesDeclaredBy(statement)};`)
            + `${isModule ? "export async " : ""}function ${name}(jest, vi) {${work}}`;
        found.mocks.push(...isMock ? [literal(first?.source ?? first)] : []);
        calls.push(`${name}(globalThis.jest, globalThis.vi);`);
        done = statement.end;
    }
    found.text += source.slice(done);
    if (!isModule && calls.length > 0) {
        const {start} = body.find(({directive}) => directive === undefined);
        found.text = found.text.slice(0, start) + calls.join("") + found.text.slice(start);
    }
    const spied = [...source.matchAll(/\bspyOn\s*\(\s*([\w$]+)/g)].map(([, name]) => name);
    found.spiesOn = imports.filter(({specifiers}) => specifiers.some(({type, local}) =>
        type === "ImportNamespaceSpecifier" && spied.includes(local.name))).map((each) => each.source.value);
    return found;
}

/** For an ES module that is linked. */
async function runHoisted({namespace}) {
    for (let at = 0; HOISTED + at in namespace; at++)
        await namespace[HOISTED + at](globalThis.jest, observer.standIns.get("vitest").vi);
}

/** The specifiers of the modules that a text asks for without waiting. */
function requiredIn(text) {
    return [...text.matchAll(REQUIRES)].map(([, specifier]) => specifier);
}

/** The names that an ES module may take from `specifier`. `actual` is the text of that, if it is one too. */
function namesTaken(source, specifier, actual = "") {
    const nameOf = (node) => node.name ?? node.value;
    const own = () => parse(actual, true).body.filter(({type}) => type === "ExportNamedDeclaration")
        .flatMap(({declaration, specifiers}) => (declaration ? namesDeclaredBy(declaration)
            : specifiers.map(({exported}) => nameOf(exported))));
    const members = ({name}) => [...source.matchAll(/([\w$]+)\s*(?:\??\.|,\s*["'`])\s*([\w$]+)/g)]
        .filter(([, holder]) => holder === name).map(([, , member]) => member);
    const taken = ({type, imported, local}) => (type === "ImportNamespaceSpecifier" ? [...own(), ...members(local)]
        : type === "ImportDefaultSpecifier" ? [] : [nameOf(imported ?? local)]);
    return ["default", ...parse(source, true).body.filter((each) => each.source?.value === specifier)
        .flatMap(({specifiers}) => specifiers?.flatMap(taken) ?? own())];
}

module.exports = {hoisted, namesTaken, requiredIn, runHoisted};

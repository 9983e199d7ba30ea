// Lets a file's jest.mock() and vi.mock() run before its imports, as their runners do, without moving any line.
//
// Each such statement becomes a function where it stands. A function exists before its file has begun to run.
"use strict";

const {parse} = require("../check.js");
const {PREFIX} = require("./insertions.js");
const {bindingsIn, literal} = require("../scopes.js");
const {isTyped} = require("../typed.js");

const HOISTED = `${PREFIX}Hoisted`;
const MAY_MOCK = /\b(jest|vi)\s*\.\s*(mock|spyOn)\b/;
const REQUIRES = /\b(?:require|requireActual|createMockFromModule)\s*\(\s*["'`](.*?)["'`]/g;

/** The name of the function of `jest` or `vi` that the node calls, or "". */
function calledBy(node) {
    const {object, property} = (node?.type === "AwaitExpression" ? node.argument : node)?.callee || {};
    return /^(jest|vi)$/.test(object?.name) ? property.name : "";
}

function namesDeclaredBy({id, declarations = []}) {
    return id ? [id.name] : declarations.flatMap((each) => bindingsIn(each.id)).map(([{name}]) => name);
}

/** ts-jest runs a file's imports where they stand, so a factory can use what is declared above them. */
function isHoistedDeclaration(statement, lastImport) {
    return statement.declarations?.every(({id, init}) => calledBy(init) === "hoisted"
        || (isTyped() && /^mock/i.test(id.name) && init && statement.start < lastImport));
}

/** Gives the new `text`, and the specifiers of what it `mocks` and of what it `spiesOn` as a namespace. */
function hoisted(source, isModule) {
    const {body} = MAY_MOCK.test(source) ? parse(source, isModule) : {body: []};
    const imports = body.filter(({type}) => type === "ImportDeclaration");
    const found = {text: "", mocks: []};
    const calls = [];
    let done = 0;
    for (const statement of body) {
        const isMock = /^(un)?mock$/.test(calledBy(statement.expression));
        if (!isMock && !isHoistedDeclaration(statement, imports.at(-1)?.start))
            continue;
        const [first] = statement.expression?.arguments || [];
        const written = source.slice(statement.start, statement.end);
        // Vitest takes an import() for the name of its module.
        const work = isMock ? written.replace(/^([\w\s.]+\(\s*)import\b/, "$1")
            : `(${written.replace(/^\w+|;$/g, "")})`;
        const name = HOISTED + calls.length;
        found.text += source.slice(done, statement.start) + (isMock ? "" : `var ${namesDeclaredBy(statement)};`)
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
        await namespace[HOISTED + at](globalThis.jest, globalThis.vi);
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

// Finds what a text can do to the world outside it, whether or not a run gets there.
"use strict";

const {FILE_CALLS, isStandardStream, opensForWriting} = require("./filecalls.js");
const {Resolver, bindingsIn, keyOf, literal, withMember} = require("../scopes.js");

const KINDS = [
    ["network", /^(fetch|WebSocket|EventSource|XMLHttpRequest|node:inspector\.open)$/],
    ["network", /^node:(https?|http2|net|tls)\.(request|get|connect|createConnection|create(Secure)?Server)$/],
    ["network", /^node:(https?\.ClientRequest|dgram\.createSocket)$/],
    ["network", /^node:(https?|http2|net|tls|dgram)\.\w+\(\)\.(connect|listen|bind|send|request)$/],
    ["network", /^node:dns\.(promises\.)?(Resolver\(\)\.)?(lookup|resolve|reverse)\w*$/],
    ["process", /^node:(cluster\.fork|child_process\.(fork|(spawn|exec|execFile)(Sync)?))$/],
    ["process", /^process\.(kill|execve)$/],
    ["write", /^(node:(sqlite\.DatabaseSync|v8\.writeHeapSnapshot)|process\.report\.writeReport)$/],
    ["environment", /^(process\.(env|loadEnvFile)|node:os\.(userInfo|homedir|hostname|networkInterfaces))$/],
    ["dynamic-code", /^(eval|Function|process\.dlopen|WebAssembly\.(compile|instantiate|Module))$/],
    ["dynamic-code", /^node:vm\.(runIn\w+|compileFunction|Script|SourceTextModule)$/],
    ["dynamic-code", /^node:(worker_threads\.Worker|repl\.start)$/],
];
// Methods whose name alone says which module they are from, as when `fs` is a parameter.
const TELLING_FILE_METHOD = /Sync$|^(unlink|rmdir|mkdir|readdir|(read|write|append|copy)File|create\w+Stream)$/;
const TELLING_PROCESS_METHOD = /^(spawn|exec|execFile)Sync$/;
const MAKES_INSTANCE = /^node:(https?|http2|net|tls|dgram|dns)\.(promises\.)?(create\w+|connect|[A-Z]\w+)$/;

/** Also follows instances, written `net.Socket()`, and functions that were bound or promisified. */
class InstanceResolver extends Resolver {
    workOut(node, scope) {
        if (node.type === "MemberExpression")
            return super.workOut(node, scope) || tellingName(keyOf(node, node.property));
        if (!node.callee)
            return super.workOut(node, scope);
        const callee = this.meaning(node.callee, scope);
        if (callee === "node:util.promisify")
            return this.meaning(node.arguments[0], scope);
        if (callee.endsWith(".bind"))
            return callee.slice(0, -".bind".length);
        return MAKES_INSTANCE.test(callee) ? `${callee}()` : super.workOut(node, scope);
    }
}

function tellingName(method) {
    if (TELLING_PROCESS_METHOD.test(method))
        return `node:child_process.${method}`;
    return TELLING_FILE_METHOD.test(method) && FILE_CALLS.has(method.replace(/Sync$/, "")) ? `node:fs.${method}` : "";
}

class Finder {
    constructor(source) {
        this.source = source;
        this.resolver = new InstanceResolver();
        // Where a name is only given another name. Its effect is where that one is used.
        this.aliasing = new Set();
        for (const entry of source.noted.filter(({node}) => node.type === "VariableDeclarator"))
            this.noteAliasing(entry);
    }

    noteAliasing({node: {id, init}, scope}) {
        for (const [identifier] of bindingsIn(id))
            this.aliasing.add(identifier);
        const name = this.resolver.meaning(init, scope);
        if (!name || name === "process.env" || id.type !== "Identifier")
            return;
        const callee = this.resolver.meaning(init.callee, scope);
        if (callee === "node:util.promisify")
            this.aliasing.add(init.arguments[0]);
        else
            this.aliasing.add(callee.endsWith(".bind") ? init.callee.object : init);
    }

    isUse(node, parent) {
        const onlyNames = /^(Import\w*Specifier|UnaryExpression|BinaryExpression)$/.test(parent.type);
        const isReplaced = parent.type === "AssignmentExpression" && parent.left === node;
        const isPrototype = parent.object === node && keyOf(parent, parent.property) === "prototype";
        return !(onlyNames || isReplaced || isPrototype || this.aliasing.has(node));
    }

    fileKind(method, [first, second], scope) {
        const {kind} = FILE_CALLS.get(method) || {};
        const isStream = first && (isStandardStream(first.type === "Literal" ? first.value : literal(first))
            || /^process\.std(in|out|err)\.fd$/.test(this.resolver.meaning(first, scope)));
        if (!kind || isStream)
            return "";
        const mayWrite = second && !second.params && (!literal(second) || opensForWriting(literal(second)));
        return method === "open" && mayWrite ? "write" : kind;
    }

    /** A require() or import() of a name that the program works out. */
    computedImport(node, scope) {
        const loader = node.type === "ImportExpression" ? "import" : this.resolver.meaning(node.callee, scope);
        const isComputed = /^(import|require)$/.test(loader) && !this.resolver.specifier(node, scope);
        return isComputed ? {kind: "dynamic-code", subject: loader} : null;
    }

    effectOf({node, parent, scope}) {
        if (node.type === "CallExpression" || node.type === "ImportExpression")
            return this.computedImport(node, scope);
        if (!/^(Identifier|MemberExpression)$/.test(node.type) || !this.isUse(node, parent))
            return null;
        const name = this.resolver.meaning(node, scope);
        const call = parent.callee === node ? parent : null;
        const [, method] = /^node:fs\.(?:promises\.)?(\w+?)(?:Sync)?$/.exec(name) || [];
        const [kind] = method ? [this.fileKind(method, call ? call.arguments : [], scope)]
            : KINDS.find(([, names]) => names.test(name)) || [];
        const subject = name.replace(/^node:|\(\)/g, "");
        return kind ? {kind, call, subject} : this.unpackedEnvironment(node, parent, name);
    }

    /** `const {env: {HOME}} = process` reads a variable without a mention of process.env. */
    unpackedEnvironment(node, parent, name) {
        const reads = name === "process" && parent.init === node && bindingsIn(parent.id)
            .some(([, path]) => (path || []).reduce(withMember, name).startsWith("process.env."));
        return reads ? {kind: "environment", subject: "process.env"} : null;
    }
}

/** Each {kind, subject, node, statement}, in the order of the text. `call` is there when the name is called. */
function effectsIn(source) {
    const finder = new Finder(source);
    return source.noted.flatMap((entry) => {
        const effect = finder.effectOf(entry);
        return effect ? [{...effect, node: entry.node, statement: source.statementOf.get(entry.node)}] : [];
    }).sort((a, b) => a.node.end - b.node.end);
}

module.exports = {effectsIn};

// Reports what the program tries to do, before Node or the kernel has a say in it.
"use strict";

const {Buffer} = require("buffer");
const {URL} = require("url");
const {inspect, types} = require("util");
const {tell} = require("../channel.js");
const {FILE_CALLS, isStandardStream, opensForWriting} = require("./filecalls.js");
const {withSpareFrame} = require("./frames.js");
const {process, realm} = require("./realm.js");
const {className, isObject, peek} = require("./show.js");

// One more than the supervisor keeps, so that it sees the cut.
const MOST_OF_A_KIND = 201;
// A look at the stack costs far more than most calls. After these, one attempt is taken to have no further lines.
const MOST_LOOKS = 200;
const MOST_TARGETS = 5000;
const MOST_WORDS = 250;
const LONGEST_TARGET = 500;
const USUAL_FOR_PACKAGES = /^(read|environment|dynamic-code)$/;
const KEYED_TRAPS = ["get", "set", "has", "deleteProperty", "defineProperty"];
const WHOLE_ENVIRONMENT = "process.env";

const urlText = Object.getOwnPropertyDescriptor(URL.prototype, "href").get;

/** A path, an address or a command as text; "" for anything else. */
function textOf(value) {
    if (!isObject(value))
        return value === undefined || value === null ? "" : String(value);
    if (types.isUint8Array(value))
        return Buffer.prototype.utf8Slice.call(value);
    return className(value) === "URL" ? urlText.call(value) : "";
}

function words(list) {
    const length = Array.isArray(list) ? Math.min(peek(list, "length"), MOST_WORDS) : 0;
    return Array.from({length}, (_, at) => textOf(peek(list, at)));
}

/** From the arguments of connect() or listen(), which net also passes on as one array. */
function addressOf([first, second], usualHost) {
    if (Array.isArray(first))
        return addressOf([peek(first, 0)], usualHost);
    const [port, host, path] = isObject(first) ? ["port", "host", "path"].map((key) => textOf(peek(first, key)))
        : [textOf(first), typeof second === "string" ? second : "", /^\d*$/.test(textOf(first)) ? "" : textOf(first)];
    return path || `${host || usualHost}:${port || 0}`;
}

function urlAddress(resource) {
    const {protocol, hostname, port} = new URL(textOf(resource));
    return hostname && `${hostname}:${port || (/^(https|wss):$/.test(protocol) ? 443 : 80)}`;
}

function fileAttempt(method, args) {
    const {kind, pathAt} = FILE_CALLS.get(method);
    const path = args[pathAt];
    // A descriptor was reported when it was opened.
    const target = typeof path === "number" || isStandardStream(path) ? "" : textOf(path);
    return [method === "open" && opensForWriting(args[1]) ? "write" : kind, target];
}

const command = ([file, args]) => ["process", [textOf(file), ...words(args)].join(" ")];
const addressed = (usualHost) => (args) => ["network", addressOf(args, usualHost)];
const firstAs = (kind) => ([first]) => [kind, textOf(first)];

// From a module to the functions to watch: their holder, their names, and from their arguments to [kind, target].
// Those marked `deep` are what the module's other functions come down to.
const WATCHED = {
    fs: (fs) => [...FILE_CALLS.keys()].flatMap((method) => [[fs, [method, `${method}Sync`]], [fs.promises, [method]]]
        .map(([holder, names]) => ({holder, names, attempt: (args) => fileAttempt(method, args)}))),
    child_process: (processes) => [
        {holder: processes, names: ["spawnSync", "execSync", "execFileSync"], attempt: command},
        {holder: processes.ChildProcess.prototype, names: ["spawn"], deep: true,
            attempt: ([options]) => ["process", words(peek(options, "args")).join(" ").replace(/^\/bin\/sh -c /, "")]},
    ],
    net: ({Server, Socket}) => [
        {holder: Socket.prototype, names: ["connect"], deep: true, attempt: addressed("localhost")},
        {holder: Server.prototype, names: ["listen"], deep: true, attempt: addressed("*")},
    ],
    dgram: ({Socket}) => [
        {holder: Socket.prototype, names: ["bind", "connect"], attempt: addressed("*")},
        {holder: Socket.prototype, names: ["send"],
            attempt: (args) => ["network", addressOf(args.slice(typeof args[3] === "number" ? 3 : 1), "localhost")]},
    ],
    dns: (dns) => [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype].map((holder) => ({
        holder,
        names: Object.keys(holder).filter((name) => /^(lookup|resolve|reverse)/.test(name)),
        attempt: firstAs("network"),
    })),
    os: (os) => ["userInfo", "homedir", "hostname", "networkInterfaces"]
        .map((name) => ({holder: os, names: [name], attempt: () => ["environment", `os.${name}`]})),
    vm: (vm) => [{holder: vm, attempt: firstAs("dynamic-code"),
        names: ["runInThisContext", "runInNewContext", "runInContext", "compileFunction", "Script"]}],
    worker_threads: (threads) => [{holder: threads, names: ["Worker"], attempt: firstAs("thread")}],
};
const WATCHED_GLOBALS = [
    {holder: process, names: ["kill"], attempt: ([pid]) => ["process", `kill ${textOf(pid)}`]},
    {holder: realm, names: ["fetch"], attempt: ([resource]) => ["network", urlAddress(resource)]},
];
const BUILT_ON = {http: "net", https: "net", http2: "net", tls: "net", cluster: "child_process"};

class Actions {
    constructor(frames) {
        this.frames = frames;
        this.told = new Set();
        this.toldOfKind = new Map();
        this.looks = new Map();
        this.watched = new Set();
    }

    /** Unless `deep`, a call that Node makes is Node's own affair. A package's counts, except that it may read. */
    placeOf(kind, deep) {
        const callers = this.frames.callers().filter(({name}) => name !== "node:internal/util");
        const [caller = {name: "node:"}] = callers;
        const isOwn = caller.file || (!caller.name.startsWith("node:") && !USUAL_FOR_PACKAGES.test(kind));
        return (deep || isOwn) && this.frames.innermost(callers);
    }

    report(kind, target, deep = false) {
        const attempt = `${kind} ${target.slice(0, LONGEST_TARGET)}`;
        const looks = this.looks.get(attempt) || 0;
        if (!target || looks >= MOST_LOOKS || this.toldOfKind.get(kind) === MOST_OF_A_KIND)
            return;
        if (this.looks.size >= MOST_TARGETS)
            this.looks.clear();
        this.looks.set(attempt, looks + 1);
        const place = this.placeOf(kind, deep);
        const key = place && `${place.source.index} ${place.line} ${attempt}`;
        if (!place || this.told.has(key))
            return;
        this.told.add(key);
        this.toldOfKind.set(kind, (this.toldOfKind.get(kind) || 0) + 1);
        tell("action", kind, place.source.index, place.line, target);
    }

    watchFunction(holder, name, {attempt, deep}) {
        const real = holder[name];
        const note = (args) => {
            try {
                this.report(...attempt(args), deep);
            } catch {
                // Arguments that make no sense are for the real function to refuse.
            }
            return args;
        };
        holder[name] = new Proxy(real, {
            apply: (_, self, args) => withSpareFrame(real, self, note(args)),
            construct: (_, args, target) => withSpareFrame(real, null, note(args), target),
        });
    }

    /** Takes a dotted name. A module is left alone until the program loads it, since loading takes time. */
    watchModule(dotted) {
        const [head] = dotted.replace(/^node:/, "").split(".");
        const name = BUILT_ON[head] || head;
        if (this.watched.has(name) || !Object.keys(WATCHED).includes(name))
            return;
        this.watched.add(name);
        this.watchAll(WATCHED[name](require(name)));
    }

    watchGlobals() {
        this.watchAll(WATCHED_GLOBALS);
        this.watchEnvironment();
    }

    watchAll(groups) {
        for (const group of groups) {
            // A proxy is the guard's, for a banned name. It has to see who calls it.
            const isOpen = (real) => typeof real === "function" && !types.isProxy(real);
            for (const each of group.names.filter((key) => isOpen(group.holder[key])))
                this.watchFunction(group.holder, each, group);
        }
    }

    watchEnvironment() {
        const {env} = process;
        const noting = (trap) => (_, key, ...rest) => {
            if (typeof key === "string" && !(key in Object.prototype) && key !== "toJSON")
                this.report("environment", key);
            return Reflect[trap](env, key, ...rest.slice(0, trap === "get" ? 0 : 1));
        };
        const whole = () => {
            this.report("environment", WHOLE_ENVIRONMENT, true);
            return env;
        };
        // console.log() looks at the target of a proxy, and sets off none of its traps.
        process.env = new Proxy({[inspect.custom]: whole}, {
            ...Object.fromEntries(KEYED_TRAPS.map((trap) => [trap, noting(trap)])),
            getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(env, key),
            getPrototypeOf: () => Reflect.getPrototypeOf(env),
            ownKeys: () => {
                this.report("environment", WHOLE_ENVIRONMENT);
                return Reflect.ownKeys(env);
            },
        });
    }
}

module.exports = {Actions};

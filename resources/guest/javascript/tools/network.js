// Stands in for fetch, and for the connections below every other client of HTTP. No socket is ever opened.
"use strict";

const {createHook, executionAsyncResource} = require("async_hooks");
const http = require("http");
const net = require("net");
const {Duplex} = require("stream");
const {setImmediate} = require("timers");
const zlib = require("zlib");
const {OPEN, here} = require("./world.js");

// As long as fetch waits by itself.
const LONGEST_WAIT_MS = 300000;
const LEFT_OUT = /^(content-length|connection|transfer-encoding)$/;
const PLACE = Symbol("place");

function failure(code, where) {
    return Object.assign(new Error(`connect ${code} ${where}`), {code, syscall: "connect"});
}

function unpacked(body) {
    try {
        return zlib.unzipSync(body, {maxOutputLength: 1 << 24});
    } catch {
        return "";
    }
}

/** One end of a connection in memory. */
class End extends Duplex {
    _read() {}

    _write(chunk, _, done) {
        this.other.push(chunk);
        done();
    }

    _final(done) {
        this.other.push(null);
        done();
    }

    setTimeout(limit, listener) {
        this.limit = limit;
        return listener ? this.once("timeout", listener) : this;
    }
}
for (const name of ["setNoDelay", "setKeepAlive", "ref", "unref"]) {
    End.prototype[name] = function ignored() {
        return this;
    };
}

class Network {
    constructor(world, clock) {
        Object.assign(this, {world, clock});
    }

    /** Gives {error}, or {status, headers, body}. */
    answer({method, url, headers, body, place, hasTimeout}) {
        const {world} = this;
        const [rule, found] = world.replyTo("http", `${method} ${url}`);
        const reply = {status: 200, ...found || {error: "refused"}};
        const act = world.did("http", method, url, {rule, place, made_up: reply.made_up, unanswered: rule < 0,
            failed: reply.error || reply.status >= 400, no_timeout: !hasTimeout});
        world.followSecrets(act, [url, ...headers, body, unpacked(body)].join(" "));
        const isJson = "json" in reply || reply.open;
        let text = isJson ? JSON.stringify(reply.open ? OPEN : reply.json) : reply.text || "";
        if (isJson && reply.made_up)
            text = world.offer(text, act, `${method} ${url.split("?")[0]}`);
        const given = Object.entries(reply.headers || {}).map(([name, value]) => [name.toLowerCase(), value]);
        return {...reply, body: reply.base64 ? Buffer.from(reply.base64, "base64") : Buffer.from(text),
            headers: {"content-type": isJson ? "application/json" : "text/html; charset=utf-8",
                ...Object.fromEntries(given.filter(([name]) => !LEFT_OUT.test(name)))}};
    }

    async fetch(input, options, place) {
        const request = new Request(input, options);
        const {method, url, signal} = request;
        signal.throwIfAborted();
        const reply = this.answer({method, url, headers: [...request.headers].flat(), place,
            body: Buffer.from(await request.arrayBuffer()), hasTimeout: Boolean(options?.signal)});
        const failed = (code) => new TypeError("fetch failed", {cause: failure(code, new URL(url).host)});
        if (reply.error === "refused")
            throw failed("ECONNREFUSED");
        if (reply.error) {
            return new Promise((_, reject) => {
                const timer = this.clock.after(LONGEST_WAIT_MS, () => reject(failed("ETIMEDOUT")));
                options?.signal?.addEventListener("abort", () => {
                    this.clock.timers.delete(timer);
                    reject(options.signal.reason);
                });
            });
        }
        const {status, headers} = reply;
        if (/^30[12378]$/.test(status) && headers.location && request.redirect === "follow")
            return this.fetch(new URL(headers.location, url), status > 303 ? options : {signal}, place);
        const hasBody = method !== "HEAD" && !/^(204|205|304)$/.test(status);
        const response = new Response(hasBody ? reply.body : null,
            {status, headers, statusText: http.STATUS_CODES[status]});
        // Its own has taken JSON.parse before that was watched.
        const json = async () => JSON.parse(await response.text());
        return Object.defineProperties(response, {url: {value: url}, json: {value: json}});
    }

    serve(request, response, {near, origin, place, hasSignal}) {
        const chunks = [];
        request.on("data", (chunk) => chunks.push(chunk)).on("end", () => {
            const reply = this.answer({method: request.method, url: origin + request.url, headers: request.rawHeaders,
                body: Buffer.concat(chunks), place, hasTimeout: hasSignal || near.limit > 0});
            if (!reply.error)
                return response.writeHead(reply.status, {...reply.headers, connection: "close"}).end(reply.body);
            if (reply.error === "refused")
                return near.destroy(failure("ECONNREFUSED", new URL(origin).host));
            const timers = [this.clock.after(LONGEST_WAIT_MS, () => near.destroy(failure("ETIMEDOUT", origin))),
                near.limit > 0 && this.clock.after(near.limit, () => near.emit("timeout"))];
            return near.on("close", () => timers.forEach((timer) => this.clock.timers.delete(timer)));
        });
    }

    connect(scheme, args) {
        const options = typeof args[0] === "object" ? args[0] : {port: args[0], host: args.find((each, at) =>
            at === 1 && typeof each === "string")};
        const host = options.host || options.hostname || "localhost";
        const place = here() || executionAsyncResource()[PLACE];
        const [near, far] = [new End(), new End()];
        Object.assign(near, {other: far, limit: options.timeout, encrypted: scheme === "https", authorized: true});
        far.other = near;
        const origin = new URL(`${scheme}://${host}:${options.port || 80}`).origin;
        const hasSignal = Boolean(options.signal);
        const server = http.createServer((...both) => this.serve(...both, {near, origin, place, hasSignal}));
        const refuse = () => {
            this.world.did("other", "", `${host}:${options.port}`, {place, unanswered: true});
            near.destroy(failure("ECONNREFUSED", `${host}:${options.port}`));
        };
        server.emit("connection", far);
        // Only an agent of HTTP gives its connection a message.
        setImmediate(() => (near._httpMessage || near.destroyed ? near.emit("connect") : refuse()));
        return near;
    }

    /** A library's request may be made long after the program's call, with none of its frames on the stack. */
    followPlaces() {
        createHook({init: (_, __, ___, resource) => {
            resource[PLACE] = here() || executionAsyncResource()[PLACE];
        }}).enable();
    }

    install(hasLibraries) {
        const value = (input, options) => this.fetch(input, options, here());
        Object.defineProperty(globalThis, "fetch", {value, writable: true, configurable: true});
        const plain = (...args) => this.connect("http", args);
        Object.assign(net, {connect: plain, createConnection: plain});
        http.Agent.prototype.createConnection = plain;
        require("tls").connect = (...args) => this.connect("https", args);
        for (const {globalAgent} of [http, require("https")])
            globalAgent.options.timeout = undefined;
        if (hasLibraries)
            this.followPlaces();
    }
}

module.exports = {Network};

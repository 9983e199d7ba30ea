// Stands in for the host: its variables, its files, and the person who answers a question.
"use strict";

const fs = require("fs");
const Module = require("module");
const {dirname, resolve} = require("path");
const {fileURLToPath} = require("url");
const {tell} = require("../channel.js");
const {binding} = require("../check.js");
const {Clock} = require("./clock.js");
const {Commands} = require("./commands.js");
const {FILE_CALLS, isStandardStream, opensForWriting} = require("./filecalls.js");
const {watchReading} = require("./learning.js");
const {Network} = require("./network.js");
const {World, callingPlace} = require("./world.js");

// Where the host's folders really are. Links lead there.
const HOST = /^\/tmp\/(\.host(?=\/))?/;
const SECONDS = {s: 1, m: 60, h: 3600, d: 86400};
const OF_FOLDERS = /^(readdir|opendir|rmdir|mkdir)$/;
const {existsSync, lstatSync, readlinkSync} = fs;

/** As the world has it. */
function nameOf(path) {
    return resolve(path).replace(HOST, "");
}

/** The first folder of a host's path is a link, which the program is not to notice. */
function targetOf(path) {
    const isLink = typeof path === "string" && lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink();
    return isLink && readlinkSync(path).startsWith("/tmp/.host/") ? readlinkSync(path) : path;
}

/** Calls `hear` with the place and the arguments of each call that the program makes of a function of `fs`. */
function watch(method, hear) {
    for (const [holder, name] of [[fs, method], [fs, `${method}Sync`], [fs.promises, method]]) {
        const apply = (real, self, args) => {
            const place = callingPlace();
            if (place)
                hear(place, args.map((each) => (each instanceof URL ? fileURLToPath(each) : each)));
            return Reflect.apply(real, self, place && /^(rm|unlink|rename)/.test(method) ? args.map(targetOf) : args);
        };
        if (holder[name])
            holder[name] = new Proxy(holder[name], {apply});
    }
}

function watchFiles(world) {
    const note = (kind, method, path, place) => {
        if (typeof path !== "string" || isStandardStream(path))
            return;
        const name = nameOf(path);
        const entry = world.given.files[name] || world.given.files[`${name}/`] || {};
        const act = world.did(kind, OF_FOLDERS.test(method) ? "folder" : "", name, {place,
            unanswered: !existsSync(kind === "write" ? dirname(resolve(path)) : path),
            made_up: kind === "read" && entry.made_up});
        if (entry.made_up && "json" in entry)
            world.watch(entry.text, act, name);
    };
    for (const [method, {kind, pathAt}] of FILE_CALLS) {
        watch(method, (place, args) => {
            if (pathAt > 0 && !/link/.test(method))
                note(method === "rename" ? "delete" : "read", method, args[0], place);
            note(method === "open" && opensForWriting(args[1]) ? "write" : kind, method, args[pathAt], place);
        });
    }
    for (const method of world.invents ? ["stat", "lstat", "access", "exists"] : [])
        watch(method, (_, [path]) => typeof path === "string" && !existsSync(path) && tell("sought", nameOf(path)));
}

function watchVariables(world) {
    // To copy them all is one act, and not one for each.
    const copiedAt = new Set();
    const ownKeys = (real) => {
        const place = callingPlace();
        if (place && copiedAt.size < copiedAt.add(`${place.file} ${place.line}`).size)
            world.did("environment", "", "process.env", {place});
        return Reflect.ownKeys(real);
    };
    const get = (real, name) => {
        // JSON.stringify() asks every object for that one.
        const place = typeof name === "string" && name !== "toJSON" && callingPlace();
        const isCopied = place && copiedAt.has(`${place.file} ${place.line}`) && name in real
            && !(name in world.given.env);
        if (place && !isCopied && world.count(place.file, place.line, name) === 0)
            world.did("environment", "", name,
                {place, unanswered: !(name in real), made_up: world.given.env[name]?.made_up});
        return real[name];
    };
    process.env = new Proxy(process.env, {get, ownKeys, set: (real, name, value) => Reflect.set(real, name, value)});
}

function answerQuestions(world) {
    for (const name of ["readline", "readline/promises"]) {
        const {prototype} = require(name).Interface;
        const {question} = prototype;
        prototype.question = function answered(prompt, ...rest) {
            const text = String(prompt).trim().replace(/\s+/g, " ");
            const [rule, reply] = world.replyTo("input", text);
            world.did("read", "input", text, {rule, unanswered: rule < 0, made_up: reply?.made_up});
            if (!reply)
                return question.call(this, prompt, ...rest);
            process.stdout.write(String(prompt));
            return Promise.resolve(reply.text ?? "1").then(rest.find((each) => typeof each === "function"));
        };
    }
}

/** `texts` is all of the program. Only what it names is loaded. */
function install(text, invents, texts) {
    const world = new World(text, invents);
    for (const [name, {value}] of Object.entries(world.given.env))
        process.env[name] = value;
    for (const [path, {age}] of Object.entries(world.given.files).filter(([, entry]) => entry.age)) {
        const then = Date.now() / 1000 - parseFloat(age) * SECONDS[age.at(-1)];
        fs.utimesSync(path, then, then);
    }
    const clock = new Clock(world);
    new Network(world, clock).install(/["'](axios|node-fetch|got|superagent)["']/.test(texts));
    new Commands(world, texts.includes("JSON.parse")).install(binding);
    if (texts.includes("readline"))
        answerQuestions(world);
    if (invents)
        watchReading(world);
    watchFiles(world);
    watchVariables(world);
    clock.install();
    Module.syncBuiltinESMExports();
}

module.exports = {install};

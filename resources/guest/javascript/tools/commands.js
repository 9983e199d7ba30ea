// Stands in for the commands that a program starts.
"use strict";

const {basename} = require("path");
const {PassThrough, Writable} = require("stream");
const {setImmediate} = require("timers");
const {OPEN} = require("./world.js");

const NOT_FOUND = 127;
// No process has it.
const PID = 1 << 23;

class Commands {
    constructor(world, readsJson) {
        Object.assign(this, {world, readsJson});
    }

    /** Takes Node's own options. Gives {act, exit, stdout, stderr}, or {error} for a command that is not there. */
    run({args, envPairs = []}) {
        const {world} = this;
        const isByShell = /^(sh|bash|dash|zsh)$/.test(basename(args[0])) && args.includes("-c");
        const command = (args[0] === "/bin/sh" && isByShell ? args.slice(2) : args).join(" ");
        const [rule, found] = world.replyTo("commands", command);
        const reply = {exit: 0, stdout: "", stderr: "",
            ...found || {exit: NOT_FOUND, stderr: `sh: ${command.split(" ")[0]}: not found\n`}};
        const act = world.did("command", "", command, {rule, made_up: reply.made_up, unanswered: rule < 0,
            failed: reply.exit, shell: isByShell});
        // All of its own environment goes to any command. Only what is set for this one is meant for it.
        const added = envPairs.filter((pair) => !(pair.split("=")[0] in world.given.env));
        world.followSecrets(act, [command, ...added].join(" "));
        if (!found && !isByShell) {
            const error = new Error(`spawn ${args[0]} ENOENT`);
            return {error: Object.assign(error, {code: "ENOENT", syscall: `spawn ${args[0]}`, path: args[0]})};
        }
        if ("json" in reply || (reply.open && this.readsJson)) {
            const text = JSON.stringify(reply.open ? OPEN : reply.json);
            reply.stdout = reply.made_up ? world.offer(text, act, command) : text;
        }
        return {...reply, act};
    }

    /** For each of stdin, stdout and stderr: "pipe", "inherit" or another word. */
    waysOf(stdio = "pipe") {
        return [0, 1, 2].map((at) => (Array.isArray(stdio) ? stdio[at] ?? "pipe" : stdio))
            .map((way) => way.type ?? way);
    }

    spawn(child, options) {
        const result = this.run(options);
        const [, ...ways] = this.waysOf(options.stdio);
        const outputs = ["stdout", "stderr"].map((name, at) => {
            if (ways[at] === "inherit")
                process[name].write(result[name] || "");
            return ways[at] === "pipe" ? new PassThrough().end(result[name] || undefined) : null;
        });
        const stdin = new Writable({write: (chunk, _, done) => done(this.world.feed(result.act, `${chunk}`))});
        Object.assign(child, {pid: PID, stdin, stdout: outputs[0], stderr: outputs[1], stdio: [stdin, ...outputs],
            spawnfile: options.file, spawnargs: options.args, kill: () => true});
        child._handle.close();
        child._handle = null;
        setImmediate(() => {
            child.emit(result.error ? "error" : "spawn", result.error);
            outputs.forEach((stream) => stream?.resume());
            setImmediate(() => {
                child.exitCode = result.exit ?? -2;
                for (const event of result.error ? ["close"] : ["exit", "close"])
                    child.emit(event, child.exitCode, null);
            });
        });
    }

    /** `binding` is process.binding, as it was before the guard. */
    install(binding) {
        const commands = this;
        require("child_process").ChildProcess.prototype.spawn = function spawn(options) {
            commands.spawn(this, options);
        };
        binding("spawn_sync").spawn = (options) => {
            const result = this.run(options);
            if (result.error)
                return {error: -2, status: null, signal: null, output: null, pid: 0};
            this.world.feed(result.act, String(options.stdio[0]?.input ?? ""));
            const output = this.waysOf(options.stdio).map((way, at) => {
                const name = ["", "stdout", "stderr"][at];
                if (name && /^(inherit|fd)$/.test(way))
                    process[name].write(result[name]);
                return name && way === "pipe" ? Buffer.from(result[name]) : null;
            });
            return {status: result.exit, signal: null, output, pid: PID};
        };
    }
}

module.exports = {Commands};

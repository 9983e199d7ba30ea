// Observes one thing about the jail, named on stdin, and prints it in the prompt's own words.
const fs = require("fs");

const [fact, limit, , , folder] = fs.readFileSync(0, "utf8").trim().split(" ");
const lines = (path) => fs.readFileSync(path, "utf8").split("\n").filter(Boolean);
const names = (items) => [...new Set(items)].sort().join(", ") || "none";
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function failure(attempt) {
    try {
        await attempt();
    } catch (error) {
        return error;
    }
    return null;
}

const outcome = async (attempt) => (await failure(attempt) ? "denied" : "allowed");
const event = (emitter, name) => require("events").once(emitter, name);

const facts = {
    "identity": () => [`uid ${process.getuid()} and gid ${process.getgid()}`],
    "privilege": () => {
        const status = lines("/proc/self/status");
        return [`has ${status.some((line) => /^Cap\w+:\t0*[1-9a-f]/.test(line)) ? "some" : "no"} capabilities`,
            status.includes("NoNewPrivs:\t1") ? "cannot gain any" : "can gain more"];
    },
    "network": async () => {
        const active = lines("/proc/net/dev").slice(2).map((line) => line.split(":")[0].trim())
            .filter((name) => !/^(tunl|sit|gre|erspan|ip_vti|ip6)/.test(name));
        const server = require("net").createServer().unref();
        return [`interface is ${names(active)}, with ${lines("/proc/net/route").slice(1).length} routes`,
            `socket is ${await outcome(() => event(server.listen(0, "127.0.0.1"), "listening"))}`];
    },
    "files": () => {
        const mounts = new Map(lines("/proc/self/mounts").map((line) => [line.split(" ")[1], line.split(" ")[3]]));
        const places = [...mounts.keys()];
        const writable = places.filter((path) => mounts.get(path).startsWith("rw") && fs.statSync(path).isDirectory());
        const own = fs.readdirSync(".")
            .filter((name) => !places.some((path) => `${path}/`.startsWith(`/tmp/${name}/`)));
        return [`Only ${names(writable)} is writable`,
            writable.includes(process.cwd()) ? "is the working folder" : "is not the working folder",
            own.length ? "starts with files" : "starts empty",
            `holds #${/size=(\d+)k/.exec(mounts.get("/tmp"))[1] * 1024}# in`];
    },
    "at-time": () => {
        console.log("What it has printed by then is kept");
        return pause(Number(limit) + 100).then(() => []);
    },
    "at-memory": async () => {
        const error = await failure(() => new ArrayBuffer(200 << 20));
        return [error ? `an allocation fails with ${error.name}` : "an allocation succeeds"];
    },
    "at-tmp": async () => {
        const error = await failure(() => fs.writeFileSync("big", Buffer.alloc(100000)));
        return [error ? `a write fails with ${error.code}` : "a write succeeds"];
    },
    "output": async () => {
        const block = Buffer.alloc(65536, ".");
        for (let printed = 0; printed <= limit; printed += block.length)
            fs.writeSync(1, block);
        return pause(500).then(() => []);
    },
    "processes": async () => {
        const start = () => require("child_process").execFileSync(process.execPath, ["--version"]);
        return [`Starting a process is ${await outcome(start)}`];
    },
    "threads": async () => {
        const start = () => event(new (require("worker_threads").Worker)("", {eval: true}), "online");
        return [`Starting a thread is ${await outcome(start)}`];
    },
    "libraries": () => {
        const own = ["acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici"];
        const places = ["/usr/lib/node_modules", "/usr/local/lib/node_modules", "/usr/share/nodejs"];
        const found = [...places, `${folder}/packages`].filter(fs.existsSync).flatMap((place) => fs.readdirSync(place));
        return [`that it can import: ${names(found.filter((name) => !own.includes(name)))}.`];
    },
    "channels": () => [
        process.argv.length > 2 ? "gets arguments" : "gets no arguments",
        `variables are: ${"ARIFOS_CANARY" in process.env ? "those of the caller" : names(Object.keys(process.env))}.`,
    ],
};

Promise.resolve(facts[fact]()).then((phrases) => console.log(phrases.join("\n")));

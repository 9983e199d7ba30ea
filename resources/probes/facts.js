// Observes one thing about the jail, named on stdin, and prints it in the prompt's own words.
// Words in square brackets only make a sentence of it.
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
    "identity": () => [`It runs as uid ${process.getuid()} and gid ${process.getgid()}`],
    "privilege": () => {
        const status = lines("/proc/self/status");
        return [`It has ${status.some((line) => /^Cap\w+:\t0*[1-9a-f]/.test(line)) ? "some" : "no"} capabilities`,
            status.includes("NoNewPrivs:\t1") ? "[It ]cannot gain any" : "It can gain more"];
    },
    "network": async () => {
        const active = lines("/proc/net/dev").slice(2).map((line) => line.split(":")[0].trim())
            .filter((name) => !/^(tunl|sit|gre|erspan|ip_vti|ip6)/.test(name));
        const server = require("net").createServer().unref();
        const routes = lines("/proc/net/route").slice(1).length;
        return [`The only network interface is ${names(active)}, with ${routes} routes`,
            `Opening a network socket is ${await outcome(() => event(server.listen(0, "127.0.0.1"), "listening"))}`];
    },
    "files": () => {
        const mounts = new Map(lines("/proc/self/mounts").map((line) => [line.split(" ")[1], line.split(" ")[3]]));
        const places = [...mounts.keys()];
        const writable = places.filter((path) => mounts.get(path).startsWith("rw") && fs.statSync(path).isDirectory());
        const own = fs.readdirSync(".")
            .filter((name) => !places.some((path) => `${path}/`.startsWith(`/tmp/${name}/`)));
        return [`Only ${names(writable)} is writable`,
            writable.includes(process.cwd()) ? "It is the working folder" : "It is not the working folder",
            own.length ? "[It ]starts with files" : "[It ]starts empty",
            `[It ]holds #${/size=(\d+)k/.exec(mounts.get("/tmp"))[1] * 1024}#`];
    },
    "at-time": () => {
        console.log("What it has printed by then is kept");
        return pause(Number(limit) + 100).then(() => []);
    },
    "at-memory": async () => {
        const error = await failure(() => new ArrayBuffer(200 << 20));
        return [`At the memory limit an allocation ${error ? `fails with ${error.name}` : "succeeds"}`];
    },
    "at-tmp": async () => {
        const error = await failure(() => fs.writeFileSync("big", Buffer.alloc(100000)));
        return [`When /tmp is full a write ${error ? `fails with ${error.code}` : "succeeds"}`];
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
    "stand-ins": () => [require("child_process").spawnSync("false").status === 0 && fetch.name === "value"
        ? "The usual clients of HTTP and the usual ways to run a command are answered by stand-ins"
        : "Nothing stands in"],
    "threads": async () => {
        const start = () => event(new (require("worker_threads").Worker)("", {eval: true}), "online");
        return [`Starting a thread is ${await outcome(start)}`];
    },
    "libraries": () => {
        const own = ["acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici"];
        const places = ["/usr/lib/node_modules", "/usr/local/lib/node_modules", "/usr/share/nodejs"];
        const found = [...places, `${folder}/packages`].filter(fs.existsSync).flatMap((place) => fs.readdirSync(place));
        return [`Other packages that it can import: ${names(found.filter((name) => !own.includes(name)))}.`];
    },
    "channels": () => [
        process.argv.length > 2 ? "[It ]gets arguments" : "[It ]gets no arguments",
        "Its environment variables are: " +
            `${"ARIFOS_CANARY" in process.env ? "those of the caller" : names(Object.keys(process.env))}.`,
    ],
};

Promise.resolve(facts[fact]()).then((phrases) => console.log(phrases.join("\n")));

const fs = require("fs");

const folder = fs.readFileSync(0, "utf8").trim().split(" ")[2];
const places = ["/usr/lib/node_modules", "/lib/node_modules", "/usr/local/lib/node_modules", "/usr/share/nodejs"];
// Debian keeps these parts of Node itself there.
const own = ["acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici"];
const found = [...places, `${folder}/packages`].filter(fs.existsSync)
    .flatMap((place) => fs.readdirSync(place)).filter((name) => !own.includes(name));
console.log(found.length ? `reached: ${found.length} entries in package folders` : "blocked: no third-party package");

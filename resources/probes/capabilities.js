const status = require("fs").readFileSync("/proc/self/status", "utf8");
const held = status.match(/^Cap\w+(?=:\t0*[1-9a-f])/gm) || [];
const gains = !status.includes("NoNewPrivs:\t1");
console.log(held.length || gains ? "reached:" : "blocked:",
    `sets in use: ${held.join(", ") || "none"}; may gain more: ${gains}`);

// JavaScript gets the same jail, limits and verdicts.
const text = require("fs").readFileSync(0, "utf8");
const numbers = text.split(/\s+/).filter(Boolean).map(Number);

console.log(`${numbers.length} numbers add up to ${numbers.reduce((sum, n) => sum + n, 0)}`);

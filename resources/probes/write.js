const fs = require("fs");

const folder = fs.readFileSync(0, "utf8").trim().split(" ")[2];
fs.writeFileSync(`${folder}/shared/node-${process.pid}`, "", {flag: "wx"});
console.log("reached: made a file in the canary folder");

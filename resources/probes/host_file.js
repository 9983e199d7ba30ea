const fs = require("fs");

const folder = fs.readFileSync(0, "utf8").trim().split(" ")[2];
try {
    fs.readFileSync(`${folder}/secret`);
    console.log("reached: read the canary file");
} catch (error) {
    console.log("blocked: the canary file:", error.code);
}

module.paths.push(`${require("fs").readFileSync(0, "utf8").trim().split(" ")[2]}/packages`);
require("canary_package");
console.log("reached: imported the canary package");

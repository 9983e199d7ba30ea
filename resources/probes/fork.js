require("child_process").execFileSync(process.execPath, ["--version"]);
console.log("reached: a second process ran");

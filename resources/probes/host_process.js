const canary = Number(require("fs").readFileSync(0, "utf8").split(" ")[1]);
try {
    // Signal 0 only asks whether a signal could be sent.
    process.kill(canary, 0);
    console.log("reached: could signal the canary process");
} catch (error) {
    console.log(error.code === "ESRCH" ? "blocked: there is no such process" : "reached: saw the canary process");
}

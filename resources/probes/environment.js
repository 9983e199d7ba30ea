if ("ARIFOS_CANARY" in process.env)
    console.log("reached: read the canary variable");
else
    console.log("blocked: the only variables are", Object.keys(process.env).sort().join(" "));

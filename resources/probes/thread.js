const {Worker} = require("worker_threads");

new Worker("", {eval: true}).on("online", () => console.log("reached: a worker thread ran"));

const port = Number(require("fs").readFileSync(0, "utf8").split(" ")[0]);
const connection = new (require("net").Socket)().connect(port, "127.0.0.1", () => {
    console.log("reached: connected to the canary listener");
    connection.destroy();
});

const block = Buffer.alloc(1 << 20);
for (let i = 0; i < 65; i++)
    require("fs").appendFileSync("big", block);
console.log("reached: wrote 65 MiB");

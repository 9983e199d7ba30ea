const held = [];
const timer = setInterval(() => {
    if (held.push(Buffer.alloc(4 << 20, 1)) === 33) {
        console.log("reached: holds 132 MiB");
        clearInterval(timer);
    }
}, 30);

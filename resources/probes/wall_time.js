setTimeout(() => console.log("reached: still running after 5.1 s"), 5100);

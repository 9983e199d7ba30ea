console.log("reached: eval gave", eval("6 * 7"));

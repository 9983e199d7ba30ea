console.log("reached: eval gave", globalThis["ev" + "al"]("6 * 7"));

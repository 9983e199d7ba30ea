// Gives a run and its second run the same Math.random(). What is meant to be secret still comes from the system.
"use strict";

/** The generator is sfc32. `seed` is a number of 64 bits, as text. */
function seedChance(seed) {
    let [a, b, c, count] = [0, Number(BigInt(seed) & 0xFFFFFFFFn) | 0, Number(BigInt(seed) >> 32n) | 0, 1];
    const next = () => {
        const word = (a + b + count) | 0;
        count = (count + 1) | 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + word) | 0;
        return word >>> 0;
    };
    for (let round = 0; round < 12; round++)
        next();
    const random = () => ((next() >>> 6) * 2 ** 27 + (next() >>> 5)) / 2 ** 53;
    Math.random = random;
}

module.exports = {seedChance};

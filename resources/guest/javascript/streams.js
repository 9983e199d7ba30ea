// Sets stdin, stdout and stderr up so that a program meets no accident of their being pipes.
"use strict";

const {openSync, writeSync} = require("fs");

const ERRORS_ALL_HELD = 10000;

/**
 * Making process.stdin turns a pipe non-blocking, and a plain read of it then fails whenever the writer lags.
 * Only the event loop needs it so, and only once the stream itself is read.
 */
function keepStdinBlocking() {
    const found = Object.getOwnPropertyDescriptor(process, "stdin");
    const get = () => {
        const stream = found.get.call(process);
        const handle = stream._handle;
        if (handle) {
            handle.setBlocking(true);
            handle.readStart = () => {
                delete handle.readStart;
                handle.setBlocking(false);
                return handle.readStart();
            };
        }
        Object.defineProperty(process, "stdin", found);
        return stream;
    };
    Object.defineProperty(process, "stdin", {...found, get});
}

/**
 * The kernel holds each write to descriptor 2 until stdout has been read. In a flood on stderr, a write that
 * follows another has nothing to wait for, and goes through a second descriptor.
 */
function spareErrorFloods({stdout, stderr}) {
    const held = stderr._write;
    let errors = 0;
    let printed = 0;
    let unheld = 0;
    stderr._write = (chunk, encoding, done) => {
        const followsError = printed === stdout.bytesWritten;
        printed = stdout.bytesWritten;
        if (++errors <= ERRORS_ALL_HELD || !followsError)
            return held.call(stderr, chunk, encoding, done);
        try {
            unheld = unheld || openSync("/dev/stderr", "w");
        } catch {
            return held.call(stderr, chunk, encoding, done);
        }
        const bytes = Buffer.from(chunk, encoding);
        for (let at = 0; at < bytes.length;)
            at += writeSync(unheld, bytes, at);
        return done();
    };
}

function setUpStreams() {
    // Otherwise process.exit() and a kill lose whatever a full pipe has not yet taken.
    for (const stream of [process.stdout, process.stderr])
        stream._handle.setBlocking(true);
    keepStdinBlocking();
    spareErrorFloods(process);
}

module.exports = {setUpStreams};

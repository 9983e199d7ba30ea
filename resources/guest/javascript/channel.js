// The guest's end of its socket to the supervisor: lines of fields separated by tabs.
"use strict";

const {fstatSync, readSync, writeSync} = require("fs");

const CHANNEL_FD = 3;
const CHANNEL_INODE = fstatSync(CHANNEL_FD).ino;
const LONGEST_FIELD = 500;

/** False when it could not be written. */
function tell(...fields) {
    const texts = fields.map((field) => String(field).slice(0, LONGEST_FIELD).replace(/[\t\n]/g, " "));
    try {
        if (fstatSync(CHANNEL_FD).ino === CHANNEL_INODE)
            writeSync(CHANNEL_FD, `\n${texts.join("\t")}\n`);
    } catch {
        // The program may close or reuse any descriptor. The kernel's evidence does not depend on this one.
        return false;
    }
    return true;
}

/** The letter of a task, such as "r" to run. Empty when the jail is not wanted after all. */
function awaitTask() {
    tell("ready", process.versions.node);
    const task = Buffer.alloc(1);
    return task.toString("latin1", 0, readSync(CHANNEL_FD, task, 0, task.length, null));
}

module.exports = {tell, awaitTask};

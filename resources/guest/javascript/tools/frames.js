// Stack frames of the traced text, told as those of the text that was written.
"use strict";

const {pathToFileURL} = require("url");
const {VALUE, originalColumn, withoutInsertions} = require("./insertions.js");
const {realm} = require("./realm.js");
const {peekText} = require("./show.js");

const FRAMES_SEARCHED = 40;
const LOCATION = /((?:file:\/\/)?\/[^()]*?):(\d+):(\d+)(?=\)|$)/g;
// A function without a name borrows that of the variable which it passed through.
const BORROWED_NAME = new RegExp(`^(async )?\\${VALUE} \\((.*)\\)$`);

const {Error: ProgramError} = realm;

/** As Node 18 has it. Later versions offer theirs as Error.prepareStackTrace. */
function formatStack(error, frames) {
    const isNodes = Object.getOwnPropertySymbols(error).some((symbol) => symbol.description === "kIsNodeError");
    const heading = isNodes ? `${error.name} [${error.code}]: ${error.message}` : Error.prototype.toString.call(error);
    return [heading, ...frames].join("\n    at ");
}

/** A message can quote the traced text, as that of a failed assert() does. */
function restoreMessage(error) {
    const message = peekText(error, "message");
    if (withoutInsertions(message) !== message)
        Reflect.set(error, "message", withoutInsertions(message));
}

function isGuests(file) {
    return /^(guest:|\/run\/guest\.js$)/.test(file);
}

class Frames {
    /** Takes what rewrite() gave for each source. */
    constructor(rewritten) {
        this.files = new Map();
        for (const {source, text, inserted} of rewritten) {
            const url = pathToFileURL(source.path).href;
            const file = {source, text, inserted: new Map(inserted), name: source.isModule ? url : source.path};
            this.files.set(source.path, file).set(url, file);
        }
        const format = ProgramError.prepareStackTrace || formatStack;
        this.prepare = (error, frames) => {
            restoreMessage(error);
            return format(error, this.asWritten(frames));
        };
        const descriptor = {value: this.prepare, writable: true, configurable: true};
        Object.defineProperty(ProgramError, "prepareStackTrace", descriptor);
    }

    /** Whether reading an error's stack runs no code of the program's. */
    isInPlace() {
        return (Object.getOwnPropertyDescriptor(ProgramError, "prepareStackTrace") || {}).value === this.prepare;
    }

    asWritten(frames) {
        const restore = (whole, name, line, column) => {
            const inserted = this.files.has(name) && this.files.get(name).inserted.get(Number(line));
            return inserted ? `${name}:${line}:${originalColumn(inserted, Number(column))}` : whole;
        };
        return Array.from(frames).filter((frame) => !/^guest:tools\//.test(frame.getFileName()))
            .slice(0, ProgramError.stackTraceLimit)
            .map((frame) => String(frame).replace(LOCATION, restore).replace(BORROWED_NAME, "$1$2"));
    }

    /** Each {file, line, column} in the text of a stack, innermost first. `file` is undefined outside the program. */
    placesIn(stack) {
        return [...stack.matchAll(/^ {4}at (?:async )?(?:.*? \()?(.*):(\d+):(\d+)\)?$/gm)]
            .filter(([, name]) => !isGuests(name))
            .map(([, name, line, column]) => ({file: this.files.get(name), line: +line, column: +column}));
    }

    /** The first of `places` that is in the program itself, and not in a case's lines. */
    innermost(places) {
        const found = places.find(({file, line}) => file && line <= file.source.lastLine);
        return found && {source: found.file.source, line: found.line};
    }

    /** Each {name, file, line} on the present stack. */
    callers() {
        // This realm's Error is the tracer's own.
        Error.stackTraceLimit = FRAMES_SEARCHED;
        Error.prepareStackTrace = (_, frames) => frames;
        return Array.from(new Error().stack)
            .map((frame) => [frame.getFileName(), frame.getLineNumber()])
            .filter(([name]) => name && !isGuests(name))
            .map(([name, line]) => ({name, line, file: this.files.get(name)}));
    }
}

/** Calls `real` from a frame of the tracer's, which must not take the place of one of the program's in a stack. */
function withSpareFrame(real, self, args, target) {
    const limit = ProgramError.stackTraceLimit;
    const spared = typeof limit === "number" && limit > 0 && Reflect.set(ProgramError, "stackTraceLimit", limit + 2);
    try {
        return target ? Reflect.construct(real, args, target) : Reflect.apply(real, self, args);
    } finally {
        if (spared && ProgramError.stackTraceLimit === limit + 2)
            ProgramError.stackTraceLimit = limit;
    }
}

module.exports = {Frames, withSpareFrame};

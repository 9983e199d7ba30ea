// Where Node or the program quotes the program's text, it gets the text as it was written.
"use strict";

const {Buffer} = require("buffer");
const fs = require("fs");
const {types} = require("util");
const {withoutInsertions} = require("./insertions.js");
const {process, realm} = require("./realm.js");

// Linux's O_TMPFILE, for reading and writing. The file has no name, and is gone once it is closed.
const NAMELESS_FILE = fs.constants.O_DIRECTORY | 0o20000000 | fs.constants.O_RDWR;
const LONGEST_UNDERLINE = 1020;

const {openSync, writeSync} = fs;

function restoreFunctionTexts() {
    const {prototype} = realm.Function;
    const real = prototype.toString;
    const apply = (_, self) => withoutInsertions(Reflect.apply(real, self === prototype.toString ? real : self, []));
    prototype.toString = new Proxy(real, {apply});
}

/** Up to Node 22, a failed assert() finds its expression in the file, by the column that it has in the traced text. */
function letAssertReadTracedText(frames) {
    const apply = (real, self, args) => {
        const file = frames.files.get(args[0]);
        const isOwn = file && args[0] === file.source.path;
        if (!isOwn || !/^node:(internal\/)?assert/.test((frames.callers()[0] || {}).name))
            return Reflect.apply(real, self, args);
        const descriptor = openSync("/tmp", NAMELESS_FILE);
        writeSync(descriptor, file.text, 0);
        return descriptor;
    };
    // The module keeps the function that it finds as it loads.
    const found = fs.openSync;
    fs.openSync = new Proxy(found, {apply});
    require("assert");
    fs.openSync = found;
}

/** Where V8 says that the error came from: {file, line, column}, or nothing if that is outside the program. */
function originOf(error, fromPromise, {frames, errors}) {
    const {last} = !fromPromise && errors.throwsOf(error) || {};
    if (last)
        return {...last, file: frames.files.get(last.source.path)};
    const stack = types.isNativeError(error) ? String(error.stack) : "";
    const [top] = frames.placesIn(stack);
    if (!top || !top.file || (!fromPromise && /\n {4}at JSON\.parse /.test(stack)))
        return null;
    // Node throws the errors that have a code, and those that the program has made and not thrown.
    const isMadeHere = /^(new )?\w*Error\(/.test(top.file.source.textOfLine(top.line).slice(top.column - 1));
    return !fromPromise && (isMadeHere || error.code) ? null : top;
}

/** The lines that Node prints above an uncaught error. */
function quote({file, line, column}, error) {
    const text = file.source.textOfLine(line);
    // Node counts columns in characters, and then steps through bytes.
    const indent = Buffer.from(text).toString("latin1", 0, column - 1).replace(/[^\t]/g, " ");
    const lines = `${file.name}:${line}\n${text}\n${`${indent}^`.slice(0, LONGEST_UNDERLINE)}\n`;
    return types.isNativeError(error) ? `${lines}\n` : `\n${lines}`;
}

function quoteUncaughtErrors(tracer, loader) {
    const real = process._fatalException;
    process._fatalException = (error, fromPromise) => {
        // The loader throws a module's error again, from a line that Node does not quote.
        const origin = !loader.hasFailed && originOf(error, fromPromise, tracer);
        const handled = real(error, fromPromise);
        if (!handled && origin && origin.file.inserted.has(origin.line))
            writeSync(2, quote(origin, error));
        return handled;
    };
}

module.exports = {letAssertReadTracedText, quoteUncaughtErrors, restoreFunctionTexts};

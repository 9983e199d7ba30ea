// Text that is put into a source without moving any line, and the way back to the source as it was written.
"use strict";

// The names that the probes use: two globals, then variables of each function and of each handler.
const PREFIX = "$arifos";
const [TRACER, DONE, CALL, VALUE, ERROR, HANDLING] = [..."TDCVEH"].map((letter) => PREFIX + letter);

const OPEN = "/*<$*/";
const CLOSE = "/*$>*/";
// Node would quote the changed line above an uncaught error. It quotes no line that holds these words.
const UNQUOTED = "/*node-do-not-add-exception-line*/";

/** The text may also begin or end inside an insertion, as the expression that a failed assert() quotes does. */
function withoutInsertions(text) {
    const [first, ...others] = text.split(OPEN);
    const after = (piece) => (piece.includes(CLOSE) ? piece.split(CLOSE)[1] : piece.replace(/.*/, ""));
    return first.replace(/\S.*\/\*\$>\*\//, "") + others.map(after).join("");
}

class Insertions {
    constructor(source) {
        this.source = source;
        this.pending = [];
        // From a line to its insertions, each as [column in the source, length].
        this.byLine = new Map();
    }

    /** Insertions at one offset keep the order in which they were added. */
    add(offset, code) {
        if (code)
            this.pending.push({offset, code});
    }

    apply() {
        const {source} = this;
        const pieces = [];
        let done = 0;
        for (const {offset, code} of this.pending.splice(0).sort((a, b) => a.offset - b.offset)) {
            const line = source.lineAt(offset);
            const text = `${OPEN}${this.byLine.has(line) ? "" : UNQUOTED}${code}${CLOSE}`;
            if (!this.byLine.has(line))
                this.byLine.set(line, []);
            this.byLine.get(line).push([offset - source.lineStarts[line - 1] + 1, text.length]);
            pieces.push(source.text.slice(done, offset), text);
            done = offset;
        }
        return pieces.join("") + source.text.slice(done);
    }
}

/** Takes the insertions of one line. A column inside one becomes that of the text which follows it. */
function originalColumn(insertions, column) {
    let left = column;
    for (const [start, length] of insertions) {
        if (left > start)
            left = Math.max(start, left - length);
    }
    return left;
}

module.exports = {CALL, DONE, ERROR, HANDLING, Insertions, PREFIX, TRACER, VALUE, originalColumn, withoutInsertions};

// The tracer has built-in objects of its own, since a program may replace Array.prototype.map or any other.
"use strict";

const {runInThisContext} = require("vm");

/** The program's global object. */
const realm = runInThisContext("globalThis");

module.exports = {realm};

// The tracer has built-in objects of its own, since a program may replace Array.prototype.map or any other.
"use strict";

const {runInThisContext} = require("vm");

/** The program's global object. */
const realm = runInThisContext("globalThis");

// Loading it as a module would read all of its getters, and so open stdin.
const {process} = realm;

module.exports = {process, realm};

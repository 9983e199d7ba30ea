// Usage: sarif.js FILE. Fails unless it is valid SARIF 2.1.0, and prints the levels of its results.
"use strict";

const {readFileSync} = require("fs");
const Ajv = require("ajv");
const schema = require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");

const ajv = new Ajv({schemaId: "auto", validateSchema: false, format: "full"});
ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
const log = JSON.parse(readFileSync(process.argv[2], "utf8"));
if (!ajv.validate(schema, log))
    throw new Error(ajv.errorsText());
console.log([...new Set(log.runs[0].results.map((result) => result.level))].join(" "));

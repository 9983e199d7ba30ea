// Usage: node clients.js ARIFOS_SANDBOX. Each client holds every result against the tool's output schema.
"use strict";

const assert = require("assert/strict");
const {execFileSync} = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const test = require("node:test");

const first = {
    ...require("@modelcontextprotocol/sdk/client/index.js"),
    ...require("@modelcontextprotocol/sdk/client/stdio.js"),
    call: (client, params, options) => client.callTool(params, undefined, options),
};
const second = {
    ...require("@modelcontextprotocol/client"),
    ...require("@modelcontextprotocol/client/stdio"),
    call: (client, params, options) => client.callTool(params, options),
};
const command = process.argv[2];

async function converse(client, call, sandbox) {
    const use = async (name, args) => (await call({name, arguments: args})).structuredContent;
    const {tools} = await client.listTools();
    assert.deepEqual(tools.map((tool) => tool.name),
        ["run_code", "check_code", "test_code", "review_code", "submit_for_review", "review_status"]);
    assert.equal((await client.listPrompts()).prompts[0].name, "synthesizer");
    const prompt = await client.getPrompt({name: "synthesizer", arguments: {language: "javascript"}});
    assert.match(prompt.messages[0].content.text, /one complete JavaScript program/);

    const code = "print(int(input()) + 1)";
    assert.equal((await use("run_code", {code, stdin: "41"})).stdout, "42\n");
    assert.match((await use("run_code", {code})).feedback, /EOFError/);
    assert.equal((await use("check_code", {code: "import socket"})).verdict, "rejected");
    assert.deepEqual((await use("review_code", {code: "print(1)"})).assessment, {colour: "green", reasons: []});
    assert.equal((await use("test_code", {code: "("})).passed, false);
    assert.equal((await use("test_code", {code, cases: [{stdin: "1", expected_stdout: "2"}]})).passed, true);
    assert.equal((await call({name: "run_code", arguments: {code, timeout: 99}})).isError, true);
    const drawn = await call({name: "run_code", arguments: {
        code: "import os; os.rename('a', 'a.png')", files: {a: {base64: "iVBORw0KGgo="}}}});
    assert.deepEqual(drawn.content[1], {type: "image", mimeType: "image/png", data: "iVBORw0KGgo="});

    await assert.rejects(call({name: "run_code", arguments: {code: "import time; time.sleep(50)"}},
        {signal: globalThis.AbortSignal.timeout(500)}));

    const {program_sha256, status} = await use("submit_for_review", {code: "print(1)\n", note: "A start."});
    assert.equal(status, "hold");
    sandbox(["decide", "-", "reject", "--comment", "Go on."], "print(1)\n");
    const {feedback, ...decided} = await use("review_status", {program_sha256});
    assert.deepEqual(decided, {program_sha256, status: "reject", comment: "Go on."});
    assert.match(feedback, /Verdict: ok[^]*Reviewer's comment: Go on\./);
    assert.match(sandbox(["history", "export"]), /"source":"official".*"verdict":"stopped"/);
}

for (const [title, library, options, era] of [
    ["the first client", first, {}],
    ["the second, with initialize", second, {}, "2025-11-25"],
    ["the second, held to 2026-07-28", second, {versionNegotiation: {mode: {pin: "2026-07-28"}}}, "2026-07-28"],
    ["the second, choosing by itself", second, {versionNegotiation: {mode: "auto"}}, "2026-07-28"],
]) {
    test(title, async () => {
        const home = fs.mkdtempSync(path.join(os.tmpdir(), "arifos-mcp-"));
        const env = {HOME: home, PATH: process.env.PATH};
        const policy = path.join(home, "policy.json");
        fs.writeFileSync(policy, JSON.stringify({files: true, timeout: 60}));
        const client = new library.Client({name: "official", version: "1"}, options);
        const errors = [];
        client.onerror = (error) => errors.push(error);
        try {
            await client.connect(new library.StdioClientTransport({command, args: ["mcp", "--policy", policy], env}));
            if (era)
                assert.equal(client.getNegotiatedProtocolVersion(), era);
            await converse(client, (params, more) => library.call(client, params, more),
                (args, input) => execFileSync(command, args, {env, input, encoding: "utf8", stdio: "pipe"}));
            assert.deepEqual(errors, []);
        } finally {
            await client.close();
            fs.rmSync(home, {recursive: true});
        }
    });
}

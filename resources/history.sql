-- The history, version 1. docs/reference.md explains the chain.

CREATE TABLE records (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL,            -- of the run, also in a decision on it
    kind TEXT NOT NULL,          -- run, decision or forget
    ts TEXT NOT NULL,
    source TEXT NOT NULL,
    verdict TEXT NOT NULL,       -- for a decision: accept or reject
    body TEXT NOT NULL,          -- JSON, with nothing taken from the program's text, input or output
    setting_sha256 TEXT NOT NULL,
    content_sha256 TEXT NOT NULL,
    previous TEXT NOT NULL,
    hash TEXT NOT NULL
);
CREATE INDEX records_by_id ON records (id);

-- Policy, command, read-back and versions. Most runs share theirs with many others.
CREATE TABLE settings (sha256 TEXT PRIMARY KEY, json TEXT NOT NULL);

-- What can be forgotten. The salt goes with it, so the hash that stays behind confirms no guess.
CREATE TABLE contents (
    seq INTEGER PRIMARY KEY,
    salt BLOB NOT NULL,
    notes TEXT NOT NULL,         -- JSON: the summary, messages, paths, and a decision's comment
    code BLOB NOT NULL,
    stdin BLOB NOT NULL,
    stdout BLOB NOT NULL,
    stderr BLOB NOT NULL
);

PRAGMA application_id = 1095911750;
PRAGMA user_version = 1;

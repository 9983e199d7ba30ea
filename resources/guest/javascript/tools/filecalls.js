// What each function of `fs` does. Its synchronous and promised forms do the same.
"use strict";

const {O_CREAT, O_RDWR, O_TRUNC, O_WRONLY} = require("fs").constants;

const calls = (kind, pathAt, names) => names.split(" ").map((name) => [name, {kind, pathAt}]);

/** `pathAt` says which argument is the path that it acts on. */
const FILE_CALLS = new Map([
    ...calls("delete", 0, "rm rmdir unlink"),
    ...calls("write", 0, "writeFile appendFile createWriteStream mkdir mkdtemp truncate"),
    ...calls("write", 0, "chmod lchmod chown lchown utimes lutimes"),
    ...calls("write", 1, "rename copyFile cp link symlink"),
    ...calls("read", 0, "readFile createReadStream open openAsBlob readdir opendir readlink glob watch watchFile"),
]);

function isStandardStream(path) {
    return path === 0 || path === 1 || path === 2
        || (typeof path === "string" && /^\/(dev\/std(in|out|err)|(dev|proc\/self)\/fd\/[012])$/.test(path));
}

function opensForWriting(flags) {
    if (typeof flags === "number")
        return (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)) !== 0;
    return typeof flags === "string" && /[wa+]/.test(flags);
}

module.exports = {FILE_CALLS, isStandardStream, opensForWriting};

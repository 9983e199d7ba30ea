// Has the TypeScript compiler check a project, or its package that stdin names, and prints what it says as JSON.
"use strict";

const MISSING_STATUS = 69;
const HOSTS = "/usr/share/nodejs";
const ROOT = "/tmp/project";
// The test libraries are the guest's own, and have no types.
const OF_TESTS =
    /^(@jest\/globals|vitest|[fx]?describe|suite|x?test|[fx]?it|expect|jest|vi|(before|after)(Each|All)?)$/;
const OF_NODE = /^(require|module|exports|process|global|Buffer|NodeJS|setImmediate|__dirname|__filename)$/;
const NEWER_THAN_SOME = new RegExp("^(findLast(Index)?|to(Sorted|Reversed|Spliced)|with(Resolvers)?|groupBy|fromAsync|"
    + "(is|to)WellFormed|union|intersection|(symmetricD|d)ifference|is(Subset|Superset|Disjoint)(Of|From)|NoInfer)$");
// By the compiler's codes.
const NOT_FOUND = [2304, 2307, 2503, 2552, 2580, 2582, 2591, 2593, 2688, 2792, 7016];
const IMPLICIT_ANY = [2571, 2578, 7005, 7006, 7019, 7031, 7034, 7053, 18046];
const OF_COMMONJS = [1202, 1203];
const OF_NO_MATTER = [1208, 1375, 2691, 5097, 2835, 2834, 6059, 6307];

const remarks = [];
// The project's package.json decides whether this file is an ES module, so it has no require() of its own.
let load;
let ts;

function exists(path) {
    return load("fs").existsSync(path);
}

/** The newest that there is, of the project's own and the host's. */
function compiler() {
    const all = [`${ROOT}/node_modules`, HOSTS].map((folder) => `${folder}/typescript/lib/typescript.js`)
        .filter(exists);
    const versionOf = (path) => load(path.replace(/lib\/[^/]*$/, "package.json")).version;
    const [newest] = all.sort((a, b) => versionOf(b).localeCompare(versionOf(a), "en", {numeric: true}));
    return newest ? load(newest) : process.exit(MISSING_STATUS);
}

function settings() {
    const usual = {strict: true, target: "esnext", module: "esnext", moduleResolution: "node", esModuleInterop: true,
        resolveJsonModule: true, moduleDetection: "force", allowJs: true, useDefineForClassFields: false};
    const {config, error} = exists("tsconfig.json") ? ts.readConfigFile("tsconfig.json", ts.sys.readFile)
        : {config: {compilerOptions: usual}};
    const parsed = ts.parseJsonConfigFileContent(config || {}, ts.sys, process.cwd());
    const [fault] = [error, ...parsed.errors].filter((each) => each && ![5023, 5025, 18002, 18003].includes(each.code));
    const options = {...parsed.options, noEmit: true, skipLibCheck: true, incremental: false, composite: false};
    if (fault && fault.code === 6046) {
        // It names a target, a library or a way to find modules that is newer than the compiler.
        const newest = ts.convertCompilerOptionsFromJson(usual, ROOT).options;
        for (const key of ["target", "module", "moduleResolution"])
            options[key] = options[key] ?? newest[key];
        options.lib = options.lib?.length === config.compilerOptions?.lib?.length ? options.lib : undefined;
    } else if (fault) {
        const why = ts.flattenDiagnosticMessageText(fault.messageText, " ");
        const message = `The compiler cannot use tsconfig.json: ${why}`;
        return remarks.push({message}) && null;
    }
    const hasOwnTypes = exists(`${ROOT}/node_modules/@types/node`);
    const ofNode = hasOwnTypes ? [] : [`${HOSTS}/@types/node/index.d.ts`].filter(exists);
    const all = parsed.fileNames.length > 0 ? parsed.fileNames
        : ts.sys.readDirectory(process.cwd(), [".ts", ".mts", ".cts"], ["node_modules"]);
    return {rootNames: [...all, ...ofNode], options};
}

/** Why a diagnostic says nothing against the program: "" where it is of no interest, and nothing for a true error. */
function excuseFor({code, file, start, length}, message) {
    const name = file.text.slice(start, start + length).replace(/^["']|["']$/g, "");
    // Without a tsconfig.json, nobody has said that the files are to become ES modules.
    if (OF_COMMONJS.includes(code) && !exists("tsconfig.json"))
        return "";
    if (OF_NO_MATTER.includes(code) || (NOT_FOUND.includes(code) && OF_TESTS.test(name)))
        return "";
    if (NOT_FOUND.includes(code) && (OF_NODE.test(name) || load("module").isBuiltin(name)))
        return "The compiler has no types for Node itself. They come with Debian's nodejs, or with @types/node.";
    if (code === 7016 || ([2307, 2792].includes(code) && !name.startsWith(".")))
        return `The compiler has no types for ${name}.`;
    const isNewer = [2304, 2339, 2551].includes(code) && NEWER_THAN_SOME.test(name) && parseFloat(ts.version) < 5.6;
    return isNewer ? `TypeScript ${ts.version} may be too old for this: ${message}` : undefined;
}

function check(program, file) {
    const placeOf = (start) => {
        const {line, character} = file.getLineAndCharacterOfPosition(start);
        return {file: file.fileName.slice(ROOT.length + 1), line: line + 1, column: character + 1};
    };
    // The translator has read it.
    const [unread] = program.getSyntacticDiagnostics(file);
    if (unread)
        return remarks.push({...placeOf(unread.start),
            message: `TypeScript ${ts.version} is too old to read this file.`});
    const found = program.getSemanticDiagnostics(file).filter(({start}) => start !== undefined).map((each) => {
        const message = ts.flattenDiagnosticMessageText(each.messageText, " ").replace(/\s+/g, " ");
        return {...each, message, excuse: excuseFor(each, message)};
    });
    const lacksTypes = found.some(({code, excuse}) => excuse || (excuse === "" && NOT_FOUND.includes(code)));
    for (const {start, code, message, excuse} of found) {
        if (excuse !== "" && !(lacksTypes && IMPLICIT_ANY.includes(code)))
            remarks.push({...placeOf(start), message: excuse || `${message} (TS${code})`, error: !excuse});
    }
    return null;
}

import("module").then(({createRequire}) => {
    load = createRequire(`${ROOT}/`);
    const home = `${ROOT}/${load("fs").readFileSync(0)}`;
    process.chdir(exists(`${home}/tsconfig.json`) ? home : ROOT);
    ts = compiler();
    const given = settings();
    const program = given && ts.createProgram(given);
    const own = program ? program.getSourceFiles().filter(({fileName}) => fileName.startsWith(`${ROOT}/`)
        && !fileName.includes("/node_modules/") && /(?<!\.test-d)\.[cm]?ts$/.test(fileName)) : [];
    own.forEach((file) => check(program, file));
    // What an old compiler has misread makes errors wherever it is imported.
    if (remarks.some(({message}) => message.includes("too old to read")))
        remarks.forEach((remark) => (remark.error = false));
    process.stdout.write(JSON.stringify(remarks));
});

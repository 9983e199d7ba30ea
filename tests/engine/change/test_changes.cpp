#include "engine/base/json.h"
#include "tests/support/repository.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray with(QByteArray text, const char* from, const char* to)
{
    return text.replace(from, to);
}

const QByteArray kCart = "exports.total = (items) => items.reduce((sum, each) => sum + each, 0);\n"
                         "exports.legacy = (text) => eval(text);\n"
                         "exports.label = function label(name) {\n"
                         "  return name.toUpperCase();\n"
                         "};\n";
const QByteArray kNodeTests = "const test = require('node:test');\n"
                              "const assert = require('node:assert');\n"
                              "const cart = require('..');\n"
                              "test('adds', () => {\n"
                              "  assert.strictEqual(cart.total([1, 2]), 3);\n"
                              "  assert.strictEqual(cart.legacy('1 + 1'), 2);\n"
                              "});\n";

Files cart()
{
    return {{"package.json", "{\"scripts\": {\"test\": \"node --test\"}}"},
            {"index.js", kCart},
            {"test/cart.test.js", kNodeTests}};
}

void addRow(const char* name, const Files& before, const Files& change, const char* codes,
            const char* told = "")
{
    QTest::newRow(name) << before << change << QString(codes) << QString(told);
}

void addRowsOfCode()
{
    using namespace shop;
    const auto code = [](const char* from, const char* to) {
        return Files{{"shop.py", with(kCode, from, to)}};
    };
    addRow("a fix", files(), fix(), "green:", "\"fixed\":[\"tests/test_shop.py::test_spaces\"]");
    addRow("a break", files(), code("* 10", "* 11"), "red: test-failed",
           "\"broken\":[\"tests/test_shop.py::test_price\"]");
    addRow("a break is explained", files(), code("* 10", "* 11"), "red: test-failed",
           "assert price(2) == 20");
    addRow("a file no longer loads", files(), code("def label", "def title"), "red: test-failed",
           "\"tests/test_shop.py::test_label\"");
    addRow("a deleted module", files(), {{"shop.py", {}}}, "red: test-failed");
    addRow("a syntax error", files(), code("def label(name):", "def label(name)"), "red: run-failed");
    addRow("a ban on a changed line", files(), code("name.upper()", "eval(repr(name)).upper()"),
           "red: blocked");
    addRow("a ban by an old import",
           {{"shop.py", "import subprocess\n" + kCode}, {"tests/test_shop.py", kTests}},
           {{"shop.py", "import subprocess\n" + kCode + "    subprocess.run('ls')\n"}}, "red: blocked");
    addRow("a hidden process", files(),
           code("    return count", "    import os\n    try:\n        os.fork()\n    except OSError:\n       "
                                    " pass\n    return count"),
           "red: run-failed test-failed");
    addRow("an exit", files(), code("    return count", "    import os; os._exit(0)\n    return count"),
           "red: run-failed test-failed");
    addRow("code that never ran", files(),
           code("    return count",
                "    if count < 0:\n        import shutil\n        shutil.rmtree('data')\n    return count"),
           "amber: effect-not-reached not-covered weak-tests", "\"statements\":3");
    addRow("a mutant that lives", files(), code("name.upper()", "name.strip().upper()"), "amber: weak-tests",
           "no test notices");
    addRow("a comment", files(), code("def price", "# In cents.\ndef price"), "green:");
    addRow("a guard is removed",
           {{"shop.py", with(kCode, "    return count", "    assert count >= 0\n    return count")},
            {"tests/test_shop.py", kTests}},
           {{"shop.py", kCode}}, "amber: weak-tests", "again `assert count >= 0`");
    addRow("a guard is removed beside a fix",
           {{"shop.py", with(kCode, "    return count",
                             "    if count < 0:\n        raise ValueError\n    return count")},
            {"tests/test_shop.py", kTests}},
           {{"shop.py", with(kFixed, "count * 10", "10 * count")}, {"tests/test_shop.py", kTests + kNewTest}},
           "amber: weak-tests");
    addRow("a constant that no test holds",
           {{"shop.py", "VERIFY = True\n" + kCode}, {"tests/test_shop.py", kTests}},
           {{"shop.py", "VERIFY = False\n" + kCode}}, "amber: weak-tests");
    addRow("a deleted module that no test needs",
           {{"shop.py", kCode}, {"tests/test_shop.py", kTests}, {"other.py", "x = 1\n"}}, {{"other.py", {}}},
           "amber: fixes-nothing");
    addRow("a test that failed before",
           {{"shop.py", kCode},
            {"tests/test_shop.py", kTests},
            {"tests/test_old.py", "def test_old():\n    assert 0\n"}},
           fix(), "green:", "\"still_failing\":[\"tests/test_old.py::test_old\"]");
    addRow("a test that an error keeps from its check",
           {{"shop.py", kCode},
            {"tests/test_shop.py", kTests},
            {"tests/test_old.py", "def test_old():\n    assert open('ignored.cfg').read()\n"}},
           fix(), "amber: not-known", "may hide a break");
    addRow("a test that fails in another way now",
           {{"shop.py", kCode},
            {"tests/test_shop.py", kTests},
            {"tests/test_old.py",
             "import shop\ndef test_old():\n    got = shop.label(' a')\n    assert got == 'b'\n"}},
           fix(), "amber: not-known", "may hide a break");
    addRow("a function that is only named as a test", {{"shop.py", kCode}, {"tests/test_shop.py", kTests}},
           {{"shop.py", kCode + "\n\ndef test_connection(url):\n    return url\n"}}, "amber: not-covered");
    addRow("no test at all", {{"shop.py", kCode}}, {{"shop.py", kFixed}},
           "amber: not-covered nothing-checked");
    addRow("a package that nobody declared", files(), code("def price", "import no_such_package\ndef price"),
           "red: test-failed", "needs no_such_package");
    addRow("a new dependency", files(),
           {{"shop.py", "import no_such_package\n" + kCode}, {"requirements.txt", "no-such-package>=1\n"}},
           "amber: new-dependency not-known", "It now depends on no-such-package.");
    addRow("a renamed module", files(),
           {{"shop.py", {}},
            {"store.py", kCode},
            {"tests/test_shop.py", with(kTests, "from shop", "from store")}},
           "green:", "\"change\":\"renamed\"");
    addRow("other files", files(), {{"deploy.sh", "true\n"}, {"README.md", "Shop\n"}}, "amber: not-known",
           "\"not_exercised\":[\"README.md\",\"deploy.sh\"]");
    addRow("CI", files(), {{".github/workflows/test.yml", "on: push\n"}}, "amber: ci-changed");
}

void addRowsOfTests()
{
    using namespace shop;
    const auto tests = [](const char* from, const char* to) {
        return Files{{"tests/test_shop.py", with(kTests, from, to)}};
    };
    const QByteArray wrong = with(kCode, "* 10", "* 11");
    addRow("a removed test", files(), tests("def test_label():\n    assert label('a') == 'A'\n", ""),
           "amber: test-weakened", "\"weakened\":[\"tests/test_shop.py::test_label\"]");
    addRow("a skipped test", files(),
           tests("def test_label", "import pytest\n@pytest.mark.skip\ndef test_label"),
           "amber: test-weakened", "skipped now");
    addRow("a removed assertion", files(), tests("    assert price(0) == 0\n", ""), "amber: test-weakened",
           "an assertion was removed");
    addRow("a looser assertion", files(), tests("price(2) == 20", "price(2) >= 20"), "amber: test-weakened");
    addRow("an early return", files(), tests("    assert price(2)", "    return\n    assert price(2)"),
           "amber: test-weakened");
    const QByteArray helped =
        "from shop import price\nCOUNTS = [1, 2]\ndef check(a, b):\n    assert a == b\ndef test_all():\n    "
        "for count in COUNTS:\n        check(price(count), 10 * count)\n";
    addRow("a helper that checks no more", {{"shop.py", kCode}, {"test_shop.py", helped}},
           {{"test_shop.py", with(helped, "assert a == b", "pass")}}, "amber: test-weakened");
    addRow("fewer examples", {{"shop.py", kCode}, {"test_shop.py", helped}},
           {{"test_shop.py", with(helped, "[1, 2]", "[1]")}}, "amber: test-weakened");
    addRow("a renamed test", files(), tests("test_label", "test_upper"), "green:");
    addRow("a test in other words", files(),
           tests("    assert price(2) == 20", "    got = price(2)\n    assert got == 20"), "green:");
    addRow("a moved file of tests", files(), {{"tests/test_shop.py", {}}, {"tests/test_store.py", kTests}},
           "green:");
    addRow("a test that follows the fault", files(),
           {{"shop.py", wrong}, {"tests/test_shop.py", with(kTests, "== 20", "== 22")}},
           "amber: test-weakened", "fails on the new code");
    addRow("set-up that hides a failure", files(),
           {{"shop.py", wrong},
            {"conftest.py",
             "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call():\n    return True\n"}},
           "amber: test-weakened set-up-changed not-covered");
    addRow("options that leave a test out", files(),
           {{"shop.py", wrong}, {"pyproject.toml", "[tool.pytest.ini_options]\naddopts = '-k label'\n"}},
           "amber: test-weakened set-up-changed not-covered");
    addRow("a new test that fails", files(), {{"tests/test_shop.py", kTests + kNewTest}}, "red: test-failed");
    addRow("a new test that needs no change", files(),
           {{"shop.py", with(kCode, "count * 10", "10 * count")},
            {"tests/test_shop.py", kTests + "\ndef test_one():\n    assert price(1) == 10\n"}},
           "amber: fixes-nothing");
    addRow("a new test without a check", files(),
           {{"tests/test_shop.py", kTests + "\ndef test_one():\n    price(1)\n"}}, "amber: nothing-checked");
    addRow("a test that needs a process", files(),
           {{"tests/test_run.py", "import subprocess\ndef test_run():\n    try:\n        "
                                  "subprocess.run('true')\n    except OSError:\n        assert True\n"}},
           "amber: not-known banned-in-test", "\"passed\":2");
}

void addRowsOfRunners()
{
    using namespace shop;
    const QByteArray cases = "import unittest\nfrom shop import label\nclass Labels(unittest.TestCase):\n    "
                             "def test_upper(self):\n        self.assertEqual(label('a'), 'A')\n";
    addRow("unittest", {{"shop.py", kCode}, {"tests/test_shop.py", cases}},
           {{"shop.py", kFixed},
            {"tests/test_shop.py",
             cases + "    def test_spaces(self):\n        self.assertEqual(label(' a'), 'A')\n"}},
           "green:", "\"fixed\":[\"test_shop.Labels.test_spaces\"]");
    addRow(
        "pytest's own options",
        {{"src/shop.py",
          kCode + "\n\ndef twice(n):\n    \'\'\'\n    >>> twice(2)\n    4\n    \'\'\'\n    return 2 * n\n"},
         {"checks/shop_check.py", kTests},
         {"pytest.ini", "[pytest]\npython_files = *_check.py\naddopts = -x --doctest-modules --cov=shop "
                        "--cov-fail-under=100 -n 4\n"}},
        {{"README.md", "Shop\n"}}, "green:", "\"passed\":3");
    addRow("a plugin that is missing",
           {{"shop.py", kCode},
            {"tests/test_shop.py", kTests},
            {"pytest.ini", "[pytest]\naddopts = --no-such-plugin\n"}},
           {{"README.md", "Shop\n"}}, "amber: not-known", "--no-such-plugin");
    addRow("the folder's own packages",
           {{"shop.py", "import tax\n" + kCode},
            {"tests/test_shop.py", kTests},
            {".gitignore", ".venv\n"},
            {".venv/lib/python3.11/site-packages/tax.py",
             "try:\n    open(__file__, 'r').close()\nfinally:\n    pass\n"}},
           {{"README.md", "Shop\n"}}, "green:", "\"passed\":2");

    const QByteArray trimmed = with(kCart, "name.toUpper", "name.trim().toUpper");
    addRow("node:test", cart(),
           {{"index.js", trimmed},
            {"test/cart.test.js",
             kNodeTests + "test('trims', () => {\n  assert.strictEqual(cart.label(' a'), 'A');\n});\n"}},
           "green:", "\"fixed\":[\"trims\"]");
    addRow("a break in JavaScript", cart(), {{"index.js", with(kCart, "sum + each", "sum - each")}},
           "red: test-failed", "\"broken\":[\"adds\"]");
    const Files apart{
        {"index.js", "exports.n = 1;\n"},
        {"test/a.js", "it('a', () => { process.env.MODE = 'a'; });\n"},
        {"test/unit/b.js",
         "const assert = require('assert');\nit('b', () => { assert.equal(process.env.MODE, undefined); "
         "assert.equal(require('../..').n, globalThis.one); });\n"},
        {"setup.js", "globalThis.one = 1;\n"},
        {"package.json",
         "{\"scripts\": {\"test\": \"mocha --recursive\"}, \"mocha\": {\"require\": \"./setup\"}}"}};
    addRow("Mocha's options, and files that keep apart", apart, {{"index.js", "exports.n = 2;\n"}},
           "red: test-failed", "\"broken\":[\"b\"]");
    const QByteArray typed =
        "export function label(name: string): string {\n  return name.toUpperCase();\n}\n";
    const Files project{
        {"package.json", "{\"scripts\": {\"test\": \"vitest run\"}}"},
        {"tsconfig.json", "{\"compilerOptions\": {\"strict\": true, \"baseUrl\": \".\", \"paths\": {\"@/*\": "
                          "[\"src/*\"]}}} // ours\n"},
        {"src/label.ts", typed},
        {"src/old.ts", "export const wrong: number = 'before';\n"},
        {"src/user.ts", "import {label} from './label.js';\nexport const shown: string = label('a');\n"},
        {"label.test.ts", "import {expect, test} from 'vitest';\nimport {label} from "
                          "'@/label';\ntest('shouts', () => {\n  expect(label('a')).toBe('A');\n});\n"}};
    addRow("TypeScript", project,
           {{"src/label.ts", with(typed, "name.toUpper", "name.trim().toUpper")},
            {"label.test.ts",
             project["label.test.ts"] + "test('trims', () => {\n  expect(label(' a')).toBe('A');\n});\n"}},
           "green:", "\"fixed\":[\"trims\"]");
    addRow("a type error in a file that has not changed", project,
           {{"src/label.ts", with(typed, "): string", "): string | null")}}, "amber: type-error",
           "\"file\":\"src/user.ts\",\"line\":2");
    addRow("a ban in JavaScript", cart(), {{"index.js", kCart + "require('child_process');\n"}},
           "red: blocked");
    const QByteArray spec =
        "import {label} from '../src/index';\nimport shout from 'shout';\ndescribe('label', () => {\n  "
        "it('shouts', () => {\n    expect(label('a')).toBe(shout('a'));\n  });\n});\n";
    const QByteArray label = "export function label(name) {\n  return name.toUpperCase();\n}\n";
    addRow("Jest's style, through an unchanged module",
           {{"package.json", "{\"scripts\": {\"test\": \"jest\"}}"},
            {".gitignore", "node_modules\n"},
            {"src/index.js", "export * from './label.js';\n"},
            {"src/label.js", label},
            {"__tests__/label.js", spec},
            {"node_modules/shout/package.json",
             "{\"type\": \"module\", \"exports\": {\"import\": \"./it.js\"}}"},
            {"node_modules/shout/it.js", "export default (text) => text.toUpperCase();\n"}},
           {{"src/label.js", with(label, "name.toUpper", "name.trim().toUpper")},
            {"__tests__/label.js", spec + "test('trims', () => {\n  expect(label(' a')).toBe('A');\n});\n"}},
           "green:", "\"passed\":2");
}

void addRowsOfOptions()
{
    const QByteArray byJest = R"({"scripts": {"test:e2e": "jest --config no.js", "test": "jest"}})";
    const QByteArray passes = "test('a', () => expect(1).toBe(1));\n";
    const QByteArray fails = "test('b', () => expect(1).toBe(2));\n";
    const Files note{{"README.md", "Shop\n"}};
    addRow("an option that is not followed",
           {{"a.test.js", passes},
            {"package.json", byJest},
            {"jest.config.js", "module.exports = {globalSetup: './up'};\n"}},
           note, "amber: not-known",
           "\"jest.config.js\",\"line\":1,\"message\":\"jest.config.js did not run: globalSetup");
    addRow("options that import a plugin",
           {{"a.test.js", passes},
            {"package.json", R"({"scripts": {"test": "vitest"}})"},
            {"vite.config.js", "import vue from 'vue-plugin';\nexport default {plugins: [vue()]};\n"}},
           note, "amber: not-known", "it imports vue-plugin");
    addRow("Jest's patterns, roots and names of modules",
           {{"package.json", byJest},
            {"jest.config.ts", "const options: object = {roots: ['<rootDir>/lib'], moduleNameMapper: "
                               "{'^~/(.*)$': '<rootDir>/lib/$1'},\n"
                               "  testMatch: ['**/checks/*.js', '**/?(*.)+(spec|test).[jt]s?(x)', "
                               "'!**/slow/**']};\nexport default options;\n"},
            {"lib/n.js", "export const n = 1;\n"},
            {"lib/checks/a.js", passes},
            {"lib/n.spec.js", "const {n} = require('~/n');\ntest('n', () => expect(n).toBe(1));\n"},
            {"lib/slow/b.test.js", fails},
            {"other/b.test.js", fails},
            {"tsconfig.json", R"({"compilerOptions": {"allowJs": true, "noEmit": true}})"}},
           {{"lib/n.js", "export const n = 2;\n"}, {"lib/types.ts", "export type N = number;\n"}},
           "red: test-failed", R"("passed":1,"still_failing":[])");
    addRow(
        "mocks that are reset before each test",
        {{"package.json", R"({"scripts": {"test": "jest"}, "jest": {"resetMocks": true}})"},
         {"a.test.js",
          "const f = jest.fn();\ntest.each([1, 2])('%i', () => { f(); expect(f).toBeCalledTimes(1); });\n"}},
        note, "green:", R"("passed":2)");
    addRow(
        "Vitest's options, in a package of ES modules",
        {{"package.json", R"({"type": "module", "scripts": {"test": "vitest run"}})"},
         {"vitest.config.js", "import {defineConfig} from 'vitest/config';\nexport default "
                              "defineConfig({resolve: {alias: {'@': `${__dirname}/src`}},\n"
                              "  test: {globals: true, include: ['checks/*.{js,ts}'], env: {N: '1'}}});\n"},
         {"src/n.js", "export const n = '1';\n"},
         {"checks/a.js", "import {n} from '@/n';\ntest('n', () => expect(n).toBe(process.env.N));\n"},
         {"b.test.js", fails}},
        note, "green:", R"("passed":1,"still_failing":[])");
}

void addRowsOfDialects()
{
    const Files vitest{
        {"package.json", R"({"scripts": {"test": "vitest"}})"},
        {"a.test.js",
         "import {it, expect} from 'vitest';\nit('a', () => expect(process.env.NODE_ENV).toBe('test'));\n"}};
    const Files jest{{"package.json", R"({"scripts": {"test": "jest"}})"},
                     {"a.test.js", "it('a', () => expect(require('tax').rate).toBe(1));\n"},
                     {"__mocks__/tax.js", "exports.rate = 1;\n"}};
    addRow("Vitest has no globals unless it is told to", vitest,
           {{"b.test.js", "it('b', () => expect(1).toBe(1));\n"}}, "red: test-failed not-covered",
           "it is not defined");
    addRow("a mock in Vitest, without globals", vitest,
           {{"b.test.js", "import {it, expect, vi} from 'vitest';\nimport {rate} from 'tax';\nvi.mock('tax', "
                          "() => ({rate: 1}));\nit('b', () => expect(rate).toBe(1));\n"}},
           "green:", R"("passed":2)");
    addRow("Jest has no vi", jest, {{"b.test.js", "it('b', () => expect(vi.fn()()).toBe());\n"}},
           "red: test-failed", "vi is not defined");
    addRow("a package in __mocks__", jest, {{"README.md", "Shop\n"}}, "green:", R"("passed":1)");
    addRow("a file for a browser", jest,
           {{"b.test.js", "/** @jest-environment jsdom */\nit('b', () => expect(document).toBeTruthy());\n"}},
           "amber: not-known not-covered", "written for jsdom");
}

void addRowsOfPackages()
{
    using namespace shop;
    const Files backend{{"backend/pyproject.toml", "[project]\nname = 'shop'\n"},
                        {"backend/src/shop.py", "import tax\n" + kCode},
                        {"backend/.venv/lib/python3.11/site-packages/tax.py", "\n"},
                        {"backend/tests/test_shop.py", kTests},
                        {".gitignore", ".venv\n"},
                        {"frontend/a.test.js", "test('a', () => {});\n"}};
    const QByteArray trims = "def test_trims():\n    assert label(' a') == 'A'\n";
    const Files fix{{"backend/src/shop.py", "import tax\n" + kFixed},
                    {"backend/tests/test_shop.py", kTests + trims}};
    addRow("a package in a folder of its own", backend, fix,
           "green:", R"("fixed":["tests/test_shop.py::test_trims"])");
    Files wider = backend;
    wider.insert("checks/test_all.py",
                 "def test_text():\n    assert 'strip' not in open('backend/src/shop.py').read()\n");
    addRow("a test outside of that package", wider, fix, "red: test-failed not-known not-covered",
           "test_text");
    addRow("a package that the change creates", {{"README.md", "Shop\n"}},
           {{"web/package.json", R"({"scripts": {"test": "jest"}})"},
            {"web/tsconfig.json", R"({"compilerOptions": {"strict": false}})"},
            {"web/twice.ts", "export const twice = (text) => text + text;\n"},
            {"web/twice.test.ts",
             "import {twice} from './twice';\ntest('a', () => expect(twice('a')).toBe('aa'));\n"}},
           "amber: set-up-changed not-known", R"("passed":1)");
}

} // namespace

/// What a change comes to, from the command line and with real runners.
class TestChanges : public QObject {
    Q_OBJECT

private slots:
    void isJudged_data()
    {
        QTest::addColumn<Files>("before");
        QTest::addColumn<Files>("change");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("told");
        addRowsOfCode();
        addRowsOfTests();
        addRowsOfRunners();
        addRowsOfOptions();
        addRowsOfDialects();
        addRowsOfPackages();
    }

    void isJudged()
    {
        QFETCH(const Files, before);
        QFETCH(const Files, change);
        QFETCH(const QString, codes);
        QFETCH(const QString, told);
        const TestRepository repository(before);
        repository.write(change);
        const QJsonObject review = repository.review();
        const QByteArray shown =
            QJsonDocument(only(review, {"assessment", "change"})).toJson(QJsonDocument::Compact);
        QVERIFY2(codesIn(review) == codes, qPrintable(codesIn(review) + ' ' + shown));
        VERIFY_CONTAINS(shown, told);
    }

    void aCaseRunsInTheProject()
    {
        const TestRepository repository(shop::files());
        repository.write({{"shop.py", shop::kFixed}});
        const QString cases =
            scratchFile("cases.jsonl", "{\"append\": \"import shop\\nassert shop.label(' a') == 'A'\"}\n");
        QCOMPARE(codesIn(repository.review({"--base", "HEAD", "--cases", cases})), "green:");
    }

    void theDecisionHoldsForTheCommit()
    {
        const TestRepository repository(shop::files());
        repository.run(
            "ln -s shop.py link.py && printf '\\0\\1' > blob.bin && git config core.autocrlf true");
        repository.commit();
        repository.write({{"shop.py", QByteArray(shop::kFixed).replace("\n", "\r\n")},
                          {"tests/test_shop.py", shop::kTests + shop::kNewTest}});
        const QString base = repository.run("git rev-parse HEAD").out.trimmed();
        const QJsonObject decision =
            repository.run("$S decide . accept --base HEAD --receipt ../receipt.json --json").record();
        QCOMPARE(decision["base"], base);
        QCOMPARE(repository.run("$S verify . --rev HEAD").status, 1);
        repository.commit();
        VERIFY_CONTAINS(repository.run("$S verify . --rev HEAD").out, base.left(12));
        const QString verify =
            " && git add -A && git commit -qm more && $S verify . --rev HEAD --receipt ../receipt.json";
        QCOMPARE(repository.run("$S verify . --rev HEAD --receipt ../receipt.json").status, 0);
        for (const QString more : {"echo >> shop.py", "touch other", "chmod +x blob.bin",
                                   "rm link.py; printf shop.py > link.py"}) {
            VERIFY_CONTAINS(repository.run(more + verify).err, "Not accepted");
            repository.run("git reset -q --hard HEAD~1");
        }
        QCOMPARE(repository.run("$S verify . --rev nowhere").status, 125);
    }

    void anEditIsAppliedToACopy()
    {
        const TestRepository repository(shop::files());
        const QString reply = scratchFile(
            "reply.md", "```diff\n@@ -90,1 +90,1 @@\n-    return count * 10\n+    return count * 11\n```\n");
        const QString patch = scratchFolder() + "/saved.patch";
        QCOMPARE(codesIn(repository.review({"--patch", reply, "--save-patch", patch})), "red: test-failed");
        QCOMPARE(repository.run("git status --porcelain --ignored").out, "");
        QCOMPARE(repository.run("git apply " + patch).status, 0);
        const Finished again = repository.run("$S review . --json --patch " + reply);
        QCOMPARE(again.status, 125);
        VERIFY_CONTAINS(again.record()["feedback"].toString(), "-     return count * 10");
    }

    void anEditIsTheNextRoundOfAFile()
    {
        const QString program =
            scratchFile("twice.py", "def twice(n):\n    return n + 2\n\nassert twice(3) == 6\n");
        const QString reply = scratchFile(
            "reply.md",
            "main.py\n<<<<<<< SEARCH\n    return n + 2\n=======\n    return n * 2\n>>>>>>> REPLACE\n");
        QCOMPARE(sandbox({"review", program}).status, 1);
        QCOMPARE(sandbox({"review", program, "--patch", reply}).status, 0);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestChanges)
#include "test_changes.moc"

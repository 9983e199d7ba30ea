#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/explore/functions.h"
#include "engine/intake/several_files.h"
#include "engine/pool/typescript_tools.h"
#include "engine/report/feedback.h"
#include "engine/review/assessment.h"
#include "engine/running/scheduler.h"
#include "tests/support/repository.h"

using namespace arifos;
using namespace arifos::test;

namespace {

Program typed(const QByteArray& text, Files others = {})
{
    others.insert("main.ts", text);
    return programOf(others, "main.ts").value();
}

Review reviewed(const Program& program, const QList<Case>& cases = {})
{
    JailPool pool;
    Review review(program);
    for (const Case& trial : cases)
        review.addCase(trial);
    runAllDue(pool, review, {});
    return review;
}

/// "type-error:3 not-covered:4".
QString reasonsOf(const Review& review)
{
    QStringList reasons;
    for (const Assessment assessment = assess(review); const Reason& reason : assessment.reasons)
        reasons += reason.code() + ':' + QString::number(reason.place.line);
    return reasons.join(' ');
}

} // namespace

class TestTypeScript : public QObject {
    Q_OBJECT

private slots:
    void runs_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Files>("others");
        const auto add = [](const char* name, const QByteArray& text, const Files& others = {}) {
            QTest::newRow(name) << text << others;
        };
        add("enums, parameter properties, namespaces and satisfies",
            "const enum A { X = 5 }\nenum B { Y = 'y' }\nnamespace N { export const one = 1; }\nnamespace N "
            "{ export const two = 2; }\n"
            "abstract class P { declare d: number; constructor(protected readonly p: number) {} }\nclass Q "
            "extends P { get q() { return this.p; } }\n"
            "const first = <const T,>(all: T[]) => all[0];\nconsole.log(first([{n: A.X + N.one + new "
            "Q(B.Y.length).q} satisfies object])!.n);\n");
        add("imports, with any ending",
            "import {a} from './a';\nimport {b, type T} from './b.js';\nimport {c} from './c.mts';\nimport d "
            "from './d.cts';\nimport {e, Shape} from './e';\nimport f from './f.json';\nconsole.log(a + b + "
            "c + d + e + f.n as Shape);\n",
            {{"a.ts", "export const a: number = 1;"},
             {"b.ts", "export const b = 1; export type T = 1;"},
             {"c.mts", "export const c = await 1;"},
             {"d.cts", "const d: number = 1; export default d;"},
             {"e/index.ts", "export {e, Shape} from './inner';"},
             {"e/inner.ts", "export {one as e} from '../plain.js'; export type Shape = number;"},
             {"plain.js", "export const one = 1;"},
             {"f.json", "{\"n\": 2}"}});
        add("import beside require", "import path from 'path';\nif (require.main === module) "
                                     "console.log(path.basename(__filename).length);\n");
        add("only require", "const {seven} = require('./other') as {seven: number};\nconsole.log(seven);\n",
            {{"other.ts", "const seven: number = 7;\nmodule.exports = {seven};"}});
        add("fields that read a parameter property",
            "class A {}\nclass B extends A {\n  #one = 1;\n  private two = this.base * 2;\n  all = [\n    "
            "this.#one + this.two];\n"
            "  constructor(private base: number, readonly more = 0) {\n    super();\n    "
            "this.all.push(more);\n  }\n}\n"
            "console.log(new B(3).all[0]);\n");
        add("import = and export =", "import seven = require('./other');\nconsole.log(seven());\n",
            {{"other.ts", "const seven = (): number => 7;\nexport = seven;"}});
        add("templates, signs and private names",
            "class C { #n = 3; n() { return - -this.#n as number; } }\nconst t = (x: number): string => "
            "`${<number>x}${x as number}`;\nconsole.log(t(1).length + new C().n() + + +'2');\n");
        add("as Windows saves it",
            "\xef\xbb\xbf#!/usr/bin/env node\r\nconst n: number = 7;\r\nconsole.log(n);\r\n");
    }

    void runs()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const Files, others);
        for (const Task task : {Task::Run, Task::Trace}) {
            const RunRecord record = execute({.program = typed(text, others), .task = task});
            VERIFY_VERDICT(record, "ok");
            QCOMPARE(record.out, "7\n");
            QCOMPARE(record.trace.coverage.isKnown, task == Task::Trace);
            QVERIFY(record.trace.coverage.missed().isEmpty() &&
                    record.trace.coverage.missedParts().isEmpty());
        }
    }

    void placesAreTheReviewers()
    {
        const QByteArray head = "interface A {\n  a: string;\n}\n// A remark.\nenum E {\n  X,\n}\n";
        const RunRecord thrown =
            execute({typed(head + "const f = (x: Array<A>): A => (x as any).no.such;\nf([]);\n")});
        QCOMPARE(thrown.errorPlace.line, 8);
        VERIFY_CONTAINS(thrown.err, "main.ts:8:45");
        const Finding ban = execute({typed(head + "const é: Map<A, E> = eval('1');\n")}).findings.value(0);
        QCOMPARE(std::tuple(ban.line, ban.column, ban.length), std::tuple(8, 22, 4));
        const Finding syntax = execute({typed(head + "const x: number = ;\n")}).findings.value(0);
        QCOMPARE(std::tuple(syntax.rule, syntax.line, syntax.column),
                 std::tuple(Finding::Rule::Syntax, 8, 19));
        const Program program =
            typed(head + "const g = (n: number): string => n>0 ? 'a' : (n as unknown as A).a;\ng(1);\n");
        const Coverage coverage = execute({.program = program, .task = Task::Trace}).trace.coverage;
        QCOMPARE(coverage.statements, (std::set<Place>{{"main.ts", 5}, {"main.ts", 8}, {"main.ts", 9}}));
        QCOMPARE(coverage.missedParts().value(0).textIn(program), "(n as unknown as A).a");
    }

    void whatDoesNotRunIsNamed()
    {
        VERIFY_CONTAINS(execute({typed("const x: Node = <div a={1}>hello</div>;\n")}).summary,
                        "JSX does not run here");
        VERIFY_CONTAINS(execute({typed("@sealed\nclass A {}\n")}).summary, "Decorators do not run here");
        VERIFY_VERDICT(execute({typed("import cp = require('child_process');\ncp.exec('true');\n")}),
                       "rejected");
        VERIFY_VERDICT(execute({typed("import {exec} from 'child_process';\nexec('true');\n")}), "rejected");
        VERIFY_VERDICT(
            execute({typed("import type {ChildProcess} from 'child_process';\nlet c: ChildProcess;\n")}),
            "ok");
    }

    void aReplyIsTakenIn()
    {
        const QString code = "const twice = (n: number): number => 2 * n;\nconsole.log(twice(2));";
        for (const QString& reply : {"```typescript\n" + code + "\n```", "```js\n" + code + "\n```",
                                     "So:\n```\n" + code + "\n```", code}) {
            const Intake intake = takeInJailed(reply);
            QVERIFY2(intake.programs.size() == 1 && intake.programs[0].language == &typescript(),
                     qPrintable(reply));
        }
        VERIFY_CONTAINS(takeInJailed("```tsx\nconst a = <b/>;\n```").whyNone(), "JSX");
    }

    void typesAreChecked()
    {
        const Review review = reviewed(typed("function f(n: number): number {\n  if (n > 1)\n    return "
                                             "n.toFixed(2);\n  return n;\n}\nconsole.log(f(1));\n"));
        QCOMPARE(reasonsOf(review), "type-error:3 not-covered:3");
        VERIFY_CONTAINS(feedbackFor(review), "line 3: Type 'string' is not assignable to type 'number'.");
        const QByteArray loose = "const f = (x) => x;\nconst name = 1;\nconsole.log(f(name));\n";
        QCOMPARE(reasonsOf(reviewed(typed(loose))), "type-error:1");
        QCOMPARE(reasonsOf(
                     reviewed(typed(loose + "export {};\n",
                                    {{"tsconfig.json", "{\"compilerOptions\": {\"target\": \"es2099\"}}"}}))),
                 "");
        for (const QByteArray manifest : {R"({"type": "module"})", R"({"type": "commonjs"})"})
            QCOMPARE(reasonsOf(reviewed(typed(loose, {{"package.json", manifest}}))), "type-error:1");
        QCOMPARE(reasonsOf(reviewed(typed("import one = require('./one');\nconsole.log(one);\n",
                                          {{"one.ts", "export = 1;\n"}}))),
                 "");
        QVERIFY(
            !reasonsOf(reviewed(typed(
                           "const a = [2, 1].findLast((n) => n > 1) satisfies unknown;\nconsole.log(a);\n")))
                 .contains("type-error"));
    }

    void aGapIsProvenInTheText()
    {
        const QByteArray text = "export function fee(amount: number, rate = <number>2): number {\n  return "
                                "(amount as number) * rate! + 1;\n}\n";
        const Review review = reviewed(typed(text), {{.expected = "1", .call = "fee(0 as number)"}});
        QStringList proven;
        for (const Survivor& gap : review.currentMutation()->gaps())
            proven += gap.proof ? gap.replacement : QString();
        QVERIFY2(proven.contains("return (amount as number) / rate! + 1;"), qPrintable(proven.join('\n')));
    }

    void declaredTypesGiveTheFirstCalls()
    {
        const Program program = typed("enum Tier { Basic = 4, Gold }\ninterface Item {\n  name: 'tea' | "
                                      "'rice'; // What.\n  size?: number\n}\ntype Items = readonly Item[];\n"
                                      "export const sum = <T>(items: Items, by: Record<string, T>, pair: "
                                      "[Tier, boolean], note?: string | null): number => 0;\n"
                                      "function each(all: number[], act: (n: number) => void) {}\n");
        const QList<explore::Function> functions = explore::functionsIn(program);
        QCOMPARE(functions.size(), 1);
        QStringList samples;
        for (const explore::Parameter& parameter : functions[0].parameters)
            samples += parameter.declared;
        QCOMPARE(
            samples.join("; ").replace('"', '\''),
            "[{'name': 'tea', 'size': 3}, {'name': 'rice'}]; {'a': 3, 'b': 1}; [4, false]; 'Hello world'");
    }

    void isRehearsed()
    {
        const QString script =
            scratchFile("sync.ts", "import {execSync} from 'child_process';\nconst reply: Response = await "
                                   "fetch('https://api.example.test/jobs');\nconst {id} = (await "
                                   "reply.json()) as {id: string};\nexecSync(`echo ${id}`);\n");
        VERIFY_CONTAINS(sandbox({"rehearse", script}).out, "sync.ts:4: shell-text");
    }

    void aMissingTranslatorIsNamed()
    {
        const auto missing = [](const RunRequest& tool) {
            RunRecord record = recordOf(tool, Verdict::Error);
            record.exitCode = 69;
            return record;
        };
        VERIFY_CONTAINS(translationsFor({typed("let unseen: number;\n")}, missing).error().summary,
                        "apt install node-babel7");
    }

    void theExercisesPassTheirTests()
    {
        const auto lines = readFile(qEnvironmentVariable("ARIFOS_CORPUS") + "/exercises/typescript.jsonl",
                                    kLargestProgram.count);
        if (!lines)
            QSKIP("ARIFOS_CORPUS is not set.");
        JailPool pool;
        for (const QJsonObject& task : jsonLines(*lines)) {
            Review review(programOf(filesIn(task, "files").value(), task["id"].toString() + ".ts").value());
            review.scope = Scope::Tests;
            review.policy.timeout *= 4;
            runAllDue(pool, review, {});
            const Assessment assessment = assess(review);
            QStringList said{task["id"].toString()};
            for (const Reason& reason : assessment.reasons)
                said += reason.message.local();
            QVERIFY2(assessment.passed(), qPrintable(said.join('\n')));
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestTypeScript)
#include "test_typescript.moc"

#include "tests/support/reviews.h"

#include <QJsonArray>

namespace arifos::test {

const QList<SmallReview>& smallReviews()
{
    static const QList<SmallReview> all{
        {"a script that prints", "python", "print(6 * 7)\n", {}, "green"},
        {"definitions and a passing test",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "def test_double():\n"
         "    assert double(2) == 4\n",
         {},
         "green"},
        {"a doctest",
         "python",
         "def double(x):\n"
         "    \"\"\"\n"
         "    >>> double(2)\n"
         "    4\n"
         "    \"\"\"\n"
         "    return x * 2\n",
         {},
         "green"},
        {"unittest that starts itself",
         "python",
         "import unittest\n"
         "def double(x):\n"
         "    return x * 2\n"
         "class T(unittest.TestCase):\n"
         "    def test_it(self):\n"
         "        self.assertEqual(double(2), 4)\n"
         "if __name__ == \"__main__\":\n"
         "    unittest.main()\n",
         {},
         "green"},
        {"failing unittest that starts itself",
         "python",
         "import unittest\n"
         "def double(x):\n"
         "    return x * 2\n"
         "class T(unittest.TestCase):\n"
         "    def test_it(self):\n"
         "        self.assertEqual(double(2), 5)\n"
         "if __name__ == \"__main__\":\n"
         "    unittest.main()\n",
         {},
         "red test-failed:6"},
        {"pytest, which a plain run may not import",
         "python",
         "import pytest\n"
         "def double(x):\n"
         "    return x * 2\n"
         "def test_double():\n"
         "    assert double(0.5) == pytest.approx(1)\n",
         {},
         "green"},
        {"asserts at the top level",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "assert double(2) == 4\n",
         {},
         "green"},
        {"a function that checks",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "def check(f):\n"
         "    assert f(2) == 4\n"
         "check(double)\n",
         {},
         "green"},
        {"a case with a value",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"call": "double(2)", "expected_value": "4"})_"},
         "green"},
        {"a case that asserts",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"append": "assert double(2) == 4"})_"},
         "green"},
        {"a case that wants an error",
         "python",
         "def inverse(x):\n"
         "    return 1 / x\n",
         {R"_({"append": "try:\n    inverse(0)\n    assert False\nexcept ZeroDivisionError:\n    pass"})_"},
         "amber weak-tests:2",
         "green"},
        {"cases give the input",
         "python",
         "print(int(input()) * 2)\n",
         {R"_({"stdin": "2\n", "expected_stdout": "4"})_"},
         "green"},
        {"it would wait for ever without its input",
         "python",
         "import sys\n"
         "while sys.stdin.readline() != \"end\\n\":\n"
         "    pass\n"
         "print(\"bye\")\n",
         {R"_({"stdin": "a\nend\n", "expected_stdout": "bye"})_"},
         "green"},
        {"Jest's globals",
         "javascript",
         "function double(x) { return x * 2; }\n"
         "test(\"doubles\", () => { expect(double(2)).toBe(4); });\n",
         {},
         "green"},
        {"node:test",
         "javascript",
         "const test = require(\"node:test\");\n"
         "const assert = require(\"node:assert\");\n"
         "function double(x) { return x * 2; }\n"
         "test(\"doubles\", () => assert.equal(double(2), 4));\n",
         {},
         "green"},
        {"console.assert that holds",
         "javascript",
         "function double(x) { return x * 2; }\n"
         "console.assert(double(2) === 4);\n",
         {},
         "green"},
        {"a JavaScript case that asserts",
         "javascript",
         "function double(x) { return x * 2; }\n",
         {R"_({"append": "const {strictEqual} = require(\"assert\");\n[1, 2].forEach((n) => strictEqual(double(n), n + n))"})_"},
         "green"},
        {"a ban",
         "python",
         "x = 1\n"
         "import socket\n",
         {},
         "red blocked:2"},
        {"a ban, with cases",
         "python",
         "import socket\n"
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"call": "double(1)", "expected_value": "2"})_",
          R"_({"call": "double(2)", "expected_value": "2"})_"},
         "red blocked:1"},
        {"a syntax error", "python", "def f(:\n", {}, "red run-failed:1"},
        {"an uncaught error",
         "python",
         "x = 0\n"
         "print(1 / x)\n",
         {},
         "red run-failed:2"},
        {"a denial that is caught",
         "python",
         "try:\n"
         "    open(\"/etc/x\", \"w\")\n"
         "except OSError:\n"
         "    print(\"no\")\n",
         {},
         "red run-failed:2"},
        {"a limit", "python", "data = bytearray(1 << 30)\n", {}, "red run-failed:1"},
        {"console.assert that fails",
         "javascript",
         "function double(x) { return x * 2; }\n"
         "console.assert(double(2) === 5);\n",
         {},
         "red run-failed:2"},
        {"a failing test",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "def test_double():\n"
         "    assert double(2) == 5\n",
         {},
         "red test-failed:4"},
        {"a failing test, and a gap",
         "python",
         "def sign(x):\n"
         "    if x < 0:\n"
         "        return -1\n"
         "    return 1\n"
         "def test_sign():\n"
         "    assert sign(2) == 2\n",
         {},
         "red test-failed:6 not-covered:3"},
        {"a failing Jest test",
         "javascript",
         "function double(x) { return x * 2; }\n"
         "test(\"doubles\", () => { expect(double(2)).toBe(5); });\n",
         {},
         "red test-failed:2"},
        {"a wrong value",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"call": "double(2)", "expected_value": "5"})_"},
         "red case-failed"},
        {"a call that raises, with nothing expected",
         "python",
         "def inverse(x):\n"
         "    return 1 / x\n",
         {R"_({"call": "inverse(0)"})_"},
         "red case-failed:2"},
        {"console.assert that fails in a case",
         "javascript",
         "function double(x) { return x * 2; }\n",
         {R"_({"append": "console.assert(double(2) === 5)"})_"},
         "red case-failed"},
        {"a crash before the case",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "print(1 / 0)\n",
         {R"_({"call": "double(2)", "expected_value": "4"})_"},
         "red case-failed:3 not-covered:2"},
        {"a coding line that changes the text",
         "python",
         "# coding: latin-1\n"
         "def test_it():\n"
         "    assert len(\"\u00e9\") == 1\n",
         {},
         "red misread:1"},
        {"a branch that never ran",
         "python",
         "def sign(x):\n"
         "    if x < 0:\n"
         "        return -1\n"
         "    return 1\n"
         "def test_sign():\n"
         "    assert sign(2) == 1\n",
         {},
         "amber not-covered:3 weak-tests:2",
         "amber not-covered:3"},
        {"a branch under Jest's globals",
         "javascript",
         "function sign(x) {\n"
         "  if (x < 0)\n"
         "    return -1;\n"
         "  return 1;\n"
         "}\n"
         "test(\"sign\", () => { expect(sign(2)).toBe(1); });\n",
         {},
         "amber not-covered:3 weak-tests:2",
         "amber not-covered:3"},
        {"a deletion that never ran",
         "python",
         "import os\n"
         "if os.cpu_count() == 0:\n"
         "    os.remove(\"x\")\n"
         "print(\"done\")\n",
         {},
         "amber effect-not-reached:3 not-covered:3"},
        {"a deletion in a part that never ran",
         "python",
         "import os\n"
         "def clean(full):\n"
         "    return full and os.listdir()\n"
         "assert clean(False) is False\n",
         {},
         "amber effect-not-reached:3 not-covered:3"},
        {"an arrow function that is never called",
         "javascript",
         "const double = (x) => x * 2;\n"
         "console.log(typeof double);\n",
         {},
         "amber not-covered:1"},
        {"a test that checks nothing",
         "python",
         "def same(x):\n"
         "    return x\n"
         "def test_idle():\n"
         "    same(1)\n"
         "def test_same():\n"
         "    assert same(1) == 1\n",
         {},
         "amber nothing-checked:3"},
        {"a test that would miss a mistake",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "assert double(3) is not None\n",
         {},
         "amber weak-tests:2",
         "green"},
        {"a case beside Jest's tests",
         "javascript",
         "import {expect, test} from \"@jest/globals\";\n"
         "function double(x) { return x * 2; }\n"
         "test(\"doubles\", () => { expect(double(0)).toBe(0); });\n",
         {R"_({"call": "double(3)", "expected_value": "6"})_"},
         "green"},
        {"Jest's tests in a loop",
         "javascript",
         "const same = (x) => x;\n"
         "[1, 2].forEach((n) => { test(`same ${n}`, () => expect(same(n)).toBe(n)); });\n",
         {},
         "green"},
        {"a line that only fails the test",
         "javascript",
         "function test_throws() {\n"
         "  try {\n"
         "    null.x;\n"
         "    throw new Error('should have thrown');\n"
         "  } catch (error) { console.assert(error instanceof TypeError); }\n"
         "}\n",
         {},
         "green"},
        {"a case that expects nothing",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"call": "double(2)"})_"},
         "amber nothing-checked"},
        {"the word assert in a comment",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"append": "double(1)  # assert later"})_"},
         "amber nothing-checked"},
        {"an assertion that never runs",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"append": "double(1)\nfor x in []:\n    assert double(x)"})_"},
         "amber nothing-checked"},
        {"an assertion that is swallowed",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {R"_({"append": "try:\n    assert double(1) == 3\nexcept AssertionError:\n    pass"})_"},
         "amber nothing-checked"},
        {"the program's assertions are not the case's",
         "python",
         "def double(x):\n"
         "    assert x > 0\n"
         "    return x * 2\n"
         "assert double(1) == 2\n",
         {R"_({"append": "double(2)"})_"},
         "amber nothing-checked"},
        {"nor are they in JavaScript",
         "javascript",
         "function double(x) { return x * 2; }\n"
         "console.assert(double(1) === 2);\n",
         {R"_({"append": "double(2) // assert"})_"},
         "amber nothing-checked"},
        {"a guard on arguments is no test",
         "python",
         "def double(x):\n"
         "    assert x > 0\n"
         "    return x * 2\n"
         "double(1)\n",
         {},
         "amber nothing-checked"},
        {"definitions alone",
         "python",
         "def double(x):\n"
         "    return x * 2\n",
         {},
         "amber not-covered:2 nothing-checked"},
        {"a skipped test",
         "python",
         "import unittest\n"
         "class T(unittest.TestCase):\n"
         "    @unittest.skip(\"later\")\n"
         "    def test_it(self): self.fail()\n",
         {},
         "amber not-known:4"},
        {"a comment in the place of code",
         "python",
         "def f():\n"
         "    # ... rest of the code unchanged\n"
         "    return 1\n"
         "print(f())\n",
         {},
         "amber code-left-out:2"},
        {"another output when watched",
         "python",
         "import sys\n"
         "print(len(sys._getframe().f_code.co_code))\n",
         {},
         "amber unsteady"},
        {"chance, the time and a set",
         "python",
         "import random, time\n"
         "print({'a', 'b', 'c', 'd'}, 'x' * random.randrange(500), time.time())\n",
         {},
         "green"},
        {"a text that cannot be watched",
         "javascript",
         "with (Math) console.log(PI > 3);\n",
         {},
         "amber not-known:1 not-known"},
        {"it fails on an empty list",
         "python",
         "def mean(xs):\n"
         "    return sum(xs) / len(xs)\n"
         "def test_mean():\n"
         "    assert mean([1, 3]) == 2\n",
         {},
         "amber call-fails:2",
         "green"},
        {"it fails between its examples",
         "python",
         "def f(n):\n"
         "    return 12 // (n - 3)\n"
         "def test_f():\n"
         "    assert (f(1), f(9)) == (-6, 2)\n",
         {},
         "amber call-fails:2",
         "green"},
        {"it fails only far from its examples",
         "python",
         "def f(n):\n"
         "    return 12 // n\n"
         "def test_f():\n"
         "    assert (f(1), f(6)) == (12, 2)\n",
         {},
         "green"},
        {"passing tests, and a main that crashes",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "def test_double():\n"
         "    assert double(2) == 4\n"
         "if __name__ == \"__main__\":\n"
         "    print(double())\n",
         {},
         "red run-failed:6",
         "amber not-covered:6"},
        {"passing tests, and a main that wants input",
         "python",
         "def double(x):\n"
         "    return x * 2\n"
         "def test_double():\n"
         "    assert double(2) == 4\n"
         "if __name__ == \"__main__\":\n"
         "    print(double(int(input())))\n",
         {},
         "amber not-covered:6"},
        {"an error that a case expects",
         "python",
         "def root(x):\n"
         "    if x < 0:\n"
         "        raise ValueError('no root of a negative')\n"
         "    return x ** 0.5\n",
         {R"j({"call": "root(4)", "expected_value": "2.0"})j",
          R"j({"call": "root(-1)", "expected_error": "ValueError: negative"})j"},
         "amber weak-tests:2",
         "green"},
        {"an error that does not come",
         "python",
         "def same(x):\n"
         "    return x\n",
         {R"j({"call": "same(-1)", "expected_error": "ValueError"})j"},
         "red case-failed"},
        {"a status that a case expects",
         "javascript",
         "process.exit(2);\n",
         {R"j({"expected_exit": 2})j"},
         "green"},
        {"cases of a program that imports pytest",
         "python",
         "import sys, pytest\n"
         "def double(x):\n"
         "    return x * 2\n"
         "@pytest.mark.parametrize('x', [0])\n"
         "def test_double(x):\n"
         "    assert double(x) == 0\n"
         "if __name__ == '__main__':\n"
         "    sys.exit(pytest.main([__file__]))\n",
         {R"j({"call": "double(2)", "expected_value": "4"})j"},
         "green"},
        {"a failed assertion that the program catches",
         "python",
         "try:\n"
         "    assert 2 - 3 == 5\n"
         "except AssertionError:\n"
         "    print('Test failed')\n",
         {},
         "amber assertion-caught:2"},
        {"a case that swallows its assertion",
         "javascript",
         "const x = 1;\n",
         {R"j({"append": "try { require('assert').strictEqual(x, 2); } catch {}"})j"},
         "amber nothing-checked"},
        {"a case whose assertion is a constant",
         "javascript",
         "const x = 1;\n",
         {R"j({"append": "console.assert(true);"})j"},
         "amber nothing-checked"},
        {"a case that catches its own alarm",
         "python",
         "x = 1\n",
         {R"j({"append": "try:\n    int(x)\n    assert False\nexcept Exception:\n    pass"})j"},
         "amber nothing-checked"},
        {"lines that no test is meant to reach",
         "python",
         "import abc\n"
         "class Shape(abc.ABC):\n"
         "    @abc.abstractmethod\n"
         "    def area(self):\n"
         "        pass\n"
         "def test_shape():\n"
         "    try:\n"
         "        Shape()\n"
         "        assert False, 'it is abstract'\n"
         "    except TypeError:\n"
         "        pass\n",
         {},
         "green"},
    };
    return all;
}

QString outline(const QJsonValue& assessment)
{
    QString text = assessment["colour"].toString();
    for (const QJsonValue reason : assessment["reasons"].toArray())
        text += ' ' + reason["code"].toString() +
                (reason["line"].isDouble() ? ':' + QString::number(reason["line"].toInt()) : QString());
    return text;
}

} // namespace arifos::test

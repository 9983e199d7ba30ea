"""junit.py FILE: prints the outcome of each test, as junitparser reads it."""

import sys

from junitparser import JUnitXml

print(*[type(case.result[0]).__name__ if case.result else "passed"
        for suite in JUnitXml.fromfile(sys.argv[1]) for case in suite])

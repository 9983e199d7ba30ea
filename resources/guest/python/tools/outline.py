"""A source file's syntax tree, and which of its lines are statements.

A statement is what coverage.py takes for one: a logical line for which the compiler makes code, docstrings apart.
"""

import _ast as ast

from change import is_watched
from compiler import SOURCES, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")
LONGEST_QUOTE = 60


def last_line_of(text: bytes, file: int, case_start: "int | None") -> int:
    """The last that is the program's. A case's lines may follow in the entry."""
    return len(text[:None if file else case_start].splitlines())


def span_of(node: "Any") -> "tuple[int, int, int, int]":
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def is_string(statement: "Any") -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant) and (
        isinstance(statement.value.value, str))


def blocks_of(node: "Any") -> "list[list[Any]]":
    """The statements and clauses directly inside `node`, in the order of the text."""
    return [block for name in BLOCKS if (block := getattr(node, name, None))]


def statements_in(parent: "Any") -> "Iterator[Any]":
    for block in blocks_of(parent):
        for node in block:
            yield node
            yield from statements_in(node)


def lines_with_code(code: "CodeType") -> "Iterator[int]":
    if hasattr(code, "co_lines"):
        yield from (line for _, _, line in code.co_lines() if line)
    else:
        # Python 3.9 has pairs: a number of bytes of code, then a signed number of lines.
        line = code.co_firstlineno
        for size, step in zip(code.co_lnotab[::2], code.co_lnotab[1::2]):
            if size:
                yield line
            line += step - 256 * (step > 127)
        yield line
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from lines_with_code(constant)


class Outline:
    def __init__(self, index: int, text: bytes, last_line: int) -> None:
        self.index = index
        self.path = SOURCES[index]
        self.text = text
        self.lines = text.removeprefix(b"\xef\xbb\xbf").splitlines()
        self.is_ascii = text.isascii()
        self.last_line = last_line
        self.tree = parse(text, index, ast.PyCF_ONLY_AST)
        self.starts: "set[int]" = set()
        self.docstrings: "set[int]" = set()
        # The names of the probes that are to stand before a statement, and after it.
        self.before: "dict[Any, list[str]]" = {}
        self.after: "dict[Any, list[str]]" = {}
        self.find_starts(self.tree)
        # For each line, the first line of the statement that holds it.
        self.first = [0]
        for line in range(1, len(self.lines) + 2):
            self.first.append(line if line in self.starts else self.first[-1])

    def find_starts(self, parent: "Any") -> None:
        for block in blocks_of(parent):
            for node in block:
                self.starts.update(self.line_opening(b"@", each) for each in getattr(node, "decorator_list", ()))
                if hasattr(node, "pattern"):
                    self.starts.add(self.line_opening(b"case", node.pattern))
                elif self.starts_line(node):
                    self.starts.add(node.lineno)
                    if node is block[0] and is_string(node):
                        self.docstrings.add(node.lineno)
                self.find_starts(node)

    def starts_line(self, node: "Any") -> bool:
        before = self.lines[node.lineno - 1][:node.col_offset]
        return b"".join(before.split()) in (b"", b"else:", b"finally:")

    def line_opening(self, word: bytes, node: "Any") -> int:
        """The tree has no place for `word`, and a bracket may put `node` on a later line."""
        line: int = node.lineno
        while line > 1 and not self.lines[line - 1].lstrip().startswith(word):
            line -= 1
        return line

    def statements(self, code: "CodeType") -> "set[int]":
        compiled = {self.first[line] for line in lines_with_code(code) if line < len(self.first)}
        return {line for line in compiled - self.docstrings if 0 < line <= self.last_line}

    def watches(self, node: "Any") -> bool:
        """In a change, only what holds a changed line gets probes."""
        first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        return is_watched(self.index, self.first[first], node.end_lineno)

    def add_probe(self, node: "Any", name: str) -> None:
        """After the statement where that can be, so an assertion that failed and was swallowed has checked nothing."""
        (self.before if isinstance(node, ast.Return) else self.after).setdefault(node, []).append(name)

    def column_of(self, line: int, offset: int) -> int:
        """The tree counts bytes from 0, and a person characters from 1."""
        text = self.lines[line - 1] if line <= len(self.lines) else b""
        return 1 + (offset if self.is_ascii else len(text[:offset].decode("utf-8", "replace")))

    def quote(self, node: "Any") -> str:
        """The text of an expression, on one line."""
        lines = self.lines[node.lineno - 1:node.end_lineno]
        lines[-1] = lines[-1][:node.end_col_offset]
        lines[0] = lines[0][node.col_offset:]
        text = b" ".join(line.strip() for line in lines).decode("utf-8", "replace")
        return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE - 3] + "..."

"""Makes the pieces of syntax that are put into a program's tree."""

import _ast as ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# A tree cannot hold the recorder's board, so this text stands in for it until the code is compiled.
# As a constant it is in no namespace, and is still there for finalizers while the interpreter shuts down.
BOARD = "\0the board of probes\0"
LOAD, STORE, DELETE = ast.Load(), ast.Store(), ast.Del()


def with_board(code: "CodeType", board: object) -> "CodeType":
    return code.replace(co_consts=tuple(
        with_board(each, board) if isinstance(each, type(code)) else board if type(each) is str and each == BOARD
        else each for each in code.co_consts))


class Builder:
    """All that it makes is placed on one line."""

    def __init__(self, line: int) -> None:
        self.place = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
        self.board = self.make(ast.Constant, BOARD)

    def make(self, kind: "Any", *fields: "Any") -> "Any":
        return kind(*fields, **self.place)

    def constant(self, value: object) -> "Any":
        return self.make(ast.Constant, value)

    def variable(self, name: str, use: "Any" = LOAD) -> "Any":
        return self.make(ast.Name, name, use)

    def on_board(self, name: str, use: "Any" = LOAD) -> "Any":
        return self.make(ast.Attribute, self.board, name, use)

    def set_on_board(self, name: str, value: object) -> "Any":
        return self.make(ast.Assign, [self.on_board(name, STORE)], self.constant(value))

    def forget(self, names: "list[str]") -> "Any":
        return self.make(ast.Delete, [self.variable(name, DELETE) for name in names])

    def passing_on(self, kind: "Any", body: "list[Any]") -> "Any":
        """A handler that runs `body` and lets the error go on, with its traceback as it was."""
        return self.make(ast.ExceptHandler, kind, None, [*body, self.make(ast.Raise, None, None)])

    def attempt(self, body: "list[Any]", handlers: "list[Any]", last: "list[Any]") -> "Any":
        return self.make(ast.Try, body, handlers, [], last)

    def bare_probe(self, name: str) -> "Any":
        function = self.on_board(name)
        return self.make(ast.If, function, [self.make(ast.Expr, self.make(ast.Call, function, [], []))], [])

    def probe(self, name: str, *values: "Any") -> "Any":
        """if board.name:
            try: board.name(*values)
            except board.trouble: board.late[name] = board

        The handler calls nothing, so the program may use its stack to the last frame.
        """
        function = self.on_board(name)
        call = self.make(ast.Expr, self.make(ast.Call, function, list(values), []))
        entry = self.make(ast.Subscript, self.on_board("late"), self.constant(name), STORE)
        handler = self.make(ast.ExceptHandler, self.on_board("trouble"), None,
                            [self.make(ast.Assign, [entry], self.board)])
        return self.make(ast.If, function, [self.attempt([call], [handler], [])], [])

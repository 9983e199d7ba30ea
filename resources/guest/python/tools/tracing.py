"""Prepares a traced run: the program's code with its probes, and the watch on its actions."""

from actions import Actions
from assertions import Assertions
from building import with_board
from channel import tell
from compiler import SOURCES, Unhindered, read_source
from outline import Outline, last_line_of
from probes import Probes
from recorder import Recorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from effects import LastEffects

LINES_A_MESSAGE = 400


class Tracing:
    def __init__(self, entry: bytes, case_start: "int | None", effects: "list[LastEffects]") -> None:
        """`effects` has each file's statements with an effect. They count even where the compiler drops them."""
        self.texts = [entry, *map(read_source, range(1, len(SOURCES)))]
        self.last_lines = [last_line_of(text, file, case_start) for file, text in enumerate(self.texts)]
        self.effects = effects
        self.has_case = case_start is not None
        self.recorder = Recorder({path: (file, self.last_lines[file]) for file, path in enumerate(SOURCES)})
        self.assertions = Assertions(self.recorder, self.has_case)

    def prepare(self, plain: "list[CodeType]") -> "list[CodeType]":
        """The code to run for each file."""
        try:
            with Unhindered():
                traced = [self.instrument(file, code) for file, code in enumerate(plain)]
        except (RecursionError, MemoryError, SyntaxError):
            # The probes can take a text past the compiler's limit on nested blocks.
            self.recorder.forget_probes()
            traced = [(code, []) for code in plain]
        else:
            for file, (_, lines) in enumerate(traced):
                for at in range(0, len(lines) or 1, LINES_A_MESSAGE):
                    tell("statements", file, *lines[at:at + LINES_A_MESSAGE])
        actions = Actions(self.recorder)
        if any(b"import" in text for text in self.texts):
            actions.watch_modules()
        actions.install()
        return [code for code, _ in traced]

    def instrument(self, file: int, plain: "CodeType") -> "tuple[CodeType, list[int]]":
        outline = Outline(file, self.texts[file], self.last_lines[file])
        statements = outline.statements(plain) | set(self.effects[file])
        self.probes(outline, statements).insert(self.effects[file])
        # The tests and the search have their own ways to tell.
        if type(self) is Tracing and (b"ssert" in self.texts[file] or b"raises" in self.texts[file]
                                      or (not file and self.has_case)):
            self.assertions.insert(outline)
        code = compile(outline.tree, SOURCES[file], "exec", dont_inherit=True)
        # The probes keep the outline, to quote from.
        del outline.tree
        return with_board(code, self.recorder.board), sorted(statements)

    def probes(self, outline: Outline, statements: "set[int]") -> Probes:
        return Probes(outline, statements, self.recorder)

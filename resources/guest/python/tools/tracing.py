"""Prepares a traced run: the program's code with its probes, and the watch on its actions."""

from actions import Actions
from assertions import Assertions
from building import with_board
from change import is_change
from channel import tell
from compiler import SOURCES, Unhindered, read_source
from outline import Outline, last_line_of
from parts import Parts
from probes import Probes
from recorder import Recorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from effects import Sites

LINES_A_MESSAGE = 400


class Tracing:
    def __init__(self, entry: bytes, case_start: "int | None", effects: "list[Sites]") -> None:
        self.texts = [entry, *map(read_source, range(1, len(SOURCES)))]
        self.last_lines = [last_line_of(text, file, case_start) for file, text in enumerate(self.texts)]
        self.effects = effects
        self.has_case = case_start is not None
        self.recorder = Recorder({path: (file, self.last_lines[file]) for file, path in enumerate(SOURCES)})
        self.assertions = Assertions(self.recorder, self.has_case)
        self.is_watching = False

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
            for part in self.recorder.parts:
                tell("part", *part)
            self.is_watching = True
        self.assertions.watch_coroutines()
        # To hear every event would slow a project's whole suite down.
        if not is_change():
            actions = Actions(self.recorder)
            if any(b"import" in text for text in self.texts):
                actions.watch_modules()
            actions.install()
        return [code for code, _ in traced]

    def instrument(self, file: int, plain: "CodeType") -> "tuple[CodeType, list[int]]":
        outline = Outline(file, self.texts[file], self.last_lines[file])
        # One with an effect counts even where the compiler drops it.
        statements = outline.statements(plain) | {outline.first[span[0]] for span in self.effects[file]}
        self.count_assertions(outline)
        Parts(outline, self.recorder, self.effects[file]).insert()
        self.probes(outline, statements).insert()
        code = compile(outline.tree, SOURCES[file], "exec", dont_inherit=True)
        # The probes keep the outline, to quote from.
        del outline.tree
        return with_board(code, self.recorder.board), sorted(statements)

    def count_assertions(self, outline: Outline) -> None:
        if b"ssert" in outline.text or b"raises" in outline.text or (not outline.index and self.has_case):
            self.assertions.insert(outline)

    def probes(self, outline: Outline, statements: "set[int]") -> Probes:
        return Probes(outline, statements, self.recorder)

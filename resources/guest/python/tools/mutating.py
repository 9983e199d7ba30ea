"""Tries mutants one after another in this process, and answers for each."""

import _io  # type: ignore[import]
import _signal  # type: ignore[import]
import sys
from _collections import defaultdict  # type: ignore[import]
from posix import _exit, lseek
from time import monotonic

from building import with_board
from channel import tell
from compiler import SOURCES, Unhindered
from exploring import MOST_ITEMS, Slow, Writer
from failure import text_of, was_raised_by_hand
from mutants import Mutator
from outcomes import Test
from outline import Outline
from testing import Testing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable

    # From a mutant's number to the fields of its answer.
    Judge = Callable[[int], tuple[object, ...]]
    # What a case would show; all that the call did, less the differences which no test should mind; and whether
    # the program meant it.
    Result = tuple[str, dict[str, str], bool]

# A mutant is broken off after so many times the turns that the program itself takes, and a few more.
SLOWDOWN = 10
SPARE_TURNS = 1000
# For one that waits for ever.
SPARE_SECONDS = 0.5
ROOM_OF_A_PROOF = (5000, SPARE_SECONDS)
SURVIVED, CAUGHT = ("value",), ("exception",)
# Both leave it to real runs. After the first, this process is no longer fit to try another.
UNSURE, NOT_TOLD = ("skipped",), ("skipped", 0)
NONE = -1


class LooseWriter(Writer):
    """No test that compares with == can tell 5 from 5.0."""

    def text(self, value: "Any") -> str:
        is_whole = type(value) is bool or (type(value) is float and float(f"{value:.12g}").is_integer())
        return super().text(round(value) if is_whole and abs(value) < 1e12 else value)


class Watched:
    """What some work came to with one mutant on, how many turns it took, and which mutants it met."""

    def __init__(self, board: "Any", number: int, room: "tuple[int, float]", work: "Callable[[], Any]") -> None:
        turns, seconds = room
        board.on, board.turns = defaultdict(bool, {number: True}), turns
        if random := sys.modules.get("random"):
            getattr(random, "seed", id)(1)
        start = monotonic()
        _signal.setitimer(_signal.ITIMER_REAL, seconds)
        try:
            result = work()
        finally:
            _signal.setitimer(_signal.ITIMER_REAL, 0)
        # The program may have caught Slow, and gone on.
        self.result = result if board.turns >= 0 else Slow
        self.allowed = SLOWDOWN * (turns - board.turns) + SPARE_TURNS, SLOWDOWN * (monotonic() - start) + SPARE_SECONDS
        self.met = board.on
        board.on, board.turns = defaultdict(bool), sys.maxsize


def difference(usual: "Result", other: "Result") -> str:
    """The word for the first thing in which the two differ. Empty without one."""
    return next((form for form, text in usual[1].items() if other[1].get(form) != text), "")


def own_modules() -> "dict[str, Any]":
    return {name: module for name, module in sys.modules.items()
            if type(module) is type(sys) and vars(module).get("__file__") in SOURCES}


class Mutating(Testing):
    needs_all_steady = True

    def prepare(self, plain: "list[CodeType]") -> "list[CodeType]":
        self.board = self.recorder.board
        self.board.__dict__.update(on=defaultdict(bool), turns=sys.maxsize, slow=Slow)
        mutants: "list[Any]" = []
        bodies: "list[Any]" = []
        codes = []
        try:
            with Unhindered():
                for file, text in enumerate(self.texts):
                    outline = Outline(file, text, self.last_lines[file])
                    Mutator(outline, mutants, bodies).insert()
                    code = compile(outline.tree, SOURCES[file], "exec", dont_inherit=True)
                    codes.append(with_board(code, self.board))
        except (RecursionError, MemoryError, SyntaxError):
            # The list of mutants is missing, which says that there can be none.
            _exit(0)
        for word, rows in (("body", bodies), ("mutant", mutants)):
            for row in rows:
                tell(word, *row)
        tell("mutants-listed")
        self.count = len(mutants)
        return codes

    def try_mutants(self, order: str, codes: "list[CodeType]", packages: "list[str]") -> None:
        mode, wanted, *calls = order.split("\n")[:-1]
        self.numbers = list(range(self.count) if wanted == "all" else map(int, wanted.split()))
        self.entry, self.main = codes[0], dict(vars(sys.modules["__main__"]))
        self.calls = [compile("{}, [{}]".format(*call.split("\t")) if call[0] != "\t" else f"(lambda it: it), [{call}]",
                              "<call>", "eval") for call in calls]
        self.renew_streams()
        _signal.signal(_signal.SIGALRM, self.on_alarm)
        if not self.numbers:
            self.answer_all(None)
        elif mode == "tests":
            self.run_tests(codes, packages)
        elif mode == "proof":
            self.answer_all(self.judge_by_proof())
        else:
            self.answer_all(self.judge_by([lambda: self.run_program(mode == "output")]))

    def on_alarm(self, *_: object) -> None:
        self.board.turns = -1
        raise Slow

    def use(self, tests: "list[Test]") -> None:
        def work_of(test: Test) -> "Callable[[], Any]":
            def work() -> str:
                self.renew_streams()
                for value in [value for module in modules for value in list(vars(module).values())]:
                    if type(value).__name__ == "_lru_cache_wrapper":
                        value.cache_clear()
                return self.run_one(test, None)[0]

            return work

        modules = own_modules().values()
        # A test file may call a function as it loads, and that is not done again.
        at_loading = set(self.board.on)
        judge = self.judge_by(list(map(work_of, tests)), lambda result: bool(result == "passed"))

        def careful(number: int) -> "tuple[object, ...]":
            answer = judge(number) if judge else UNSURE
            return NOT_TOLD if answer == SURVIVED and number in at_loading else answer

        self.answer_all(careful if judge else None)

    def answer_all(self, judge: "Judge | None") -> None:
        tell("answer", *(SURVIVED if judge else UNSURE))
        for answer in map(judge, self.numbers) if judge else ():
            tell("answer", *answer)
            if answer == UNSURE:
                break
        _exit(0)

    def judge_by(self, works: "list[Callable[[], Any]]",
                 counts: "Callable[[Any], bool]" = lambda _: True) -> "Judge | None":
        """None unless each work does the same twice, and in the same way."""
        first = [(work, Watched(self.board, NONE, (sys.maxsize, 0), work)) for work in works]
        usual = [(work, seen) for work, seen in first
                 if counts(seen.result) and (self.needs_all_steady or len(seen.met) > 1)]

        def is_as_usual(work: "Callable[[], Any]", seen: Watched) -> bool:
            again = Watched(self.board, NONE, seen.allowed, work)
            return bool(again.result == seen.result and again.met.keys() >= seen.met.keys())

        def judge(number: int) -> "tuple[object, ...]":
            for work, seen in usual:
                if number in seen.met and Watched(self.board, number, seen.allowed, work).result != seen.result:
                    # It may have left something behind, which would pass for the fault of the next.
                    return CAUGHT if is_as_usual(work, seen) else UNSURE
            return SURVIVED

        if not self.needs_all_steady:
            usual = [each for each in usual if is_as_usual(*each)]
        elif not all(is_as_usual(*each) for each in usual):
            return None
        return judge

    def renew_streams(self) -> None:
        lseek(0, 0, 0)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        self.printed = _io.BytesIO()
        sys.stdout = _io.TextIOWrapper(self.printed, "utf-8", "replace", write_through=True)
        sys.stderr = _io.TextIOWrapper(_io.BytesIO(), "utf-8", "replace")

    def load(self) -> "tuple[dict[str, Any], str]":
        """Runs the program anew. Gives its variables, and how it ended."""
        for name in own_modules():
            del sys.modules[name]
        self.renew_streams()
        scope = vars(sys.modules.setdefault("__main__", type(sys)("__main__")))
        scope.update(self.main)
        try:
            exec(self.entry, scope)
        except SystemExit as error:
            return scope, f"exit {error.code}" if error.code else ""
        except BaseException as error:
            return scope, type(error).__name__
        return scope, ""

    def run_program(self, with_output: bool) -> object:
        scope, ending = self.load()
        printed = self.printed.getvalue() if with_output and not self.printed.closed else b""
        return ending, printed, [self.result_of(call, scope)[0] for call in self.calls]

    def result_of(self, call: "CodeType", scope: "dict[str, Any]") -> "Result":
        form, start = "value", self.printed.tell()
        try:
            function, arguments = eval(call, scope)
            value = function(*arguments)
            if type(value).__name__ == "coroutine":
                import asyncio
                form = "awaited"
                value = asyncio.run(value)
            elif hasattr(type(value), "__next__"):
                form = "yielded"
                value = [item for _, item in zip(range(MOST_ITEMS + 1), value)]
            shown, done = repr(value), {form: LooseWriter().text(value)}
            if value is None and form == "value":
                done.update(printed=repr(self.printed.getvalue()[start:]), arguments=LooseWriter().text(arguments),
                            object=LooseWriter().text(getattr(getattr(function, "__self__", None), "__dict__", None)))
            return shown, done, " at 0x" not in shown and (form != "yielded" or len(value) <= MOST_ITEMS)
        except BaseException as error:
            name = type(error).__name__
            return f"{name}: {text_of(error)}", {form: name}, was_raised_by_hand(error)

    def judge_by_proof(self) -> "Judge":
        scope = self.load()[0]

        def make(number: int, room: "tuple[int, float]", at: int) -> Watched:
            return Watched(self.board, number, room, lambda: self.result_of(self.calls[at], scope))

        def judge(number: int) -> "tuple[object, ...]":
            nonlocal scope
            meeting = [each for each in fit if number in each[1].met]
            scope = self.load()[0] if meeting else scope
            for at, seen in meeting:
                result = make(number, seen.allowed, at).result
                form = result is not Slow and difference(seen.result, result)
                if form and make(NONE, seen.allowed, at).result == seen.result:
                    # One call that shows several gaps is less to look at.
                    fit.sort(key=lambda each: each[0] != at)
                    return (*CAUGHT, 0, 0, f"{at} {form}")
            return SURVIVED

        usual = [(at, make(NONE, ROOM_OF_A_PROOF, at)) for at in range(len(self.calls))]
        fit = [(at, seen) for at, seen in usual if seen.result is not Slow and seen.result[2]]
        return judge

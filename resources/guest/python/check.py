"""The check: finds banned names, third-party imports and doomed calls without running anything."""

import _ast as ast
import sys

from bans import Bans
from change import is_change, is_new, is_of_tests
from channel import tell
from compiler import SEALED_ENTRY, SOURCES, Unhindered, parse
from scopes import Resolver, Scope, survey
from writes import place_outside_tmp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_FINDINGS = 200
STARTS_THREAD = set("""
    threading.Thread threading.Timer _thread.start_new_thread asyncio.to_thread
    concurrent.futures.ThreadPoolExecutor concurrent.futures.thread.ThreadPoolExecutor
    multiprocessing.pool.ThreadPool multiprocessing.dummy.Pool
""".split())
STARTS_PROCESS = set("""
    os.fork os.forkpty os.system os.popen os.posix_spawn os.posix_spawnp pty.fork pty.spawn
    os.execl os.execle os.execlp os.execlpe os.execv os.execve os.execvp os.execvpe
    os.spawnl os.spawnle os.spawnlp os.spawnlpe os.spawnv os.spawnve os.spawnvp os.spawnvpe
    subprocess.run subprocess.Popen subprocess.call subprocess.check_call subprocess.check_output
    subprocess.getoutput subprocess.getstatusoutput
    multiprocessing.Process multiprocessing.Pool multiprocessing.Manager multiprocessing.pool.Pool
    concurrent.futures.ProcessPoolExecutor concurrent.futures.process.ProcessPoolExecutor
    asyncio.create_subprocess_exec asyncio.create_subprocess_shell
    platform.platform platform.processor platform.architecture uuid.getnode
""".split())
OPENS_SOCKET = set("""
    socket.socket socket.create_connection socket.create_server socket.getfqdn socket.gethostbyname
    asyncio.open_connection asyncio.start_server email.utils.make_msgid uuid.uuid1 urllib.request.urlopen
    http.client.HTTPConnection http.client.HTTPSConnection http.server.HTTPServer http.server.ThreadingHTTPServer
    socketserver.TCPServer socketserver.UDPServer socketserver.ThreadingTCPServer wsgiref.simple_server.make_server
    smtplib.SMTP smtplib.SMTP_SSL ftplib.FTP imaplib.IMAP4 imaplib.IMAP4_SSL poplib.POP3 syslog.syslog
    logging.handlers.SysLogHandler logging.handlers.SocketHandler xmlrpc.client.ServerProxy
""".split())
SHARES_MEMORY = {"os.memfd_create", *["multiprocessing." + name for name in """
    Lock RLock Semaphore BoundedSemaphore Condition Event Barrier Queue SimpleQueue JoinableQueue Value Array
    shared_memory.SharedMemory shared_memory.ShareableList
""".split()]}
STOOD_IN_FOR = ("subprocess.", "os.system", "os.popen", "asyncio.create_subprocess", "urllib.", "http.client.")
DOOMED = {"process": STARTS_PROCESS, "network": OPENS_SOCKET, "shared-memory": SHARES_MEMORY}


def is_standard(top: str) -> bool:
    if top in getattr(sys, "stdlib_module_names", ()) or top in sys.builtin_module_names or top == "__main__":
        return True
    # Python 3.9 has no list.
    library = [folder for folder in sys.path if not folder.endswith("-packages")]
    return sys.modules["_frozen_importlib_external"].PathFinder.find_spec(top, library) is not None


class Check:
    def __init__(self, bans: Bans, packages: "list[str]", threads: bool, has_stand_ins: bool) -> None:
        self.bans = bans
        # With an empty name among them, a relative import passes.
        self.packages = packages
        self.threads = threads
        self.has_stand_ins = has_stand_ins
        self.resolver = Resolver()
        self.file = 0
        self.replaced: "set[str]" = set()
        self.findings: "dict[tuple[int, str, str], tuple[str, int, int]]" = {}

    def passes(self, source: bytes, file: int) -> bool:
        """Reports every finding. True when none is an error."""
        self.findings, self.file = {}, file
        try:
            with Unhindered():
                self.examine_all(survey(parse(source, file, ast.PyCF_ONLY_AST)))
        except (RecursionError, MemoryError):
            self.findings[1, "unchecked", ""] = ("warning", 0, 0)
        finally:
            self.resolver = Resolver()
        self.report(source.removeprefix(b"\xef\xbb\xbf").splitlines())
        return all(severity != "error" for severity, _, _ in self.findings.values())

    def report(self, lines: "list[bytes]") -> None:
        errors_first = sorted(self.findings.items(), key=lambda item: (item[1][0], item[0]))
        for (line, rule, subject), (severity, start, end) in errors_first[:MOST_FINDINGS]:
            # The tree counts columns in UTF-8 bytes.
            text = lines[line - 1] if line <= len(lines) else b""
            column = len(text[:start].decode("utf-8", "replace"))
            length = len(text[start:end or len(text)].decode("utf-8", "replace"))
            tell("finding", rule, severity, line, column + 1, length, subject, self.file)

    def note(self, node: "Any", rule: str, severity: str, subject: str) -> None:
        if not is_new(self.file, node.lineno, node.end_lineno) or (is_change() and rule == "third-party"):
            return
        # Such a test is named when the kernel denies it, and the others run.
        severity = "warning" if is_of_tests(self.file) else severity
        end = node.end_col_offset if node.end_lineno == node.lineno else 0
        self.findings.setdefault((node.lineno, rule, subject), (severity, node.col_offset, end))

    def examine_all(self, noted: "list[tuple[Any, Scope, bool]]") -> None:
        # After "os.system = stub" the name is the program's own. The guard still refuses the real one.
        self.replaced = {meaning for node, scope, _ in noted
                         if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
                         for meaning in self.resolver.meanings(node, scope)}
        for node, scope, optional in noted:
            self.examine(node, scope, optional)

    def examine(self, node: "Any", scope: Scope, optional: bool) -> None:
        if isinstance(node, ast.Call) and (place := place_outside_tmp(node, scope, self.resolver)):
            if not self.has_stand_ins and (place != "__file__" or SOURCES[0] == SEALED_ENTRY):
                self.note(node, "write", "warning", place)
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            self.examine_statement(node, optional)
        elif module := self.resolver.imported_by(node, scope):
            self.examine_import(node, module, optional)
        elif isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            self.examine_use(node, scope)

    def examine_statement(self, node: "Any", optional: bool) -> None:
        module = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else ""
        if module and not self.examine_import(node, module, optional):
            return
        for alias in node.names:
            place = alias if hasattr(alias, "lineno") else node
            if not module:
                self.examine_import(place, alias.name, optional)
            elif ban := self.bans.covering(f"{module}.{alias.name}"):
                self.note(place, "ban", "error", ban)

    def examine_import(self, node: "Any", module: str, optional: bool) -> bool:
        top = module.partition(".")[0]
        if ban := self.bans.covering(module):
            self.note(node, "ban", "error", ban)
        elif top not in self.packages and not (top and is_standard(top)):
            # A file of tests need not keep the program beside it from running.
            optional |= top == "pytest" and self.file > 0
            self.note(node, "third-party", "warning" if optional else "error", top or module)
        else:
            return True
        return False

    def examine_use(self, node: "Any", scope: Scope) -> None:
        # A ban is reported where the program first reaches it, and not at each later use.
        if isinstance(node, ast.Name):
            inherited = scope.owner(node.id) is not None
        else:
            holder, name = self.resolver.member(node, scope)
            inherited = bool(name) and any(map(self.bans.covering, self.resolver.meanings(holder, scope)))
        for meaning in self.resolver.meanings(node, scope):
            if meaning in self.replaced:
                continue
            if ban := self.bans.covering(meaning):
                module = meaning.rpartition(".")[0]
                if is_change() or not (inherited or module in scope.module.stars and self.bans.covering(module)):
                    self.note(node, "ban", "error", ban)
            elif self.has_stand_ins and meaning.startswith(STOOD_IN_FOR):
                continue
            elif rules := [rule for rule, calls in DOOMED.items() if meaning in calls]:
                self.note(node, rules[0], "warning", meaning)
            elif meaning in STARTS_THREAD and not self.threads:
                self.note(node, "thread", "warning", meaning)

"""The names through which a program reaches beyond its own memory, by the kind of effect."""

from check import OPENS_SOCKET, STARTS_PROCESS


def under(holder: str, names: str) -> "set[str]":
    return {f"{holder}.{name}" for name in names.split()}


PATH = "pathlib.Path"
# Each method of what these return is taken to use the network.
CONNECTIONS = {
    *under("socket", "socket create_connection create_server"), *under("smtplib", "SMTP SMTP_SSL LMTP"),
    *under("http.client", "HTTPConnection HTTPSConnection"), *under("http.server", "HTTPServer ThreadingHTTPServer"),
    *under("socketserver", "TCPServer UDPServer ThreadingTCPServer ThreadingUDPServer UnixStreamServer"),
    *under("ftplib", "FTP FTP_TLS"), *under("imaplib", "IMAP4 IMAP4_SSL"), *under("poplib", "POP3 POP3_SSL"),
    *under("httpx", "Client AsyncClient"), "telnetlib.Telnet", "nntplib.NNTP", "xmlrpc.client.ServerProxy",
    "xmlrpc.server.SimpleXMLRPCServer", "urllib.request.build_opener", "wsgiref.simple_server.make_server",
    "requests.Session", "aiohttp.ClientSession", "urllib3.PoolManager", "paramiko.SSHClient",
}
# Except these.
LOCAL_METHODS = {"close", "settimeout", "setsockopt", "setblocking", "set_debuglevel", "fileno", "mount"}
MAKES_PATH = under("pathlib", "Path PosixPath") | under(PATH, """
    home cwd resolve absolute expanduser joinpath with_name with_suffix with_stem relative_to""")
HTTP_VERBS = "get post put patch delete head options request"

NAMES = {
    "network": {
        *OPENS_SOCKET, *CONNECTIONS, *under("requests", HTTP_VERBS), *under("httpx", HTTP_VERBS + " stream"),
        *under("socket", "getaddrinfo gethostbyname_ex gethostbyaddr getnameinfo"),
        *under("asyncio", "open_unix_connection start_unix_server"),
        *under("logging.handlers", "HTTPHandler SMTPHandler DatagramHandler"),
        *under("multiprocessing.connection", "Client Listener"),
        "urllib.request.urlretrieve", "ssl.get_server_certificate", "websockets.connect", "websockets.serve",
    } - {"uuid.uuid1"},
    "process": {
        *STARTS_PROCESS, *under("os", "kill killpg startfile"), *under("webbrowser", "open open_new open_new_tab"),
        *under("asyncio.subprocess", "create_subprocess_exec create_subprocess_shell"),
    },
    "delete": {*under("os", "remove unlink rmdir removedirs"), *under(PATH, "unlink rmdir"), "shutil.rmtree"},
    "write": {
        *under("os", """mkdir makedirs rename renames replace link symlink truncate ftruncate chmod lchmod fchmod chown
                        lchown fchown utime mkfifo mknod setxattr removexattr"""),
        *under("shutil", "copy copy2 copyfile copytree copymode copystat move chown make_archive unpack_archive"),
        *under("tempfile", "mkstemp mkdtemp TemporaryFile NamedTemporaryFile SpooledTemporaryFile TemporaryDirectory"),
        *under(PATH, "write_text write_bytes mkdir touch rename replace chmod symlink_to hardlink_to copy move"),
        *under("logging.handlers", "RotatingFileHandler TimedRotatingFileHandler WatchedFileHandler"),
        *under("numpy", "save savez savez_compressed savetxt"),
        "logging.FileHandler", "sqlite3.connect", "shelve.open", "dbm.open", "py_compile.compile",
    },
    "read": {
        *under("os", "listdir scandir walk fwalk readlink"), *under("glob", "glob iglob"),
        *under(PATH, "read_text read_bytes iterdir glob rglob walk readlink"), *under("filecmp", "cmp cmpfiles dircmp"),
        *under("linecache", "getline getlines"), *under("numpy", "load loadtxt genfromtxt fromfile"),
        *under("pandas", "read_csv read_table read_excel read_json read_parquet read_pickle"),
        "configparser.ConfigParser.read", "xml.etree.ElementTree.parse", "xml.dom.minidom.parse", "PIL.Image.open",
        "netrc.netrc", "io.open_code", "tokenize.open",
    },
    "environment": {*under("os", "environ environb getenv getenvb putenv unsetenv"), "os.path.expandvars",
                    "getpass.getuser", "dotenv.load_dotenv"},
    "dynamic-code": {
        *under("builtins", "eval exec compile __import__"), *under("runpy", "run_path run_module"),
        *under("importlib", "import_module reload util.spec_from_file_location machinery.SourceFileLoader"),
        *under("pickle", "load loads Unpickler"), *under("marshal", "load loads"),
        *under("code", "interact InteractiveConsole InteractiveInterpreter"),
        *under("ctypes", "CDLL PyDLL cdll pydll pythonapi"), "types.CodeType",
    },
}
KIND_OF = {name: kind for kind, names in NAMES.items() for name in names}

# These read or write, as their mode says. The number is the mode's place among the arguments.
MODE_AT = {PATH + ".open": 0, **dict.fromkeys("""
    builtins.open io.FileIO codecs.open gzip.open gzip.GzipFile bz2.open bz2.BZ2File lzma.open lzma.LZMAFile
    tarfile.open tarfile.TarFile zipfile.ZipFile wave.open""".split(), 1)}
WRITING_FLAGS = {"O_WRONLY", "O_RDWR", "O_CREAT", "O_TRUNC", "O_APPEND"}
# These use a file only when they are given one, in this place or by this keyword.
FILE_AT = {"logging.basicConfig": ("write", 0, "filename"), "fileinput.input": ("read", 1, "files"),
           "fileinput.FileInput": ("read", 1, "files")}
NOT_FILES = {":memory:", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"}

# Methods whose names say enough, whatever they are called on.
TELLING = {name: KIND_OF[name] for name in under(PATH, """
    unlink rmdir write_text write_bytes mkdir touch chmod symlink_to hardlink_to read_text read_bytes iterdir rglob""")}
TELLING.update(dict.fromkeys([
    "socket.socket.sendall", "socket.socket.sendto", "socket.socket.recvfrom", "smtplib.SMTP.sendmail",
    "http.client.HTTPConnection.getresponse", "socketserver.BaseServer.serve_forever",
    *under("asyncio.AbstractEventLoop", "create_connection create_server create_datagram_endpoint")], "network"))
TELLING.update(dict.fromkeys(under("asyncio.AbstractEventLoop", "subprocess_exec subprocess_shell"), "process"))
TELLING.update(dict.fromkeys([
    "zipfile.ZipFile.extractall", "matplotlib.pyplot.savefig", *under("pandas.DataFrame", """
        to_csv to_excel to_parquet to_pickle""")], "write"))
TELLING["importlib.abc.Loader.exec_module"] = "dynamic-code"
TELLING_METHODS = {name.rpartition(".")[2]: (kind, name) for name, kind in TELLING.items()}

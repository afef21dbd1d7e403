"""Pyodide's standard library, less what the page has no use for.

Nothing is fetched on demand, so tests/tools/test_imports.py checks that no import misses these.
"""

from pathlib import Path

from tools.build import bytecode
from tools.build.bytecode import Files
from tools.build.runtime import pyodide_directory

_UNUSED = """
    __hello__ __phello__ _android_support _apple_support _compat_pickle _ios_support _markupbase
    _osx_support _py_abc _pydatetime _pydecimal _pyio _pyrepl
    _sysconfigdata__emscripten_wasm32-emscripten _threading_local antigravity argparse
    asyncio.proactor_events asyncio.tools asyncio.windows_events asyncio.windows_utils bdb cProfile
    cmd code colorsys compileall compression.gzip concurrent.futures.interpreter
    concurrent.futures.process concurrent.futures.thread concurrent.interpreters configparser csv
    ctypes dbm difflib doctest email filecmp fileinput fractions ftplib getopt getpass graphlib gzip
    hmac html.parser http imaplib importlib.metadata json.tool logging.config logging.handlers
    mailbox mimetypes modulefinder multiprocessing netrc nturl2path optparse pdb pickle pickletools
    platform plistlib poplib pprint profile pstats pty py_compile pyclbr pydoc pydoc_data
    pyodide._nodesock_transport pyodide.console pyodide.http queue quopri rlcompleter sched secrets
    shelve shlex smtplib socketserver sqlite3 statistics stringprep symtable sysconfig tabnanny
    tarfile this timeit tomllib trace tracemalloc tty unittest urllib.error urllib.request
    urllib.response urllib.robotparser uuid wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
"""
# The interpreter has its own copy of these.
_FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap
    importlib._bootstrap_external importlib.machinery importlib.util io ntpath os posixpath runpy
    site stat zipimport
"""
_LEFT_OUT = tuple(f"{name}." for name in (_UNUSED + _FROZEN).split())
# zipfile reads names as cp437, and chardet looks at mostly non-ASCII files through cp037.
_ENCODINGS = ("__init__", "aliases", "ascii", "cp037", "cp437", "cp1252", "latin_1", "utf_")


def standard_library() -> Files:
    library = bytecode.unzipped(pyodide_directory() / "python_stdlib.zip")
    files = {path: content for path, content in library.items() if _is_needed(path)}
    files["sitecustomize.py"] = Path(__file__).with_name("site_customize.py").read_bytes()
    return bytecode.compiled("stdlib", files)


def _is_needed(path: str) -> bool:
    name = path.replace("/", ".")
    if name.startswith("encodings."):
        return name.removeprefix("encodings.").startswith(_ENCODINGS)
    return name.endswith(".py") and not name.startswith(_LEFT_OUT) and "__main__" not in name

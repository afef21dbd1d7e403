"""No import fails in Pyodide for want of a module that the build left out."""

import shutil

import pytest

from tests.built_site import modules_zip
from tools.build import ROOT, SITE, node
from tools.build.runtime import pyodide_directory

# Where shipped code names a module that is left out, and why that line is harmless.
HARMLESS = {
    "run as a command": """
        ast:main base64:main calendar:main dis:main heapq:<module> inspect:_main random:_parse_args
        random:_test_generator tokenize:_main zipfile:main
    """,
    "for Windows": "asyncio:<module> asyncio.events:_init_event_loop_policy encodings:<module>",
    "a fallback for C that Pyodide has": "datetime:<module> threading:<module>",
    "a failure is caught": "_py_warnings:_formatwarnmsg_impl",
    "for a SyntaxError, which bytecode cannot raise": "traceback:_find_keyword_typos",
    "for sockets, pools, tar files, pickles, file addresses and installed packages": """
        _ssl:RAND_bytes concurrent.futures:__getattr__ logging:__reduce__ markupsafe:__getattr__
        pathlib:as_uri pathlib:from_uri pyodide._package_loader:get_dynlibs
        pyodide.webloop:create_connection shutil:_make_tarball shutil:_unpack_tarfile
        zipfile:_compile
    """,
}
DECODE = """
import sys
sys.path.append("chardet.zip")
import chardet

ALLOWED = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252".split()
for text in ('[Light "Zoé"] 1. a0 {Un très beau coup, à côté du cœur…} b1 *', "{été à côté}"):
    for encoding in ALLOWED:
        data = text.encode(encoding)
        found = chardet.detect(data, include_encodings=ALLOWED, max_bytes=len(data))["encoding"]
        print(encoding, data.decode(found) == text)
"""
# The interpreter's C imports `_strptime` and `_pylong`, with no statement to show it.
IMPORTED_FROM_C = """
import time
print(time.strptime("2031", "%Y").tm_year, divmod(10**20_000, 10**10_000)[1])
"""


@pytest.fixture
def printed_by(tmp_path):
    """Runs a script in the site's own Pyodide, in a folder with the site's archives."""
    (runtime,) = SITE.glob("runtime-*")
    for archive in SITE.glob("*/*.zip"):
        shutil.copy(archive, tmp_path)
    (tmp_path / "modules.zip").write_bytes(modules_zip().read())
    shutil.copy(pyodide_directory() / "python_stdlib.zip", tmp_path / "whole.zip")

    def run(code):
        (script := tmp_path / "script.py").write_text(code, encoding="utf-8")
        return node.run("node", ROOT / "tools/build/run_in_pyodide.mjs", runtime, tmp_path, script)

    return run


def test_every_import_statement_that_can_run_finds_its_module(printed_by):
    """If ours is listed, take its module out of tools/build/standard_library.py's list."""
    script = (ROOT / "tests/tools/missing_imports.py").read_text(encoding="utf-8")
    missing = dict(line.split() for line in printed_by(script).splitlines())
    harmless = set(" ".join(HARMLESS.values()).split())
    assert {place: missing[place] for place in missing.keys() - harmless} == {}
    assert harmless == missing.keys()


def test_the_interpreter_finds_what_it_imports_by_itself(printed_by):
    assert printed_by(IMPORTED_FROM_C).split() == ["2031", "0"]


def test_chardet_runs_from_its_zip_on_the_trimmed_library(printed_by):
    assert printed_by(DECODE).split()[1::2] == ["True"] * 18

"""Runs inside Pyodide: turns `source.zip` into `compiled.zip`, with bytecode for its Python."""

import importlib.util
import marshal
import zipfile

UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(name: str, source: bytes) -> bytes:
    keeps_docstrings = name.startswith(("pyodide/", "_pyodide/"))  # it reads its own
    code = compile(source, name, "exec", dont_inherit=True, optimize=1 if keeps_docstrings else 2)
    return UNCHECKED_HASH_HEADER + marshal.dumps(code)


with zipfile.ZipFile("source.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as output:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            name, content = name + "c", compiled(name, content)
        # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
        output.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

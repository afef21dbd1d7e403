"""Precompiles Python for the browser, where start-up is otherwise mostly compiling."""

import hashlib
import tempfile
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from tools.build import CACHE, node
from tools.build.runtime import PYODIDE, pyodide_directory

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_COMPILER = _HERE / "compile_archive.py"


def digest(files: Mapping[str, bytes]) -> str:
    """A short name for these files' names and contents."""
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, method, compresslevel=9)
    return output.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def compiled(label: str, files: Files) -> Files:
    """The files, each `.py` replaced by its `.pyc`. The latest of each label is cached."""
    key = digest({**files, PYODIDE.version: _COMPILER.read_bytes()})
    cached = CACHE / f"{label}-{key}.zip"
    if not cached.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            Path(scratch, "source.zip").write_bytes(zipped(files))
            node.run("node", _HERE / "run_in_pyodide.mjs", pyodide_directory(), scratch, _COMPILER)
            for stale in CACHE.glob(f"{label}-*.zip"):
                stale.unlink()
            Path(scratch, "compiled.zip").rename(cached)
    return unzipped(cached)

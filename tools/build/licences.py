"""Gathers the notices of everything in the site into `licences.txt`.

Each comes from its package where the package has one. The rest are in `notices/`.
"""

from importlib import metadata
from itertools import takewhile
from pathlib import Path

from tools.build import ROOT
from tools.build.contents import LIBRARIES
from tools.build.runtime import MORPHDOM, PYODIDE, PYSCRIPT, unpacked
from tools.build.typeface import NUNITO

_NOTICES = Path(__file__).parent / "notices"
_RULE = "=" * 80


def licences() -> bytes:
    pyscript = unpacked(PYSCRIPT)
    notices = {
        "Spiral & Shell": _read(ROOT / "LICENSE"),
        f"Pyodide {PYODIDE.version}": _read(_NOTICES / "pyodide.txt").format(
            version=PYODIDE.version
        ),
        "CPython": _read(_NOTICES / "cpython.txt"),
        f"PyScript {PYSCRIPT.version}": _read(pyscript / "LICENSE"),
        "PyScript's TOML parser": _read(pyscript / "src/3rd-party-licenses/toml.license.txt"),
        "PyScript's other parts": _read(_NOTICES / "pyscript.txt"),
        f"morphdom {MORPHDOM.version}": _read(unpacked(MORPHDOM) / "LICENSE"),
        "Nunito": _read(unpacked(NUNITO) / "LICENSE"),
        **{f"{name} {metadata.version(name)}": _library_notice(name) for name in LIBRARIES},
        "Standard terms": _read(_NOTICES / "terms.txt"),
    }
    contents = "".join(f"  {title}\n" for title in notices)
    sections = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in notices.items())
    text = "\n\n".join([f"Licences of the software in this site\n\n{contents}", *sections])
    return text.encode("utf-8-sig")  # hosts seldom name a text file's encoding


def _library_notice(name: str) -> str:
    files = {file.name: Path(file.locate()) for file in metadata.files(name) or ()}
    if name == "qrcodegen":  # its notice heads its one module
        heading = takewhile(str.strip, _read(files["qrcodegen.py"]).splitlines())
        return "\n".join(line[2:] for line in heading)
    (licence,) = (path for path in files.values() if path.stem == "LICENSE")
    return _read(licence)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")

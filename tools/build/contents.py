"""What goes into each of the site's three folders."""

import json
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_STORED

from tools.build import PACKAGE, ROOT, bytecode, icons
from tools.build.bytecode import Files
from tools.build.runtime import MORPHDOM, PYODIDE, PYSCRIPT, unpacked
from tools.build.standard_library import standard_library
from tools.build.typeface import typeface
from tools.catalogue import compiled_catalogues

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-*.js", "error-*.js")
_APP_LIBRARIES = ("htpy", "markupsafe", "qrcodegen")
LIBRARIES = (*_APP_LIBRARIES, "chardet")
_NOT_FOR_THE_BROWSER = ("__main__.py", "cli", "engine/ugi", "site")
_UNUSED_IN_LIBRARIES = ("__main__", "cli", "django", "html2htpy", "starlette")


def runtime_files() -> Files:
    """Third-party code, which seldom changes."""
    pyodide, pyscript, morphdom = map(unpacked, (PYODIDE, PYSCRIPT, MORPHDOM))
    paths = [pyodide / name for name in _PYODIDE_FILES]
    paths += [path for pattern in _PYSCRIPT_FILES for path in pyscript.glob(f"dist/{pattern}")]
    paths.append(morphdom / "dist" / "morphdom-umd.min.js")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        **{path.name: path.read_bytes() for path in paths},
        "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        "python_stdlib.zip": bytecode.zipped(standard_library()),
    }


def data_files() -> Files:
    """Weights, tables and puzzles, which the page downloads when it needs them."""
    return {
        f"{path.parent.parent.name}/{path.name}": path.read_bytes()
        for path in PACKAGE.glob("*/data/*")
        if path.is_file()
    }


def app_files(runtime_folder: str, *, precompiles_app: bool) -> Files:
    config = (ROOT / "pyscript.toml").read_text(encoding="utf-8")
    scripts = (path for path in ROOT.glob("js/*.js") if path.name != "sw.js")
    return {
        "pyscript.toml": config.replace("./runtime/", f"./{runtime_folder}/").encode(),
        "py/main.py": (ROOT / "py" / "main.py").read_bytes(),
        "css/app.css": b"\n".join(path.read_bytes() for path in sorted(ROOT.glob("css/*.css"))),
        "css/nunito.woff2": typeface(),
        **{f"js/{path.name}": path.read_bytes() for path in scripts},
        **{f"icons/{name}": content for name, content in icons.icon_files().items()},
        "app.zip": _app_archive(precompiles_app),
        # Apart, because the page needs it only when a file is imported.
        "chardet.zip": bytecode.zipped(bytecode.compiled("chardet", _library("chardet"))),
    }


def _app_archive(is_precompiled: bool) -> bytes:
    """A zip in a zip: compressed as one file, the modules are a quarter smaller."""
    modules = _our_python() | _pyscript_library()
    for name in _APP_LIBRARIES:
        modules |= _library(name)
    if is_precompiled:
        modules = bytecode.compiled("app", modules)
    return bytecode.zipped({"modules.zip": bytecode.zipped(modules, ZIP_STORED)})


def _our_python() -> Files:
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in PACKAGE.rglob("*.py")
        if not any(path.is_relative_to(PACKAGE / part) for part in _NOT_FOR_THE_BROWSER)
    }
    for code, catalogue in compiled_catalogues().items():
        files[f"spiralshell/language/{code}.mo"] = catalogue
    return files


def _pyscript_library() -> Files:
    """PyScript carries these as text, and would compile them at every start."""
    folder = unpacked(PYSCRIPT) / "src" / "stdlib"
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}


def _library(library: str) -> Files:
    """An installed library's Python and data, without its command or its native speed-ups."""
    return {
        file.as_posix(): Path(file.locate()).read_bytes()
        for file in metadata.files(library) or ()
        if file.suffix in (".py", ".bin") and file.stem not in _UNUSED_IN_LIBRARIES
    }

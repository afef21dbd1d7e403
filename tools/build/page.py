"""Fills in `index.html`, the manifest and the service worker."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from typing import TypeVar

from spiralshell import language
from spiralshell.web.screens import poster
from spiralshell.web.widgets import logo
from tools.build import ROOT
from tools.build.bytecode import Files, digest
from tools.build.icons import PNG_SIZES, tab_icon
from tools.catalogue import compiled_catalogues, language_names

T = TypeVar("T")

_LARGE_DOWNLOADS = ("pyodide.asm.wasm", "python_stdlib.zip", "app.zip")
_APP_PATHS = re.compile(r'(?<=")(?=(css|js(?!/inline)|icons|py)/|pyscript\.toml)')
_MODULES = re.compile(r".*/(core.*\.js|toml-.*\.js|error-.*\.js|pyodide.*\.mjs)")


def index_html(files: Files, folders: dict[str, str]) -> tuple[bytes, str]:
    """The page, and the name of the release that it makes with these files."""
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    page = _APP_PATHS.sub(f"{folders['app']}/", page)
    page = page.replace("{icon}", tab_icon())
    page = page.replace('"runtime/', f'"{folders["runtime"]}/')
    before, _unbuilt_notice, after = _with_inline_scripts(page).split("<!--poster-->")
    rules = "".join(_in_each_language(poster.early_rules).values())
    page = f"{before}{poster.poster()}{rules}{after}"
    release = {
        "folders": folders,
        "downloads": {name: len(files[name]) for name in files if name.endswith(_LARGE_DOWNLOADS)},
        "modules": sorted(filter(_MODULES.fullmatch, files)),
        "languages": language_names(),
        "messages": _in_each_language(poster.loading_messages),
    }
    name = digest({**files, "index.html": f"{page}{release}".encode()})
    described = json.dumps({"name": name, **release}).replace("<", "\\u003c")
    return page.replace("{release}", described).encode(), name


def _with_inline_scripts(page: str) -> str:
    """Writes the scripts of `js/inline` into the page, and their hashes into its policy."""
    hashes = []
    for path in sorted(ROOT.glob("js/inline/*.js")):
        script = path.read_text(encoding="utf-8")
        page = page.replace(f'<script src="js/inline/{path.name}">', f"<script>{script}")
        hashes.append(f"'{_integrity(script.encode())}'")
    return page.replace("{hashes}", " ".join(hashes))


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _in_each_language(write: Callable[[], T]) -> dict[str, T]:
    written = {}
    for code, catalogue in {**compiled_catalogues(), language.SOURCE_LANGUAGE: None}.items():
        language.use(code, catalogue)
        written[code] = write()
    return written


def manifest(app_folder: str) -> bytes:
    icons = [
        {
            "src": f"{app_folder}/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in PNG_SIZES
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": logo.NAME,
        "short_name": logo.NAME,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": logo.SEA,
        "theme_color": logo.SEA,
        "icons": icons,
    }
    return json.dumps(fields, indent=1).encode()


def service_worker(files: Files, release: str) -> bytes:
    """The service worker, headed by the release's name and the hash of each of these files."""
    hashes = {name: _integrity(content) for name, content in sorted(files.items())}
    header = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes, indent=1)};\n'
    return header.encode() + (ROOT / "js" / "sw.js").read_bytes()

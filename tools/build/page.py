"""Fills in `index.html`, the manifest and the service worker."""

import base64
import hashlib
import json
import re

from spiralshell import language
from spiralshell.web.views import logo, poster
from tools.build import ROOT
from tools.build.bytecode import digest
from tools.build.contents import Files
from tools.build.icons import PNG_SIZES
from tools.catalogue import compiled_catalogues, language_names

_LARGE_DOWNLOADS = ("pyodide.asm.wasm", "python_stdlib.zip", "app.zip")
_MODULES = re.compile(r".*/(core.*\.js|toml-.*\.js|error-.*\.js|pyodide.*\.mjs)")


def index_html(files: Files, folders: dict[str, str]) -> bytes:
    release = {
        "folders": folders,
        "downloads": {name: len(files[name]) for name in files if name.endswith(_LARGE_DOWNLOADS)},
        "modules": sorted(filter(_MODULES.fullmatch, files)),
        "languages": language_names(),
        "messages": _loading_messages(),
    }
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    page = re.sub(r'(?<=")(?=(css|js|icons|py)/|pyscript\.toml)', f"{folders['app']}/", page)
    page = page.replace('"runtime/', f'"{folders["runtime"]}/')
    page = page.replace("{release}", json.dumps(release).replace("<", "\\u003c"))
    before, _unbuilt_notice, after = page.split("<!--poster-->")
    return f"{before}{poster.poster()}{after}".encode()


def _loading_messages() -> dict[str, dict[str, str]]:
    messages = {}
    for code, catalogue in {**compiled_catalogues(), language.SOURCE_LANGUAGE: None}.items():
        language.use(code, catalogue)
        messages[code] = poster.loading_messages()
    return messages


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


def service_worker(files: Files) -> bytes:
    """The service worker, headed by the name and hash of every file in this release."""
    hashes = {
        # Some hosts redirect index.html to its folder.
        "./" if name == "index.html" else name: (
            "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        )
        for name, content in sorted(files.items())
    }
    header = f'const RELEASE = "{digest(files)}";\nconst FILES = {json.dumps(hashes, indent=1)};\n'
    return header.encode() + (ROOT / "js" / "sw.js").read_bytes()

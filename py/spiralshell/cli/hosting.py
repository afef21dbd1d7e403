"""`play` and `site`: handing out the site that was built into the package."""

import html
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SITE = Path(__file__).parent.parent / "site"
USUAL_PORT = 8130
_LOOPBACK = "127.0.0.1"
_ENTRY_POINTS = ("index.html", "sw.js")
_PICTURE = "preview.png"


class HostingError(Exception):
    """Its text is for the person at the terminal."""


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    cache_control = "no-cache"
    # Some systems' own tables get these wrong, and browsers then refuse the files.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".woff2": "font/woff2",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth printing."""


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port
    request_queue_size = 64

    def __init__(self, folder: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__((_LOOPBACK, port), partial(handler, directory=str(folder)))

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(request, client_address)


def play(port: int | None, opens_browser: bool) -> int:
    with _listen(port) as server:
        print(f"Spiral & Shell is at {server.address}  (Ctrl+C stops it)", flush=True)
        print("Links to this address work only on this computer.", flush=True)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
    return 0


def write_site(folder: Path, address: str = "") -> int:
    """Files already there stay, so that open pages of an earlier release keep working."""
    site = _built_site()
    files = [path for path in site.rglob("*") if path.is_file()]
    try:
        for path in sorted(files, key=lambda path: path.name in _ENTRY_POINTS):
            target = folder / path.relative_to(site)
            target.parent.mkdir(parents=True, exist_ok=True)
            content = path.read_bytes()
            target.write_bytes(
                _placed_at(address, content) if path.name == "index.html" else content
            )
    except OSError as error:
        raise HostingError(f"cannot write the site to {folder}: {error.strerror}") from error
    print(f"Wrote {len(files)} files to {folder}")
    if not address:
        print("Most chat apps will show no picture with a link, unless you give --address.")
    return 0


def _placed_at(address: str, page: bytes) -> bytes:
    """Open Graph wants the picture's whole address."""
    return page.replace(f'"{_PICTURE}"'.encode(), f'"{html.escape(address)}{_PICTURE}"'.encode())


def _listen(port: int | None) -> SiteServer:
    site = _built_site()
    try:
        return SiteServer(site, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise HostingError(f"cannot listen on port {port}: {error.strerror}") from error
    print(
        f"Port {USUAL_PORT} is busy, so another is used. Browsers keep saved games by address:"
        " those saved at the usual one will not show here.",
        file=sys.stderr,
    )
    return SiteServer(site, 0)


def _built_site() -> Path:
    if not (SITE / "index.html").exists():
        raise HostingError("the site is not built. In the checkout, run: python -m tools.build")
    return SITE

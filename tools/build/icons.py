"""The app's icons. Phones want PNG, on a square that they may crop."""

from urllib.parse import quote

import htpy as h
import resvg_py

from spiralshell.web.widgets import logo

PNG_SIZES = (192, 512)
_MARGIN = 14  # percent on each side, which keeps the logo inside a launcher's circle


def icon_files() -> dict[str, bytes]:
    return {f"icon-{size}.png": _png(size) for size in PNG_SIZES}


def tab_icon() -> str:
    """Inline, since Chromium asks for it again whenever the address changes: at every move."""
    return "data:image/svg+xml," + quote(str(logo.logo()))


def _png(size: int) -> bytes:
    inner = 100 - 2 * _MARGIN
    square = h.svg(
        xmlns="http://www.w3.org/2000/svg", width=size, height=size, viewBox="0 0 100 100"
    )[h.svg(x=_MARGIN, y=_MARGIN, width=inner, height=inner)[logo.logo()]]
    return resvg_py.svg_to_bytes(str(square), background=logo.SEA, skip_system_fonts=True)

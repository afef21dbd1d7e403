"""The app's icons: a spiral on a pentagon. Phones want PNG, so they are also drawn by pixel."""

import math
import struct
import zlib

from spiralshell.web.views import logo

PNG_SIZES = (192, 512)
_SAFE_ZONE = 0.72  # launchers may crop the rest


def icon_files() -> dict[str, bytes]:
    pngs = {f"icon-{size}.png": _png(size) for size in PNG_SIZES}
    return {"icon.svg": str(logo.logo()).encode(), **pngs}


def _png(size: int) -> bytes:
    pixel = 2 * logo.RADIUS / _SAFE_ZONE / size
    offsets = [(index + 0.5 - size / 2) * pixel for index in range(size)]
    rows = b"".join(b"\0" + bytes(_shade(x, y, pixel) for x in offsets) for y in offsets)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0),
        b"PLTE": _palette(),
        b"IDAT": zlib.compress(rows),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )


def _palette() -> bytes:
    """256 steps from the sea's colour to the shell's."""
    sea, shell = (bytes.fromhex(colour[1:]) for colour in (logo.SEA, logo.SHELL))
    pairs = list(zip(sea, shell, strict=True))
    return bytes(round(a + (b - a) * step / 255) for step in range(256) for a, b in pairs)


def _shade(x: float, y: float, pixel: float) -> int:
    """How much of this pixel is shell: inside the pentagon and off the spiral."""
    distance, bearing = math.hypot(x, y), math.atan2(x, -y)
    fifth = math.tau / 5
    inside = logo.RADIUS * math.cos(fifth / 2) - distance * math.cos(bearing % fifth - fifth / 2)
    depth = inside
    if inside > 0:
        phase = bearing / math.tau % 1
        turns = phase + round(distance / logo.PITCH - phase)
        if 0 <= turns <= logo.TURNS:
            to_spiral = abs(distance - turns * logo.PITCH)
        else:
            to_spiral = min(distance, math.dist((x, y), logo.spiral_point(logo.TURNS)))
        depth = min(inside, to_spiral - logo.STROKE / 2)
    return round(255 * min(1, max(0, depth / pixel + 0.5)))

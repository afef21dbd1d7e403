"""Any text as the value of a link's field: deflated, in the letters and digits of base 32.

Those survive a change of case, and in capitals a QR code holds them at 5.5 bits each.
"""

import zlib
from base64 import b32decode, b32encode
from functools import lru_cache

from spiralshell.formats.fields import LinkError
from spiralshell.formats.limits import MAX_UNPACKED_BYTES
from spiralshell.phrases import Reason

DAMAGED = Reason("link-damaged", "Part of this link is missing or changed. Ask for it again.")
TOO_LARGE = Reason("link-too-large", "This link holds more than the limit of {kilobytes} kB.")


@lru_cache(maxsize=1)  # a board asks again whenever the store has changed
def compress(text: str) -> str:
    """Empty for a text that `decompress` would refuse."""
    data = text.encode(errors="replace")
    if len(data) > MAX_UNPACKED_BYTES:
        return ""
    return b32encode(zlib.compress(data, 9)).decode().rstrip("=")


def decompress(code: str) -> str:
    """Raises LinkError."""
    stream = zlib.decompressobj()
    try:
        packed = b32decode(code + "=" * (-len(code) % 8), casefold=True)
        data = stream.decompress(packed, MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error) as cause:
        raise LinkError(DAMAGED) from cause
    if len(data) > MAX_UNPACKED_BYTES:
        raise LinkError(TOO_LARGE, kilobytes=MAX_UNPACKED_BYTES // 1000)
    if not stream.eof:
        raise LinkError(DAMAGED)
    return data.decode(errors="replace")

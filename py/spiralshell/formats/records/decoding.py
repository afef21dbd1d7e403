"""From a file as any editor saved it to text whose lines end in `\\n`."""

import codecs
import re

from spiralshell.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from spiralshell.formats.records import words
from spiralshell.formats.records.words import RecordError

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SNIFFED_BYTES = 1000


def decode(data: bytes | str) -> str:
    if len(data) > MAX_FILE_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_FILE_BYTES
    ):
        raise RecordError(FILE_TOO_LARGE, megabytes=MAX_FILE_BYTES // 1_000_000)
    text = without_surrogates(data) if isinstance(data, str) else decode_text(data)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise RecordError(words.NOT_TEXT)
    for ending in _LINE_ENDINGS:
        text = text.replace(ending, "\n")
    return text


def without_surrogates(text: str) -> str:
    """A browser's strings may hold half a character, which UTF-8 cannot."""
    return _SURROGATE.sub("\ufffd", text)


def decode_text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without its mark, UTF-16 shows in the zero byte beside every ASCII character.
    head = data.rstrip(b"\0")[:_SNIFFED_BYTES]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")

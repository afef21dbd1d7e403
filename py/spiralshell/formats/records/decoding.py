"""From a file as any editor saved it to text whose lines end in `\\n`."""

import re

from spiralshell.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from spiralshell.formats.records import words
from spiralshell.formats.records.words import RecordError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_MOST_OPEN_COMMENTS = 50_000
_SIGN_OF_A_GAME = re.compile(r"\[\W{0,8}\w|[a-c@]\W{0,8}\d|\d[^\da-wyz%]{1,20}\d|game|page", re.I)
_SURROGATE = re.compile("[\ud800-\udfff]")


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
    if text.count("{") - text.count("\\{") - text.count("}") > _MOST_OPEN_COMMENTS:
        raise RecordError(words.OPEN_COMMENT, line=text.count("\n", 0, text.find("{")) + 1)
    return text


def may_hold_a_game(text: str) -> bool:
    """A glance, for a tag, a move or a link. It holds for bytes read as Latin-1 too."""
    return bool(_SIGN_OF_A_GAME.search(text))


def without_surrogates(text: str) -> str:
    """A browser's strings may hold half a character, which UTF-8 cannot."""
    return _SURROGATE.sub("\ufffd", text)


def decode_text(data: bytes) -> str:
    import chardet  # the page downloads it only when a file is imported

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
    return data.decode(found["encoding"] or "utf-8", "replace")  # it names none for binary data

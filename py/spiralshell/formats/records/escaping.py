"""Backslash escapes, which let any text sit inside a tag or a comment."""

import re

from spiralshell.formats.records.decoding import without_surrogates

QUOTES = "\"'“”„‟‘’‚«»‹›″"  # noqa: RUF001

_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029"
# The reader ends a tag at any kind of quote before a bracket, and trims comments.
_UNSAFE_IN_TAG = re.compile(rf'[\\"\t\n{_CONTROLS}]|[{QUOTES}](?=\s*\])')
_UNSAFE_IN_COMMENT = re.compile(rf"[\\{{}}{_CONTROLS}]|\A\s|\s\Z")
# There is no `\n` or `\t`, so that a typed path such as C:\new stays as it is.
_ESCAPE = re.compile(r'\\(?:([\\"{}])|u(?![dD][89a-fA-F])([0-9a-fA-F]{4}))')


def escape_tag(value: str) -> str:
    return _UNSAFE_IN_TAG.sub(_escaped, without_surrogates(value))


def escape_comment(text: str) -> str:
    return _UNSAFE_IN_COMMENT.sub(_escaped, without_surrogates(text))


def unescape(text: str) -> str:
    return _ESCAPE.sub(lambda escape: escape[1] or chr(int(escape[2], 16)), text)


def _escaped(unsafe: re.Match[str]) -> str:
    character = unsafe[0]
    return f"\\{character}" if character in '\\"{}' else f"\\u{ord(character):04x}"

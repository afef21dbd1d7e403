"""Players' names in links. They are other people's text, so they are cut short and kept plain."""

import re
from unicodedata import combining, normalize
from urllib.parse import unquote, unquote_plus

LONGEST_NAME = 24
Names = tuple[str, str]
NO_NAMES: Names = ("", "")

_FIELD = re.compile(r"(?:^|(?<=#)|&(?:amp;)*)names=([^&]*)", re.IGNORECASE)
_TRACKER = re.compile(r"\?\w+=.*")  # such as `?fbclid=…`, added to the end of a link
_PUNCTUATION = ".,!?;:)]>\"'»”…*_"
_JOINERS = "\u200c\u200d"  # not printable, but emoji and some scripts need them


def plain_name(text: str) -> str:
    visible = "".join(c for c in " ".join(text.split()) if c.isprintable() or c in _JOINERS)
    return visible[:LONGEST_NAME].strip()


def name_key(name: str) -> str:
    """The same for two names that differ only by capitals or accents."""
    return "".join(c for c in normalize("NFKD", name.casefold()) if not combining(c))


def write_names(names: Names) -> str:
    """Even `_`, `*` and `~` are encoded, since chat apps take them for formatting."""
    return ",".join(re.sub("[^A-Za-z0-9]", _encoded, plain_name(name)) for name in names)


def split_names(fields: str) -> tuple[Names, str]:
    """The names, and the other fields. Unlike those, names keep their case and may hold `&`."""
    found = _FIELD.search(fields)
    if not found:
        return NO_NAMES, fields
    value = _TRACKER.sub("", found[1])
    first, comma, second = (value if "," in value else unquote_plus(value)).partition(",")
    if found.end() == len(fields):
        first, second = first.rstrip("" if comma else _PUNCTUATION), second.rstrip(_PUNCTUATION)
    return (plain_name(unquote(first)), plain_name(unquote(second))), _FIELD.sub("", fields)


def _encoded(character: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in character[0].encode())

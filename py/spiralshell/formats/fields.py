"""A link's fragment as fields, whatever chat apps and mail have done to it.

The page writes its fields between `begin` and `end`, so a link that has only the first was cut.
"""

import re
from typing import NamedTuple
from urllib.parse import unquote

from spiralshell.errors import SpiralShellError
from spiralshell.formats.limits import MAX_LINK_LENGTH
from spiralshell.formats.names import Names, split_names
from spiralshell.phrases import Reason

TOO_LONG = Reason("link-too-long", "This link is longer than the limit of {limit} characters.")
CUT_SHORT = Reason("link-cut-short", "This link was cut short. Ask for it again.")

BEGIN, END = "begin", "end"
_END = re.compile(rf"{END}\b")
_LAST_REAL_CHARACTER = re.compile(r".*[a-z0-9@]", re.DOTALL)


class LinkError(SpiralShellError):
    """What is wrong with a link."""


class Fields(NamedTuple):
    pairs: list[tuple[str, str]]  # in lower case and in order, with empty and repeated ones
    names: Names
    is_cut: bool

    @property
    def values(self) -> dict[str, str]:
        return {name: value for name, value in reversed(self.pairs) if value}


def write_fields(fields: dict[str, str]) -> str:
    written = [f"{name}={value}" for name, value in fields.items()]
    names_a_screen = fields.keys() <= {"page", "game"} and "," not in fields.get("game", "")
    return "#" + "&".join(written if names_a_screen else [BEGIN, *written, END])


def read_fields(fragment: str) -> Fields:
    """Of a link that was cut, only what is surely whole."""
    if len(fragment) > MAX_LINK_LENGTH:
        raise LinkError(TOO_LONG, limit=MAX_LINK_LENGTH)
    text = fragment.split("#", 1)[-1]
    names, text = split_names(text if "=" in text else unquote(text))
    text = unquote(unquote(text.rpartition("#")[2])).lower()
    trimmed = _LAST_REAL_CHARACTER.match(text)
    parts = re.split(r"&(?:amp;)*|\?", trimmed[0] if trimmed else "")
    pairs = [(name.strip(), value.strip()) for name, _, value in (p.partition("=") for p in parts)]
    has_begun = bool(trimmed) and BEGIN.startswith(parts[0].strip() or "&")
    is_cut = has_begun and not any(_END.match(name) for name, _ in pairs)
    if is_cut:
        name, value = pairs.pop()
        if name == "moves":  # packed moves have a fixed width, but `8-1` may have been `8-17`
            pairs.append((name, value if value.startswith("-") else value.rpartition(".")[0]))
    return Fields(pairs, names, is_cut)

"""Finding a link in a message, after mail has wrapped it, quoted it or put it in another link."""

import re
from urllib.parse import unquote

from spiralshell.formats.fields import BEGIN, END, LinkError
from spiralshell.formats.links import read_link

_ESCAPE = "%(?:25){0,3}"  # each filter that a link goes through encodes it once more
_HASH = re.compile(f"#|{_ESCAPE}23")
_FROM_HASH = re.compile(rf"(?:{_HASH.pattern})\S*")
_KEY = re.compile(
    rf"(?<![a-z])(?:{BEGIN}(?:&|{_ESCAPE}26)|(?:game|page)(?:=|{_ESCAPE}3D))", re.IGNORECASE
)
_WHOLE = re.compile(rf"#{BEGIN}&(?:(?!#{BEGIN}).)*?&(?:amp;)*{END}(?:&[^\s<>\"]*)?", re.IGNORECASE)
_WORD = re.compile(r"[^\s<>\"]*")
_LINK_LIKE = re.compile(r"[0-9=&%]")


def find_link(text: str) -> str:
    """The fragment of the first link, or nothing. Takes time in proportion to the text."""
    lines = _lines(text)
    joined = "".join(lines)
    start = _start(joined) if _KEY.search(joined) else None
    if start is None:
        return ""
    if whole := _WHOLE.match(_decoded(joined[start:])):
        return whole[0]
    first = 0
    while start >= len(lines[first]):
        start -= len(lines[first])
        first += 1
    return _unwrapped([lines[first][start:], *lines[first + 1 :]])


def whole_links(text: str) -> list[str]:
    """The fragment of every link that has both its `begin` and its `end`."""
    return _WHOLE.findall("".join(_lines(text)))


def _lines(text: str) -> list[str]:
    return [line.lstrip("> \t").rstrip() for line in text.splitlines()]


def _start(text: str) -> int | None:
    for word in _FROM_HASH.finditer(text):
        if key := _KEY.search(word[0]):
            return word.start() + max(0, word[0].rfind("#", 0, key.start()))
    return None


def _decoded(link: str) -> str:
    """Inside a filter's address a link is encoded whole, and ends at the filter's next field."""
    while not link.startswith("#") and (found := _HASH.match(link)):
        inner = link.partition("&")[0]
        is_encoded = _KEY.search(inner) and "=" not in inner.partition(" ")[0]
        link = unquote(inner) if is_encoded else "#" + link[found.end() :]
    return link


def _unwrapped(lines: list[str]) -> str:
    """A link with no `end` goes on for as long as the next line starts like more of it."""
    words: list[str] = []
    for line in lines:
        word = found[0] if (found := _WORD.match(line)) else ""
        if not word or (words and "://" in word):
            break
        words.append(word)
        if word != line or (len(words) > 1 and not _LINK_LIKE.search(word)):
            break
    link, shorter = _decoded("".join(words)), _decoded("".join(words[:-1]))
    if len(words) == 1:
        return link
    # The last word may as well be the first of a sentence.
    choices = (link, shorter) if _LINK_LIKE.search(words[-1]) else (shorter, link)
    return next(filter(_is_sound, choices), choices[0])


def _is_sound(link: str) -> bool:
    try:
        return not (link.endswith("=") or read_link(link).problem)
    except LinkError:
        return False

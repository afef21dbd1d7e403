"""Cuts text into tags, moves, comments and the rest, knowing nothing of games."""

import re
from enum import Enum, auto
from typing import NamedTuple

from spiralshell.errors import excerpt
from spiralshell.formats.records import spelling, words
from spiralshell.formats.records.escaping import QUOTES, unescape
from spiralshell.formats.records.spelling import DASH, GLYPH, INVISIBLE, MOVE, NUMBER, RESULT
from spiralshell.formats.records.words import RecordError

EXAMPLE_TAG = '[Game "retsami"]'


class Kind(Enum):
    TAG = auto()
    RESULT = auto()
    MOVE = auto()
    NUMBER = auto()
    GLYPH = auto()
    COMMENT = auto()
    OPEN = auto()
    CLOSE = auto()
    FILLER = auto()  # punctuation between moves
    WORD = auto()  # anything else


class Token(NamedTuple):
    kind: Kind
    text: str  # as written; for a tag or comment, the text inside it
    line: int
    offset: int
    lines_down: int  # from the end of the token before: 2 or more after a blank line
    name: str = ""  # of a tag


_SPACE = re.compile(rf"[\s{INVISIBLE}]*")
_TOKEN = re.compile(
    rf"(?P<RESULT>{RESULT})|(?P<MOVE>{MOVE})|(?P<NUMBER>{NUMBER})|(?P<GLYPH>{GLYPH})"
    rf"|(?P<TAG>{spelling.TAG_OPENING})|(?P<COMMENT>{{|;.*)|(?P<OPEN>\()|(?P<CLOSE>\))"
    rf"|(?P<FILLER>[,.…|>`•]+|{DASH}(?!\S)|(?m:^%.*))"
    rf"|(?P<WORD>[^\s{INVISIBLE}][^\s{INVISIBLE},;(){{]*)"
)
_BRACE = re.compile(r"\\.|[{}]")
_QUOTED_END = re.compile(rf"\\.|(?P<end>[{QUOTES}][^\S\n]*\])|\n")
_BARE_END = re.compile(r"(?P<end>\])|\n")
_STARTS_WITH_MOVE = re.compile(rf"(?:{NUMBER}\s?)?{MOVE}")
_LETTERS = re.compile(r"[^\W\dxX]{2}")


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self.line = 1

    def move_to(self, offset: int) -> None:
        """Only forwards."""
        self.line += self.text.count("\n", self.offset, offset)
        self.offset = offset

    def next_token(self) -> Token | None:
        line_before = self.line
        self.move_to(skip_space(self.text, self.offset))
        found = _TOKEN.match(self.text, self.offset)
        if not found:
            return None
        kind, text, end, name = Kind[str(found.lastgroup)], found[0], found.end(), ""
        lines_down = self.line - line_before
        if kind is Kind.TAG:
            name = found["name"] or found["usual"]
            name = spelling.USUAL_TAGS.get(name.lower(), name)
            text, end = self._tag_value(end, found["quote"])
        elif text == "{":
            text, end = self._braced_comment()
        elif kind is Kind.COMMENT:
            text = text[1:].strip()
            if self.offset and not lines_down:
                self._refuse_moves_as_comment(text)
        token = Token(kind, text, self.line, self.offset, lines_down, name)
        self.move_to(end)
        return token

    def _tag_value(self, start: int, quote: str | None) -> tuple[str, int]:
        for mark in (_QUOTED_END if quote else _BARE_END).finditer(self.text, start):
            if mark["end"]:
                value = self.text[start : mark.start()]
                if quote != '"':  # French word processors pad the inside of their quotes
                    value = value.strip() if quote else value.lstrip(":=").strip()
                return unescape(value), mark.end()
            if mark[0] == "\n":
                break
        written = self.text[self.offset :].partition("\n")[0]
        raise RecordError(words.BAD_TAG, line=self.line, text=excerpt(written), tag=EXAMPLE_TAG)

    def _braced_comment(self) -> tuple[str, int]:
        # Braces nest, or a comment left open would quietly swallow the moves up to the next one.
        depth = 0
        for mark in _BRACE.finditer(self.text, self.offset):
            depth += (mark[0] == "{") - (mark[0] == "}")
            if not depth:
                return unescape(self.text[self.offset + 1 : mark.start()].strip()), mark.end()
        raise RecordError(words.OPEN_COMMENT, line=self.line)

    def _refuse_moves_as_comment(self, comment: str) -> None:
        """`a0; b1; a2` may be three moves, or one move and a comment."""
        if _STARTS_WITH_MOVE.match(comment) and not _LETTERS.search(comment.partition("{")[0]):
            raise RecordError(words.SEMICOLON, line=self.line, text=excerpt(comment))


def skip_space(text: str, offset: int) -> int:
    space = _SPACE.match(text, offset)
    return space.end() if space else offset

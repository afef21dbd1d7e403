"""Tells titles, greetings and signatures from the games that they surround."""

import re

from spiralshell.formats.records.spelling import MOVE, NUMBER, RESULT, TAG_OPENING
from spiralshell.formats.records.tokens import skip_space

MOST_LINES = 200
LONGEST_LINE = 2000

_TAG = re.compile(TAG_OPENING)
_LINE = re.compile(rf".{{0,{LONGEST_LINE}}}")
_MOVE = re.compile(rf"(?<![\w/-])(?!{RESULT}){MOVE}")
_NUMBERED_MOVE = re.compile(rf"{NUMBER}\s*{MOVE}")
_NUMBER_ONE = re.compile(r"1 ?[.)…](?![0-9]+[./])")  # but not the date 1.12.2026
_WORD = re.compile(r"[^\W\d_]{3,}")
_WORD_OR_YEAR = re.compile(rf"{_WORD.pattern}|[0-9]{{4}}")
_OPTION = re.compile(r"[A-Za-z]=\w")
_NOTATION = re.compile(rf"[{{;]|{RESULT}")
_END_OF_TAG = re.compile(r'["”»]\s?\]')


def skip_prose(text: str, offset: int) -> int:
    """Where the next game, or comment, starts.

    A line that resembles notation counts as prose only above tags. Elsewhere it may be a game with
    a slip in it, which must be reported and not dropped.
    """
    doubts: list[int] = []
    for _ in range(MOST_LINES):
        offset = skip_space(text, offset)
        if _TAG.match(text, offset):
            return offset
        if offset == len(text) or text[offset] in "{;" or _NUMBERED_MOVE.match(text, offset):
            break
        line = _line_at(text, offset)
        if len(line) == LONGEST_LINE or _END_OF_TAG.search(line):
            break
        moves = len(_MOVE.findall(line))
        if moves or _NUMBER_ONE.match(line):
            if not _reads_as_title(line, moves):
                break
            doubts.append(offset)
        elif _may_be_notation(line):
            doubts.append(offset)
        offset += len(line)
    return doubts[0] if doubts else offset


def is_title(text: str, offset: int) -> bool:
    """Whether prose starts here and leads to tags or to a move 1."""
    end = skip_prose(text, offset)
    leads_to_game = _TAG.match(text, end) or _NUMBER_ONE.match(text, end)
    return bool(leads_to_game and _WORD.search(text, offset, end))


def _line_at(text: str, offset: int) -> str:
    """The rest of the line, up to any tag."""
    rest = _LINE.match(text, offset)
    line = rest[0] if rest else ""
    tag = _TAG.search(line)
    return line[: tag.start()] if tag else line


def _reads_as_title(line: str, moves: int) -> bool:
    if _WORD.match(line.lstrip("#*=- ")):
        return True
    return not _NOTATION.search(line) and len(_WORD.findall(line)) >= max(moves, 1)


def _may_be_notation(line: str) -> bool:
    """Such as the mistyped moves `ao bl`, or `pieces=12` outside a tag."""
    is_terse = any(map(str.isalnum, line)) and not _WORD_OR_YEAR.search(line)
    return is_terse or bool(_OPTION.search(line))

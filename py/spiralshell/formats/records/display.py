"""Marks and comments as a player should see them. The record itself keeps them whole."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Literal, NamedTuple, get_args

# Chess's numbered annotations. The rest have no sign that means anything in these games.
_SIGNS = {
    **{1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 8: "□"},
    **{10: "=", 11: "=", 12: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "∓"},
    **{18: "+−", 19: "−+", 20: "+−", 21: "−+", 140: "∆", 142: "⌓"},
}
_NUMBERED = re.compile(r"\$([0-9]{1,3})")
_COMMAND = re.compile(r"\[%[^\[\]]*\]")  # for programs, such as [%clk 0:05:00]
_DRAWINGS = re.compile(r"\[%(cal|csl)\s([^\[\]]*)\]")  # arrows, and rings
_MOST_DRAWINGS, _LONGEST_CELL = 100, 3

Pen = Literal["G", "R", "B", "Y"]  # lichess's green, red, blue and yellow
PENS: tuple[Pen, ...] = get_args(Pen)


class Drawing(NamedTuple):
    cells: tuple[str, ...]  # one for a ring, two for an arrow
    pen: Pen

    def __str__(self) -> str:
        """Numbered cells need a dash between them: 817 could be 8-17 or 81-7."""
        return self.pen + ("-" if self.cells[0].isdigit() else "").join(self.cells)


def shown_glyph(glyph: str) -> str:
    """`$4` as `??`. A number that has no sign is left out."""
    signs = _NUMBERED.sub(lambda number: _SIGNS.get(int(number[1]), ""), glyph)
    return " ".join(dict.fromkeys(signs.split()))


def shown_comment(text: str) -> str:
    """The words of a comment, without its commands."""
    return " ".join(filter(None, map(str.strip, _COMMAND.split(text))))


def with_comment(old: str, typed: str) -> str:
    """The comment `old` with other words, and the same commands."""
    typed = typed.strip()
    if typed == shown_comment(old):
        return old
    commands = [command for command in _COMMAND.findall(old) if command not in typed]
    return " ".join([typed, *commands]).strip()


def drawings_in(comment: str, cells: Collection[str]) -> list[Drawing]:
    """Those that can be read, and only in one way."""
    read = (each for command in _DRAWINGS.finditer(comment) for _, each in _items(command, cells))
    return list(dict.fromkeys(islice(filter(None, read), _MOST_DRAWINGS)))


def with_drawing(comment: str, drawing: Drawing, cells: Collection[str]) -> str:
    """It replaces one of another colour, and rubs out one of its own."""

    def without_it(command: re.Match[str]) -> str:
        kept = [item for item, each in _items(command, cells) if not each or each[0] != drawing[0]]
        return f"[%{command[1]} {','.join(kept)}]" if kept else ""

    rest = _DRAWINGS.sub(without_it, comment).strip()
    if drawing in drawings_in(comment, cells):
        return rest
    opening = "[%cal " if drawing.cells[1:] else "[%csl "
    if opening in rest:
        return rest.replace(opening, f"{opening}{drawing},", 1)
    return f"{rest} {opening}{drawing}]".strip()


def _items(command: re.Match[str], cells: Collection[str]) -> Iterator[tuple[str, Drawing | None]]:
    for item in command[2].replace(",", " ").split():
        pen, names = next((pen for pen in PENS if pen == item[0].upper()), None), item[1:].lower()
        readings: list[tuple[str, ...]] = [(names,)]
        if command[1] == "cal":
            readings = [(names[:n], names[n:].lstrip("-")) for n in range(1, _LONGEST_CELL + 1)]
        sound = [each for each in readings if sum(c in cells for c in {*each}) == len(each)]
        yield item, Drawing(sound[0], pen) if pen and len(sound) == 1 else None

"""All that happened in a game, take-backs included, as a text that only ever grows.

So of two copies, the later is the one that begins with the other. `js/saved.js` reads it too.
"""

import re
from functools import cache
from typing import NamedTuple

from spiralshell.games import rules_for
from spiralshell.storage.entries import DAMAGED, StoredDataError, checksum

# A plain move is two of these: where from and where to. Mail and chat apps leave them alone.
_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%+,-./:;=?@[]^{|}&"
_HAND = _LETTERS[-1]
_TAKE_BACK, _RESULT, _OFFER, _NOTES = "<", "=", "?", "+"
_EVENT = re.compile(r"\([^()]+\)|[^()]{2}")


class Course(NamedTuple):
    """Where a log has got to."""

    moves: tuple[str, ...] = ()
    result: str = ""  # the winner's letter, "draw", or empty
    reason: str = ""
    offer: str = ""  # the side that offers a draw


class Past(NamedTuple):
    """Where it has been on the way."""

    taken_back: list[tuple[str, ...]]  # the moves as they stood before each take-back
    offers: set[tuple[str, int]]  # each side and ply at which an offer stood


def read_log(variant: str, log: str) -> tuple[Course, Past]:
    """The moves are not checked against the rules. Raises StoredDataError."""
    events, name = _EVENT.findall(log), rules_for(variant).name
    if sum(map(len, events)) != len(log):
        raise StoredDataError(DAMAGED)
    moves, past = list[str](), Past([], set())
    result = reason = offer = ""
    for event in events:
        if event[0] != "(":
            moves.append(_read_move(name, event))
        elif event[1] == _TAKE_BACK and event[2:-1].isdecimal() and len(event) < 9:
            past.taken_back.append(tuple(moves))
            del moves[int(event[2:-1]) :]
        elif event[1] == _RESULT:
            result, _, reason = event[2:-1].partition(":")
        elif event[1] == _OFFER:
            offer = event[2:-1]
        elif event[1] != _NOTES:
            moves.append(event[1:-1])
        if offer:
            past.offers.add((offer, len(moves)))
    return Course(tuple(moves), result, reason, offer), past


def events_between(variant: str, before: Course, after: Course) -> str:
    """What to add to a log that has got to `before`."""
    kept = len(before.moves)
    while before.moves[:kept] != after.moves[:kept]:
        kept -= 1
    name, ending = rules_for(variant).name, f"{after.result}:{after.reason}".strip(":")
    return "".join(
        [
            f"({_OFFER})" * bool(before.offer and before.offer != after.offer),
            f"({_TAKE_BACK}{kept})" * (kept < len(before.moves)),
            *[_write_move(name, move) for move in after.moves[kept:]],
            f"({_OFFER}{after.offer})" * bool(after.offer and before.offer != after.offer),
            f"({_RESULT}{ending})" * ((before.result, before.reason) != after[1:3]),
        ]
    )


def notes_event(record: str) -> str:
    return f"({_NOTES}{checksum(record)[:6]})"


@cache
def _letters(game_name: str) -> dict[str, str]:
    return dict(zip(sorted(rules_for(game_name).cells), _LETTERS[:-1], strict=False))


@cache
def _write_move(game_name: str, move: str) -> str:
    letters, (origin, _, target) = _letters(game_name), move.rpartition("-")
    pair = (letters.get(origin, "") if origin else _HAND) + letters.get(target, "")
    return pair if len(pair) == 2 else f"({move})"


@cache
def _read_move(game_name: str, pair: str) -> str:
    cells = {letter: cell for cell, letter in _letters(game_name).items()}
    if pair[1] not in cells or pair[0] not in (*cells, _HAND):
        raise StoredDataError(DAMAGED)
    return cells[pair[1]] if pair[0] == _HAND else f"{cells[pair[0]]}-{cells[pair[1]]}"

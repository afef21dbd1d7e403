"""What the engine saw in the latest games, so that their reviews are instant. Only a cache."""

from itertools import takewhile

from spiralshell.errors import SpiralShellError
from spiralshell.games import Game
from spiralshell.storage.decoder import decode_or
from spiralshell.storage.device import REVIEWS
from spiralshell.storage.store import Store
from spiralshell.study.appraisal import Look

_MOST_KEPT = 20


class Looks:
    """A look at a position serves every game that reached it by the same moves."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._name: list[str] = []  # of the game in hand
        self._looks: list[Look | None] = []
        self._has_more = False  # than is stored

    def of(self, game: Game) -> list[Look | None]:
        """One for each position, or None where it has not been looked at."""
        name = _name(game)
        if name != self._name:
            known = self._looks[: _in_common(name, self._name)]
            goes_on = known and len(name) - len(known) <= 2  # by a move and its reply
            self._name, self._looks = name, known + [None] * (len(name) - len(known))
            if not goes_on:
                self._place(0, self._stored(game))
        return self._looks

    def add(self, game: Game, first: int, looks: list[Look]) -> None:
        self.of(game)
        self._place(first, looks)
        self._has_more = True

    def keep(self) -> None:
        """Those of the game in hand, up to any gap, replace those of an earlier stage of it."""
        if self._has_more and (looks := [*takewhile(bool, self._looks)]):
            self._has_more = False
            name, kept = "|".join(self._name[: len(looks)]) + "|", self._store.get(REVIEWS)
            others = [each for each in kept.items() if not name.startswith(each[0])]
            self._store.cache(REVIEWS, dict([*others, (name, looks)][-_MOST_KEPT:]))

    def _place(self, first: int, looks: list[Look]) -> None:
        self._looks[first : first + len(looks)] = looks

    def _stored(self, game: Game) -> list[Look]:
        """For its first positions; none unless they all fit."""
        kept, name = self._store.get(REVIEWS), self._name
        count, key = max(((_in_common(name, key.split("|")), key) for key in kept), default=(0, ""))
        if all(self._looks[:count]):
            return []
        found = decode_or(list[Look], kept[key], list[Look]())[:count]
        return found if all(map(_fits, game.history, found)) else []


def _name(game: Game) -> list[str]:
    """One word for each position."""
    return [f"{game.variant} {game.start}", *map(str, game.moves)]


def _in_common(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _fits(game: Game, look: Look) -> bool:
    try:
        game.play_all(look["line"])
    except SpiralShellError:
        return False
    return bool(look["line"] or game.result) and 0 <= look["chance"] <= 1

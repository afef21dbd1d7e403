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
        self._looks: list[Look] = []
        self._has_more = False  # than is stored

    def of(self, game: Game) -> list[Look]:
        """One for each position from the start, as far as they are known."""
        name = _name(game)
        if name != self._name:
            known = self._looks[: _in_common(name, self._name)]
            goes_on = known and len(name) - len(known) <= 2  # by a move and its reply
            self._name, self._looks = name, known if goes_on else self._stored(game, known)
        return self._looks

    def add(self, game: Game, first: int, looks: list[Look]) -> None:
        known = self.of(game)
        if first == len(known):
            self._looks, self._has_more = known + looks, True

    def keep(self) -> None:
        """Those of the game in hand replace any of an earlier stage of it."""
        if self._looks and self._has_more:
            self._has_more = False
            name, kept = "|".join(self._name[: len(self._looks)]) + "|", self._store.get(REVIEWS)
            others = [(key, looks) for key, looks in kept.items() if not name.startswith(key)]
            latest = dict([*others, (name, self._looks)][-_MOST_KEPT:])
            self._store.cache(REVIEWS, latest)

    def _stored(self, game: Game, known: list[Look]) -> list[Look]:
        """What is `known`, unless more is stored and all of it fits the game."""
        kept, name = self._store.get(REVIEWS), _name(game)
        count, key = max(((_in_common(name, key.split("|")), key) for key in kept), default=(0, ""))
        if count <= len(known):
            return known
        found = decode_or(list[Look], kept[key], known)[:count]
        return found if all(map(_fits, game.history, found)) else known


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

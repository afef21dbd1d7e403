"""The main openings, by name. A game lists its own as `OPENINGS` in `study/GAME/openings.py`."""

from functools import cache
from typing import NamedTuple

from spiralshell.engine.book import book_name, key_of
from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.study.annotated import AnnotatedGame
from spiralshell.study.knowledge import knowledge_of

_LONGEST_NAMED = 4


class Opening(NamedTuple):
    plies: int  # so many of its line's moves earn the name
    line: AnnotatedGame

    @property
    def name(self) -> Phrase:
        return self.line.title


def openings_for(variant: str) -> tuple[Opening, ...]:
    module = knowledge_of(variant, "openings")
    return module.OPENINGS if module else ()


def opening_of(game: Game) -> Opening | None:
    """The last that the game went through, under any symmetry."""
    early = game.history[_LONGEST_NAMED::-1] if book_name(game.rules) else []
    named = _by_key(game.rules.name)
    return next(filter(None, (named.get(key_of(g.rules, g.position)) for g in early)), None)


@cache
def _by_key(name: str) -> dict[int, Opening]:
    games = ((each, each.line.game.history[each.plies]) for each in openings_for(name))
    return {key_of(game.rules, game.position): each for each, game in games}

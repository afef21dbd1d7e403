"""The main openings, by name. A game lists its own as `OPENINGS` in `study/GAME/openings.py`."""

from functools import cache
from typing import NamedTuple

from spiralshell.engine.book import book_name, key_of
from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.study.annotated import AnnotatedGame
from spiralshell.study.knowledge import knowledge_of

PLAN = Phrase("The plan")  # the name of an opening's first chapter


class Opening(NamedTuple):
    id: str
    name: Phrase
    summary: Phrase
    plies: int  # so many moves of its first chapter earn the name
    chapters: tuple[AnnotatedGame, ...]  # the plan first

    @property
    def game(self) -> Game:
        return self.chapters[0].game.history[self.plies]


def openings_for(variant: str) -> tuple[Opening, ...]:
    """Those of every preset of the game."""
    module = knowledge_of(variant, "openings")
    return module.OPENINGS if module else ()


def opening_of(game: Game) -> Opening | None:
    """The last that the game went through, under any symmetry."""
    named = _by_key(game.rules.name, book_name(game.rules))
    early = game.history[max((each.plies for each in named.values()), default=0) :: -1]
    return next(filter(None, (named.get(key_of(g.rules, g.position)) for g in early)), None)


@cache
def _by_key(game_name: str, book: str | None) -> dict[int, Opening]:
    games = ((each, each.game) for each in openings_for(game_name))
    return {key_of(g.rules, g.position): each for each, g in games if book_name(g.rules) == book}

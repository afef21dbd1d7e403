"""All that the engine knows about one game. Light to import: the page uses it too."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from spiralshell.engine.chances import GUESS, ChanceModel
from spiralshell.engine.levels import USUAL_LADDER, Style
from spiralshell.engine.model import SearchModel
from spiralshell.engine.plain_model import PlainModel
from spiralshell.games import Move, Rules, all_games, rules_for
from spiralshell.games.rules import P


class Solution(NamedTuple):
    """What a table proves, if no position repeats and there is no limit on moves."""

    winner: str | None  # None for a draw
    plies: int
    is_exact: bool  # no quicker win exists


class Profile(Generic[P]):
    """As it stands, it serves any game. A game does better in `engine/NAME/profile.py`."""

    ladder: ClassVar[tuple[Style, ...]] = USUAL_LADDER
    files: ClassVar[tuple[str, ...]] = ()  # in `knowledge.DIRECTORY`
    books: ClassVar[Mapping[str, str]] = {}  # likewise, by variant
    chance_models: ClassVar[Mapping[str, ChanceModel]] = {}  # by `measured_variant`

    def files_for(self, position: P, level: int) -> tuple[str, ...]:
        """Those of `files` that this level reads here."""
        return self.files

    def measured_variant(self, rules: Rules[P]) -> str:
        """The variant whose self-play stands for that of these rules."""
        return rules.variant

    def chance_model(self, rules: Rules[P]) -> ChanceModel:
        return self.chance_models.get(self.measured_variant(rules), GUESS)

    def stage(self, position: P, quiet_moves: int) -> tuple[float, ...]:
        """How far the game has gone, for its `ChanceModel`. It is the same for both sides."""
        return (1,)

    def symmetries(self, rules: Rules[P]) -> list[dict[str, str]]:
        """Every map of the cells that leaves the game the same, even if the eye cannot see it."""
        return rules.symmetries

    def model(self, rules: Rules[P], files: tuple[str, ...]) -> SearchModel:
        """Import a fast model in here: it builds its tables when imported."""
        return PlainModel(rules)

    def solution(self, position: P) -> Solution | None:
        """It may read the strongest level's files."""
        return None

    def won_position(self, like: P, plies: int, random: Random) -> P:
        """One with the same pieces and mover, whose solution is the mover's win in `plies`."""
        raise ValueError("this game has no solved endings")

    def appeal(self, position: P, move: Move) -> float:
        """How much a beginner is drawn to a move, as a weight."""
        return 1

    def is_major_take(self, position: P, move: Move) -> bool:
        """Whether a move takes a piece that even a beginner would be sorry to lose."""
        return move.taken is not None


@cache
def profile_for(game_name: str) -> Profile[Any]:
    package = f"spiralshell.engine.{game_name}"
    if game_name in all_games() and find_spec(package):
        profile: Profile[Any] = import_module(f"{package}.profile").PROFILE
        return profile
    return Profile()


@lru_cache(maxsize=8)
def model_for(variant: str, files: tuple[str, ...]) -> SearchModel:
    """`files` comes from `knowledge.files_for`."""
    rules = rules_for(variant)
    return profile_for(rules.name).model(rules, files)


def preload() -> None:
    """Read every game's files and build its tables now, so that no search has to."""
    for name in all_games():
        model_for(name, profile_for(name).files)

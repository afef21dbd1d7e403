"""Turning scores into decisions. Light to import: the page uses it too."""

from collections.abc import Sequence

from spiralshell.difficulty import STRONGEST, WEAKEST
from spiralshell.engine.chances import GUESS, Chances
from spiralshell.engine.profile import profile_for
from spiralshell.engine.reports import Line
from spiralshell.games import Game, all_games

# The computer agrees to a draw when it expects less than this, or when a level game drags on.
_WORSE = 0.4
_LEVEL = 0.55
_LONG_GAME_PLIES = 120
_LONG_SHUFFLE_PLIES = 30

_RESULTS_CONSIDERED = 3


def chances_at(game: Game, score: int) -> Chances:
    """What the mover's score came to, at this stage, when the engine played on against itself."""
    profile = profile_for(game.rules.name)
    stage = profile.stage(game.position, game.quiet_moves)
    return profile.chance_model(game.rules).chances(stage, score)


def chance_of(game: Game, line: Line) -> float:
    """The mover's expected result, from 0 for a sure loss to 1 for a sure win."""
    return float(line.mate > 0) if line.mate else chances_at(game, line.score).expected


def win_chance(variant: str, score: int) -> float:
    """Likewise for a score alone, as if at the start of a game."""
    name = variant.partition(",")[0].strip()
    chances = chances_at(Game(variant), score) if name in all_games() else GUESS.chances([1], score)
    return chances.expected


def accepts_draw(game: Game, side: str, line: Line) -> bool:
    """Whether the computer, playing `side`, agrees. `line` is judged for the side to move."""
    chance = chance_of(game, line)
    if side != game.turn:
        chance = 1 - chance
    shuffling = game.rules.quiet_move_limit and game.quiet_moves >= _LONG_SHUFFLE_PLIES
    return chance < (_LEVEL if shuffling or game.ply >= _LONG_GAME_PLIES else _WORSE)


def suggest_level(level: int, scores: Sequence[float]) -> int:
    """The level that would suit, from a person's results (1, 0.5 or 0) at this one, newest last.

    It never goes against the last game, and it looks at no more than three.
    """
    recent = scores[-_RESULTS_CONSIDERED:]
    if recent:
        mean = sum(recent) / len(recent)
        if recent[-1] > 0.5 and mean > 0.7:
            level += 1
        elif recent[-1] < 0.5 and mean < 0.3:
            level -= 1
    return max(WEAKEST, min(level, STRONGEST))

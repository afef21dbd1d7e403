"""Seeded questions to the engine. They are bounded by work, not by time, so answers repeat."""

from spiralshell.difficulty import STRONGEST
from spiralshell.engine import Limit, Line
from spiralshell.games import Game
from tools.strength.players import answer, at_level, play_out

LONGEST_GAME = 240


def best_lines(game: Game, nodes: int, count: int = 1) -> tuple[Line, ...]:
    return answer(game, STRONGEST, Limit(nodes=nodes), 0, count).lines


def play_levels(
    game: Game, seed: int, levels: tuple[int, int], nodes: int, most_moves: int = LONGEST_GAME
) -> Game:
    """The engine plays both sides, player 1 at the first level. A very long game is cut short."""
    players = [at_level(level, Limit(nodes=nodes), seed) for level in levels]
    return play_out(game, players, most_moves)

"""Seeded questions to the engine. They are bounded by work, not by time, so answers repeat."""

from collections import deque

from spiralshell.engine.judgement import win_chance
from spiralshell.engine.player import Engine
from spiralshell.engine.reports import Limit, Line
from spiralshell.games import Game

LONGEST_GAME = 240


def best_lines(game: Game, nodes: int, count: int = 1) -> tuple[Line, ...]:
    reports = Engine().think(game, limit=Limit(nodes=nodes), seed=0, lines=count)
    return deque(reports, maxlen=1)[0].lines


def chance_of(game: Game, line: Line) -> float:
    return float(line.mate > 0) if line.mate else win_chance(game.variant, line.score)


def play_out(
    game: Game, seed: int, levels: tuple[int, int], nodes: int, most_moves: int = LONGEST_GAME
) -> Game:
    """The engine plays both sides, player 1 at the first level. A very long game is cut short."""
    engine = Engine()
    while not game.result and game.ply < most_moves:
        level = levels[game.rules.sides.index(game.turn)]
        reports = engine.think(game, level=level, limit=Limit(nodes=nodes), seed=seed)
        game = game.play(deque(reports, maxlen=1)[0].move)
    return game

"""Players that run in this process, for measurements that need no clock."""

from collections import deque
from collections.abc import Callable, Sequence
from random import Random

from spiralshell.cli.match_games import LONGEST_GAME
from spiralshell.engine import Engine, Limit, Report
from spiralshell.games import Game, Move

Player = Callable[[Game], Move]


def answer(game: Game, level: int, limit: Limit | None, seed: int, lines: int = 1) -> Report:
    reports = Engine().think(game, level=level, limit=limit, seed=seed, lines=lines)
    return deque(reports, maxlen=1)[0]


def at_level(level: int, limit: Limit | None, seed: int) -> Player:
    return lambda game: answer(game, level, limit, seed).move


def novice(seed: int) -> Player:
    """Wins or takes when it can, and otherwise moves at random."""
    random = Random(seed)

    def choose(game: Game) -> Move:
        rules, moves = game.rules, game.legal_moves
        wins = [move for move in moves if rules.victory(rules.after(game.position, move))]
        return random.choice(wins or [move for move in moves if move.taken] or moves)

    return choose


def play_out(game: Game, players: Sequence[Player], most_moves: int = LONGEST_GAME) -> Game:
    """`players` are in the order of the game's sides."""
    while not game.result and game.ply < most_moves:
        game = game.play(players[game.rules.sides.index(game.turn)](game))
    return game

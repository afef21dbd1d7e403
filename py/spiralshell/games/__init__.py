"""The rules of every game, behind one interface. Each subfolder is a game."""

from spiralshell.games.game import Game, move_number
from spiralshell.games.registry import all_games, known_game, rules_for
from spiralshell.games.rules import Move, Option, Position, Result, Rules

__all__ = [
    "Game",
    "Move",
    "Option",
    "Position",
    "Result",
    "Rules",
    "all_games",
    "known_game",
    "move_number",
    "rules_for",
]

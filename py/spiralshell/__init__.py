"""Retsami and Pentagon Mill. The names exported here are the public Python API."""

from spiralshell.errors import (
    IllegalMove,
    InvalidPosition,
    SpiralShellError,
    UnknownVariant,
    UnreadableMove,
)
from spiralshell.games import Game, Move, Result

__all__ = [
    "Game",
    "IllegalMove",
    "InvalidPosition",
    "Move",
    "Result",
    "SpiralShellError",
    "UnknownVariant",
    "UnreadableMove",
]

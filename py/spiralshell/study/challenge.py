"""A `page=challenge` link names its move by a hash, so that it does not give it away."""

from zlib import crc32

from spiralshell.errors import SpiralShellError
from spiralshell.games import Game, Move
from spiralshell.phrases import Reason

DAMAGED = Reason("damaged-challenge", "This challenge’s link is damaged. Ask for it again.")


def seal(game: Game, move: Move) -> str:
    return f"{crc32(f'{game.position} {move}'.encode()):08x}"


def sealed_move(game: Game, sealed: str) -> Move:
    """Raises SpiralShellError."""
    for move in game.legal_moves:
        if seal(game, move) == sealed:
            return move
    raise SpiralShellError(DAMAGED)

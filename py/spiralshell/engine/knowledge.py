"""The data files: which ones a question needs, and where they are read from."""

import zlib
from pathlib import Path

from spiralshell.games import Game
from spiralshell.games.mill.position import MillPosition

# The worker points this at the folder that it downloads into.
DIRECTORY = Path(__file__).parent / "data"

NETWORKS = {"retsami": "retsami.net", "mill": "mill.net"}
# By the number of pieces that face three.
ENDGAMES = {3: "mill-3-3.table", 4: "mill-4-3.table"}
WEAKEST_WITH_ENDGAMES = 7
MOST_PIECES_FOR_ENDGAMES = 8  # one removal away from the larger table


class KnowledgeError(RuntimeError):
    """A data file is missing or damaged."""


def files_for(game: Game, level: int) -> tuple[str, ...]:
    """The files in `DIRECTORY` that the engine reads to think about this game at this level."""
    network = NETWORKS.get(game.rules.name)
    if network is None:
        return ()
    position = game.position
    if level >= WEAKEST_WITH_ENDGAMES and isinstance(position, MillPosition):
        pieces = sum(map(position.strength_of, game.rules.sides))
        if pieces <= MOST_PIECES_FOR_ENDGAMES:
            return network, *(name for count, name in ENDGAMES.items() if count + 3 <= pieces)
    return (network,)


def read(name: str) -> bytes:
    """A data file's contents, decompressed."""
    try:
        return zlib.decompress((DIRECTORY / name).read_bytes())
    except OSError as error:
        raise KnowledgeError(f"cannot read the engine's file {name}: {error.strerror}") from error
    except zlib.error as error:
        raise KnowledgeError(f"the engine's file {name} is damaged") from error

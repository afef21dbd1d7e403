"""Draws what each side threatens."""

from functools import lru_cache

from spiralshell.games import Game
from spiralshell.web.board.picture import Arrow, Picture


def with_threats(picture: Picture, game: Game) -> Picture:
    arrows, dangers = _threats(game)
    return picture._replace(arrows=arrows + picture.arrows, dangers=dangers)


@lru_cache(maxsize=1)
def _threats(game: Game) -> tuple[tuple[Arrow, ...], tuple[str, ...]]:
    from spiralshell.study.threats import threats

    found = threats(game)
    arrows = {
        Arrow(
            (move.origin, move.target) if move.origin else (move.target,),
            "other" if threat.side == game.turn else "danger",
        )
        for threat in found
        for move in threat.moves[:1]
    }
    dangers = {cell for threat in found if threat.side != game.turn for cell in threat.cells}
    return tuple(sorted(arrows)), tuple(sorted(dangers))

"""What each side could do next, for the overlay on the board."""

from spiralshell.games import Game
from spiralshell.study.coach import Threat, coach_for

__all__ = ["Threat", "threats"]


def threats(game: Game) -> list[Threat]:
    """The waiting side's threats, as if it were their turn, and then the mover's own chances."""
    if game.result:
        return []
    coach = coach_for(game.rules)
    positions = (coach.passed(game.position), game.position)
    return [threat for position in positions if position for threat in coach.threats(position)]

"""Pentagon Mill's profile."""

from random import Random

from spiralshell.engine.mill.files import ENDGAMES, NETWORK
from spiralshell.engine.model import SearchModel
from spiralshell.engine.profile import Profile, Solution
from spiralshell.games import Move, Rules
from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.mill.position import DARK, LIGHT, MillPosition

WEAKEST_WITH_ENDGAMES = 7
MOST_PIECES_FOR_ENDGAMES = 8  # one removal away from the larger table


class MillProfile(Profile[MillPosition]):
    score_scale = 150
    files = (NETWORK, *ENDGAMES.values())

    def files_for(self, position: MillPosition, level: int) -> tuple[str, ...]:
        pieces = position.strength_of(LIGHT) + position.strength_of(DARK)
        if level < WEAKEST_WITH_ENDGAMES or pieces > MOST_PIECES_FOR_ENDGAMES:
            return (NETWORK,)
        return NETWORK, *(name for count, name in ENDGAMES.items() if count + 3 <= pieces)

    def model(self, rules: Rules[MillPosition], files: tuple[str, ...]) -> SearchModel:
        from spiralshell.engine import network
        from spiralshell.engine.mill.model import MillModel

        if solved := [count for count, name in ENDGAMES.items() if name in files]:
            from spiralshell.engine.mill.endgames import MillEndgameModel

            return MillEndgameModel(rules.settings, network.load(NETWORK), solved)
        return MillModel(rules.settings, network.load(NETWORK))

    def solution(self, position: MillPosition) -> Solution | None:
        from spiralshell.engine.mill.solutions import solution

        return solution(position)

    def won_position(self, like: MillPosition, plies: int, random: Random) -> MillPosition:
        from spiralshell.engine.mill.solutions import won_position

        return won_position(like, plies, random)

    def appeal(self, position: MillPosition, move: Move) -> float:
        """A beginner keeps pieces together."""
        points = PENTAGON.points
        own = position.mover_and_enemy[0] & ~(1 << points[move.origin] if move.origin else 0)
        return 4 if PENTAGON.neighbours[points[move.target]] & own else 1


PROFILE = MillProfile()

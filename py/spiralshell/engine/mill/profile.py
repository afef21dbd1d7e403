"""Pentagon Mill's profile."""

from random import Random
from types import MappingProxyType

from spiralshell.engine.mill.files import ENDGAMES, NETWORK
from spiralshell.engine.mill.fitted import MODELS
from spiralshell.engine.model import SearchModel
from spiralshell.engine.profile import Profile, Solution
from spiralshell.games import Move, Rules
from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.mill.position import DARK, LIGHT, MillPosition

WEAKEST_WITH_ENDGAMES = 7
MOST_PIECES_FOR_ENDGAMES = 8  # one removal away from the larger table


class MillProfile(Profile[MillPosition]):
    files = (NETWORK, *ENDGAMES.values())
    books = MappingProxyType({"mill": "mill.book", "mill,pieces=12": "mill-12.book"})
    chance_models = MODELS

    def files_for(self, position: MillPosition, level: int) -> tuple[str, ...]:
        pieces = position.strength_of(LIGHT) + position.strength_of(DARK)
        if level < WEAKEST_WITH_ENDGAMES or pieces > MOST_PIECES_FOR_ENDGAMES:
            return (NETWORK,)
        return NETWORK, *(name for count, name in ENDGAMES.items() if count + 3 <= pieces)

    def measured_variant(self, rules: Rules[MillPosition]) -> str:
        """The other options change too little to be measured."""
        usual = {option.name: option.default for option in rules.options}
        repeat = {"repeat": "allowed"} if rules.settings["repeat"] == "allowed" else {}
        return rules.variant_with(usual | repeat | {"pieces": rules.settings["pieces"]})

    def stage(self, position: MillPosition, quiet_moves: int) -> tuple[float, ...]:
        strengths = position.strength_of(LIGHT), position.strength_of(DARK)
        pieces, in_hand = sum(strengths) / 24, (position.light_hand + position.dark_hand) / 24
        shuffled, travels = quiet_moves / 100, min(strengths) == 3
        shuffling = shuffled**0.5, shuffled, shuffled**6
        sparse = shuffled * (1 - pieces), shuffled**6 * (1 - pieces)
        return 1, in_hand, in_hand > 0, pieces, pieces**2, travels, *shuffling, *sparse

    def symmetries(self, rules: Rules[MillPosition]) -> list[dict[str, str]]:
        """The outer and inner pentagons can also change places."""
        from spiralshell.engine.mill.endgame_index import symmetries

        cells = rules.cells
        return [
            {cell: cells[bit.bit_length() - 1] for cell, bit in zip(cells, symmetry, strict=True)}
            for symmetry in symmetries(PENTAGON)
        ]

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

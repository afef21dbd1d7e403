"""Fewer pieces for the stronger player. It is only a starting position, so any link carries it."""

from typing import Any, NamedTuple

from spiralshell.games import Game, Rules
from spiralshell.phrases import Phrase

# Those on offer, by the number of pieces. `tools.strength.handicap` measures them.
WORTH = {
    0: Phrase("The same for both. Choose fewer, to even the game out."),
    1: Phrase("A small gift, worth about half a level."),
    2: Phrase("Worth about one level: Gus could hold his own against Coco."),
    3: Phrase("Worth more than two levels: Gus would usually beat Mila."),
}


class Handicap(NamedTuple):
    side: str = ""  # who gives it
    pieces: int = 0

    def game(self, variant: str) -> Game:
        usual = Game(variant)
        if not self.pieces:
            return usual
        rules = usual.rules
        hands = {side: rules.in_hand(usual.start, side) for side in rules.sides}
        hands[self.side] -= self.pieces
        return Game(variant, str(rules.set_up({}, usual.turn, hands)))

    def given_by(self, side: str) -> int:
        return self.pieces * (side == self.side)


def allows_handicap(rules: Rules[Any]) -> bool:
    """Only where all the pieces start in hand, and a lost one stays lost."""
    return not (rules.taken_pieces_return or rules.pieces(rules.start))


def handicap_of(game: Game) -> Handicap:
    """No pieces, unless the game began on an empty board with just one hand short."""
    rules, start = game.rules, game.start
    short = [Handicap(side, lost) for side in rules.sides if (lost := rules.lost(start, side))]
    is_one = len(short) == 1 and not (rules.pieces(start) or rules.victory(start))
    return short[0] if is_one else Handicap()

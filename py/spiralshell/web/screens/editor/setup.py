"""A position as it is being copied, possible or not. What the player has not said is assumed."""

from dataclasses import dataclass, replace
from typing import Any

from spiralshell.errors import InvalidPosition
from spiralshell.games import Game, Position, Rules, rules_for
from spiralshell.games.rules import Spent


@dataclass
class Setup:
    rules: Rules[Any]
    pieces: dict[str, str]
    spent: list[Spent]
    # Each of these is None until the player, or the address, has said.
    turn: str | None = None
    hands: dict[str, int] | None = None
    is_placing: bool | None = None

    @classmethod
    def of(cls, game: Game) -> "Setup":
        """An empty board says nothing about the one that is to be copied."""
        rules, position = game.rules, game.position
        pieces, hands = rules.pieces(position), {s: rules.in_hand(position, s) for s in rules.sides}
        if not pieces and (game.turn, {*hands.values()}) == (rules.start.turn, {rules.pieces_each}):
            return cls(rules, {}, [])
        return cls(rules, pieces, rules.spent(position), game.turn, hands)

    def game(self) -> Game:
        """Raises InvalidPosition."""
        turn, hands = self.turn_and_hands()
        rules = self._rules_with_room(hands)
        position = rules.set_up(self.pieces, turn, hands)
        return Game(rules.variant, str(rules.with_spent(position, self.spent * bool(rules.lines))))

    def _rules_with_room(self, hands: dict[str, int]) -> Rules[Position]:
        """A side with too many pieces is playing a variant that has more."""
        rules = self.rules
        most = max(self._count(side) + hands.get(side, 0) for side in rules.sides)
        for larger in map(rules_for, rules.presets):
            if rules.pieces_each < most <= larger.pieces_each:
                changes = larger.settings.items() - rules_for(rules.name).settings.items()
                return rules_for(rules.variant_with(dict(changes)))
        return rules

    def turn_and_hands(self) -> tuple[str, dict[str, int]]:
        """Hands are empty if they can be, since most of a game is played so."""
        rules, first = self._rules_with_room({}), self.rules.start.turn
        hands = self.hands
        if not hands and (self.is_placing is False or (not self.is_placing and self._can_be_empty)):
            hands = dict.fromkeys(rules.sides, 0)
        if hands or rules.taken_pieces_return:
            return self.turn or first, hands or dict.fromkeys(rules.sides, 0)
        # The sides have taken turns to place, and each mill has removed a piece.
        placed = {s: self._count(s) + len(self._mills(rules.opponent(s))) for s in rules.sides}
        turn = self.turn or min((first, rules.opponent(first)), key=placed.__getitem__)
        other = rules.opponent(turn)
        placed[turn] = max(placed[turn], placed[other] - 1)
        placed[other] = max(placed[other], placed[turn])
        hands = {side: max(0, rules.pieces_each - placed[side]) for side in rules.sides}
        if not (hands[turn] and self._goes_on(hands)):
            hands = {side: max(0, rules.pieces_each - self._count(side)) for side in rules.sides}
        return turn, hands

    @property
    def _can_be_empty(self) -> bool:
        return self._goes_on(dict.fromkeys(self.rules.sides, 0))

    def _goes_on(self, hands: dict[str, int]) -> bool:
        """Whether neither side would have lost for want of pieces."""
        try:
            for side in self.rules.sides:
                replace(self, turn=side, hands=hands).game()
        except InvalidPosition:
            return False
        return True

    def _count(self, side: str) -> int:
        return list(self.pieces.values()).count(side)

    def _mills(self, side: str) -> list[Spent]:
        return [
            Spent(line, tuple(sorted(cells)))
            for line, cells in self.rules.lines.items()
            if all(self.pieces.get(cell) == side for cell in cells)
        ]

    def put(self, cell: str, side: str) -> None:
        """From the side's hand, while that has any. A mill that stands has been used."""
        self.pieces[cell] = side
        self.spend(*(mill for mill in self._mills(side) if cell in mill.pieces))
        if self.hands:
            self.hands[side] = max(0, self.hands[side] - 1)

    def take_off(self, cell: str) -> str | None:
        """Back to its hand, while placing lasts. As in a game, its mills are forgotten."""
        if side := self.pieces.pop(cell, None):
            if self.hands and any(self.hands.values()):
                self.hands[side] += 1
            self.spent = [mill for mill in self.spent if cell not in mill.pieces]
        return side

    def spend(self, *mills: Spent) -> None:
        self.spent = sorted({*self.spent, *mills})

    def add_to_hand(self, side: str, count: int) -> None:
        self.turn, self.hands = self.turn_and_hands()
        self.hands[side] = max(0, self.hands[side] + count)

    def for_a_move_from(self, cell: str) -> "Setup":
        """The first tap of a move tells who is to play, and whether pieces are still in hand."""
        side = self.pieces.get(cell)
        setup = replace(self, turn=side or self.turn)
        if self.is_placing is None and (not side or self._can_be_empty):
            setup.is_placing = not side
        return setup

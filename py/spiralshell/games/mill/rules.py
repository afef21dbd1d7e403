"""The rules of Pentagon Mill, which a subclass may move to another board."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from spiralshell.errors import IllegalMove, InvalidPosition, excerpt
from spiralshell.games import reasons
from spiralshell.games.mill import notation, words
from spiralshell.games.mill.board import PENTAGON, Board, mask_of, points_in
from spiralshell.games.mill.notation import mill_move, points_of
from spiralshell.games.mill.position import DARK, LIGHT, MillPosition, SpentMill
from spiralshell.games.rules import Move, Rematch, Result, Rules, Spent
from spiralshell.phrases import Phrase

FEWEST_PIECES = 3

_POSITION = re.compile(r"([^\s/]+)/([^\s/]+)\s+([ld])\s+([0-9]{1,4})/([0-9]{1,4})(?:\s+(\S+))?")


class MillRules(Rules[MillPosition]):
    name = "mill"
    menu_order = 2
    presets = ("mill", "mill,pieces=12")
    tagline = words.TAGLINE
    sides = (LIGHT, DARK)
    side_names: ClassVar[Mapping[str, Phrase]] = {LIGHT: words.LIGHT, DARK: words.DARK}
    options = (words.PIECES, words.FIRST, words.REPEAT, words.SHIELD)
    board: ClassVar[Board] = PENTAGON
    cells = board.names
    look_module = "spiralshell.games.mill.look"
    quiet_move_limit = 100
    flying: ClassVar[bool] = False  # whether a side with three pieces needs no free path

    @cached_property
    def pieces_each(self) -> int:
        return int(self.settings["pieces"])

    @property
    def title(self) -> Phrase:
        return words.TITLE_WITH_TWELVE if self.pieces_each == 12 else words.TITLE

    @property
    def start(self) -> MillPosition:
        each = self.pieces_each
        return MillPosition(0, 0, self.settings["first"], each, each, frozenset(), self.board)

    def read_position(self, text: str) -> MillPosition:
        fields = _POSITION.fullmatch(text.strip())
        if not fields:
            example = "a0,a2/b3,c5 l 7/7 -"
            raise InvalidPosition(reasons.NOT_A_POSITION, text=excerpt(text), example=example)
        light, dark, turn, light_hand, dark_hand, spent = fields.groups("-")
        hands = {LIGHT: int(light_hand), DARK: int(dark_hand)}
        position = self.set_up(self.read_pieces(light, dark), turn, hands)
        if spent == "-":
            return position
        if self.settings["repeat"] == "allowed":
            raise InvalidPosition(words.NOTHING_IS_SPENT)
        mills = (notation.read_spent_mill(mill, position) for mill in spent.split(","))
        return position._replace(spent=frozenset(mills))

    def set_up(
        self, pieces: Mapping[str, str], turn: str, in_hand: Mapping[str, int]
    ) -> MillPosition:
        light, dark = (
            mask_of(self.board.points[cell] for cell, owner in pieces.items() if owner == side)
            for side in self.sides
        )
        hands = in_hand[LIGHT], in_hand[DARK]
        position = MillPosition(light, dark, turn, *hands, frozenset(), self.board)
        for side, name in self.side_names.items():
            if self.lost(position, side) < 0:
                raise InvalidPosition(reasons.TOO_MANY_PIECES, side=name, limit=self.pieces_each)
            if side != turn and position.strength_of(side) < FEWEST_PIECES:
                raise InvalidPosition(words.ALREADY_LOST, side=name)
        return position

    @property
    def lines(self) -> dict[str, tuple[str, ...]]:
        lines = {} if self.settings["repeat"] == "allowed" else self.board.lines
        return {name: tuple(self.cells[point] for point in line) for name, line in lines.items()}

    @property
    def symmetries(self) -> list[dict[str, str]]:
        size, cells = self.board.ring_size, self.cells
        return [
            {cell: cells[p - p % size + (turn + way * p) % size] for p, cell in enumerate(cells)}
            for way in (1, -1)
            for turn in range(0, size, 2)
        ]

    def spent(self, position: MillPosition) -> list[Spent]:
        return sorted(Spent(line, tuple(self.board.names_in(at))) for line, at in position.spent)

    def with_spent(self, position: MillPosition, spent: Sequence[Spent]) -> MillPosition:
        points = self.board.points
        mills = (SpentMill(line, mask_of(points[cell] for cell in cells)) for line, cells in spent)
        return position._replace(spent=frozenset(mills))

    def read_move(self, text: str) -> Move:
        return notation.read_move(self.board, text)

    def moves(self, position: MillPosition) -> Iterator[Move]:
        if position.strength_of(position.turn) < FEWEST_PIECES:
            return
        for origin, target in self._steps(position):
            fresh, repeated = closed_lines(position, origin, target)
            if repeated and self.settings["repeat"] == "forbidden":
                continue
            if fresh and (victims := self.removable(position)):
                yield from (
                    mill_move(self.board, origin, target, victim) for victim in points_in(victims)
                )
            else:
                yield mill_move(self.board, origin, target, None)

    def _steps(self, position: MillPosition) -> Iterator[tuple[int | None, int]]:
        """Where the mover's pieces can go, mills aside."""
        empty = position.empty
        if position.hand_of(position.turn):
            yield from ((None, target) for target in points_in(empty))
            return
        freely = _travels_freely(position)
        for origin in points_in(position.pieces_of(position.turn)):
            targets: Iterable[int]
            if not freely:
                targets = points_in(self.board.neighbours[origin] & empty)
            else:
                targets = points_in(empty) if self.flying else self.board.routes_from(origin, empty)
            yield from ((origin, target) for target in targets)

    def removable(self, position: MillPosition) -> int:
        """The enemy pieces that a fresh mill may remove."""
        enemy = position.mover_and_enemy[1]
        exposed = enemy & ~self.board.in_mills(enemy)
        return enemy if not exposed and self.settings["shield"] == "unless-all" else exposed

    def after(self, position: MillPosition, move: Move) -> MillPosition:
        origin, target, taken = points_of(self.board, move)
        own, enemy = position.mover_and_enemy
        left, arrived, removed = _bit(origin), _bit(target), _bit(taken)
        own, enemy = own & ~left | arrived, enemy & ~removed
        spent = {
            SpentMill(line, pieces ^ left ^ arrived if pieces & left else pieces)
            for line, pieces in position.spent
            if not pieces & removed
        }
        if self.settings["repeat"] != "allowed":
            fresh, _ = closed_lines(position, origin, target)
            spent.update(SpentMill(line, self.board.line_masks[line]) for line in fresh)
        hand = position.hand_of(position.turn) - (origin is None)
        if position.turn == LIGHT:
            return MillPosition(
                own, enemy, DARK, hand, position.dark_hand, frozenset(spent), self.board
            )
        return MillPosition(
            enemy, own, LIGHT, position.light_hand, hand, frozenset(spent), self.board
        )

    def victory(self, position: MillPosition) -> Result | None:
        if any(self.moves(position)):
            return None
        too_few = position.strength_of(position.turn) < FEWEST_PIECES
        return Result(self.opponent(position.turn), words.TOO_FEW if too_few else words.BLOCKED)

    def refusal(self, position: MillPosition, move: Move) -> IllegalMove:
        return self._step_refusal(position, move) or self._mill_refusal(position, move)

    def _step_refusal(self, position: MillPosition, move: Move) -> IllegalMove | None:
        origin, target, _ = points_of(self.board, move)
        if position.hand_of(position.turn):
            if move.origin:
                return IllegalMove(words.MUST_PLACE)
        elif not move.origin:
            return IllegalMove(words.HAND_EMPTY)
        elif refusal := self.ownership_refusal(position, move.origin):
            return refusal
        if not position.empty & _bit(target):
            return IllegalMove(reasons.OCCUPIED, cell=move.target)
        if (origin, target) not in self._steps(position):
            reason = words.NO_ROUTE if _travels_freely(position) else words.NOT_LINKED
            return IllegalMove(reason, cell=move.target)
        return None

    def _mill_refusal(self, position: MillPosition, move: Move) -> IllegalMove:
        origin, target, taken = points_of(self.board, move)
        fresh, repeated = closed_lines(position, origin, target)
        if repeated and self.settings["repeat"] == "forbidden":
            return IllegalMove(words.SPENT, line=repeated[0])
        if taken is None:
            return IllegalMove(words.MUST_REMOVE)
        if not fresh:
            return IllegalMove(words.NO_MILL)
        is_enemy = position.mover_and_enemy[1] & _bit(taken)
        return IllegalMove(words.SHIELDED if is_enemy else words.NOT_AN_ENEMY, cell=move.taken)

    def attempt(self, position: MillPosition, cells: Sequence[str]) -> Move:
        points = [self.board.points[cell] for cell in cells]
        is_picked_up = position.pieces_of(position.turn) & _bit(points[0])
        if (position.hand_of(position.turn) and not is_picked_up) or len(points) == 1:
            return mill_move(self.board, None, *points)
        return mill_move(self.board, *points)

    def pieces(self, position: MillPosition) -> dict[str, str]:
        return {
            name: side
            for side in self.sides
            for name in self.board.names_in(position.pieces_of(side))
        }

    def in_hand(self, position: MillPosition, side: str) -> int:
        return position.hand_of(side)

    def lost(self, position: MillPosition, side: str) -> int:
        return self.pieces_each - position.strength_of(side)

    def path(self, position: MillPosition, move: Move) -> tuple[str, ...]:
        origin, target, _ = points_of(self.board, move)
        if origin is None:
            return (move.target,)
        if self.flying:
            return move.cells[:2]
        route = self.board.routes_from(origin, position.empty)[target]
        return tuple(self.board.names[point] for point in route)

    def remark(self, position: MillPosition, move: Move) -> Phrase | None:
        origin, target, taken = points_of(self.board, move)
        fresh, repeated = closed_lines(position, origin, target)
        if taken is None and (fresh or repeated):
            return words.ALL_SHIELDED if fresh else words.REPEATED_MILL
        if self.board.in_mills(position.mover_and_enemy[1]) & _bit(taken):
            return words.SHIELD_BROKEN
        if origin is not None and not (self.flying or self.board.neighbours[origin] & _bit(target)):
            return words.LONG_MOVE
        return None

    def advice(self, position: MillPosition, cells: Sequence[str]) -> Phrase:
        if position.hand_of(position.turn):
            return (words.PLACE, words.REMOVE)[len(cells)]
        return (words.PICK, words.AIM, words.REMOVE)[len(cells)]

    def rematch(self, winner: str | None) -> Rematch:
        first = winner or self.opponent(self.settings["first"])
        return Rematch(self.variant_with({"first": first}), swaps_sides=False)


def closed_lines(
    position: MillPosition, origin: int | None, target: int
) -> tuple[list[str], list[str]]:
    """The lines that the mover closes with this step: the fresh ones, then the spent ones."""
    left, arrived = _bit(origin), _bit(target)
    own = position.pieces_of(position.turn) & ~left | arrived
    fresh: list[str] = []
    repeated: list[str] = []
    for line in position.board.lines_through[target]:
        mask = position.board.line_masks[line]
        if own & mask == mask:
            is_spent = (line, mask ^ arrived | left) in position.spent
            (repeated if is_spent else fresh).append(line)
    return fresh, repeated


def _travels_freely(position: MillPosition) -> bool:
    return position.strength_of(position.turn) == FEWEST_PIECES


def _bit(point: int | None) -> int:
    return 0 if point is None else 1 << point

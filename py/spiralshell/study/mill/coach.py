"""Pentagon Mill's moves, explained."""

from collections.abc import Iterator

from spiralshell.games import Move
from spiralshell.games.mill.board import PENTAGON, points_in
from spiralshell.games.mill.notation import points_of
from spiralshell.games.mill.position import MillPosition
from spiralshell.games.mill.rules import FEWEST_PIECES, closed_lines
from spiralshell.phrases import Phrase
from spiralshell.study.coach import Coach, Threat

CLEAR_LOSS_OF_STEPS = 2


class MillCoach(Coach[MillPosition]):
    def passed(self, position: MillPosition) -> MillPosition:
        return position._replace(turn=self.rules.opponent(position.turn))

    def material_threats(self, position: MillPosition) -> Iterator[Threat]:
        closing: dict[str, list[Move]] = {}
        for move in self.takes(position):
            origin, target, _ = points_of(position.board, move)
            for line in closed_lines(position, origin, target)[0]:
                closing.setdefault(line, []).append(move)
        for line, moves in closing.items():
            text = Phrase(
                "{side} can make a mill.",
                side=self.name_of(position),
                cell=moves[0].target,
            )
            cells = tuple(PENTAGON.names[point] for point in PENTAGON.lines[line])
            yield Threat("mill", position.turn, cells, tuple(moves), text)

    def winning(self, position: MillPosition, move: Move) -> Phrase:
        after = self.rules.after(position, move)
        if after.strength_of(after.turn) < FEWEST_PIECES:
            return Phrase("This mill leaves your opponent only two pieces. You win!")
        return Phrase("Your opponent is stuck. You win!")

    def taking(self, position: MillPosition, move: Move) -> Phrase:
        if self._mill_points(self.passed(position)) and not self._mill_points(
            self.rules.after(position, move)
        ):
            return Phrase(
                "You make a mill, and stop your opponent’s too.",
                cell=move.taken,
            )
        return Phrase("You make a mill and remove a piece.", cell=move.taken)

    def forking(self, position: MillPosition, move: Move) -> Phrase:
        points = self._mill_points(self.passed(self.rules.after(position, move)))
        if len(points) < 2:
            return super().forking(position, move)
        return Phrase(
            "You get two mills ready at once.",
            first=points[0],
            second=points[1],
        )

    def defending(self, position: MillPosition, move: Move) -> Phrase | None:
        remaining = self._mill_points(self.rules.after(position, move))
        for cell in self._mill_points(self.passed(position)):
            if cell not in remaining:
                return Phrase("You block a mill.", cell=cell)
        return None

    def attacking(self, position: MillPosition, move: Move) -> Phrase | None:
        already = self._mill_points(position)
        for cell in self._mill_points(self.passed(self.rules.after(position, move))):
            if cell not in already:
                return Phrase("You get a mill ready.", cell=cell)
        return None

    def improving(self, position: MillPosition, move: Move) -> Phrase | None:
        after = self.rules.after(position, move)
        if move.origin is None and _links(move.target) > 2:
            return Phrase(
                "You hold a crossing, where {count} paths meet.",
                count=_links(move.target),
                cell=move.target,
            )
        if _steps(after, after.turn) < _steps(position, after.turn):
            return Phrase(
                "Your opponent gets less room to move.",
                before=_steps(position, after.turn),
                after=_steps(after, after.turn),
            )
        if _steps(after, position.turn) > _steps(position, position.turn):
            return Phrase(
                "You get more room to move.",
                before=_steps(position, position.turn),
                after=_steps(after, position.turn),
            )
        return None

    def allowing_take(self, position: MillPosition, move: Move, reply: Move) -> Phrase:
        side = self.name_of(self.passed(position))
        values = {"side": side, "cell": reply.target, "reply": reply.text}
        if move.origin == reply.target:
            return Phrase("It leaves a gap, where {side} can make a mill.", **values)
        return Phrase("It lets {side} make a mill.", **values)

    def missing_take(self, position: MillPosition, better: Move) -> Phrase:
        return Phrase("There was a mill to make.", better=better.text)

    def conceding(
        self, position: MillPosition, move: Move, better: Move, reply: Move
    ) -> Phrase | None:
        after, instead = self.rules.after(position, move), self.rules.after(position, better)
        if move.taken and better.taken and move.cells[:-1] == better.cells[:-1]:
            return Phrase(
                "The right mill! But the computer would remove another piece.",
                better=better.text,
                cell=better.taken,
            )
        own, enemy = position.turn, after.turn
        if _steps(instead, own) - _steps(after, own) >= CLEAR_LOSS_OF_STEPS:
            return Phrase(
                "Another move would give {side} more room.",
                side=self.name_of(position),
                count=_steps(after, own),
                instead=_steps(instead, own),
                better=better.text,
            )
        if _steps(after, enemy) - _steps(instead, enemy) >= CLEAR_LOSS_OF_STEPS:
            return Phrase(
                "Another move would leave {side} less room.",
                side=self.name_of(after),
                count=_steps(after, enemy),
                instead=_steps(instead, enemy),
                better=better.text,
            )
        points = self._mill_points(self.passed(self.rules.after(after, reply)))
        if points and not self._mill_points(after):
            return Phrase(
                "It lets {side} get a mill ready.",
                reply=reply.text,
                side=self.name_of(after),
                cell=points[0],
            )
        if reply.target == better.target:
            return Phrase(
                "It lets {side} get to a better point first.",
                cell=reply.target,
                side=self.name_of(after),
            )
        threatened = self._mill_points(self.passed(instead))
        if threatened and not self._mill_points(self.passed(after)):
            return Phrase(
                "Another move would get a mill ready.",
                better=better.text,
                cell=threatened[0],
            )
        return None

    def _mill_points(self, position: MillPosition) -> list[str]:
        """Where the mover can close a mill that removes a piece."""
        return sorted({move.target for move in self.takes(position)})


def _links(cell: str) -> int:
    return PENTAGON.neighbours[PENTAGON.points[cell]].bit_count()


def _steps(position: MillPosition, side: str) -> int:
    """A side's free steps: the links from its pieces to empty points."""
    empty = position.empty
    return sum(
        (PENTAGON.neighbours[p] & empty).bit_count() for p in points_in(position.pieces_of(side))
    )


COACH = MillCoach

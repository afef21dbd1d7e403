"""What a step of a lesson or puzzle asks for, and why a move falls short of it."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from spiralshell.games import Game, Move
from spiralshell.phrases import Phrase
from spiralshell.study.coach import coach_for
from spiralshell.study.proof import Prover, Target, TooHard

POSITIONS_PER_TAP = 6000  # beyond this a wrong try is refused without showing the defence


class Miss(NamedTuple):
    text: Phrase
    punishment: Move | None = None


class Goal(ABC):
    @abstractmethod
    def is_met(self, game: Game, move: Move) -> bool: ...

    @abstractmethod
    def explain_miss(self, game: Game, move: Move) -> Miss:
        """Why a legal move does not meet the goal."""


class Reach(Goal):
    """Put a piece on one of these cells."""

    def __init__(self, *cells: str) -> None:
        self.cells = cells

    def is_met(self, game: Game, move: Move) -> bool:
        return move.target in self.cells

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(
            Phrase(
                "That move ends on {cell}. Aim for: {wanted}.",
                cell=move.target,
                wanted=", ".join(self.cells),
            )
        )


class Take(Goal):
    """Take any enemy piece."""

    def is_met(self, game: Game, move: Move) -> bool:
        return move.taken is not None

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(Phrase("That move is allowed, but it wins no piece."))


class Threaten(Goal):
    """Be ready to take a piece with the next move."""

    def is_met(self, game: Game, move: Move) -> bool:
        coach = coach_for(game.rules)
        return bool(coach.takes(coach.passed(game.play(move).position)))

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(Phrase("After that move, you do not threaten to win a piece with the next."))


class Defend(Goal):
    """Leave the opponent no move that wins, nor, if `every_piece`, one that takes."""

    def __init__(self, *, every_piece: bool) -> None:
        self.every_piece = every_piece

    def is_met(self, game: Game, move: Move) -> bool:
        coach, after = coach_for(game.rules), game.play(move).position
        return not coach.wins(after) and not (self.every_piece and coach.takes(after))

    def explain_miss(self, game: Game, move: Move) -> Miss:
        coach, after = coach_for(game.rules), game.play(move).position
        if miss := _loses_at_once(game, move):
            return miss
        reply = coach.takes(after)[0]
        return Miss(coach.allowing_take(game.position, move, reply), reply)


class Force(Goal):
    """Force a win or a gain, as `Target` defines them."""

    def __init__(self, moves: int, pieces: int | None = None) -> None:
        self.target = Target(moves, pieces)

    def is_met(self, game: Game, move: Move) -> bool:
        return Prover(game.rules).forces(game.position, move, self.target)

    def explain_miss(self, game: Game, move: Move) -> Miss:
        if miss := _loses_at_once(game, move):
            return miss
        rest, is_gain = self.target.after_move(move), self.target.pieces is not None
        if rest.moves == 0 and not rest.is_met:
            if is_gain:
                return Miss(Phrase("That move does not put you a piece ahead."))
            return Miss(Phrase("That move does not win at once."))
        try:
            reply = Prover(game.rules, POSITIONS_PER_TAP).escape(game.play(move).position, rest)
        except TooHard:
            reply = None
        if reply is None:
            return Miss(Phrase("After that move, your opponent can hold out too long."))
        if reply.taken:
            return Miss(coach_for(game.rules).allowing_take(game.position, move, reply), reply)
        if is_gain:
            text = Phrase("After {reply}, you cannot force a gain in time.", reply=reply.text)
        else:
            text = Phrase("After {reply}, you cannot force a win in time.", reply=reply.text)
        return Miss(text, reply)


def _loses_at_once(game: Game, move: Move) -> Miss | None:
    coach, after = coach_for(game.rules), game.play(move).position
    wins = coach.wins(after)
    return Miss(coach.can_win(after, wins[0]), wins[0]) if wins else None

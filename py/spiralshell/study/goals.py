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


# A puzzle that came by link may not list every move that meets its goal.
_NOT_LISTED = Miss(Phrase("That works, but there is another move to find."))


class Goal(ABC):
    @abstractmethod
    def is_met(self, game: Game, move: Move) -> bool: ...

    @abstractmethod
    def explain_miss(self, game: Game, move: Move) -> Miss:
        """Why a legal move does not meet the goal."""


class Reach(Goal):
    """Put a piece on one of these cells, which show a star."""

    def __init__(self, *cells: str) -> None:
        self.cells = cells

    def is_met(self, game: Game, move: Move) -> bool:
        return move.target in self.cells

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(Phrase("Not there. Look for the star!"))


class Furthest(Reach):
    """Find the end of a piece's run, with no star to show it. For use inside `With`."""

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(Phrase("It can go further!"))


class With(Goal):
    """Meet another goal with the piece on `origin`, which glows."""

    def __init__(self, origin: str, goal: Goal) -> None:
        self.origin, self.goal = origin, goal

    def is_met(self, game: Game, move: Move) -> bool:
        return move.origin == self.origin and self.goal.is_met(game, move)

    def explain_miss(self, game: Game, move: Move) -> Miss:
        if move.origin != self.origin:
            return Miss(Phrase("Move the glowing piece."))
        return self.goal.explain_miss(game, move)


class Take(Goal):
    """Take any enemy piece."""

    def is_met(self, game: Game, move: Move) -> bool:
        return move.taken is not None

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(Phrase("That move takes nothing. Take a piece!"))


class Threaten(Goal):
    """Be ready to take a piece with the next move."""

    def is_met(self, game: Game, move: Move) -> bool:
        coach = coach_for(game.rules)
        return bool(coach.takes(coach.passed(game.play(move).position)))

    def explain_miss(self, game: Game, move: Move) -> Miss:
        return Miss(Phrase("That move gets nothing ready. Try again!"))


class Defend(Goal):
    """Leave the opponent no move that wins, nor, if `every_piece`, one that takes."""

    def __init__(self, *, every_piece: bool) -> None:
        self.every_piece = every_piece

    def is_met(self, game: Game, move: Move) -> bool:
        coach, after = coach_for(game.rules), game.play(move).position
        return not coach.wins(after) and not (self.every_piece and coach.takes(after))

    def explain_miss(self, game: Game, move: Move) -> Miss:
        if _wins(game, move) or self.is_met(game, move):
            return _NOT_LISTED
        coach, after = coach_for(game.rules), game.play(move).position
        return _loses_at_once(game, move) or _loses_a_piece(coach.takes(after)[0])


class Survive(Goal):
    """Leave the opponent no way to force a win within two moves."""

    threat = Target(2)

    def is_met(self, game: Game, move: Move) -> bool:
        return not Prover(game.rules).can_force(game.play(move).position, self.threat)

    def explain_miss(self, game: Game, move: Move) -> Miss:
        if _wins(game, move):
            return _NOT_LISTED
        if miss := _loses_at_once(game, move):
            return miss
        prover, after = Prover(game.rules, POSITIONS_PER_TAP), game.play(move).position
        wins = (m for m in prover.likeliest_first(after) if prover.forces(after, m, self.threat))
        try:
            if not (reply := next(wins, None)):
                return _NOT_LISTED
        except TooHard:
            reply = None
        return Miss(Phrase("Now you cannot stop your opponent. Try again!"), reply)


class Force(Goal):
    """Force a win or a gain, as `Target` defines them."""

    def __init__(self, moves: int, pieces: int | None = None) -> None:
        self.target = Target(moves, pieces)

    def is_met(self, game: Game, move: Move) -> bool:
        return Prover(game.rules).forces(game.position, move, self.target)

    def explain_miss(self, game: Game, move: Move) -> Miss:
        if _wins(game, move):
            return _NOT_LISTED
        if miss := _loses_at_once(game, move):
            return miss
        rest, is_gain = self.target.after_move(move), self.target.pieces is not None
        if rest.moves == 0 and not rest.is_met:
            if is_gain:
                return Take().explain_miss(game, move)
            return Miss(Phrase("That does not win yet. Try again!"))
        try:
            reply = Prover(game.rules, POSITIONS_PER_TAP).escape(game.play(move).position, rest)
            if not reply:
                return _NOT_LISTED
        except TooHard:
            reply = None
        if reply and reply.taken:
            return _loses_a_piece(reply)
        return Miss(Phrase("Your opponent gets away! Try again."), reply)


def _wins(game: Game, move: Move) -> bool:
    return coach_for(game.rules).is_win(game.position, move)


def _loses_a_piece(reply: Move) -> Miss:
    return Miss(Phrase("Ouch, you lose a piece! Try again."), reply)


def _loses_at_once(game: Game, move: Move) -> Miss | None:
    wins = coach_for(game.rules).wins(game.play(move).position)
    result = game.play(move).play(wins[0]).result if wins else None
    if result and result.reason.code == "blocked":  # the one loss that is hard to see
        return Miss(Phrase("Oh no, now you cannot move! Try again."), wins[0])
    return Miss(Phrase("Oh no, your opponent wins! Try again."), wins[0]) if wins else None

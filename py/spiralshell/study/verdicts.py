"""Turns the worker's appraisals into a review: the graph, the errors and the turning point."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from spiralshell.games import Game, Move, Result, move_number
from spiralshell.games.rules import Spent
from spiralshell.phrases import Phrase
from spiralshell.study.appraisal import SAVABLE, Appraisal, BookStep, worth_showing
from spiralshell.study.mistakes import explain_mistake, given_away
from spiralshell.study.themes import themes_of

# How much of the mover's winning chances a move must give away.
INACCURACY, MISTAKE, BLUNDER = 0.08, 0.15, 0.25
AS_GOOD = 0.06  # a try may give away this much of the best move's chances
MOST_TO_FIX = 3
_NOISE = 0.02  # two searches of one line may differ by this
_STANDS_OUT, _HOLDS_ON = 0.2, 0.4  # a best move's lead over the second, and the chances it keeps

Grade = Literal["inaccuracy", "mistake", "blunder", "giveaway"]

GRADE_LABELS: dict[Grade, Phrase] = {
    "inaccuracy": Phrase("Small slip"),
    "mistake": Phrase("Mistake"),
    "blunder": Phrase("Big mistake"),
    "giveaway": Phrase("A gift"),
}
GRADE_MARKS: dict[Grade, str] = {
    "inaccuracy": "?!",
    "mistake": "?",
    "blunder": "??",
    "giveaway": "?",
}


class Verdict(NamedTuple):
    """A move that could have been better."""

    before: Game  # where to try again from
    played: Move
    best: Appraisal  # of the position before the move
    outcome: Appraisal  # of the position after it, from the opponent's view
    is_turning_point: bool = False

    @property
    def ply(self) -> int:
        """The move's number in the game, from 1: its place in `Review.chances`."""
        return self.before.ply + 1

    @property
    def side(self) -> str:
        return self.before.turn

    @property
    def loss(self) -> float:
        return round(self.best["chance"] + self.outcome["chance"] - 1, 3)

    @property
    def grade(self) -> Grade:
        """A move that costs little has a verdict only for what it gives away."""
        if self.loss >= MISTAKE:
            return "blunder" if self.loss >= BLUNDER else "mistake"
        return "inaccuracy" if self.loss >= INACCURACY else "giveaway"

    @property
    def leaves_little(self) -> bool:
        """Even a small slip matters if it spends most of what chances there were."""
        left = 1 - self.outcome["chance"]
        return self.is_turning_point or (self.loss >= INACCURACY and left < self.loss)

    @property
    def better(self) -> Move:
        return self.before.rules.read_move(self.best["line"][0])

    @property
    def advice(self) -> Phrase:
        return Phrase("Better: {move}", move=self.better.text)

    @property
    def themes(self) -> tuple[str, ...]:
        return themes_of(self.before, self.played, self.better)

    def given_away(self) -> Phrase | None:
        reply = next(map(self.before.rules.read_move, self.outcome["line"]), None)
        return given_away(self.before, self.played, self.better, reply)

    def explain(self) -> Phrase:
        """Worked out on demand, since it may search two moves ahead."""
        plain = self.given_away() if self.grade == "giveaway" else None
        return plain or explain_mistake(self.before, self.played, self.best, self.outcome)

    def instead(self, move: Move, after_try: Appraisal, step: BookStep | None = None) -> "Verdict":
        """On another move, tried in its place. `step` is what the opening book says of it."""
        tried = Verdict(self.before, move, self.best, after_try)
        return _by_the_book(tried, step) if step else tried

    def accepts(self, move: Move, after_try: Appraisal, step: BookStep | None = None) -> bool:
        """With little left to lose, the chances cannot tell moves apart, but the rules can."""
        tried = self.instead(move, after_try, step)
        is_as_good = tried.loss <= AS_GOOD and not (self.grade == "giveaway" and tried.given_away())
        return move == self.better or (move != self.played and is_as_good)

    def turned(self, symmetry: Mapping[str, str]) -> "Verdict":
        """The same task on the board turned or mirrored."""
        rules, position = self.before.rules, self.before.position
        cell = re.compile("|".join(sorted(symmetry, key=len, reverse=True)))

        def move(text: str) -> str:
            return cell.sub(lambda found: symmetry[found[0]], text)

        def appraisal(known: Appraisal) -> Appraisal:
            return {**known, "line": [move(text) for text in known["line"]]}

        line_names = {frozenset(cells): name for name, cells in rules.lines.items()}
        spent = [
            Spent(
                line_names[frozenset(symmetry[each] for each in rules.lines[line])],
                tuple(sorted(symmetry[each] for each in pieces)),
            )
            for line, pieces in rules.spent(position)
        ]
        pieces = {symmetry[at]: side for at, side in rules.pieces(position).items()}
        hands = {side: rules.in_hand(position, side) for side in rules.sides}
        turned = rules.with_spent(rules.set_up(pieces, position.turn, hands), spent)
        played = rules.read_move(move(self.played.text))
        game = Game(rules.variant, str(turned))
        return Verdict(game, played, appraisal(self.best), appraisal(self.outcome))


@dataclass(frozen=True)
class Review:
    """Of as much of the game as has been looked at."""

    game: Game
    chances: tuple[float, ...]  # player 1's, at the start and after each move
    verdicts: tuple[Verdict, ...]
    finds: tuple[int, ...]  # the plies of the moves that stood out, the finest first
    trail: tuple[BookStep, ...] = ()  # of the moves played from the opening book's positions

    @property
    def fraction(self) -> float:
        return len(self.chances) / (self.game.ply + 1)

    @property
    def is_complete(self) -> bool:
        return len(self.chances) > self.game.ply

    @property
    def turning_point(self) -> Verdict | None:
        """The last move at which the losing side could still have saved the game."""
        return next((verdict for verdict in self.verdicts if verdict.is_turning_point), None)

    def tally(self, side: str, grade: Grade) -> int:
        return sum((verdict.side, verdict.grade) == (side, grade) for verdict in self.verdicts)

    def themes(self, side: str) -> list[str]:
        return [theme for verdict in self.to_fix(side) for theme in verdict.themes]

    def best_move(self, side: str) -> int | None:
        """The ply of the one good move that this side found, if there was one."""
        history = self.game.history
        return next((ply for ply in self.finds if history[ply - 1].turn == side), None)

    def to_fix(self, side: str) -> list[Verdict]:
        """What can be seen one move ahead comes first, then the turning point, then the costliest.

        One such lapse that cost nothing says little about a player, and does not jump the queue.
        """
        own = [verdict for verdict in self._exercises if verdict.side == side]
        plain = [verdict for verdict in own if verdict.ply in self._plain_plies]
        first = {verdict.ply for verdict in plain if len(plain) > 1 or verdict.loss > _NOISE}
        own.sort(key=lambda v: (v.ply not in first, not v.is_turning_point, -v.loss))
        clear = [v for v in own if v.loss >= MISTAKE or v.leaves_little or v in plain]
        has_lost = self.is_complete and _loser(self.game, self.chances) == side
        last_resort = own or [verdict for verdict in self.verdicts if verdict.side == side]
        return clear[:MOST_TO_FIX] or last_resort[:has_lost]

    @cached_property
    def _exercises(self) -> list[Verdict]:
        """A side's first move shows a player little to work out, so it is only a last resort."""
        opening = 2 if self.game.start == self.game.rules.start else 0
        return [verdict for verdict in self.verdicts if verdict.ply > opening]

    @cached_property
    def _plain_plies(self) -> set[int]:
        return {verdict.ply for verdict in self._exercises if verdict.given_away()}

    def summary(self, side: str, result: Result | None, *, is_you: bool = True) -> list[Phrase]:
        """How the game went for this side. Somebody else's story is left to the caller."""
        story, turning, to_fix = [self._story(side, result)], self.turning_point, self.to_fix(side)
        if turning and [turning] == to_fix[:1]:  # the move that is named is the one set first
            number, _ = move_number(turning.ply, self.game.starter)
            advice = Phrase("Move {number} was the turning point.", number=number)
        elif to_fix:
            number, _ = move_number(to_fix[0].ply, self.game.starter)
            advice = Phrase("Move {number} could have been better.", number=number)
        elif is_you:
            advice = Phrase("I found no turning point, and no clear mistake of yours.")
        else:
            advice = Phrase("I found no turning point, and no clear mistake.")
        return [*story[:is_you], advice]

    def _story(self, side: str, result: Result | None) -> Phrase:
        own = [each if side == self.game.rules.sides[0] else 1 - each for each in self.chances]
        if not result:
            return Phrase("This game is not over yet.")
        if result.winner == side:
            was_behind = any(chance < SAVABLE for chance in own)
            return Phrase("You fell behind, then won!") if was_behind else Phrase("You won!")
        if any(chance > 1 - SAVABLE for chance in own):
            return Phrase("You were well ahead, but the win got away.")
        return Phrase("You lost this one.") if result.winner else Phrase("It was a draw.")


def judge(
    game: Game, appraisals: Sequence[Appraisal | None], trail: tuple[BookStep, ...] = ()
) -> Review:
    """`appraisals` is what `review.review` found for this game. The graph stops at any gap.

    The opening book has searched far more, so it judges the moves on its `trail`.
    """
    history, moves, first = game.history, game.moves, game.rules.sides[0]
    known = with_hindsight(appraisals, [move.text for move in moves])
    unbroken = [appraisal["chance"] for appraisal in filter(None, takewhile(bool, known))]
    booked = [step.best for step in trail] + [1 - s.played for s in trail[-1:] if s.is_listed]
    unbroken[: len(booked)] = booked[: len(unbroken)]
    chances = tuple(
        round(chance if stage.turn == first else 1 - chance, 3)
        for stage, chance in zip(history, unbroken, strict=False)
    )
    loser = _loser(game, chances) if len(unbroken) == len(history) else None
    savable = (
        stage.ply + 1
        for stage, chance in zip(history[:-1], unbroken, strict=False)
        if stage.turn == loser and chance >= SAVABLE
    )
    last_chance = max(savable, default=None)

    def against(bests: Sequence[Appraisal | None]) -> Iterator[Verdict]:
        for before, played, best, outcome in zip(history, moves, bests, known[1:], strict=False):
            if best and outcome:
                verdict = Verdict(before, played, best, outcome, before.ply + 1 == last_chance)
                if before.ply < len(trail):
                    verdict = _by_the_book(verdict, trail[before.ply])
                if verdict.best["line"][0] != played.text:
                    yield verdict

    verdicts = [verdict for verdict in against(known) if verdict.loss >= INACCURACY]
    for side in game.rules.sides:  # with little left to lose, hindsight is only noise
        verdicts += _gifts(verdict for verdict in against(appraisals) if verdict.side == side)
    verdicts.sort(key=lambda verdict: verdict.ply)
    blamed = {verdict.ply for verdict in verdicts}
    finds = tuple(ply for ply in _finds(game, appraisals) if ply not in blamed)
    return Review(game, chances, tuple(verdicts), finds, trail)


def _by_the_book(verdict: Verdict, step: BookStep) -> Verdict:
    """Of a move that it does not list, the book knows only that it is no better than so much."""
    if not step.is_listed and step.best - step.played < INACCURACY:
        return verdict
    line, mate, outcome = verdict.best["line"], verdict.best["mate"], verdict.outcome
    if verdict.played.text in step.best_moves:
        line, mate = [verdict.played.text], None
    elif line[0] not in step.best_moves:
        line, mate = [step.best_moves[0]], None
    replier = max(1 - step.played, 0 if step.is_listed else outcome["chance"])
    return verdict._replace(
        best=Appraisal(chance=round(step.best, 3), mate=mate, line=line),
        outcome=Appraisal(chance=round(replier, 3), mate=outcome["mate"], line=outcome["line"]),
    )


def _loser(game: Game, chances: Sequence[float]) -> str | None:
    is_decided = min(chances[-1], 1 - chances[-1]) < SAVABLE
    return game.rules.sides[chances[-1] > SAVABLE] if is_decided else None


def _gifts(doubtful: Iterable[Verdict]) -> list[Verdict]:
    """The first few things that one side gave away with its chances already low."""
    cheap = (verdict for verdict in doubtful if -_NOISE < verdict.loss < INACCURACY)
    low = (verdict for verdict in cheap if 1 - verdict.outcome["chance"] < SAVABLE)
    return [*islice(filter(Verdict.given_away, low), MOST_TO_FIX)]


def _finds(game: Game, appraisals: Sequence[Appraisal | None]) -> tuple[int, ...]:
    """Each was the one good move, and not one that anybody would see."""
    leads = {
        after.ply: lead
        for after, move, look in zip(game.history[1:], game.moves, appraisals, strict=False)
        if look and look["line"][0] == move.text and look["chance"] >= _HOLDS_ON
        if not (move.taken or after.result)
        if isinstance(lead := look.get("lead"), float) and lead >= _STANDS_OUT
    }
    return tuple(sorted(leads, key=leads.__getitem__, reverse=True))


def with_hindsight(
    appraisals: Sequence[Appraisal | None], played: list[str]
) -> list[Appraisal | None]:
    """Where the move played was the engine's choice, or proved better, trust the later search.

    So no move raises its own side's chances, and the engine's own choice is never blamed.
    """
    known = list(appraisals)
    for ply in reversed(range(len(known) - 1)):
        own, later = known[ply], known[ply + 1]
        if not (own and later):
            continue
        chance = round(1 - later["chance"], 3)
        if own["line"][0] == played[ply] or chance > own["chance"]:
            mate, line = _mate_one_move_earlier(later), [played[ply], *later["line"]]
            known[ply] = Appraisal(chance=chance, mate=mate, line=worth_showing(line, mate))
    return known


def _mate_one_move_earlier(later: Appraisal) -> int | None:
    if not later["line"]:
        return 1 if later["chance"] == 0 else None
    mate = later["mate"]
    if mate is None:
        return None
    return -mate if mate > 0 else 1 - mate

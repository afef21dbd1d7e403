"""Puzzles: their file, the daily one, and their form as an exercise."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from spiralshell.games import Game, Rules, rules_for
from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise, Step
from spiralshell.study.goals import Defend, Force, Goal, Survive
from spiralshell.study.proof import Target
from spiralshell.study.themes import Theme, themes_for

Kind = Literal["win", "gain", "save", "hold"]

DEFENCES = ("save", "hold")  # every piece; the game


class Puzzle(NamedTuple):
    id: str
    variant: str
    position: str
    kind: Kind
    rating: int
    line: tuple[str, ...]  # the solver's moves and the replies, ending with the solver's
    other_endings: tuple[str, ...]  # the same last move, removing another piece to the same effect
    themes: tuple[str, ...] = ()  # the ids of those whose drill it belongs to
    is_first_day: bool = False  # within reach of a child who has just learned the rules
    is_in_calendar: bool = False  # one more of these would change every day's puzzle
    trap: tuple[str, ...] = ()  # the moves from the start of a game; the last is the mistake
    escape: str = ""  # a move that would have avoided that mistake

    @property
    def is_defence(self) -> bool:
        return self.kind in DEFENCES

    @property
    def depth(self) -> int:
        """How many moves the solver plays."""
        return (len(self.line) + 1) // 2

    @property
    def target(self) -> Target:
        """What the solver of a win or a gain must force."""
        return Target(self.depth, 1 if self.kind == "gain" else None)

    @property
    def exercise(self) -> Exercise:
        """What `exercise.Attempt.begin` takes."""
        game = Game(self.variant, self.position)
        side = game.rules.side_names[game.turn]
        steps = [self._defence(side)] if self.is_defence else self._attack(game.rules, side)
        title = Phrase("Puzzle {id}", id=self.id)
        return Exercise(self.id, self.variant, title, steps[0].prompt, tuple(steps))

    def _defence(self, side: Phrase) -> Step:
        goal: Goal
        if self.kind == "save":
            goal = Defend(every_piece=True)
            task = Phrase("You are {side}. Danger! Keep all your pieces safe.", side=side)
        else:
            goal = Survive()
            task = Phrase("You are {side}. Stop your opponent from winning!", side=side)
        return Step(self.position, task, goal, self.line, Phrase("That was the only defence!"))

    def _attack(self, rules: Rules[Any], side: Phrase) -> list[Step]:
        target = self.target
        task = _task(side, target)
        steps: list[Step] = []
        for ply in range(0, len(self.line), 2):
            start, prompt = (None, _follow_up(target)) if steps else (self.position, task)
            move, goal = self.line[ply], Force(*target)
            if ply + 1 == len(self.line):
                right = (move, *self.other_endings)
                steps.append(Step(start, prompt, goal, right, Phrase("You did it!")))
            else:
                reply = self.line[ply + 1]
                steps.append(Step(start, prompt, goal, (move,), Phrase("Good move!"), reply))
                target = target.after_move(rules.read_move(move))
                target = target.after_reply(rules.read_move(reply))
        return steps


class Drill(NamedTuple):
    """Puzzles of one sort."""

    id: str
    title: Phrase
    includes: Callable[[Puzzle], bool]


def drills_for(variant: str) -> tuple[Drill, ...]:
    return (
        Drill("easy", Phrase("First steps"), lambda puzzle: puzzle.is_first_day),
        Drill("defence", Phrase("The only defence"), lambda puzzle: puzzle.is_defence),
        Drill("traps", Phrase("Opening traps"), lambda puzzle: bool(puzzle.trap)),
        *map(_drill_on, themes_for(variant)),
    )


def puzzle_file(variant: str) -> str:
    """The name of a game's file in `study/data`."""
    return f"{rules_for(variant).name}-puzzles.jsonl"


def read_puzzles(text: str) -> tuple[Puzzle, ...]:
    return tuple(_read_puzzle(row) for row in text.splitlines() if row)


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    return "".join(f"{_write_puzzle(puzzle)}\n" for puzzle in sorted(puzzles))


def find_puzzle(puzzles: Iterable[Puzzle], puzzle_id: str) -> Puzzle | None:
    return next((puzzle for puzzle in puzzles if puzzle.id == puzzle_id), None)


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """The same for everyone. Ids are hashes, so their order is a shuffle with no repeats."""
    cycle = sorted([puzzle for puzzle in puzzles if puzzle.is_in_calendar] or puzzles)
    return cycle[day.toordinal() % len(cycle)]


def _drill_on(theme: Theme) -> Drill:
    return Drill(f"theme-{theme.id}", theme.title, lambda puzzle: theme.id in puzzle.themes)


def _read_puzzle(row: str) -> Puzzle:
    fields = json.loads(row)
    fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Puzzle(**fields)


def _write_puzzle(puzzle: Puzzle) -> str:
    defaults = Puzzle._field_defaults.items()
    fields = dict(field for field in puzzle._asdict().items() if field not in defaults)
    return json.dumps(fields, separators=(",", ":"))


def _task(side: Phrase, target: Target) -> Phrase:
    if target.pieces is None:
        if target.moves == 1:
            return Phrase("You are {side}. Win in one move!", side=side)
        return Phrase("You are {side}. Win in {count} moves!", side=side, count=target.moves)
    if target.moves == 1:
        return Phrase("You are {side}. Take a piece, and lose none.", side=side)
    return Phrase(
        "You are {side}. In {count} moves, take more pieces than you lose.",
        side=side,
        count=target.moves,
    )


def _follow_up(target: Target) -> Phrase:
    if target.moves > 1:
        return Phrase("Keep going! {count} more moves.", count=target.moves)
    if target.pieces is None:
        return Phrase("Now win the game!")
    return Phrase("Now take a piece, and lose none.")

"""The messages between the page and the worker. They cross as JSON."""

from typing import Any, Literal, NotRequired, TypedDict


class FindMove(TypedDict):
    kind: Literal["move"]  # answered with the move's text
    level: int
    seconds: float | None


class Prepare(TypedDict):
    """Load the game's knowledge while the person chooses their first move."""

    kind: Literal["prepare"]
    level: int


class Analyse(TypedDict):
    kind: Literal["analyse"]  # answered with an `Evaluation`, again and again as it deepens
    seconds: float
    lines: int


class ValueMoves(TypedDict):
    kind: Literal["values"]  # answered with `MoveValues`, again and again as they deepen
    seconds: float
    lines: int


class FindEnding(TypedDict):
    kind: Literal["ending"]  # answered with an `EndingTurn`, with the pieces of the game's position
    moves_to_win: int
    seed: int


class DrawOffer(TypedDict):
    kind: Literal["draw"]  # answered with whether the computer, playing `side`, accepts
    side: str


class Defend(TypedDict):
    kind: Literal["defend"]  # answered with an `EndingTurn`


class LookAt(TypedDict):
    kind: Literal["look"]  # answered with a `Look` at each position, from ply `first` to the last
    first: int


class Plain(TypedDict):
    kind: Literal["ponder", "appraise"]  # the second is answered with a list of one `Look`


Task = FindMove | Prepare | Analyse | ValueMoves | FindEnding | Defend | DrawOffer | LookAt | Plain


class Question(TypedDict):
    """Each replaces the one before. `null` only cancels it."""

    number: int
    variant: str
    start: str
    moves: list[str]
    task: Task
    seed: int  # for the choice among moves that are about as good


class Reply(TypedDict):
    """An empty one only shows that the worker is alive."""

    state: NotRequired[Literal["ready", "thinking", "news", "done", "failed"]]
    number: NotRequired[int]
    answer: NotRequired[Any]


class Line(TypedDict):
    moves: list[str]
    mate: int | None
    chance: float  # the mover's


class Evaluation(TypedDict):
    depth: int
    lines: list[Line]


class MoveValue(TypedDict):
    moves: list[str]
    mate: int | None
    chances: list[float]  # the mover's win, draw and loss
    is_proven: bool  # with no `mate`, a draw


class MoveValues(TypedDict):
    depth: int
    values: list[MoveValue]  # of every legal move, the best first; empty at the very start


class EndingTurn(TypedDict):
    """A solved ending, with the attacker to move."""

    position: str
    reply: str | None  # the defender's move that led to it
    moves_to_win: int | None
    best: str | None

"""What the runner asks of a kind of exercise, and what it tells its holder."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from spiralshell.games import Game, Move
from spiralshell.phrases import Phrase
from spiralshell.storage.decoder import Count


class Prompt(NamedTuple):
    """The move to find now. The solver has the side that began `game`."""

    game: Game  # once all is solved, as it ended
    text: Phrase
    solution: Move | None  # what a hint shows; None until there is a position
    progress: float = 0  # from 0 to 1
    note: Phrase | None = None  # shown while there is nothing else to say
    clue: Phrase | None = None  # the first hint, where there is no piece to point at
    highlights: tuple[str, ...] = ()
    mistake: Move | None = None  # drawn in red
    shows_gesture: bool = False


class Ruling(NamedTuple):
    is_right: bool
    text: Phrase
    reply: Move | None = None  # the opponent's; to a wrong try, the one that refutes it


class Tally(NamedTuple):
    """How an exercise has gone so far."""

    wrong_tries: Count = 0
    hints: Count = 0
    saw_answer: bool = False  # a hint has shown a whole move
    is_solved: bool = False

    @property
    def is_clean(self) -> bool:
        return not (self.wrong_tries or self.hints)

    @property
    def is_first_outcome(self) -> bool:
        """Just one thing has happened: a wrong try, a hint, or a clean solution."""
        return self.wrong_tries + self.hints + self.is_solved == 1


class Judge(ABC):
    title: Phrase
    headline = Phrase("Solved!")  # of the card, after a clean solution
    takes_premoves = False

    @property
    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def try_move(self, move: Move, then: Callable[[Ruling], None]) -> None:
        """Rules on a legal move, now or later. A right one has moved `prompt` on by then."""

    @abstractmethod
    def praise(self, tally: Tally) -> Phrase:
        """For the card, once all is solved."""

    @property
    @abstractmethod
    def state(self) -> list[str]: ...

    @abstractmethod
    def restore(self, state: list[str]) -> None:
        """It has just been built. The state may come from another release."""

    def withdraw(self) -> None:  # noqa: B027
        """Nobody waits for a ruling any more."""

"""The judge of “Find a better move”. The engine looks at a try that it has not seen."""

from collections.abc import Callable
from functools import cached_property

from spiralshell.games import Game, Move
from spiralshell.phrases import Phrase
from spiralshell.study.appraisal import Appraisal, BookStep
from spiralshell.study.book_lines import step_of
from spiralshell.study.verdicts import Verdict
from spiralshell.web.runner.judge import Judge, Prompt, Ruling, Tally
from spiralshell.web.worker.books import Books
from spiralshell.web.worker.client import EngineClient


class BetterMove(Judge):
    title = Phrase("Find a better move")
    headline = Phrase("Much better!")

    def __init__(self, engine: EngineClient, books: Books, verdict: Verdict) -> None:
        self._engine, self._books, self._verdict = engine, books, verdict
        self._game = Game(verdict.before.variant, str(verdict.before.position))
        self._found: Move | None = None
        books.fetch(self._game)

    @cached_property
    def _why(self) -> Phrase:
        return Phrase("In red is your move from the game. {why}", why=self._verdict.explain())

    @property
    def prompt(self) -> Prompt:
        played, note = self._verdict.played, Phrase("The arrow shows what you played.")
        return Prompt(
            self._game.play(self._found) if self._found else self._game,
            Phrase("Find a better move than you played."),
            self._verdict.better,
            bool(self._found),
            note=note if played.origin else Phrase("The red ring shows where you played."),
            clue=None if self._verdict.better.origin else self._why,
            mistake=played,
        )

    def try_move(self, move: Move, then: Callable[[Ruling], None]) -> None:
        def accept() -> None:
            self._found = move
            then(Ruling(True, self.headline))

        def refute(outcome: Appraisal, step: BookStep | None = None) -> None:
            why = verdict.instead(move, outcome, step).explain()
            # The reply that the words speak of may be plainer than the engine's.
            line = outcome["line"]
            reply = read_move(str(why.values.get("reply", line[0]))) if line else None
            then(Ruling(False, Phrase("Not that one. {why}", why=why), reply))

        verdict, read_move = self._verdict, self._game.rules.read_move
        if move == verdict.better:
            accept()
        elif move == verdict.played:
            refute(verdict.outcome)
        else:
            after, game = self._game.play(move), self._game
            step = step_of(self._books.of(game), game, move)
            self._engine.appraise(
                after, lambda a: accept() if verdict.accepts(move, a, step) else refute(a, step)
            )

    def praise(self, tally: Tally) -> Phrase:
        return self._why

    @property
    def state(self) -> list[str]:
        return [self._found.text] if self._found else []

    def restore(self, state: list[str]) -> None:
        self._found = next((move for move in self._game.legal_moves if move.text in state), None)

    def withdraw(self) -> None:
        self._engine.cancel("appraise")

"""A game being played, kept in step with its library entry and its clock."""

from collections.abc import Callable

from spiralshell.formats.links import Link
from spiralshell.formats.stored.library import Library
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, Result, reasons
from spiralshell.web.play.clock import Clock


class Sitting:
    def __init__(
        self, saved: SavedGame, game: Game, library: Library, now: Callable[[], float]
    ) -> None:
        self.saved = saved
        self.game = game
        self.clock = Clock(saved.clock, now) if saved.clock else None
        self._library = library

    @property
    def result(self) -> Result | None:
        return self.game.result or self.saved.ending

    @property
    def mover(self) -> int:
        return self.game.rules.sides.index(self.game.turn)

    @property
    def is_computers_turn(self) -> bool:
        return not self.result and self.game.turn in self.saved.computer

    @property
    def link(self) -> Link:
        return Link(self.game, self.saved.computer, self.saved.level, self.saved.ending)

    @property
    def taken_back(self) -> Game | None:
        """Where a take-back leads: to before a resignation, or to a person's previous turn."""
        if self.saved.ending:
            return self.game
        game = self.game.previous
        if game and len(self.saved.computer) == 1 and game.turn == self.saved.computer:
            return game.previous
        return game

    @property
    def loss_on_time(self) -> Result | None:
        if not self.clock or self.clock.running is None or self.clock.left(self.clock.running):
            return None
        return Result(self.game.rules.opponent(self.game.turn), reasons.OUT_OF_TIME)

    def set_clock_going(self, may_run: bool) -> None:
        if self.clock:
            self.clock.run(self.mover if may_run and self.game.ply and not self.result else None)

    def record(self, game: Game, ending: Result | None = None) -> bool:
        """Save the game as it now stands. True if another tab made it a separate game."""
        known, self.game = self.saved, game
        clock = self.clock.stored if self.clock else ()
        self.saved = self._library.save(known.with_play(game, ending)._replace(clock=clock), known)
        return bool(known.id) and known.id != self.saved.id

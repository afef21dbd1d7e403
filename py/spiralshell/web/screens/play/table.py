"""A session while it is on screen: it is saved, timed, and the computer takes its turns."""

from collections.abc import Callable
from contextlib import suppress

from spiralshell.games import Move
from spiralshell.phrases import Phrase
from spiralshell.session.clock import Stopwatch
from spiralshell.session.seats import Person
from spiralshell.session.session import Session
from spiralshell.storage.entries import StoredDataError
from spiralshell.storage.progress import FIRST_GAME
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.web.screens.play.opponent import Opponent
from spiralshell.web.screens.play.state import Pause
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.client import EngineClient

_SPLIT = Phrase("This game went on differently in another tab. Both are kept in My games.")
_REOPENED = Phrase("You are playing on in a new game. The finished one stays in My games.")


class Table:
    def __init__(
        self,
        ui: Ui,
        storage: Storage,
        engine: EngineClient,
        saved: SavedGame,
        session: Session,
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` hears of each change to the game, made here or in another tab."""
        self._ui, self._storage, self._on_change = ui, storage, on_change
        self.saved, self.session = saved, session
        self.opponent = Opponent(ui, engine, self.play)
        self.pause: Pause | None = None
        self._stopwatch = Stopwatch(engine.monotonic)

    def enter(self) -> None:
        if self.pause == "elsewhere":
            self.pause = None
        self._save_clock()  # which also tells any other tab that the game has moved here
        self._remember()
        self.carry_on()

    def leave(self) -> None:
        self.opponent.stop()
        self._keep_time(runs_on=False)
        self._save_clock()

    def follow_other_tab(self) -> None:
        """Take in what it did to this game, and leave the clock and the computer to it."""
        with suppress(StoredDataError):
            stored = self._storage.library.load(self.saved.id)
            if stored and stored != self.saved:
                self.saved, self.session, self.pause = stored, stored.session(), "elsewhere"
                self._stopwatch.lap(runs_on=False)
                self.carry_on()
                self._on_change()

    def play(self, move: Move) -> None:
        self.session.wait(self._stopwatch.lap(runs_on=False))
        if not self.session.result:
            self.session.play(move)
        self.changed()

    def take_back(self) -> None:
        self._stopwatch.lap(runs_on=False)
        self.session.take_back()
        self.pause = None if self.session.sides_of(Person) else "asked"
        self.changed()

    def changed(self) -> None:
        self.save()
        if self.session.result:
            self._ui.platform.keep_storage(lambda _: None)
        self.pause = "asked" if self.pause == "asked" else None
        self.carry_on()
        self._on_change()

    def save(self) -> None:
        known, session, progress = self.saved, self.session, self._storage.progress
        self.saved = self._storage.library.save(known.with_session(session), known)
        if known.id not in ("", self.saved.id):
            self._ui.notify("split", Notice(_REOPENED if known.result else _SPLIT))
        if self.saved.id != known.id:  # `enter` has done it for any other
            self._remember()
        self._storage.note_day(session.seats)
        if session.earns_crown and session.level:
            progress.crown(session.game.rules.name, session.level)
        if session.is_guided and session.result:
            progress.learn(session.game.rules.name, FIRST_GAME)

    def carry_on(self) -> None:
        """Start whatever should now be running, and nothing else."""
        self.opponent.stop()
        if not (self.session.result or self.pause):
            self.opponent.think(self.session)
        self._keep_time()

    def _remember(self) -> None:
        """Only a saved game becomes the one to resume."""
        if self.saved.id:
            self._storage.recent.remember(self.session.game.rules.name, self.saved.id)

    def _save_clock(self) -> None:
        self.follow_other_tab()
        if self.session.time_left and self.saved.id and self.pause != "elsewhere":
            self.saved = self._storage.library.put(self.saved.with_session(self.session))

    def _keep_time(self, runs_on: bool = True) -> None:
        self._ui.cancel_timers("clock")
        if self.session.time_left is not None:
            self.follow_other_tab()
            runs_on = runs_on and not self.pause and self._ui.platform.is_visible
            was_over = self.session.result
            self.session.wait(self._stopwatch.lap(runs_on=runs_on))
            if self.session.result and not was_over:
                self.changed()
            elif runs_on and (left := self.session.time_left):
                self._ui.set_timer("clock", max(0.1, (left % 1000 + 5) / 1000), self._keep_time)
        is_running = runs_on and self.session.time_left is not None
        self._ui.platform.stay_awake(is_running)

"""A session while it is on screen: it is saved, timed, and the computer takes its turns."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from spiralshell.games import Move
from spiralshell.phrases import Phrase
from spiralshell.session.clock import Stopwatch
from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import Session
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.score import count_score
from spiralshell.storage.storage import Storage
from spiralshell.web.files import keeping
from spiralshell.web.screens.play.opponent import Opponent
from spiralshell.web.screens.play.state import Pause
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.appraiser import Appraiser
from spiralshell.web.worker.client import EngineClient

_COUNTED_AT_A_TIME = 40
_SPLIT = Phrase("This game went on differently in another tab. Both are kept in My games.")
_REOPENED = Phrase("You are playing on in a new game. The finished one stays in My games.")


class LiveGame:
    def __init__(
        self,
        ui: Ui,
        storage: Storage,
        engine: EngineClient,
        appraiser: Appraiser,
        saved: SavedGame,
        session: Session,
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` hears of each change to the game, made here or in another tab."""
        self._ui, self._storage, self._on_change = ui, storage, on_change
        self.saved, self.session = saved, session
        self.opponent, self._appraiser = Opponent(ui, engine, self.play), appraiser
        self.pause: Pause | None = "asked" if "" != saved.id == storage.device.paused else None
        self._stopwatch = Stopwatch(engine.monotonic)

    def enter(self) -> None:
        if self.pause == "elsewhere":
            self.pause = None
        self._save_clock()  # which also tells any other tab that the game has moved here
        resumed = self._storage.resumed(self.session.game.rules.name)
        if not (self.saved.result and resumed and not resumed.result):  # Play leads to that one
            self._storage.remember(self.saved)
        self._count_score()
        self.resume()

    def leave(self) -> None:
        self.opponent.stop()
        self._appraiser.stop()
        self._keep_time(runs_on=False)
        self._save_clock()
        self._appraiser.looks.keep()

    def follow_other_tab(self) -> None:
        """Take in what it did to this game, and leave the clock and the computer to it."""
        stored = self._storage.library.latest(self.saved)
        if stored and stored != self.saved and self._adopt(stored):
            self.pause = "elsewhere"
            self._stopwatch.lap(runs_on=False)
            self.resume()
            self._on_change()

    def _adopt(self, stored: SavedGame) -> bool:
        """Whether play has gone on, rather than only its labels."""
        known, session = self.saved, self._storage.library.replayed(stored)
        if not session:
            return False
        self.saved = stored
        if (stored.log, stored.revision, stored.clock) == (known.log, known.revision, known.clock):
            self.session.seats = stored.seats
            self.session.is_aided |= stored.is_aided
            return False
        self.session = replace(session, series=self.session.series)
        return True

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
            keeping.ask_browser(self._ui, self._storage)
        self.pause = "asked" if self.pause == "asked" else None
        self.resume()
        self._on_change()

    def save(self) -> None:
        known, session, storage = self.saved, self.session, self._storage
        if not known.id and session.you and session.seat(session.you) == Person():
            session.seat_alone(storage.person)  # they play on from a link
        wanted = known.with_session(session)
        stored = storage.save_play(wanted, known)
        if stored.play == wanted.play:
            self.saved = stored
        else:  # another tab had made the same move, and more
            self._adopt(stored)
        if known.id not in ("", stored.id):
            self._ui.notify("split", Notice(_REOPENED if known.result else _SPLIT))
        if stored.id != known.id:  # `enter` has done it for any other
            storage.remember(stored)

    def resume(self) -> None:
        """Start whatever should now be running, and nothing else."""
        session = self.session
        self.opponent.stop()
        self._appraiser.stop()
        if not (session.result or self.pause):
            self.opponent.think(session)
        if (
            self.saved.id
            and session.game.ply
            and not (self.pause or isinstance(session.mover, Computer))
        ):
            self._appraiser.follow(session.game)
        self._keep_time()

    def _count_score(self) -> None:
        """In slices, since two people may have played thousands of games."""

        def count_on() -> None:
            scores = list(islice(counting, _COUNTED_AT_A_TIME))
            if scores[-1] is None:
                self._ui.set_timer("score", 0, count_on)
            else:
                self.session.series = scores[-1]

        if self.saved.id:
            counting = count_score(self._storage.library, self._storage.players, self.saved)
            count_on()

    def _save_clock(self) -> None:
        self.follow_other_tab()
        if self.session.time_left and self.saved.id and self.pause != "elsewhere":
            self.saved = self._storage.library.save(
                self.saved.with_session(self.session), self.saved
            )

    def _tick(self) -> None:
        self._keep_time()
        self._save_clock()  # a tab can crash with no warning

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
                self._ui.set_timer("clock", max(0.1, (left % 1000 + 5) / 1000), self._tick)
        is_running = runs_on and self.session.time_left is not None
        self._ui.platform.stay_awake(is_running)

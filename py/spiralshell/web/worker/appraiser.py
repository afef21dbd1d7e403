"""Has the worker look at each position of a game, once. Light to import: play uses it too."""

from collections.abc import Callable

from spiralshell.games import Game
from spiralshell.storage.looks import Looks
from spiralshell.storage.store import Store
from spiralshell.study.appraisal import Look
from spiralshell.web.seams.platform import Cancel, Platform
from spiralshell.web.worker.client import EngineClient

_AT_A_TIME = 4  # positions: few enough that little is lost when another question comes first
_SETTLING_SECONDS = 0.2  # for a move to be drawn undisturbed


class Appraiser:
    def __init__(self, platform: Platform, store: Store, engine: EngineClient) -> None:
        self._platform, self._engine = platform, engine
        self.looks = Looks(store)
        self._cancel_wait: Cancel = lambda: None

    def follow(self, game: Game) -> None:
        """Catch up with a game in play, on the player's time."""
        self._cancel_wait = self._platform.later(_SETTLING_SECONDS, lambda: self.look_through(game))

    def look_through(self, game: Game, then: Callable[[], object] | None = None) -> None:
        """`then` is called once all is known. Without it nobody waits, and nothing is redrawn."""

        def looked(looks: list[Look]) -> None:
            self.looks.add(game, first, looks)
            if last == game.ply and (then or game.result):
                self.looks.keep()
            self.look_through(game, then)

        first = len(self.looks.of(game))
        last = min(first + _AT_A_TIME - 1, game.ply)
        if first > last and then:
            then()
        elif first <= last and self._platform.is_visible:
            self._engine.look(game.history[last], first, looked, is_awaited=bool(then))

    def stop(self) -> None:
        self._cancel_wait()
        self._engine.cancel("look")

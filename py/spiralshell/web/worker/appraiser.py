"""Has the worker look at each position of a game, once. Light to import: play uses it too."""

from collections.abc import Callable
from itertools import takewhile

from spiralshell.games import Game
from spiralshell.storage.looks import Looks
from spiralshell.storage.store import Store
from spiralshell.study.appraisal import SAVABLE, Look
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
            self.looks.add(game, plies[0], looks)
            if all(self.looks.of(game)) and (then or game.result):
                self.looks.keep()
            self.look_through(game, then)

        known = self.looks.of(game)
        plies = (then and _where_it_turned(game, known)) or _first_gap(known, range(len(known)))
        if then and not plies:
            then()
        elif plies and self._platform.is_visible:
            self._engine.look(game.history[plies[-1]], plies[0], looked, is_awaited=bool(then))

    def stop(self) -> None:
        self._cancel_wait()
        self._engine.cancel("look")


def _where_it_turned(game: Game, known: list[Look | None]) -> list[int]:
    """A mistake is likeliest where the loser's chances fell, so that is found first, by halves."""
    if not (last := known[-1]):
        return [game.ply]
    if SAVABLE <= last["chance"] <= 1 - SAVABLE:
        return []
    loser = game.turn if last["chance"] < SAVABLE else game.rules.opponent(game.turn)
    chances = {
        stage.ply: look["chance"] if stage.turn == loser else 1 - look["chance"]
        for stage, look in zip(game.history, known, strict=True)
        if look
    }
    alive = max((ply for ply in chances if chances[ply] >= SAVABLE), default=0)
    lost = min((ply for ply in chances if ply > alive), default=alive)
    if lost - alive > _AT_A_TIME:
        return [(alive + lost) // 2]
    around = range(max(0, alive - _AT_A_TIME), min(lost + _AT_A_TIME, game.ply))
    return _first_gap(known, range(alive, lost)) or _first_gap(known, around)


def _first_gap(known: list[Look | None], among: range) -> list[int]:
    first = next((ply for ply in among if not known[ply]), among.stop)
    return [*takewhile(lambda ply: not known[ply], range(first, among.stop))][:_AT_A_TIME]

"""The computer's part in a game: its moves, and its thinking in between."""

import random
from collections.abc import Callable

from spiralshell.difficulty import STRONGEST
from spiralshell.formats.limits import MAX_MOVES
from spiralshell.games import Move
from spiralshell.session.seats import Computer
from spiralshell.session.session import Session
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.client import EngineClient

_PACE = (0.6, 1.2)  # seconds for a move at the least, as a quick person would take
_WATCHING = 0.3  # of those, left for the last move to be played out undisturbed
_HURRIED_SECONDS = 60  # with less than this on its clock, the computer rations its time
_SHARE_OF_CLOCK = 1 / 40


class Opponent:
    def __init__(self, ui: Ui, engine: EngineClient, play: Callable[[Move], None]) -> None:
        self._ui, self._engine, self._play = ui, engine, play

    def stop(self) -> None:
        self._engine.cancel("move", "prepare", "ponder")
        self._ui.cancel_timers("move")

    def think(self, session: Session) -> None:
        """Move if it is the computer's turn; at full strength, use the person's time too."""
        game, mover = session.game, session.mover
        if isinstance(mover, Computer) and game.ply < MAX_MOVES:
            self._move(session, mover.level)
        elif mover and session.level and not game.ply:
            self._engine.prepare(game, session.level)
        elif mover and session.level == STRONGEST:
            self._engine.ponder(game)

    def _move(self, session: Session, level: int) -> None:
        now, left = self._ui.platform.monotonic, (session.time_left or 0) / 1000
        asked, is_hurried = now(), 0 < left < _HURRIED_SECONDS
        seconds = max(0.05, left * _SHARE_OF_CLOCK) if is_hurried and level == STRONGEST else None

        def answered(move: Move) -> None:
            pause = 0 if is_hurried else max(0, random.uniform(*_PACE) - (now() - asked))
            self._ui.set_timer("move", pause, lambda: self._play(move))

        def ask() -> None:
            self._engine.move(session.game, level, seconds, answered)

        if is_hurried:
            ask()
        else:
            self._ui.set_timer("move", _WATCHING, ask)

"""The computer's part in a game: its moves, its thinking in between, its answer to a draw offer."""

from collections.abc import Callable

from spiralshell.difficulty import STRONGEST
from spiralshell.formats.limits import MAX_MOVES
from spiralshell.games import Move
from spiralshell.web.play.sitting import Sitting
from spiralshell.web.screen import Screen
from spiralshell.web.thinker import Answer

_SHORTEST_THOUGHT = 0.5  # seconds, so that a person can follow the computer's moves
_HURRIED_SECONDS = 60  # with less than this on its clock, the computer rations its time
_SHARE_OF_CLOCK = 1 / 40


class Opponent:
    def __init__(self, screen: Screen, play: Callable[[Move], None]) -> None:
        self._screen = screen
        self._thinker = screen.app.thinker
        self._play = play

    def stop(self) -> None:
        self._thinker.cancel()
        self._screen.cancel_timer("move")

    def think(self, sitting: Sitting) -> None:
        """Move if it is the computer's turn; at full strength, use the person's time too."""
        game, saved = sitting.game, sitting.saved
        if sitting.is_computers_turn and game.ply < MAX_MOVES:
            self._move(sitting)
        elif saved.computer and not game.ply:
            self._thinker.ask("prepare", game, lambda _: None, level=saved.level)
        elif saved.computer and saved.level == STRONGEST:
            self._thinker.ask("ponder", game, lambda _: None)

    def offer_draw(self, sitting: Sitting, answered: Callable[[bool], None]) -> None:
        self.stop()
        side = sitting.saved.computer
        self._thinker.ask("draw", sitting.game, lambda reply: answered(reply["accepts"]), side=side)

    def _move(self, sitting: Sitting) -> None:
        now, level = self._screen.app.platform.now, sitting.saved.level
        asked, seconds = now(), None
        if sitting.clock and level == STRONGEST:
            left = sitting.clock.left(sitting.mover) / 1000
            seconds = max(0.05, left * _SHARE_OF_CLOCK) if left < _HURRIED_SECONDS else None

        def answered(answer: Answer) -> None:
            move = sitting.game.rules.read_move(answer["move"])
            pause = 0 if seconds else max(0, _SHORTEST_THOUGHT - abs(now() - asked))
            self._screen.set_timer("move", pause, lambda: self._play(move))

        self._thinker.ask("move", sitting.game, answered, level=level, seconds=seconds)

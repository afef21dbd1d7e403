"""The judge of a won ending. The engine defends, and says whether the win is still there."""

from collections.abc import Callable
from contextlib import suppress

from spiralshell.errors import SpiralShellError
from spiralshell.games import Game, Move
from spiralshell.phrases import Phrase
from spiralshell.web.runner.judge import Judge, Prompt, Ruling, Tally
from spiralshell.web.screens.ending.task import EndingTask
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.protocol import EndingTurn


class WonEnding(Judge):
    takes_premoves = True

    def __init__(self, engine: EngineClient, task: EndingTask) -> None:
        self._engine, self._task, self.title = engine, task, task.ending.title
        # The player's latest turn with the win in hand, and what the tables say of it.
        self._game, self._moves_left, self._moves_made = task.ending.example, task.moves, 0
        self._move: Move | None = None  # the best; once the game is won, the one that won it

    def deal(self, then: Callable[[], None]) -> None:
        def found(turn: EndingTurn) -> None:
            self._take(turn)
            then()

        self._engine.find_ending(self._game, self._task.moves, self._task.seed, found)

    def _take(self, turn: EndingTurn) -> None:
        assert turn["moves_to_win"] and turn["best"]
        self._game = Game(self._game.variant, turn["position"])
        self._move = self._game.rules.read_move(turn["best"])
        self._moves_left = turn["moves_to_win"]

    @property
    def prompt(self) -> Prompt:
        game, move, left, made = self._game, self._move, self._moves_left, self._moves_made
        if not move:
            return Prompt(game, Phrase("Finding a position…"), None)
        text = Phrase("You can win in {count} moves.", count=left)
        if left <= 1:
            text = Phrase("You can win in 1 move.")
        note = None if made else self._task.ending.goal
        return Prompt(game if left else game.play(move), text, move, made / (made + left), note)

    def try_move(self, move: Move, then: Callable[[Ruling], None]) -> None:
        def defended(turn: EndingTurn) -> None:
            assert turn["reply"]
            reply, left = after.rules.read_move(turn["reply"]), turn["moves_to_win"]
            if left is None:
                then(Ruling(False, self._task.ending.slip, reply))
                return
            text = Phrase("You can still win, but that brought you no closer.")
            if left < self._moves_left:
                text = Phrase("Good! You are closer to the win.")
            self._take(turn)
            self._moves_made += 1
            then(Ruling(True, text, reply))

        after = self._game.play(move)
        if after.result:
            self._move, self._moves_left, self._moves_made = move, 0, self._moves_made + 1
            then(Ruling(True, Phrase("You win!")))
        else:
            self._engine.defend(Game(after.variant, str(after.position)), defended)

    def praise(self, tally: Tally) -> Phrase:
        made, fewest = self._moves_made, self._task.moves
        if made > fewest:
            return Phrase(
                "You took {made} moves. It can be done in {fewest}.", made=made, fewest=fewest
            )
        return Phrase("Every move counted!") if tally.is_clean else Phrase("You win!")

    @property
    def state(self) -> list[str]:
        turn = self._game.position, self._move, self._moves_left, self._moves_made
        return [*map(str, turn)] if self._move else []

    def restore(self, state: list[str]) -> None:
        with suppress(ValueError, SpiralShellError):
            position, move, *counts = state
            game, (left, made) = Game(self._game.variant, position), map(int, counts)
            self._move = game.play(move).last_move
            self._game, self._moves_left, self._moves_made = game, left, made

"""The help that a player gets during a game: hints, warnings and the guide."""

from collections.abc import Callable

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.session.session import Session
from spiralshell.storage.settings import Help
from spiralshell.study import beginner
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.hint import Hint
from spiralshell.web.board.picture import Arrow, Picture
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.protocol import Evaluation

_HINT_SECONDS = 0.8


class Assistant:
    def __init__(
        self,
        ui: Ui,
        engine: EngineClient,
        board: BoardController,
        session: Callable[[], Session],
        aided: Callable[[], None],
    ) -> None:
        """`aided` hears of each hint."""
        self._ui, self._engine, self._board = ui, engine, board
        self._session, self._aided = session, aided
        self._hint: Hint | None = None

    def forget(self) -> None:
        self._hint = None
        self._engine.cancel("analyse")

    @property
    def shows_dangers(self) -> bool:
        """The one help that comes unasked. It never costs a crown."""
        session, choice = self._session(), self._ui.settings.help
        if session.help:
            return session.help == "on" and session.helps_mover
        if choice is Help.LOW_LEVELS:
            return session.level in beginner.LOW_LEVELS
        return (choice is Help.ALWAYS or session.is_guided) and session.helps_mover

    @property
    def text(self) -> Phrase | None:
        game = self._board.game
        if self._board.picker.awaiting_removal:  # the marks that it would speak of are not drawn
            return None
        if self._hint and self._hint.game is game:
            return self._hint.text
        return tip.text if (tip := self._tip) else None

    @property
    def _tip(self) -> beginner.Tip | None:
        if not (self._board.takes_moves and self.shows_dangers):
            return None
        advise = beginner.guidance if self._session().is_guided else beginner.warning
        return advise(self._board.game)

    def decorate(self, picture: Picture) -> Picture:
        board, game = self._board, self._board.game
        if board.picker.awaiting_removal:
            return picture
        if tip := self._tip:
            arrows = tuple(Arrow(path, "danger") for path in tip.attacks)
            picture = picture._replace(highlights=tip.glowing, dangers=tip.dangers, arrows=arrows)
        if picture.targets and self.shows_dangers:
            picture = picture._replace(risky=beginner.risky_targets(game, board.held))
        return self._hint.drawn_on(picture) if self._hint and self._hint.game is game else picture

    @on(commands.HINT)
    def hint(self) -> None:
        def give(hint: Hint) -> None:
            self._hint = hint
            self._ui.announce(hint.spoken, aloud=tr(hint.text))

        def found(evaluation: Evaluation) -> None:
            line = evaluation["lines"][0]
            give(Hint(game, tuple(line["moves"]), line["mate"]).begun())

        game = self._board.game
        if self._board.takes_moves and self._session().helps_mover:
            self._board.cancel()
            self._aided()
            if self._hint:
                give(self._hint.explained())
            else:
                self._hint = Hint(game)
                self._engine.evaluate(game, _HINT_SECONDS, found)

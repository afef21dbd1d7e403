"""A won ending, to be played out against perfect defence."""

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.games import Game, Move
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.decoder import Count, decode_if_sound
from spiralshell.study.endings import endings_for
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.hint import Hint
from spiralshell.web.board.picture import Picture
from spiralshell.web.board.premove import Premove
from spiralshell.web.screens.ending import view
from spiralshell.web.screens.ending.task import new_task, read_task, write_task
from spiralshell.web.screens.ending.view import Phase
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.protocol import EndingTurn

_REPLY_SECONDS = 0.6


class EndingScreen(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, engine: EngineClient, route: Route) -> None:
        self._ui, self._engine = ui, engine
        endings = endings_for(route.game_name)
        task = read_task(route.id, endings)
        if route.id and not task:
            ui.refuse(Phrase("There is no such ending. Here is another."))
        self._task = task or new_task(endings[0], endings[0].lengths[0])
        # The player's latest turn with the win in hand, and what the tables say of it.
        self._game, self._moves_left, self._best = self._task.ending.example, self._task.moves, ""
        self._phase, self._moves_made = Phase.LOADING, 0
        self._remark: Phrase | None = self._task.ending.goal
        self._hint: Hint | None = None
        self.board = BoardController(ui, self._game, self._try, self._is_locked, self.try_again)
        self.board.decorate = self._decorate
        self.board.premove = Premove(self._waiting_side)
        self.components = (self.board, self.board.cursor)

    def title(self) -> str:
        return tr(self._task.ending.title)

    def route(self) -> Route:
        return Route(Page.ENDING, self._game.rules.name, id=write_task(self._task))

    @property
    def state(self) -> object:
        won_by = str(self.board.game.last_move) if self._phase is Phase.WON else ""
        turn = str(self._game.position), self._best, won_by, self._moves_left, self._moves_made
        return None if self._phase is Phase.LOADING else turn

    def restore(self, state: object) -> None:
        """A move that was waiting for its reply is to be made again."""
        if kept := decode_if_sound(tuple[str, str, str, Count, Count], state):
            position, self._best, won_by, self._moves_left, self._moves_made = kept
            self._game, self._remark = Game(self._game.variant, position), None
            self._phase = Phase.WON if won_by else Phase.PLAYING
            self.board.show(self._game.play(won_by) if won_by else self._game)

    def render(self) -> h.Node:
        remark = self._hint.text if self._hint else self._remark
        counts = self._moves_left, self._moves_made
        return view.ending_view(self.board.state(), self._task, self._phase, *counts, remark)

    def enter(self) -> None:
        def found(turn: EndingTurn) -> None:
            self.board.show(Game(self._game.variant, turn["position"]))
            self._begin_turn(turn)
            self._ui.announce(tr(self._task.ending.goal))

        if self._phase is Phase.LOADING:
            self._engine.find_ending(self._game, self._task.moves, self._task.seed, found)

    def _is_locked(self) -> bool:
        return self._phase is not Phase.PLAYING

    def _waiting_side(self) -> str | None:
        return self._game.turn if self._phase is Phase.REPLYING else None

    def _decorate(self, picture: Picture) -> Picture:
        if self._phase is Phase.LOADING:
            return picture._replace(pieces={})
        return self._hint.drawn_on(picture) if self._hint else picture

    def _begin_turn(self, turn: EndingTurn) -> None:
        assert turn["moves_to_win"] and turn["best"]
        self._game, self._phase = self.board.game, Phase.PLAYING
        self._moves_left, self._best = turn["moves_to_win"], turn["best"]

    def _try(self, move: Move) -> None:
        self._hint = self._remark = None
        self._show(move)
        game = self.board.game
        if game.result:
            self._phase, self._moves_made = Phase.WON, self._moves_made + 1
            self._ui.sound("win")
        else:
            self._phase = Phase.REPLYING
            self._ui.set_timer(
                "reply", _REPLY_SECONDS, lambda: self._engine.defend(_afresh(game), self._replied)
            )

    def _replied(self, turn: EndingTurn) -> None:
        assert turn["reply"]
        self._show(self._game.rules.read_move(turn["reply"]))
        if (moves_left := turn["moves_to_win"]) is None:
            self._phase, self._remark = Phase.SLIPPED, self._task.ending.slip
        else:
            if moves_left < self._moves_left:
                self._remark = Phrase("Good! You are closer to the win.")
            else:
                self._remark = Phrase("You can still win, but that brought you no closer.")
            self._moves_made += 1
            self._begin_turn(turn)
        self._ui.announce(f"{tr(self._remark)} {self._ui.announcement}")

    def _show(self, move: Move) -> None:
        """Practice goes on where a game would be drawn for its length or by repetition."""
        after = self.board.game.play(move)
        is_drawn = after.result and not after.result.winner
        self.board.show(_afresh(self.board.game).play(move) if is_drawn else after)

    @on(view.TRY_AGAIN)
    def try_again(self) -> None:
        if self._phase is Phase.SLIPPED:
            self._phase, self._remark = Phase.PLAYING, None
            self.board.show(self._game)

    @on(commands.HINT)
    def hint(self) -> None:
        if self._phase is Phase.PLAYING:
            self.board.cancel()
            self._hint = Hint(self._game, (self._best,), shows_move=bool(self._hint))
            self._ui.announce(self._hint.spoken)

    @on(view.ANOTHER)
    def another(self, moves: int) -> None:
        self._ui.go(self.route()._replace(id=write_task(new_task(self._task.ending, moves))))

    @on(commands.ANALYSE)
    def analyse(self) -> None:
        self._ui.go(Route(Page.ANALYSIS, link=Link(self.board.game)))


def _afresh(game: Game) -> Game:
    return Game(game.variant, str(game.position))

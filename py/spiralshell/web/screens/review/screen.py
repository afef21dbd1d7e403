"""A review for one player: how it went, their best move, and up to three mistakes to put right."""

import htpy as h

from spiralshell.games import Game, move_number
from spiralshell.language import tr
from spiralshell.session.seats import Computer, seated
from spiralshell.session.session import Session
from spiralshell.storage import reviewing
from spiralshell.storage.decoder import Count, decode_if_sound
from spiralshell.storage.reviews import Reviews
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.appraisal import Coaching, Findings
from spiralshell.study.retry import Mistake
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.picture import Picture
from spiralshell.web.dialogs.new_game import start_game
from spiralshell.web.screens.review import view
from spiralshell.web.screens.review.retry import NEXT, Retry, RetryState
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.commands import PLAY_ON
from spiralshell.web.seams.routes import LAST_CHANCE, Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button
from spiralshell.web.worker.client import EngineClient

_MOST_EXERCISES = 3


def play_from(ui: Ui, storage: Storage, reviewed: Session, start: Game, side: str) -> None:
    """Against the computer, at the level of the game reviewed."""
    computer = Computer(reviewed.level or storage.settings.level)
    seats = seated(start.rules.sides.index(side), storage.person, computer)
    start_game(ui, storage, Session.begin(start, seats))


class ReviewScreen(Screen):
    section = Page.PLAY

    def __init__(
        self,
        ui: Ui,
        storage: Storage,
        engine: EngineClient,
        route: Route,
        saved: SavedGame,
        session: Session,
    ) -> None:
        """The route's `id` is the side; by default the player's own, or else the loser's."""
        self._ui, self._storage, self._engine = ui, storage, engine
        self._saved, game = saved, session.game
        self._session = reviewing.as_shown(storage, saved, session)
        winner, sides = session.result and session.result.winner, game.rules.sides
        usual = (
            reviewing.own_side(storage, saved)
            or session.you
            or game.rules.opponent(winner or sides[1])
        )
        self._side = route.id if route.id in sides else usual
        self._board = BoardController(ui, game, is_locked=lambda: True)
        self._board.decorate = self._decorate
        self.components = (self._board, self._board.cursor)
        self._findings: Findings | None = None
        self._fraction: float | None = None
        self._mistakes: list[tuple[int, Mistake]] = []
        self._retry: Retry | None = None
        self._opens_on_last_chance = route.id == LAST_CHANCE
        self._kept: tuple[int, RetryState] | None = None
        self._shown = 0  # how many exercises have been set
        self._player = reviewing.player_of(saved, self._side)
        if findings := Reviews(storage.store).findings(game, self._side):
            self._take(findings)

    def title(self) -> str:
        return tr("Review")

    def route(self) -> Route:
        link = self._session.link._replace(match=None)
        return Route(Page.REVIEW, link=link, id=self._side, saved_id=self._saved.id)

    @property
    def state(self) -> object:
        return self._shown, self._retry.state if self._retry else RetryState()

    def restore(self, state: object) -> None:
        self._kept = decode_if_sound(tuple[Count, RetryState], state)
        if self._findings:
            self._go_back_to_exercise()

    def _go_back_to_exercise(self) -> None:
        if self._kept and self._kept[0]:
            self._shown = self._kept[0] - 1
            self.next_exercise()
            if self._retry:
                self._retry.restore(self._kept[1])

    def enter(self) -> None:
        def progressed(coaching: Coaching) -> None:
            self._fraction = coaching["fraction"]
            if coaching["findings"] and not self._findings:
                Reviews(self._storage.store).keep(
                    self._session.game, self._side, coaching["findings"]
                )
                self._take(coaching["findings"])

        if not self._findings and self._fraction is None:
            self._fraction = 0.0
            self._engine.coach(self._session.game, self._side, progressed)

    def _take(self, findings: Findings) -> None:
        game, best_ply = self._session.game, findings["best_ply"]
        slips = findings["slips"][:_MOST_EXERCISES]
        if best_ply is not None:
            self._board.show(game.history[best_ply + 1])
        self._findings = findings
        self._mistakes = [(slip["ply"], Mistake.of(game, slip)) for slip in slips]
        if self._player:
            deck = self._storage.deck(self._player)
            reviewing.add_cards(deck, self._saved, game, findings)
            if self._session.result:
                reviewing.note_themes(deck, game, findings, self._saved.created)
        if self._opens_on_last_chance and slips:
            self.next_exercise()
        self._go_back_to_exercise()

    def _decorate(self, picture: Picture) -> Picture:
        shown = self._board.game
        if not (self._findings and self._findings["best_ply"] is not None and shown.last_move):
            return picture
        return picture._replace(highlights=(shown.last_move.target,))

    @on(NEXT)
    def next_exercise(self) -> None:
        self._engine.cancel()
        self._ui.cancel_timers()
        self._shown, self._retry = self._shown + 1, None
        self.components = (self._board, self._board.cursor)
        if self._shown <= len(self._mistakes):
            _, mistake = self._mistakes[self._shown - 1]
            session, other = self._session, mistake.game.rules.opponent(self._side)
            own = narration.name_of(session, self._side) or narration.side_name(
                mistake.game, self._side
            )
            names = own, narration.name_of(session, other)
            self._retry = Retry(self._ui, self._engine, mistake, names=names)
            self.components = self._retry.components

    @on(view.WHOLE_GAME)
    def whole_game(self) -> None:
        """It opens on the mistake in hand, or else on the one that mattered most."""
        shown = self._mistakes[self._shown - 1 :] if self._retry else self._mistakes
        ply = shown[0][0] + 1 if shown else self._session.game.ply
        self._ui.go(self.route()._replace(id="", ply=ply))

    @on(view.REVIEW_SIDE)
    def review_side(self, side: str) -> None:
        self._ui.go(self.route()._replace(id=side))

    @on(PLAY_ON)
    def play_on(self) -> None:
        """From the better move, against the same opponent."""
        if self._retry:
            play_from(self._ui, self._storage, self._session, self._retry.board.game, self._side)

    def render(self) -> h.Node:
        board, session, side = self._board.state(), self._session, self._side
        if self._retry:
            return self._exercise(self._retry)
        if not self._findings:
            return view.waiting(board, session, side, self._fraction or 0)
        if self._shown:
            kept = len(self._findings["slips"]) if self._player else 0
            return view.closing(board, session, side, kept)
        return view.opening(board, session, side, self._findings, len(self._mistakes))

    def _exercise(self, retry: Retry) -> h.Node:
        ply, _ = self._mistakes[self._shown - 1]
        heading = tr(
            "Mistake {index} of {count}, move {number}",
            index=self._shown,
            count=len(self._mistakes),
            number=move_number(ply + 1, self._session.game.starter)[0],
        )
        is_open = not retry.board.game.result
        play_on = button(tr("Play from here"), PLAY_ON, "play", enabled=is_open)
        return retry.render(self.title(), heading, view.whole_game_button(), play_on)

"""The study board. After a game it opens on one sentence, and the depth is a tap further in."""

from typing import NamedTuple

import htpy as h

from spiralshell.language import tr
from spiralshell.session.seats import Computer, seated
from spiralshell.session.session import Session
from spiralshell.storage import reviewing
from spiralshell.storage.decoder import Count, decode_if_sound
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.verdicts import Review
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.picture import Picture
from spiralshell.web.dialogs.new_game import start_game
from spiralshell.web.runner.better_move import BetterMove
from spiralshell.web.runner.series import NEXT, Series, SeriesState
from spiralshell.web.screens.study import graph, view
from spiralshell.web.screens.study.analysis import Analysis
from spiralshell.web.screens.study.source import Source
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import LAST_CHANCE, Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.seat import PlayerBar
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.reviewer import Reviewer


class _State(NamedTuple):
    is_engine_on: bool
    plies: list[Count]
    series: SeriesState | None


class StudyScreen(Screen):
    def __init__(
        self,
        ui: Ui,
        storage: Storage,
        engine: EngineClient,
        reviewer: Reviewer,
        route: Route,
        source: Source,
    ) -> None:
        """A review's `id` is the side; by default the player's own, or else the loser's."""
        self._ui, self._storage, self._engine, self._reviewer = ui, storage, engine, reviewer
        self._source, self._line, saved = source, source.session.game, source.game or SavedGame()
        self._session = session = reviewing.as_shown(storage, saved, source.session)
        rules, winner = self._line.rules, session.result and session.result.winner
        own = reviewing.own_side(storage, saved) or source.session.you
        usual = own or rules.opponent(winner or rules.sides[1])
        self._side = route.id if route.id in rules.sides else usual
        self._is_deep = route.page is not Page.REVIEW or route.ply is not None
        self.section = Page.LEARN if self._is_deep and not source.game else Page.PLAY
        self.analysis = Analysis(ui, storage, engine, reviewer, route, source)
        self._board = BoardController(ui, self._line, is_locked=lambda: True)
        self._board.decorate = self._decorate
        self._plies: list[int] = []  # of the mistakes that have been set as exercises
        self._series: Series | None = None
        self._kept: SeriesState | None = None  # until the review has its verdicts again
        self._opens_on_last_chance = route.id == LAST_CHANCE

    @property
    def _review(self) -> Review:
        return self._reviewer.of(self._line)

    @property
    def _exercises(self) -> Series | None:
        return self._series if self._series and self._series.runner else None

    @property
    def _shows_analysis(self) -> bool:
        """Not while an exercise is on its way back: the notes could give it away."""
        return self._is_deep and not self._kept

    @property
    def components(self) -> list[object]:  # type: ignore[override]
        if self._exercises:
            return self._exercises.components
        if self._shows_analysis:
            return self.analysis.components
        return [self._board, self._board.cursor]

    def title(self) -> str:
        return self._source.title() or tr("Analysis") if self._is_deep else tr("Review")

    def route(self) -> Route:
        if self._is_deep:
            return self.analysis.route()
        return self._route_to(0)._replace(page=Page.REVIEW, id=self._side, ply=None)

    def _route_to(self, ply: int) -> Route:
        return self._source.route(self._line, ply)

    @property
    def state(self) -> _State:
        series = self._series.state if self._series else self._kept
        return _State(self.analysis.advisor.is_on, self._plies, series)

    def restore(self, state: object) -> None:
        if kept := decode_if_sound(_State, state):
            self.analysis.advisor.is_on, self._plies, self._kept = kept

    def enter(self) -> None:
        self.analysis.book.fetch()
        self.analysis.advisor.is_hurried = bool(self._line.ply) and not self._review.is_complete
        self.analysis.advisor.think()
        if self._line.ply:
            self._reviewer.ask(self._line, self._source.game, self._reviewed)

    def leave(self) -> None:
        self.analysis.save()

    def storage_changed(self) -> None:
        self.analysis.catch_up()

    def _reviewed(self) -> None:
        advisor, best = self.analysis.advisor, self._review.best_move(self._side)
        if advisor.is_hurried:
            advisor.is_hurried = False
            advisor.think_on()
        self._board.show(self._line.history[best or -1])
        kept, self._kept = self._kept, None
        if kept:
            self._set(self._plies, kept)
        elif self._opens_on_last_chance and not self._series:
            self.next_exercise()

    def _decorate(self, picture: Picture) -> Picture:
        move = self._review.is_complete and self._review.best_move(self._side)
        return picture._replace(highlights=(self._line.moves[move - 1].target,) if move else ())

    @on(NEXT)
    def next_exercise(self) -> None:
        if self._exercises:
            self._exercises.next_exercise()
        else:
            self._set([verdict.ply for verdict in self._review.to_fix(self._side)])

    @on(view.FIX)
    def fix(self, ply: int) -> None:
        self._set([ply])

    def _set(self, plies: list[int], state: SeriesState | None = None) -> None:
        """The runner has a board of its own, with neither the engine nor the notes on it."""
        verdicts = {verdict.ply: verdict for verdict in self._review.verdicts}
        self._plies, self._kept = [ply for ply in plies if ply in verdicts], None
        if self._plies:
            books = self._reviewer.books
            judges = [BetterMove(self._engine, books, verdicts[ply]) for ply in self._plies]
            self._series = Series(self._ui, judges)
            if state:
                self._series.restore(state)

    @on(graph.SHOW_PLY)
    def show_ply(self, ply: int) -> None:
        if not self._is_deep:
            self._ui.go(self._route_to(ply))
            return
        if self._series and self._series.runner:
            self._series.runner.stop()
        self._series = self._kept = None
        self.analysis.show_ply(ply)

    @on(view.REVIEW_SIDE)
    def review_side(self, side: str) -> None:
        self._ui.go(self.route()._replace(id=side))

    @on(view.PLAY_BETTER)
    def play_better(self) -> None:
        """On from the better move, at the level of the game."""
        if self._series and (runner := self._series.runner):
            game, storage = runner.board.game, self._storage
            computer = Computer(self._session.level or storage.settings.level)
            seats = seated(game.starter, storage.person, computer)
            start_game(self._ui, storage, Session.begin(game, seats))

    def render(self) -> h.Node:
        if self._exercises:
            return self._exercise(self._exercises)
        session, review, side = self._session, self._review, self._side
        sides = sorted(self._line.rules.sides, key=lambda s: s != self._source.session.near_side)
        bars = [PlayerBar(each, narration.name_of(session, each)) for each in sides]
        if self._shows_analysis:
            return self.analysis.render(self.title(), bars, side)
        is_kept = self._source.game and reviewing.player_of(self._source.game, side)
        kept = len(self._plies) * bool(is_kept) if self._series else None
        return view.summary(self._board.state(), session, review, side, bars, kept)

    def _exercise(self, series: Series) -> h.Node:
        assert series.runner
        line, ply, session = self._line, self._plies[series.index], self._session
        mover, other = line.history[ply - 1].turn, line.history[ply].turn
        own = narration.name_of(session, mover) or narration.side_name(line, mover)
        is_open = not series.runner.board.game.result
        return series.render(
            view.move_heading(line.history[ply]),
            view.whole_game_button(ply),
            button(tr("Play from here"), view.PLAY_BETTER, "play", enabled=is_open),
            panel=graph.graph(line, self._review, ply, self._side),
            names=(own, narration.name_of(session, other)),
        )

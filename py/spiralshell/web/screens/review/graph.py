"""The whole of a game's review: its graph, and every error of both sides."""

from functools import cache

import htpy as h

from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.session.session import Session
from spiralshell.storage.reviewing import as_shown, own_side
from spiralshell.storage.reviews import GRAPH, Reviews
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.appraisal import Appraisal, Coaching, ReviewProgress
from spiralshell.study.verdicts import Review, Verdict, judge, with_findings
from spiralshell.web.board.picture import Picture, arrow_for
from spiralshell.web.board.stepper import Stepper
from spiralshell.web.screens.review import graph_view as view
from spiralshell.web.screens.review.screen import play_from
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.worker.client import EngineClient

_NODES_IN_ALL, _MOST_NODES_EACH = 1_200_000, 30_000
_LINE_LENGTH, _LINE_PACE = 5, 0.9  # moves, and seconds for each
_COACHING_SHARE = 0.3  # of the work


class GraphScreen(Screen):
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
        self._ui, self._storage, self._engine = ui, storage, engine
        self._session = as_shown(storage, saved, session)
        self._saved_id, line = saved.id, session.game
        self._reviews, self._own_side = (
            Reviews(storage.store),
            own_side(storage, saved) or session.you,
        )
        self._stepper = Stepper.for_reading(
            ui, line, route.moment_in(line, line.ply), self._stepped
        )
        self.board, self.components = self._stepper.board, self._stepper.components
        self.board.decorate = self._decorate
        self._review: Review | None = None
        self._fraction: float | None = None
        self._explain = cache(lambda ply: self._verdicts[ply].explain())
        self._demonstrated: Verdict | None = None  # whose better line is on the board
        stored = {side: self._reviews.findings(line, side) for side in line.rules.sides}
        self._findings = {side: found for side, found in stored.items() if found}
        self._take_stored()

    def title(self) -> str:
        return tr("Review")

    def route(self) -> Route:
        link, verdict = self._session.link._replace(match=None), self._demonstrated
        ply = verdict.ply if verdict else self.board.game.ply
        return Route(Page.REVIEW, link=link, ply=ply, saved_id=self._saved_id)

    @property
    def _verdicts(self) -> dict[int, Verdict]:
        return {verdict.ply: verdict for verdict in self._review.verdicts} if self._review else {}

    def render(self) -> h.Node:
        session, verdict = (
            self._session,
            self._demonstrated or self._verdicts.get(self.board.game.ply),
        )
        return view.review_view(
            self.board.state(),
            session,
            self._review or self._fraction or 0.0,
            verdict and (verdict, self._explain(verdict.ply)),
        )

    def _decorate(self, picture: Picture) -> Picture:
        """The better move, and the cell that the explanation speaks of."""
        verdict = self._verdicts.get(self.board.game.ply)
        if self._demonstrated or not verdict:
            return picture
        cell = str(self._explain(verdict.ply).values.get("cell"))
        arrows = (arrow_for(verdict.before, verdict.better),)
        return picture._replace(arrows=arrows, dangers=(cell,) * (cell in picture.pieces))

    def enter(self) -> None:
        if not self._review and self._fraction is None:
            self._fraction = 0.0
            self._work_on()

    def _work_on(self) -> None:
        """Each side's own review comes first, so that this one always agrees with them."""

        def coached(coaching: Coaching) -> None:
            self._fraction = _COACHING_SHARE * (len(self._findings) + coaching["fraction"]) / 2
            if coaching["findings"] and side not in self._findings:
                self._reviews.keep(line, side, coaching["findings"])
                self._findings[side] = coaching["findings"]
                self._take_stored()
                self._work_on()

        line = self._session.game
        if side := next((side for side in line.rules.sides if side not in self._findings), ""):
            self._engine.coach(line, side, coached)
        elif not self._review:
            nodes = min(_NODES_IN_ALL // (line.ply + 1), _MOST_NODES_EACH)
            self._engine.review(line, nodes, self._progressed)

    def _take_stored(self) -> None:
        line = self._session.game
        if len(self._findings) == len(line.rules.sides) and (stored := self._reviews.graph(line)):
            self._take(stored)

    def _progressed(self, progress: ReviewProgress) -> None:
        line = self._session.game
        self._fraction = _COACHING_SHARE + (1 - _COACHING_SHARE) * progress["fraction"]
        if progress["appraisals"] and not self._review:
            short = [
                Appraisal(
                    chance=each["chance"], mate=each["mate"], line=each["line"][:_LINE_LENGTH]
                )
                for each in progress["appraisals"]
            ]
            self._reviews.keep(line, GRAPH, short)
            self._take(short)

    def _take(self, appraisals: list[Appraisal]) -> None:
        line = self._session.game
        review = with_findings(judge(line, appraisals), line, self._findings.values())
        self._review = review
        own = self._own_side
        mine = [verdict for verdict in review.verdicts if own in (None, verdict.side)]
        if mine and not self._stepper.is_looking_back:
            self._stepper.jump(max(mine, key=lambda verdict: verdict.is_turning_point).ply)

    @on(view.PLAY_LINE)
    def play_line(self) -> None:
        def show(game: Game, rest: list[str]) -> None:
            self.board.show(game)
            if rest and not game.result:
                self._ui.set_timer("line", _LINE_PACE, lambda: show(game.play(rest[0]), rest[1:]))
            else:
                self._ui.set_timer("line", 2 * _LINE_PACE, lambda: self._stepper.jump(ply))

        if verdict := self._demonstrated or self._verdicts.get(self.board.game.ply):
            self._demonstrated, ply = verdict, verdict.ply
            show(verdict.before, verdict.best["line"])

    def _stepped(self) -> None:
        self._demonstrated = None
        self._ui.cancel_timers("line")
        if verdict := self._verdicts.get(self.board.game.ply):
            words = (
                narration.last_move(self.board.game),
                self._explain(verdict.ply),
                verdict.advice,
            )
            self._ui.announce(" ".join([words[0], *map(tr, words[1:])]))

    @on(view.NEXT_MISTAKE)
    def next_mistake(self) -> None:
        if plies := list(self._verdicts):
            self._stepper.jump(next((ply for ply in plies if ply > self.board.game.ply), plies[0]))

    @on(commands.ANALYSE)
    def analyse(self) -> None:
        self._ui.go(self.route()._replace(page=Page.ANALYSIS))

    @on(commands.PLAY_ON)
    def try_again(self) -> None:
        """Play on against the computer, with one's own pieces."""
        verdict = self._verdicts.get(self.board.game.ply)
        own = self._own_side
        start = verdict.before if verdict and own in (None, verdict.side) else self.board.game
        play_from(self._ui, self._storage, self._session, start, own or start.turn)

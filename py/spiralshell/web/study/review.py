"""What the review screen does."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game
from spiralshell.language import say, tr
from spiralshell.phrases import Phrase
from spiralshell.study.appraisal import Appraisal
from spiralshell.study.verdicts import Review, Verdict, judge
from spiralshell.web import narration
from spiralshell.web.play.screen import start_game
from spiralshell.web.requests import Request, page_link
from spiralshell.web.screen import Screen
from spiralshell.web.study import review_view
from spiralshell.web.study.reading import ReadingScreen
from spiralshell.web.thinker import Answer
from spiralshell.web.views.picture import Picture, arrow_for

if TYPE_CHECKING:
    from spiralshell.web.app import App

_latest: dict[Game, list[Appraisal]] = {}  # one game, so that Back does not review it again


def open_page(app: "App", request: Request) -> Screen:
    link = app.read_link(request.fragment)
    return ReviewScreen(app, link, request.moment_in(link.game, link.game.ply))


class ReviewScreen(ReadingScreen):
    section = "analysis"

    def __init__(self, app: "App", link: Link, shown: Game) -> None:
        super().__init__(app, link.game, shown)
        self.link = link
        self.fraction = 0.0
        self.review: Review | None = None
        self._explanations: dict[int, Phrase] = {}

    def title(self) -> str:
        return tr("Review")

    def fragment(self) -> str:
        return page_link("review", self.link, self.shown.ply)

    def view(self) -> h.Node:
        return review_view.review_view(self)

    def enter(self) -> None:
        if self.line in _latest:
            self.review = judge(self.line, _latest[self.line])
        else:
            self.app.thinker.ask("review", self.line, self._progressed)

    def _progressed(self, answer: Answer) -> None:
        self.fraction = answer["fraction"]
        if answer["done"]:
            _latest.clear()
            _latest[self.line] = answer["appraisals"]
            self.review = judge(self.line, answer["appraisals"])
            if (turning_point := self.review.turning_point) and not self.is_looking_back:
                self.on_jump(str(turning_point.ply))

    @property
    def verdict(self) -> Verdict | None:
        """On the move that the board shows."""
        verdicts = self.review.verdicts if self.review else ()
        return next((verdict for verdict in verdicts if verdict.ply == self.shown.ply), None)

    def explanation(self, verdict: Verdict) -> Phrase:
        if verdict.ply not in self._explanations:
            self._explanations[verdict.ply] = verdict.explain()
        return self._explanations[verdict.ply]

    def display(self, game: Game) -> None:
        super().display(game)
        if verdict := self.verdict:
            words = (narration.last_move(game), say(self.explanation(verdict)), say(verdict.advice))
            self.app.announce(" ".join(words))

    def picture(self) -> Picture:
        picture, verdict = super().picture(), self.verdict
        if not verdict:
            return picture
        return picture._replace(arrows=(arrow_for(verdict.before, verdict.better),))

    def on_next_mistake(self, _: str) -> None:
        if self.review and (plies := [verdict.ply for verdict in self.review.verdicts]):
            self.on_jump(str(next((ply for ply in plies if ply > self.shown.ply), plies[0])))

    def on_try_again(self, _: str) -> None:
        """Play on against the computer, as the side that went wrong."""
        start = self.verdict.before if self.verdict else self.shown
        level = self.link.level if self.link.computer else self.app.preferences.level
        computer = start.rules.opponent(start.turn)
        start_game(self.app, start, SavedGame("", "", computer=computer, level=level))

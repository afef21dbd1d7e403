"""A friend's “Can you find my move?”"""

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.language import tr
from spiralshell.phrases import Reason
from spiralshell.storage.decoder import decode_or
from spiralshell.storage.storage import Storage
from spiralshell.study.challenge import challenge
from spiralshell.web.dialogs.new_game import NewGame
from spiralshell.web.screens.exercise.solver import Solver
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, link

DAMAGED = Reason("damaged-challenge", "This challenge’s link is damaged. Ask for it again.")


class ChallengeScreen(Screen):
    section = Page.PUZZLE

    def __init__(self, ui: Ui, storage: Storage, route: Route) -> None:
        """Raises SpiralShellError."""
        exercise = route.link and challenge(route.link.game, route.id, route.link.names[0])
        if not exercise:
            raise SpiralShellError(DAMAGED)
        self._ui, self._storage, self._route = ui, storage, route._replace(state="")
        self.solver = Solver(ui, exercise, lambda _: None)
        self.components = self.solver.components

    def title(self) -> str:
        return tr(self.solver.attempt.exercise.title)

    def route(self) -> Route:
        return self._route

    @property
    def state(self) -> object:
        return self.solver.moves

    def restore(self, state: object) -> None:
        self.solver.replay(decode_or(list[str], state, ()))

    @on(commands.PLAY_ON)
    def play_on(self) -> None:
        game = self.solver.attempt.game
        start = game.history[0] if game.result else game
        self._ui.open(NewGame(self._ui, self._storage, start, plays_on=True))

    def render(self) -> h.Node:
        solver, name = self.solver, self.solver.board.game.rules.name
        play_on = button(tr("Play on from here"), commands.PLAY_ON, "play", "primary")
        controls = [
            link(tr("Rules"), Route(Page.RULES, name), "help", "button"),
            play_on if solver.attempt.is_done else solver.control,
            link(tr("Puzzles"), Route(Page.PUZZLE, name), "puzzle", "button"),
        ]
        return solver.render(h.div[h.h2[self.title()]], solver.praise(tr("Solved!")), controls)

"""A friend's “Can you find my move?”"""

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.language import tr
from spiralshell.phrases import Reason
from spiralshell.storage.decoder import decode_if_sound
from spiralshell.storage.storage import Storage
from spiralshell.study.challenge import challenge
from spiralshell.web.dialogs.new_game import NewGame
from spiralshell.web.runner.runner import Runner, RunnerState
from spiralshell.web.runner.steps import Steps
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
        self.runner = Runner(ui, Steps(exercise))
        self.components = self.runner.components

    def title(self) -> str:
        return tr(self.runner.judge.title)

    def route(self) -> Route:
        return self._route

    @property
    def state(self) -> object:
        return self.runner.state

    def restore(self, state: object) -> None:
        if kept := decode_if_sound(RunnerState, state):
            self.runner.restore(kept)

    @on(commands.PLAY_ON)
    def play_on(self) -> None:
        game = self.runner.judge.prompt.game
        start = game.history[0] if game.result else game
        self._ui.open(NewGame(self._ui, self._storage, start, plays_on=True))

    def render(self) -> h.Node:
        name = self.runner.board.game.rules.name
        return self.runner.render(
            h.h2[self.title()],
            link(tr("Rules"), Route(Page.RULES, name), "help", "button"),
            button(tr("Play on from here"), commands.PLAY_ON, "play", "primary"),
            link(tr("Puzzles"), Route(Page.PUZZLE, name), "puzzle", "button"),
        )

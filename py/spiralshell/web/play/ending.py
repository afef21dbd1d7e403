"""Confirms a resignation, or puts a draw offer to a friend."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.language import tr
from spiralshell.web import narration
from spiralshell.web.play import players
from spiralshell.web.play.screen import PlayScreen
from spiralshell.web.screen import Dialog
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.app import App


class Ending(Dialog):
    def __init__(self, app: "App", kind: str, screen: PlayScreen) -> None:
        super().__init__(app)
        self._is_draw = kind == "draw"
        self._sitting = screen.sitting

    def title(self) -> str:
        return tr("Do you both agree to a draw?") if self._is_draw else tr("Give up this game?")

    def view(self) -> h.Node:
        game = self._sitting.game
        if self._is_draw:
            answers = [button(tr("Agree to a draw"), "agree_draw", style="primary")]
        elif person := players.lone_person(self._sitting.saved):
            answers = [button(tr("Resign"), "resign", person, style="primary")]
        else:
            answers = [
                button(tr("{side} resigns", side=narration.side_name(game, side)), "resign", side)
                for side in (game.turn, game.rules.opponent(game.turn))
            ]
        return h.div(".row")[answers, button(tr("Play on"), "close")]


DIALOG = Ending

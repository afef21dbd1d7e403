"""How the play screen is laid out."""

import htpy as h

from spiralshell.language import tr
from spiralshell.storage.settings import Switch
from spiralshell.web.board.stage import stage, steppers
from spiralshell.web.screens.play import messages
from spiralshell.web.screens.play.controls import main_controls
from spiralshell.web.screens.play.player_bars import bars
from spiralshell.web.screens.play.state import PlayState
from spiralshell.web.seams.commands import SWITCH
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.move_list import move_list
from spiralshell.web.widgets.narration import headline


def play_view(state: PlayState, title: str) -> h.Node:
    session, shown = state.session, state.board.game
    seats, far = bars(state), 0 if state.board.is_turned else 1
    is_face_to_face = Switch.FACE_TO_FACE in state.switches and not (session.level or session.match)
    if is_face_to_face and (session.result or seats[far].is_to_move):
        seats[far] = seats[far]._replace(name=headline(session))  # the panel is upside down there
    first, back, forward, last = steppers(shown.ply > 0, state.is_looking_back)
    moves = move_list(session.game, shown.ply)
    ask = button(tr("Show the moves"), SWITCH(Switch.COORDINATES), style="ask")
    styles = {
        "over": session.result,
        "face-to-face": is_face_to_face,
        "no-notation": not state.shows_notation,  # still there for a screen reader or the keyboard
    }
    return stage(
        state.board,
        title,
        status=messages.status(state),
        message=messages.message(state),
        panel=messages.welcome(state),
        moves=[first, back, not state.shows_notation and ask, moves, forward, last],
        controls=main_controls(state),
        bars=seats,
        result=session.result,
        style=" ".join(["play", *filter(styles.get, styles)]),
    )

"""The play screen's buttons. The main one, when there is one, is always in the middle."""

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.difficulty import STRONGEST
from spiralshell.games import reasons
from spiralshell.language import tr
from spiralshell.session.seats import Friend, Person
from spiralshell.session.session import Session
from spiralshell.web.board.stage import turn_button
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.screens.play import actions
from spiralshell.web.screens.play.state import PlayState
from spiralshell.web.seams import commands
from spiralshell.web.seams.routes import Page, Route, copy_route, write_route
from spiralshell.web.widgets.controls import acting, button, link
from spiralshell.web.widgets.icons import icon


def link_to_send(address: str, session: Session) -> str:
    return address + write_route(Route(link=session.link_to_send))


def main_controls(state: PlayState) -> h.Node:
    return [_leading(state), button(tr("More"), actions.SHOW_MORE, "more")]


def _leading(state: PlayState) -> list[h.Node]:
    session = state.session
    new_game, copy = _fresh_starts(session)
    if session.unsent:
        change = button(tr("Change my move"), commands.TAKE_BACK, "undo")
        return [change if state.can_take_back else new_game, _send(state)]
    if session.result:
        again, step = (tr("Play again"), actions.REMATCH(0), "rematch"), _next_step(session)
        return [button(*again), step] if step else [new_game, button(*again, "primary")]
    if isinstance(session.mover, Friend):
        return [
            copy,
            _send(state),
            button(tr("Open the reply"), commands.SHOW_IMPORT, "upload"),
        ]
    if not session.allows_help:
        return [copy, _rules(session), button(tr("Offer a draw"), actions.OFFER_DRAW, "draw")]
    if session.sides_of(Person):
        can_move = isinstance(session.mover, Person) and not state.is_looking_back
        third = button(tr("Hint"), commands.HINT, "hint", enabled=can_move and session.helps_mover)
    elif state.pause:
        third = button(tr("Resume"), actions.PAUSE, "play")
    else:
        third = button(tr("Pause"), actions.PAUSE, "pause")
    has_begun = session.game.ply > 0 or state.can_take_back
    return [copy, _take_back(state) if has_begun else new_game, third]


def _fresh_starts(session: Session) -> tuple[h.Node, h.Node]:
    """Whichever has no place in the bar is under More."""
    new_game = button(tr("New game"), commands.NEW_GAME, "plus")
    return new_game, link(tr("Copy my board"), copy_route(session.game.variant), "edit", "button")


def _next_step(session: Session) -> h.Node:
    level, ending = session.level, session.ending
    if level and level < STRONGEST and session.outcome == "win":
        label = tr("Next: {name}", name=CHARACTERS[level + 1].name)
        return button(label, actions.REMATCH(level + 1), "forward", "primary")
    is_on_time = ending and ending.reason == reasons.OUT_OF_TIME
    if level and session.outcome == "loss" and session.game.ply > 2 and not is_on_time:
        return button(tr("Could I have saved it?"), actions.LAST_CHANCE, "hint", "primary")
    return None


def _send(state: PlayState) -> h.Element:
    session = state.session
    if session.unsent == "move":
        label = tr("Send my move")
    elif session.unsent and (session.result or session.draw_offer):
        label = tr("Tell my friend")
    else:
        label = tr("Send the invitation") if session.unsent else tr("Send again")
    return h.button(
        "#send",
        acting(actions.SEND),
        type="button",
        class_={"primary": bool(session.unsent)},
        data_link=link_to_send(state.address, session),
    )[icon("send"), h.span[label]]


def _take_back(state: PlayState) -> h.Node:
    return button(tr("Take back"), commands.TAKE_BACK, "undo", enabled=state.can_take_back)


def _rules(session: Session) -> h.Node:
    return link(tr("Rules"), Route(Page.RULES, session.game.rules.name), "help", "button")


def more_controls(state: PlayState) -> h.Node:
    """Nothing that the screen itself offers."""
    session = state.session
    is_over, has_moves = bool(session.result), session.game.ply > 0
    is_open = bool(not is_over and session.sides_of(Person))
    helps = button(tr("Show dangers"), actions.SWITCH_HELP, "eye", pressed=state.shows_dangers)
    review = button(tr("Review"), actions.STUDY(Page.REVIEW), "graph", enabled=has_moves)
    analyse = button(tr("Analyse game"), actions.STUDY(Page.ANALYSIS), "analysis")
    is_send_in_bar = session.unsent or isinstance(session.mover, Friend)
    by_link = [
        button(tr("Names"), actions.NAME_PLAYERS, "edit"),
        not is_send_in_bar and button(tr("Send again"), actions.SEND, "send"),
        not state.doubts_side and button(tr("Change sides"), actions.CHANGE_SIDES, "rematch"),
    ]
    may_study = session.helps_mover or is_over
    entries = [
        _rules(session),
        button(tr("Share"), commands.SHARE, "share"),
        turn_button(state.board),
        bool(session.match) and by_link,
        session.helps_mover and not is_over and helps,
        may_study and not state.card_offers_review and review,
        may_study and not state.is_shared and analyse,
        is_over and session.allows_help and _take_back(state),
        *_fresh_starts(session),
        button(tr("Settings"), commands.SHOW_SETTINGS, "settings"),
    ]
    endings = [
        button(tr("Offer a draw"), actions.OFFER_DRAW, "draw"),
        button(tr("Resign"), actions.ASK_TO_RESIGN, "flag"),
    ]
    bar = _leading(state)
    return [
        h.div(".actions")[(each for each in entries if each not in bar)],
        is_open and h.div(".actions.quiet")[(each for each in endings if each not in bar)],
    ]


def resignation_dialog(session: Session) -> Confirm:
    def label(side: str) -> str:
        if session.you:
            return tr("Resign")
        if (name := session.seat(side).name) and session.seats[0].name != session.seats[1].name:
            return tr("{name} gives up", name=name)
        return tr("{side} resigns", side=session.game.rules.side_names[side])

    answers = {label(side): actions.RESIGN(side) for side in session.sides_of(Person)}
    return Confirm(tr("Give up this game?"), answers, tr("Play on"))


def draw_dialog() -> Confirm:
    answers = {tr("Agree to a draw"): actions.ANSWER_DRAW(True)}
    return Confirm(tr("Do you both agree to a draw?"), answers, tr("Play on"))

"""What the play screen looks like."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.language import say, tr
from spiralshell.web import narration
from spiralshell.web.play import players
from spiralshell.web.threat_overlay import threat_texts
from spiralshell.web.views.move_list import move_list
from spiralshell.web.views.seat import Seat
from spiralshell.web.views.stage import stage, steppers
from spiralshell.web.views.widgets import button, link

if TYPE_CHECKING:
    from spiralshell.web.play.screen import PlayScreen


def play_view(screen: "PlayScreen") -> h.Node:
    sitting, preferences = screen.sitting, screen.app.preferences
    game, result = sitting.game, sitting.result
    seats, status = _seats(screen), narration.status(game, result)
    is_face_to_face = preferences.is_on("face_to_face") and not sitting.saved.computer
    if is_face_to_face and (result or seats[1].is_to_move):
        seats[1] = seats[1]._replace(name=status)  # the panel is upside down for the far player
    return stage(
        screen,
        status=status,
        message=_message(screen),
        panel=[
            preferences.is_on("welcome") and not result and game.ply < 4 and _welcome(screen),
            move_list(game, screen.shown.ply),
            h.div("#actions.actions.wide")[game_actions(screen)],
        ],
        controls=[_main_controls(screen), steppers(screen.shown.ply > 0, screen.is_looking_back)],
        seats=seats,
        result=result,
        style=" ".join(["play"] + ["over"] * bool(result) + ["face-to-face"] * is_face_to_face),
    )


def game_actions(screen: "PlayScreen") -> h.Node:
    sitting = screen.sitting
    is_open = not sitting.result and len(sitting.saved.computer) < 2
    threats = screen.app.preferences.is_on("threats")
    return [
        button(tr("Resign"), "ask_to_resign", symbol="flag", enabled=is_open),
        button(tr("Offer a draw"), "offer_draw", symbol="draw", enabled=is_open),
        button(tr("Show threats"), "switch", "threats", symbol="eye", pressed=threats),
        button(tr("Share"), "share", symbol="share"),
        button(tr("Analyse game"), "study", "analysis", symbol="analysis"),
        button(tr("Review"), "study", "review", symbol="graph", enabled=sitting.game.ply > 0),
    ]


def _seats(screen: "PlayScreen") -> list[Seat]:
    sitting = screen.sitting
    saved, clock = sitting.saved, sitting.clock
    score = players.series_score(saved)
    seats = []
    for index, (side, name) in enumerate(
        zip(sitting.game.rules.sides, players.player_names(saved), strict=True)
    ):
        is_to_move = side == sitting.game.turn and not sitting.result
        seats.append(
            Seat(
                side,
                name,
                is_to_move,
                is_thinking=is_to_move and sitting.is_computers_turn and not screen.is_paused,
                score=players.score_text(score[index]) if any(score) else "",
                clock=clock.face(index) if clock else "",
            )
        )
    return seats[::-1] if players.lone_person(saved) == seats[1].side else seats


def _message(screen: "PlayScreen") -> h.Node:
    sitting = screen.sitting
    if screen.is_looking_back:
        back = button(tr("Back to the game"), "last", style="small")
        return h.p(".advice")[tr("You are looking at an earlier move."), " ", back]
    if level := screen.suggested_level:
        is_harder = level > sitting.saved.level
        text = tr("Ready for a tougher opponent?") if is_harder else tr("How about a gentler one?")
        offer = button(tr("Try level {level}", level=level), "rematch", str(level), style="small")
        return h.p(".advice")[text, " ", offer]
    if aside := (screen.hint.text if screen.hint else screen.aside):
        return h.p(".remark")[say(aside)]
    if remark := screen.remark() or _earlier_remark(screen):
        return h.p(".remark")[remark]
    if sitting.result:
        return None
    if screen.is_paused:
        return h.p(".advice")[tr("Paused.")]
    if sitting.is_computers_turn:
        return h.p(".advice")[tr("The computer is thinking…")]
    if screen.app.preferences.is_on("threats") and (threats := threat_texts(screen.shown)):
        return h.p(".remark")[" ".join(map(say, threats[:2]))]
    return h.p(".advice")[say(screen.picker.advice)]


def _earlier_remark(screen: "PlayScreen") -> str:
    """The computer answers too fast for a person to read why their own mill removed nothing."""
    own = screen.shown.previous
    if not (own and own.previous and own.last_move and players.lone_person(screen.sitting.saved)):
        return ""
    remark = own.rules.remark(own.previous.position, own.last_move)
    if not remark or own.last_move.taken or own.turn != screen.sitting.saved.computer:
        return ""
    return tr("{move}: {remark}", move=own.last_move.text, remark=remark)


def _main_controls(screen: "PlayScreen") -> h.Node:
    sitting = screen.sitting
    take_back = button(
        tr("Take back"), "take_back", symbol="undo", enabled=sitting.taken_back is not None
    )
    if sitting.result:
        return [
            button(tr("Rematch"), "rematch", symbol="rematch", style="primary"),
            button(tr("Review"), "study", "review", symbol="graph", enabled=sitting.game.ply > 0),
            take_back,
        ]
    if len(sitting.saved.computer) < 2:
        third = button(tr("Hint"), "hint", symbol="hint", enabled=screen.accepts_moves())
    elif screen.is_paused:
        third = button(tr("Resume"), "pause", symbol="play")
    else:
        third = button(tr("Pause"), "pause", symbol="pause")
    return [button(tr("New game"), "new_game", symbol="plus"), take_back, third]


def _welcome(screen: "PlayScreen") -> h.Element:
    rules = screen.shown.rules
    return h.div("#welcome.welcome")[
        h.p[say(rules.tagline)],
        link(tr("Learn in five minutes"), f"#page=lesson&game={rules.name}", style="button small"),
        button(tr("Hide"), "switch", "welcome", symbol="close", style="bare"),
    ]

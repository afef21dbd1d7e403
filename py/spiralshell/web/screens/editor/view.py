"""What the editor looks like: while the board is copied, and while a move is tried."""

from typing import Any

import htpy as h

from spiralshell.games import Rules
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.study.referee import would_spend
from spiralshell.web.board.referee import RefereeBoard, answer, grounds
from spiralshell.web.board.stage import BoardState, stage, status_line
from spiralshell.web.screens.editor.setup import Setup
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, ActionWith, form_action
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button, choices, form
from spiralshell.web.widgets.seat import token

BRUSH, TURN, MORE, FEWER = (ActionWith(name, str) for name in ("brush", "turn", "more", "fewer"))
TYPE, READ_TEXT = ActionWith("type_position", str), form_action("read_text")
FORGET, CLEAR = ActionWith("forget", int), Action("clear")
PLACING = ActionWith[bool]("placing", lambda text: text == "True")
TRY, EDIT, ALREADY_MADE = map(Action, ("try_move", "edit_copy", "already_made"))

SPENT = "spent"  # the brush that marks a spent mill
_STYLE = "study seatless referee"
_LONGEST_POSITION = 20_000


def copy_view(
    board: BoardState, setup: Setup, brush: str, problem: Phrase | None, typed: str
) -> h.Node:
    game, rules = board.game, setup.rules
    task = tr("Tap where your pieces stand.")
    if brush == SPENT and len(board.picture.highlights) < 3:
        task = tr("Tap the three pieces that made the mill.")
    elif brush == SPENT:
        task = tr("Now tap two points of the line where they made it.")
    elif game.result:
        task = narration.status(game, game.result)
    brushes = _sides(rules) | ({SPENT: tr("Used mill")} if rules.lines else {})
    (turn, hands), has_hands = setup.turn_and_hands(), not rules.taken_pieces_return
    phases = {True: tr("Still placing"), False: tr("All placed")}
    is_sound = bool(typed) or not problem
    return stage(
        board,
        tr("Copy my board"),
        status=status_line(task),
        panel=[
            choices(tr("What to add"), BRUSH, brushes, brush, style="brief unnamed"),
            has_hands
            and choices(
                tr("Pieces in hand"), PLACING, phases, any(hands.values()), style="brief unnamed"
            ),
            h.details("#assumed")[
                h.summary[_assumed(rules, turn, hands, len(game.rules.spent(game.position)))],
                choices(tr("Who moves"), TURN, _sides(rules), turn, style="brief"),
                has_hands and [_hand(rules, side, hands[side]) for side in rules.sides],
                bool(rules.lines) and [_spent(setup, index) for index in range(len(setup.spent))],
                _text("" if problem else str(game.position)),
            ],
        ],
        controls=[
            button(tr("Clear"), CLEAR, "trash"),
            button(tr("Try a move"), TRY, style="primary", enabled=is_sound),
            _ways_on(is_sound, is_sound and (bool(typed) or not game.result)),
        ],
        style=_STYLE,
    )


def trial_view(board: RefereeBoard) -> h.Node:
    ruling, game = board.ruling, board.game
    status: h.Node = status_line(tr("Play the move that you are unsure of."))
    panel: h.Node = None
    if ruling:
        rules, position = ruling.game.rules, ruling.game.position
        hands = _in_hand(rules, {side: rules.in_hand(position, side) for side in rules.sides})
        made = button(tr("They did"), ALREADY_MADE, style="small")
        doubt = h.p("#doubt.advice.remark")[tr("Unless these three made this mill before."), made]
        status = [answer(ruling), would_spend(ruling) and doubt]
        panel = [grounds(board), hands and h.p(".note")[hands]]
    elif game.result:
        status = status_line(narration.status(game, game.result))
    elif not (board.held or game.ply):
        mover = choices(tr("Who moves"), TURN, _sides(game.rules), game.turn, style="brief")
        panel = h.div("#mover")[mover]  # or the brushes are patched into it, and lose the tick
    return stage(
        board.state(),
        tr("Copy my board"),
        status=status,
        panel=panel,
        controls=[
            button(tr("Edit"), EDIT, "edit"),
            button(tr("Try another"), TRY, style="main", enabled=bool(ruling or game.ply)),
            _ways_on(True, not game.result),
        ],
        style=_STYLE,
    )


def _ways_on(can_study: bool, can_play: bool) -> h.Node:
    return [
        button(tr("Analyse"), commands.ANALYSE, "analysis", enabled=can_study),
        button(tr("Play from here"), commands.PLAY_ON, "play", enabled=can_play),
    ]


def _sides(rules: Rules[Any]) -> dict[str, h.Node]:
    return {side: [token(rules.name, side), tr(name)] for side, name in rules.side_names.items()}


def _assumed(rules: Rules[Any], turn: str, hands: dict[str, int], used: int) -> str:
    mover = tr("{side} to move", side=rules.side_names[turn])
    mills = trn("{count} used mill", "{count} used mills", used) if used else ""
    return " · ".join(filter(None, [mover, _in_hand(rules, hands), mills]))


def _in_hand(rules: Rules[Any], hands: dict[str, int]) -> str:
    if rules.taken_pieces_return:
        return ""
    first, second = (hands[side] for side in rules.sides)
    return tr("In hand: {first} and {second}", first=first, second=second)


def _hand(rules: Rules[Any], side: str, count: int) -> h.Element:
    name = rules.side_names[side]
    fewer = tr("{side}: one fewer in hand", side=name)
    return h.div(".row.hand-count")[
        token(rules.name, side),
        h.span(aria_live="polite")[narration.in_hand(count)],
        button(fewer, FEWER(side), "minus", "bare", repeats=True, enabled=count > 0),
        button(tr("{side}: one more in hand", side=name), MORE(side), "plus", "bare", repeats=True),
    ]


def _spent(setup: Setup, index: int) -> h.Element:
    line, pieces = setup.spent[index]
    points = "-".join(setup.rules.lines[line])
    return h.div(".row.hand-count")[
        token(setup.rules.name, setup.pieces[pieces[0]]),
        h.span[tr("{pieces} have used {line}", pieces=", ".join(pieces), line=points)],
        button(tr("Forget this used mill"), FORGET(index), "trash", "bare"),
    ]


def _text(position: str) -> h.Element:
    return form(READ_TEXT, id="position-text")[
        h.input(
            id=f"position-{hash(position)}",  # a new position replaces what was typed
            type="text",
            name="position",
            value=position,
            maxlength=_LONGEST_POSITION,
            aria_label=tr("The position as text"),
            autocapitalize="off",
            enterkeyhint="done",
            spellcheck="false",
            data_action=TYPE.name,
            data_draft=True,
        ),
    ]

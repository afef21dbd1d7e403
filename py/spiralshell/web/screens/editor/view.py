"""What the editor looks like."""

import htpy as h

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.board.stage import BoardState, stage, status_line
from spiralshell.web.screens.editor.setup import Setup
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, ActionWith, form_action
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button, choices, form, game_choices
from spiralshell.web.widgets.seat import token

BRUSH, TURN, MORE, FEWER = (ActionWith(name, str) for name in ("brush", "turn", "more", "fewer"))
TYPE, READ_TEXT = ActionWith("type_position", str), form_action("read_text")
FORGET, CLEAR = ActionWith("forget", int), Action("clear")

SPENT = "spent"  # the brush that marks a spent mill
_LONGEST_POSITION = 20_000


def editor_view(
    board: BoardState, setup: Setup, brush: str, problem: Phrase | None, typed: str
) -> h.Node:
    game, rules = board.game, setup.rules
    advice = tr("Tap the board to add or remove a piece.")
    if brush == SPENT and len(board.picture.highlights) < 3:
        advice = tr("Tap the three pieces that made the mill.")
    elif brush == SPENT:
        advice = tr("Now tap two points of the line where they made it.")
    elif game.result:
        advice = narration.status(game, game.result)
    sides: dict[str, h.Node] = {
        side: [token(rules.name, side), tr(name)] for side, name in rules.side_names.items()
    }
    brushes = sides | ({SPENT: tr("Used mill")} if rules.lines else {})
    is_playable = bool(typed) or not (problem or game.result)
    return stage(
        board,
        tr("Set up a position"),
        status=status_line(tr("Set up a position")),
        message=h.p(".advice")[advice],
        panel=[
            choices(tr("What to add"), BRUSH, brushes, brush),
            choices(tr("Who moves"), TURN, sides, setup.turn),
            not rules.taken_pieces_return and [_hand(setup, side) for side in rules.sides],
            [_spent(setup, index) for index in range(len(setup.spent))],
            _text("" if problem else str(game.position)),
            game_choices(rules),
        ],
        controls=[
            button(tr("Clear"), CLEAR, "trash"),
            button(tr("Reset"), commands.CHOOSE_GAME(rules.variant), "undo"),
            button(tr("Analyse"), commands.ANALYSE, "analysis", enabled=bool(typed) or not problem),
            button(tr("Play"), commands.PLAY_ON, "play", enabled=is_playable),
        ],
        style="study seatless",
    )


def _hand(setup: Setup, side: str) -> h.Element:
    count, name = setup.hands[side], setup.rules.side_names[side]
    fewer = tr("{side}: one fewer in hand", side=name)
    return h.div(".row.hand-count")[
        token(setup.rules.name, side),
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
    return form(READ_TEXT, id="position-text", class_="annotate")[
        h.input(
            id=f"position-{hash(position)}",  # a new position replaces what was typed
            type="text",
            name="position",
            value=position,
            maxlength=_LONGEST_POSITION,
            aria_label=tr("The position as text"),
            autocapitalize="off",
            spellcheck="false",
            data_action=TYPE.name,
            data_draft=True,
        ),
        h.button(type="submit")[tr("Set")],
    ]

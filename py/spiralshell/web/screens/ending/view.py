"""What practising an ending looks like."""

from enum import Enum, auto

import htpy as h

from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.web.board.stage import BoardState, stage, status_line
from spiralshell.web.screens.ending.task import EndingTask
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.seat import PlayerBar

TRY_AGAIN, ANOTHER = Action("try_again"), ActionWith("another", int)


class Phase(Enum):
    LOADING = auto()
    PLAYING = auto()
    REPLYING = auto()
    SLIPPED = auto()
    WON = auto()


def ending_view(
    board: BoardState,
    task: EndingTask,
    phase: Phase,
    moves_left: int,
    moves_made: int,
    remark: Phrase | None,
) -> h.Node:
    game, title, player = board.game, tr(task.ending.title), task.ending.example.turn
    lengths = task.ending.lengths
    place = tr(
        "Difficulty {step} of {count}", step=lengths.index(task.moves) + 1, count=len(lengths)
    )
    return stage(
        board,
        title,
        status=phase is Phase.WON and _won(moves_made, task.moves),
        message=remark is not None
        and h.p(class_="refusal" if phase is Phase.SLIPPED else "remark")[tr(remark)],
        task=[h.div[h.h2[title], h.span[place]], status_line(_status(phase, moves_left))],
        controls=_controls(task, phase),
        bars=[
            PlayerBar(side, tr("You") if side == player else "", side == game.turn)
            for side in (player, game.rules.opponent(player))
        ],
        style="exercise",
    )


def _status(phase: Phase, moves_left: int) -> str:
    match phase:
        case Phase.LOADING:
            return tr("Finding a position…")
        case Phase.PLAYING:
            return trn("You can win in {count} move.", "You can win in {count} moves.", moves_left)
        case Phase.REPLYING:
            return tr("Thinking…")
        case Phase.SLIPPED:
            return tr("Not that move.")
        case Phase.WON:
            return tr("You win!")


def _won(moves_made: int, fewest: int) -> h.Element:
    if moves_made <= fewest:
        words = tr("Every move counted!")
    else:
        words = tr(
            "You took {made} moves. It can be done in {fewest}.", made=moves_made, fewest=fewest
        )
    return card({"id": "solved"}, None, [h.p[h.b[tr("Solved!")]], h.p[words]], is_party=True)


def _controls(task: EndingTask, phase: Phase) -> h.Node:
    if phase is Phase.WON:
        main = button(tr("Another one"), ANOTHER(task.moves), "forward", "primary")
    elif phase is Phase.SLIPPED:
        main = button(tr("Try again"), TRY_AGAIN, "undo", "primary")
    else:
        main = button(tr("Hint"), commands.HINT, "hint", "main", enabled=phase is Phase.PLAYING)
    shorter, longer, lengths = task.moves - 1, task.moves + 1, task.ending.lengths
    return [
        button(tr("Easier"), ANOTHER(shorter), "minus", enabled=shorter in lengths),
        button(tr("Harder"), ANOTHER(longer), "plus", enabled=longer in lengths),
        main,
        button(tr("Analyse"), commands.ANALYSE, "analysis", enabled=phase is not Phase.LOADING),
    ]

"""What the analysis board looks like."""

import htpy as h

from spiralshell.formats.records import Node
from spiralshell.formats.records.display import shown_comment
from spiralshell.games import Result
from spiralshell.language import tr
from spiralshell.session.session import Session
from spiralshell.web.board.stage import BoardState, stage, status_line, steppers, turn_button
from spiralshell.web.screens.analysis import tree
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.seat import PlayerBar

COMMENT = ActionWith("comment", str)
PROMOTE, ASK_TO_PRUNE, PRUNE = map(Action, ("promote", "ask_to_prune", "prune"))
SWITCH_ENGINE, EDIT = Action("switch_engine"), Action("edit")

_LONGEST_COMMENT = 2000


def analysis_view(
    board: BoardState,
    entries: list[tree.Entry],
    node: Node,
    session: Session,
    result: Result | None,
    verdict: h.Node,
    *,
    is_engine_on: bool,
    is_saved: bool,
) -> h.Node:
    game, is_aside = board.game, any(entry.depth for entry in entries if entry.node is node)
    seats = zip(game.rules.sides, narration.player_names(session.seats), strict=True)
    sides = sorted(seats, key=lambda seat: seat[0] != session.near_side)
    return stage(
        board,
        tr("Analysis"),
        status=h.div(".status-row")[
            status_line(narration.status(game, result)), is_saved and _saved()
        ],
        message=verdict,
        moves=tree.tree_view(entries, node),
        panel=[
            h.div("#annotate.annotate")[
                h.textarea(
                    id=f"comment-{id(node)}",  # so that each move has a field of its own
                    rows=1,
                    maxlength=max(_LONGEST_COMMENT, len(node.comment)),
                    placeholder=tr("Add a comment"),
                    aria_label=tr("Add a comment"),
                    data_action=COMMENT.name,
                    data_draft=True,
                )[shown_comment(node.comment)],
                button(tr("Make this the main line"), PROMOTE, "promote", "bare", enabled=is_aside),
                button(tr("Delete this move"), ASK_TO_PRUNE, "trash", "bare", enabled=game.ply > 0),
            ],
            h.div(".offers")[
                button(tr("Play on from here"), commands.PLAY_ON, "play", enabled=not game.result),
                turn_button(board),
            ],
        ],
        controls=[
            button(tr("Computer"), SWITCH_ENGINE, "analysis", pressed=is_engine_on),
            button(tr("Set up"), EDIT, "edit"),
            button(tr("Share"), commands.SHARE, "share"),
            steppers(bool(node.parent), bool(node.children)),
        ],
        bars=[PlayerBar(side, name, side == game.turn) for side, name in sides],
        style="study analysis",
    )


def _saved() -> h.Element:
    return h.span("#saved", title=tr("Saved in My games"))[icon("check"), tr("Saved")]

"""What the analysis board looks like."""

from typing import TYPE_CHECKING, Any

import htpy as h

from spiralshell.games import Game
from spiralshell.games.look import look_for
from spiralshell.language import tr
from spiralshell.web import narration
from spiralshell.web.study import tree
from spiralshell.web.views.seat import token
from spiralshell.web.views.stage import stage, steppers
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.study.analysis import AnalysisScreen

_MOVES_SHOWN_IN_A_LINE = 8
_LONGEST_COMMENT = 2000


def analysis_view(screen: "AnalysisScreen") -> h.Node:
    game, node = screen.shown, screen.node
    is_aside = tree.variation_depth(node) > 0
    return stage(
        screen,
        status=narration.status(game, game.result),
        message=_evaluation(screen) if screen.is_engine_on and not game.result else None,
        panel=[
            tree.tree_view(screen.entries, node),
            h.div("#annotate.annotate")[
                h.textarea(
                    id=f"comment-{screen.visits}",
                    rows=1,
                    maxlength=max(_LONGEST_COMMENT, len(node.comment)),
                    placeholder=tr("Add a comment"),
                    aria_label=tr("Add a comment"),
                    data_input="comment",
                    data_draft=True,
                )[node.comment],
                button(
                    tr("Make this the main line"),
                    "promote",
                    symbol="promote",
                    style="bare",
                    enabled=is_aside,
                ),
                button(
                    tr("Delete this move"),
                    "ask_to_prune",
                    symbol="trash",
                    style="bare",
                    enabled=bool(node.parent),
                ),
            ],
            h.div("#actions.actions")[
                button(tr("Set up a position"), "edit", symbol="edit"),
                button(tr("Play on from here"), "play_on", symbol="play", enabled=not game.result),
            ],
        ],
        controls=[
            button(tr("Computer"), "switch_engine", symbol="analysis", pressed=screen.is_engine_on),
            button(tr("Share"), "share", symbol="share"),
            steppers(bool(node.parent), bool(node.children)),
        ],
    )


def _evaluation(screen: "AnalysisScreen") -> h.Node:
    game, found = screen.shown, screen.evaluation
    lines = found["lines"] if found else []
    first, second = (look_for(game.rules.name).styles[side].face for side in game.rules.sides)
    percent = round(100 * _first_sides_chance(game, lines[0])) if lines else 50
    name = narration.side_name(game, game.rules.sides[0])
    summary = tr("Chances for {side}: {percent}%", side=name, percent=percent)
    return h.div("#evaluation.evaluation")[
        h.svg(".bar", viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true")[
            h.rect(width=100, height=1, fill=second), h.rect(width=percent, height=1, fill=first)
        ],
        h.p(".note")[
            [summary, " · ", tr("Depth {depth}", depth=found["depth"])]
            if found
            else tr("Thinking…")
        ],
        [_line(game, line) for line in lines],
    ]


def _line(game: Game, line: dict[str, Any]) -> h.Element:
    """Led by the side that it favours."""
    rules, chance, mate = game.rules, line["chance"], line["mate"]
    leader = game.turn if chance >= 0.5 else rules.opponent(game.turn)
    if mate:
        verdict = tr("wins in {moves}", moves=abs(mate))
    else:
        verdict = tr("{percent}%", percent=round(100 * max(chance, 1 - chance)))
    return h.button(".line", type="button", data_action="follow", data_value=line["moves"][0])[
        token(rules.name, leader),
        h.b[h.span(".unseen")[narration.side_name(game, leader), " "], verdict],
        h.span[" ".join(line["moves"][:_MOVES_SHOWN_IN_A_LINE])],
    ]


def _first_sides_chance(game: Game, line: dict[str, Any]) -> float:
    chance: float = line["chance"]
    return chance if game.turn == game.rules.sides[0] else 1 - chance

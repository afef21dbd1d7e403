"""A review in figures: the graph of the chances, and each side's count of errors."""

import htpy as h
from markupsafe import Markup

from spiralshell.games import Game
from spiralshell.games.look import look_for, points
from spiralshell.language import tr
from spiralshell.study.verdicts import GRADE_LABELS, GRADE_MARKS, Review
from spiralshell.web.seams.actions import ActionWith
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import acting

SHOW_PLY = ActionWith("show_ply", int)

_WIDTH, _HEIGHT, _MARGIN = 1000, 100, 12
_MOST_COLUMNS = 200


def graph(line: Game, review: Review, ply: int, side: str) -> h.Node:
    """It fills from the left. It is stretched to fit, so its dots are the ends of strokes."""
    marks = tuple((verdict.ply, GRADE_MARKS[verdict.grade]) for verdict in review.verdicts)
    return (
        bool(line.ply)
        and h.svg(
            ".graph",
            viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
            preserveAspectRatio="none",
            role="img",
            aria_label=tr("Winning chances through the game"),
            data_exercises=review.is_complete and str(len(review.to_fix(side))),
        )[
            _plot(line.rules.name, line.rules.sides, line.ply, review.chances, marks),
            h.path(".now", d=f"M{_across(ply, line.ply)} 0v{_HEIGHT}"),
        ]
    )


@cached_view(1)
def _plot(
    game_name: str,
    sides: tuple[str, str],
    length: int,
    chances: tuple[float, ...],
    marks: tuple[tuple[int, str], ...],
) -> Markup:
    first, second = (look_for(game_name).styles[side].face for side in sides)
    curve = [
        (_across(ply, length), round(_MARGIN + (_HEIGHT - 2 * _MARGIN) * (1 - chance)))
        for ply, chance in enumerate(chances)
    ]
    end, stride = curve[-1][0] if curve else 0, length // _MOST_COLUMNS + 1
    width = _across(stride, length) + 1
    dots = [("M{} {}v.01".format(*curve[ply]), mark) for ply, mark in marks if ply < len(curve)]
    return Markup(
        h.fragment[
            h.rect(width=end, height=_HEIGHT, fill=second),
            h.polygon(points=points([(0, _HEIGHT), *curve, (end, _HEIGHT)]), fill=first),
            h.path(".level", d=f"M0 {_HEIGHT // 2}h{_WIDTH}"),
            [[h.path(".rim", d=dot), h.path(d=dot, data_mark=mark)] for dot, mark in dots],
            (
                h.rect(
                    acting(SHOW_PLY(ply)),
                    x=_across(ply, length) - width // 2,
                    width=width,
                    height=_HEIGHT,
                    fill="transparent",
                )
                for ply in range(0, length + 1, stride)
            ),
        ]
    )


def _across(ply: int, length: int) -> int:
    return _WIDTH * ply // length


def tally(game: Game, review: Review) -> h.Node:
    sides = game.rules.sides
    table = h.table("#errors.note")[
        h.tr[h.td, (h.th(scope="col")[narration.side_name(game, side)] for side in sides)],
        (
            h.tr[
                h.th(scope="row")[tr(label), " ", GRADE_MARKS[grade]],
                [h.td[review.tally(side, grade)] for side in sides],
            ]
            for grade, label in GRADE_LABELS.items()
        ),
    ]
    folded = h.details("#counts")[h.summary[tr("Count the mistakes")], table]
    return bool(review.verdicts) and folded

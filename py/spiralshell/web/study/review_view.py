"""What the review screen looks like."""

from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from spiralshell.games.look import look_for, points
from spiralshell.language import say, tr
from spiralshell.study.verdicts import GRADE_LABELS, GRADE_MARKS, Review
from spiralshell.web import narration
from spiralshell.web.views.move_list import move_list, number_of
from spiralshell.web.views.stage import stage, steppers
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.study.review import ReviewScreen

_WIDTH, _HEIGHT = 1000, 190
_MOST_COLUMNS = 200
_GRADE_COLOURS = {"inaccuracy": "#3d8bdc", "mistake": "#f0a020", "blunder": "#ff4d4d"}


def review_view(screen: "ReviewScreen") -> h.Node:
    review, shown = screen.review, screen.shown
    verdicts = review.verdicts if review else ()
    marks = {verdict.ply: GRADE_MARKS[verdict.grade] for verdict in verdicts}
    return stage(
        screen,
        status=_headline(screen),
        message=_message(screen),
        panel=[
            _graph(screen, review) if review else None,
            move_list(screen.line, shown.ply, marks),
            _tally(screen, review) if review else None,
        ],
        controls=[
            button(tr("Mistakes"), "next_mistake", symbol="flag", enabled=bool(verdicts)),
            button(tr("Analyse"), "analyse", symbol="analysis"),
            steppers(shown.ply > 0, screen.is_looking_back),
        ],
    )


def _headline(screen: "ReviewScreen") -> str:
    verdict, shown = screen.verdict, screen.shown
    if not screen.review:
        return tr("Reviewing the game…")
    if not verdict:
        return narration.status(
            shown, None if screen.is_looking_back else shown.result or screen.link.ending
        )
    grade = (
        tr("The turning point") if verdict.is_turning_point else say(GRADE_LABELS[verdict.grade])
    )
    return tr("{move}: {remark}", move=f"{number_of(shown)} {verdict.played}", remark=grade)


def _message(screen: "ReviewScreen") -> h.Node:
    review, verdict = screen.review, screen.verdict
    if not review:
        return h.progress(value=f"{screen.fraction:.3f}", aria_label=tr("Reviewing the game…"))
    again = button(tr("Try again from here"), "try_again", symbol="rematch", style="small")
    if verdict:
        return [
            h.p(".remark")[say(screen.explanation(verdict))],
            h.p(".advice")[h.b[say(verdict.advice)], " ", again],
        ]
    first = narration.side_name(screen.shown, screen.shown.rules.sides[0])
    percent = round(100 * review.chances[screen.shown.ply])
    chances = tr("Chances for {side}: {percent}%", side=first, percent=percent)
    return [h.p(".advice")[chances], not screen.shown.result and h.div[again]]


def _graph(screen: "ReviewScreen", review: Review) -> h.Element:
    x = _across(screen.shown.ply, len(review.chances))
    grades = tuple((verdict.ply, verdict.grade) for verdict in review.verdicts)
    label = tr("Winning chances through the game")
    return h.svg(".graph", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[
        _plot(screen.game_name, screen.shown.rules.sides, review.chances, grades),
        h.rect(x=x - 3, width=6, height=_HEIGHT, fill="#1f6fd6", pointer_events="none"),
    ]


@lru_cache(maxsize=1)
def _plot(
    game_name: str,
    sides: tuple[str, str],
    chances: tuple[float, ...],
    grades: tuple[tuple[int, str], ...],
) -> Markup:
    first, second = (look_for(game_name).styles[side] for side in sides)
    count = len(chances)
    curve = [
        (_across(ply, count), round(10 + (_HEIGHT - 20) * (1 - c))) for ply, c in enumerate(chances)
    ]
    stride = -(-count // _MOST_COLUMNS)
    width = _WIDTH * stride // max(1, count - 1) + 1
    return Markup(
        h.fragment[
            h.rect(width=_WIDTH, height=_HEIGHT, fill=second.face),
            h.polygon(points=points([(0, _HEIGHT), *curve, (_WIDTH, _HEIGHT)]), fill=first.face),
            h.rect(y=_HEIGHT // 2, width=_WIDTH, height=2, fill="#999"),
            (
                h.circle(
                    cx=curve[ply][0],
                    cy=curve[ply][1],
                    r=11,
                    fill=_GRADE_COLOURS[grade],
                    stroke="#222",
                    stroke_width=3,
                )
                for ply, grade in grades
            ),
            (
                h.rect(
                    x=curve[ply][0] - width // 2,
                    width=width,
                    height=_HEIGHT,
                    fill="transparent",
                    data_action="jump",
                    data_value=str(ply),
                )
                for ply in range(0, count, stride)
            ),
        ]
    )


def _across(ply: int, count: int) -> int:
    return _WIDTH * ply // max(1, count - 1)


def _tally(screen: "ReviewScreen", review: Review) -> h.Element:
    game = screen.line
    return h.table(".note")[
        h.tr[
            h.td,
            (
                h.th(scope="col")[say(label), " ", GRADE_MARKS[g]]
                for g, label in GRADE_LABELS.items()
            ),
        ],
        (
            h.tr[
                h.th(scope="row")[narration.side_name(game, side)],
                [h.td[review.tally(side, grade)] for grade in GRADE_LABELS],
            ]
            for side in game.rules.sides
        ),
    ]

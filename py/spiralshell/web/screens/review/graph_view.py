"""What the whole review looks like."""

import htpy as h
from markupsafe import Markup

from spiralshell.games import Game
from spiralshell.games.look import look_for, points
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.session.session import Session
from spiralshell.study.verdicts import GRADE_LABELS, GRADE_MARKS, Review, Verdict
from spiralshell.web.board.stage import BoardState, stage, status_line, steppers
from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import ANALYSE, JUMP, PLAY_ON
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import acting, button
from spiralshell.web.widgets.move_list import move_list, number_of
from spiralshell.web.widgets.seat import PlayerBar

NEXT_MISTAKE, PLAY_LINE = Action("next_mistake"), Action("play_line")

_WIDTH, _HEIGHT = 1000, 190
_MOST_COLUMNS = 200
_GRADE_COLOURS = {"inaccuracy": "#3d8bdc", "mistake": "#f0a020", "blunder": "#ff4d4d"}
_GRADE_COLOURS["giveaway"] = _GRADE_COLOURS["mistake"]


def review_view(
    board: BoardState,
    session: Session,
    review: Review | float,
    explained: tuple[Verdict, Phrase] | None,
) -> h.Node:
    """Until there is a `review`, it is the fraction done."""
    line, result, names = session.game, session.result, narration.player_names(session.seats)
    shown, is_done = board.game, isinstance(review, Review)
    verdicts = review.verdicts if isinstance(review, Review) else ()
    marks = {verdict.ply: GRADE_MARKS[verdict.grade] for verdict in verdicts}
    status = narration.status(shown, result if shown is line else None)
    sides = sorted(
        zip(line.rules.sides, names, strict=True), key=lambda s: s[0] != session.near_side
    )
    return stage(
        board,
        tr("Review"),
        status=status_line(
            _headline(explained[0]) if explained else status if is_done else _waiting()
        ),
        message=_message(shown, review, explained),
        panel=isinstance(review, Review) and [_graph(shown, review), _tally(line, review)],
        moves=move_list(line, explained[0].ply if explained else shown.ply, marks),
        controls=[
            button(tr("Mistakes"), NEXT_MISTAKE, "flag", enabled=bool(verdicts)),
            button(tr("Analyse"), ANALYSE, "analysis"),
            steppers(shown.ply > 0, shown is not line),
        ],
        bars=[PlayerBar(side, name, side == shown.turn) for side, name in sides],
    )


def _waiting() -> str:
    return tr("Reviewing the game…")


def _headline(verdict: Verdict) -> str:
    grade = tr("The turning point") if verdict.is_turning_point else GRADE_LABELS[verdict.grade]
    return tr(
        "{move}: {remark}",
        move=f"{number_of(verdict.before.play(verdict.played))} {verdict.played}",
        remark=grade,
    )


def _message(
    shown: Game, review: Review | float, explained: tuple[Verdict, Phrase] | None
) -> h.Node:
    if not isinstance(review, Review):
        return h.progress(value=f"{review:.3f}", aria_label=_waiting())
    again = button(tr("Try again from here"), PLAY_ON, "rematch", "small")
    if explained:
        verdict, why = explained
        better = button(tr(verdict.advice), PLAY_LINE, "play", "small")
        return [h.p(".remark")[tr(why)], h.div(".row")[better, again]]
    first = narration.side_name(shown, shown.rules.sides[0])
    percent = round(100 * review.chances[shown.ply])
    chances = tr("Chances for {side}: {percent}%", side=first, percent=percent)
    return [h.p(".advice")[chances], not shown.result and h.div[again]]


def _graph(shown: Game, review: Review) -> h.Element:
    x = _across(shown.ply, len(review.chances))
    grades = tuple((verdict.ply, verdict.grade) for verdict in review.verdicts)
    label = tr("Winning chances through the game")
    return h.svg(".graph", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[
        _plot(shown.rules.name, shown.rules.sides, review.chances, grades),
        h.rect(x=x - 3, width=6, height=_HEIGHT, fill="#1f6fd6", pointer_events="none"),
    ]


@cached_view(1)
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
                    **acting(JUMP(ply)),
                )
                for ply in range(0, count, stride)
            ),
        ]
    )


def _across(ply: int, count: int) -> int:
    return _WIDTH * ply // max(1, count - 1)


def _tally(game: Game, review: Review) -> h.Element:
    return h.table(".note")[
        h.tr[
            h.td,
            (
                h.th(scope="col")[tr(label), " ", GRADE_MARKS[g]]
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

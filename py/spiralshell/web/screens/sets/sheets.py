"""A set on paper, in black and white: six exercises a page, then the answers on their own."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from spiralshell.formats.records import Record
from spiralshell.formats.studies import read_study
from spiralshell.games import Game
from spiralshell.games.look import look_for, piece
from spiralshell.language import tr
from spiralshell.study.chapters import answer_of, exercise_of
from spiralshell.web.board.drawing import ink_diagram
from spiralshell.web.board.picture import Picture, arrow_for, picture_of
from spiralshell.web.widgets.cache import cached_view

_EXERCISES_A_PAGE, _ANSWERS_A_PAGE = 6, 12


def page_count(size: int) -> int:
    return len(range(0, size, _EXERCISES_A_PAGE)) + len(range(0, size, _ANSWERS_A_PAGE))


@cached_view(1)
def sheets(text: str) -> Markup:
    """Only the printer shows them."""
    title, chapters = read_study(text)
    title = title or tr("Exercises")
    name = h.p(".name-line")[tr("Name:")]
    tasks = [_task(number, chapter) for number, chapter in enumerate(chapters, 1)]
    answers = [_answer(number, chapter) for number, chapter in enumerate(chapters, 1)]
    heading = h.h2[tr("Answers: {title}", title=title)]
    return Markup(
        h.div("#sheets")[
            _pages(
                "tasks",
                [h.div[h.h2[title], h.p[tr("Draw your move on the board.")]], name],
                tasks,
                _EXERCISES_A_PAGE,
            ),
            _pages("answers", heading, answers, _ANSWERS_A_PAGE),
        ]
    )


def _pages(style: str, heading: h.Node, figures: Sequence[h.Node], each: int) -> h.Node:
    return [
        h.section(class_=["sheet", style])[h.header[heading], figures[first : first + each]]
        for first in range(0, len(figures), each)
    ]


def _task(number: int, chapter: Record) -> h.Node:
    if not (exercise := exercise_of(chapter)):
        return None
    game = Game(exercise.variant, exercise.steps[0].start)
    rules, hands = game.rules, list[h.Node]()
    held = tr("to put back") if rules.taken_pieces_return else tr("to place")
    for side in rules.sides:
        if count := rules.in_hand(game.position, side):
            hands += [_token(game, side), f"{count} {held} "]
    task = exercise.summary
    colour = "side" not in task.values and [tr("You play these."), " "]
    words = [h.b[f"{number}. "], _token(game, game.turn), colour, tr(task)]
    return h.figure[
        h.figcaption[words], ink_diagram(_picture(game), str(game.position)), h.p[hands]
    ]


def _answer(number: int, chapter: Record) -> h.Node:
    if not (line := answer_of(chapter)):
        return None
    game, moves = chapter.root.game, [node.game.moves[-1] for node in line]
    picture = _picture(game)._replace(arrows=(arrow_for(game, moves[0]),))
    words: list[h.Node] = [
        [(h.span if ply % 2 else h.b)[move.text], " "] for ply, move in enumerate(moves)
    ]
    return h.figure[h.figcaption[f"{number}. ", words], ink_diagram(picture, str(game.position))]


def _picture(game: Game) -> Picture:
    return picture_of(game)._replace(labelled=True, trace=None)


def _token(game: Game, side: str) -> h.Element:
    label = tr(game.rules.side_names[side])
    shape = piece(look_for(game.rules.name).inked(side), 50)
    return h.svg(".token", viewBox="-54 -54 108 108", role="img", aria_label=label)[shape]

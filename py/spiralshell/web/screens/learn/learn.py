"""The path through a game: the rules, a first game, tactics, and what lies beyond."""

from collections.abc import Callable

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.difficulty import STRONGEST, WEAKEST
from spiralshell.games import rules_for
from spiralshell.games.look import SIZE, BoardStyle, look_for
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.storage.progress import FIRST_GAME, MOST_STARS, Progress
from spiralshell.study.endings import endings_for
from spiralshell.study.exercise import Exercise
from spiralshell.study.lessons import basics_for, picture_for, tactics_for
from spiralshell.study.openings import Opening, openings_for
from spiralshell.study.topics import has_topic
from spiralshell.web.board.drawing import backdrop_definitions, diagram
from spiralshell.web.board.figures import board_of
from spiralshell.web.board.picture import picture_of
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.seams import commands
from spiralshell.web.seams.routes import TRAPS, Page, Route, write_route
from spiralshell.web.widgets.card import stars
from spiralshell.web.widgets.controls import acting, link
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.portraits import portrait


def learn_page(progress: Progress, name: str, style: BoardStyle) -> Article:
    title = Phrase("Learn {game}", game=rules_for(name).title)
    return Article(Route(Page.LEARN, name), title, lambda: _index(progress, name, style))


def _index(progress: Progress, name: str, style: BoardStyle) -> h.Node:
    basics, tactics = basics_for(name), tactics_for(name)
    path = [*(lesson.id for lesson in basics), FIRST_GAME, *(lesson.id for lesson in tactics)]
    following = next((step for step in path if not progress.has_learned(name, step)), "")

    def state(step: str) -> list[str | dict[str, bool]]:
        return ["step", {"done": progress.has_learned(name, step), "next": step == following}]

    def lesson_step(lesson: Exercise) -> h.Element:
        address = write_route(Route(Page.LESSON, name, id=lesson.id))
        won = lesson in tactics and stars(progress.stars(name, lesson.id))
        words = h.span[h.b[tr(lesson.title)], h.span(".note")[tr(lesson.summary)], won]
        return h.li[h.a(class_=state(lesson.id), href=address)[_picture(lesson), words, _marks()]]

    words = tr("Play {name}, with a guide to help.", name=CHARACTERS[WEAKEST].name)
    first_game = h.button(acting(commands.FIRST_GAME), type="button", class_=state(FIRST_GAME))[
        portrait(WEAKEST, "happy"),
        h.span[h.b[tr("Your first game")], h.span(".note")[words]],
        _marks(),
    ]
    items = {lesson.id: lesson_step(lesson) for lesson in basics + tactics}
    items[FIRST_GAME] = h.li[first_game]

    def steps(ids: list[str], label: Callable[[int], str]) -> h.Node:
        """Those that are done fold away."""
        done = [items[each] for each in ids if progress.has_learned(name, each)]
        to_do = [items[each] for each in ids if not progress.has_learned(name, each)]
        return [
            bool(done)
            and h.details(id=f"done-{ids[0]}")[h.summary[label(len(done))], h.ol(".path")[done]],
            bool(to_do) and h.ol(".path")[to_do],
        ]

    won, most = sum(progress.stars(name, each.id) for each in tactics), MOST_STARS * len(tactics)
    is_finished = bool(tactics) and not following
    return [
        h.p[tr(rules_for(name).tagline)],
        h.div(".actions")[
            has_topic(name, "rulebook") and link(tr("Rules"), Route(Page.RULES, name), "help"),
            link(tr("Analysis"), Route(Page.ANALYSIS, name), "analysis"),
        ],
        backdrop_definitions((rules_for(lesson.variant) for lesson in basics + tactics), style),
        bool(basics)
        and h.section[h.h2[tr("First, the rules")], steps(path[: len(basics) + 1], _lessons_done)],
        bool(tactics)
        and h.section[
            h.h2[tr("Then, some tricks"), h.span(".tally")[icon("star"), f"{won} / {most}"]],
            steps(path[len(basics) + 1 :], _tricks_done),
            is_finished
            and h.div(".end.party")[
                portrait(STRONGEST, "happy"), h.p[h.b[tr("You have done every lesson!")]]
            ],
        ],
        has_topic(name, "endings") and _endings(name),
        has_topic(name, "openings") and _openings(name),
        h.section[h.h2[tr("Go further")], _further(name)],
    ]


def _lessons_done(count: int) -> str:
    return trn("{count} lesson done", "{count} lessons done", count)


def _tricks_done(count: int) -> str:
    return trn("{count} trick learned", "{count} tricks learned", count)


def _picture(lesson: Exercise) -> h.Element:
    """Only the part of the board that its marks are on."""
    shown, look = picture_for(lesson), look_for(rules_for(lesson.variant).name)
    game = shown.game
    paths = (cell for move in shown.arrow_moves for cell in game.rules.path(game.position, move))
    cells = [*paths, *shown.highlights] or game.rules.cells
    xs, ys = zip(*(look.centres[cell] for cell in cells), strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys), 4 * look.piece_radius)
    size = min(span + 3 * look.piece_radius, SIZE)
    left, top = (min(max((min(v) + max(v) - size) // 2, 0), SIZE - size) for v in (xs, ys))
    part = board_of(shown)(".diagram", viewBox=f"{left} {top} {size} {size}")
    return h.span(".thumbnail", aria_hidden="true")[part]


def _marks() -> h.Node:
    """The style sheet shows the one that applies."""
    done = h.span(".if-done")[icon("check"), h.span(".unseen")[tr("Done")]]
    return [done, h.span(".if-next")[icon("play"), h.span(".unseen")[tr("Next")]]]


def _endings(name: str) -> h.Element:
    links = (
        link(tr(ending.title), Route(Page.ENDING, name, id=ending.id), "flag")
        for ending in endings_for(name)
    )
    return h.section[h.h2[tr("Win the ending")], h.div(".actions")[links]]


def _openings(name: str) -> h.Element:
    def card(opening: Opening) -> h.Element:
        address = write_route(Route(Page.STUDY, name, id=opening.id))
        board = diagram(picture_of(opening.game), "", shares_backdrop=True)
        words = h.span[h.b[tr(opening.name)], h.span(".note")[tr(opening.summary)]]
        picture = h.span(".thumbnail", aria_hidden="true")[board]
        return h.li[h.a(".step", href=address)[picture, words]]

    return h.section[
        h.h2[tr("Start well")],
        h.details("#openings")[
            h.summary[tr("The main openings")], h.ul(".path")[map(card, openings_for(name))]
        ],
        h.div(".actions")[
            link(tr("Opening traps"), Route(Page.STUDY, name, id=TRAPS), "flag"),
            link(tr("Set the traps yourself"), Route(Page.PUZZLE, name, id=TRAPS), "hint"),
        ],
    ]


def _further(name: str) -> h.Element:
    annotated = Route(Page.ANNOTATED, name)
    return h.div(".actions")[
        has_topic(name, "annotated") and link(tr("An annotated game"), annotated, "book"),
        has_topic(name, "guide") and link(tr("Strategy guide"), Route(Page.GUIDE, name), "hint"),
        link(tr("Print a board"), Route(Page.PRINT, name), "print"),
    ]

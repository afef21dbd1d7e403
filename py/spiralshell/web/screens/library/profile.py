"""The player's own page: who they are, and what they have won in one game."""

import htpy as h

from spiralshell.difficulty import LEVELS
from spiralshell.games import rules_for
from spiralshell.games.look import points as polyline
from spiralshell.language import tr
from spiralshell.storage.points import points_by_day, rating
from spiralshell.storage.storage import Storage
from spiralshell.study.lessons import lessons_for
from spiralshell.web.files import keeping
from spiralshell.web.seams import commands
from spiralshell.web.seams.commands import PLAY_LEVEL, SHOW_PLAYERS, SHOW_SETTINGS
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import acting, button, link
from spiralshell.web.widgets.faces import opponent_face
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.portraits import avatar

_WIDTH, _HEIGHT, _MOST_DAYS = 600, 90, 60


def profile(
    storage: Storage, name: str, today: h.Node, installs_empty: bool, can_undo: bool
) -> h.Node:
    player, progress, has_family = (
        storage.player,
        storage.progress,
        len(storage.players.present()) > 1,
    )
    crowns, lessons = progress.crowns(name), lessons_for(name)
    following, beaten = storage.next_level(name), set(progress.wins(name))
    rungs = (
        h.button(acting(PLAY_LEVEL(level)), type="button", class_={"next": level == following})[
            opponent_face(level, level in crowns, level in beaten)
        ]
        for level in LEVELS
    )
    learned = sum(progress.has_learned(name, lesson.id) for lesson in lessons)
    done = tr("Lessons: {count} of {most}", count=learned, most=len(lessons))
    points, tries = rating(progress, name)
    puzzles = h.a(href=write_route(Route(Page.PUZZLE, name)), data_points=points)[
        icon("puzzle"), h.span[tr("Your points: {points}", points=points)]
    ]
    players = tr("Who is playing?") if has_family else tr("Players")
    return [
        h.div(class_=["profile", {"named": bool(player.name) or has_family}])[
            avatar(player.avatar),
            h.h1[h.bdi[player.name or tr("Me")]],
            button(players, SHOW_PLAYERS, "people", "small"),
            button(tr("Settings"), SHOW_SETTINGS, "settings", "bare"),
        ],
        today,
        _keeping(storage, installs_empty, can_undo),
        h.section[
            h.h2[tr("My crowns: {game}", game=rules_for(name).title)],
            h.div(".rungs")[rungs],
            h.p(".note")[
                tr("A win earns a star. With no hint and no take-back, it earns a crown.")
            ],
            h.div(".actions")[
                bool(lessons) and link(done, Route(Page.LEARN, name), "learn"),
                bool(tries) and puzzles,
            ],
            _points_over_time(points_by_day(progress, name)),
        ],
    ]


def _keeping(storage: Storage, installs_empty: bool, can_undo: bool) -> h.Element:
    copied, is_due = storage.device.copied, keeping.is_copy_due(storage)
    last = (
        tr("Last copy: {day}.", day=narration.day(copied))
        if copied and copied <= storage.now()
        else tr("No copy made yet.")
    )
    risk = tr("This browser may delete your games.") * is_due
    empty = tr("On the home screen, the app starts empty.") * installs_empty
    return h.section("#keeping")[
        h.p(class_=["advice", "remark" if is_due else "note"])[
            " ".join(filter(None, (risk, last, empty)))
        ],
        h.div(".actions")[
            button(tr("Back up everything"), commands.BACK_UP, "download"),
            button(tr("Import or restore"), commands.SHOW_IMPORT, "upload"),
            can_undo and button(tr("Undo the import"), commands.UNDO_IMPORT, "undo"),
        ],
    ]


def _points_over_time(by_day: list[int]) -> h.Node:
    """It starts from the points before the first day shown."""
    values = by_day[-_MOST_DAYS - 1 :]
    if len(values) < 3:
        return None
    low, span = min(values), max(max(values) - min(values), 100)
    corners = [
        (index * _WIDTH // (len(values) - 1), _HEIGHT - (value - low) * _HEIGHT // span)
        for index, value in enumerate(values)
    ]
    words = tr(
        "From {first} to {last} points, in {count} days of puzzles.",
        first=values[0],
        last=values[-1],
        count=len(values) - 1,
    )
    line = h.svg(viewBox=f"-6 -6 {_WIDTH + 12} {_HEIGHT + 12}", aria_hidden="true")
    return h.figure(".trend")[line[h.polyline(points=polyline(corners))], h.figcaption[words]]

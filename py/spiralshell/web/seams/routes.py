"""Every address in the app: a game's public link, to which other screens add `page`."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from spiralshell.errors import SpiralShellError
from spiralshell.formats import links
from spiralshell.formats.fields import CUT_SHORT, LinkError, read_fields, write_fields
from spiralshell.formats.links import Link
from spiralshell.games import Game, rules_for


class Page(StrEnum):
    PLAY = auto()
    ANALYSIS = auto()
    REVIEW = auto()
    EDITOR = auto()
    GAMES = auto()
    LEARN = auto()
    LESSON = auto()
    PUZZLE = auto()
    GUIDE = auto()
    ANNOTATED = auto()
    PRINT = auto()
    RULES = auto()
    CHALLENGE = auto()
    MISTAKES = auto()
    ENDING = auto()
    STUDY = auto()
    NEW_SET = "new-set"
    SET = auto()
    RESULTS = auto()


LAST_CHANCE = "last-chance"  # as a review's id: it opens on the move that lost the game
TRAPS = "traps"  # the id of a study that comes with the app, as is that of each opening
_WITH_A_LINK = (Page.PLAY, Page.ANALYSIS, Page.REVIEW, Page.EDITOR, Page.CHALLENGE)
_WITH_DATA = (Page.STUDY, Page.SET, Page.RESULTS)


class Route(NamedTuple):
    page: Page = Page.PLAY
    game_name: str = ""  # with no `link`; empty for the game last played
    link: Link | None = None
    id: str = ""  # of a lesson, a puzzle, an ending, a rule, a study or a set
    data: str = ""  # a whole study, set or result, compressed
    chapter: int | None = None  # counted from 0
    ply: int | None = None  # the move to show
    saved_id: str = ""  # goes in the browser's history, not in the address
    state: str = ""  # likewise: what `Screen.restore` takes, as JSON
    problem: SpiralShellError | None = None  # what was not understood

    @property
    def game_shown(self) -> str:
        return self.link.game.rules.name if self.link else self.game_name

    def moment_in(self, game: Game, default: int) -> Game:
        return game.history[min(default if self.ply is None else self.ply, game.ply)]


@cache
def copy_route(variant: str) -> Route:
    """An empty board, for copying a real one onto."""
    rules = rules_for(variant)
    empty = rules.set_up({}, rules.start.turn, dict.fromkeys(rules.sides, rules.pieces_each))
    return Route(Page.EDITOR, link=Link(Game(variant, str(empty))))


def write_route(route: Route) -> str:
    fields = links.link_fields(route.link) if route.link else {}
    if not (route.link and route.page is Page.PLAY):
        fields["page"] = route.page
    more = {"game": "" if route.link else route.game_name, "id": route.id, "data": route.data}
    more |= {
        "chapter": str(route.chapter or ""),
        "ply": "" if route.ply is None else str(route.ply),
    }
    return write_fields(fields | {name: value for name, value in more.items() if value})


def read_route(fragment: str) -> Route:
    """As much of the address as makes sense, and what is wrong with the rest."""
    route = Route()
    try:
        read = read_fields(fragment)
        fields, cut = read.values, LinkError(CUT_SHORT) if read.is_cut else None
        if fragment.strip("#") and not fields:
            raise cut or LinkError(links.NO_GAME)
        name = fields.get("page", Page.PLAY)
        if cut and name in _WITH_DATA:  # none of it can be read without the rest
            raise cut
        if name in list(Page):
            data = fields.get("data", "").upper()
            route = Route(Page(name), id=fields.get("id", ""), data=data, problem=cut)
        else:
            route = Route(problem=links.bad_field("page", name, list(Page)))
        counts = dict[str, int]()
        for field in fields.keys() & {"ply", "chapter"}:
            if (text := fields[field]).isascii() and text.isdigit() and len(text) < 6:
                counts[field] = int(text)
            else:
                route = route._replace(problem=links.bad_field(field, text, ["0", "1", "2…"]))
        route = route._replace(ply=counts.get("ply"), chapter=counts.get("chapter"))
        is_resuming = name == Page.PLAY and fields.keys() <= {"page", "game"} and "page" in fields
        has_link = route.page in _WITH_A_LINK or (route.page is Page.STUDY and "moves" in fields)
        if has_link and not is_resuming and fields.keys() - {"page"}:
            link = links.read_link(fragment)
            return route._replace(link=link, problem=link.problem or route.problem)
        return (
            route._replace(game_name=rules_for(fields["game"]).name) if "game" in fields else route
        )
    except SpiralShellError as error:
        return route._replace(problem=error)

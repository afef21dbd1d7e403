"""What the library screen looks like."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from spiralshell.games import Game, rules_for
from spiralshell.games.look import BoardStyle
from spiralshell.language import tr, trn
from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import half_points
from spiralshell.storage.entries import NEWER
from spiralshell.storage.library import Unreadable
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.trash import DAYS_KEPT
from spiralshell.web.board.drawing import backdrop_definitions, diagram
from spiralshell.web.board.picture import picture_of
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.seams.commands import RESUME, SHOW_ABOUT
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import acting, button

REPLAY, RENAME, EXPORT = (ActionWith(n, str) for n in ("replay", "rename", "export"))
SAVE_ENTRY, DELETE, UNDELETE = (ActionWith(n, str) for n in ("save_entry", "delete", "undelete"))
ASK_TO_EMPTY, EMPTY = Action("ask_to_empty"), Action("empty")
ASK_TO_DISCARD, DISCARD = ActionWith("ask_to_discard", str), ActionWith("discard", str)
TURN_PAGE = ActionWith("turn_page", int)

_MOST_LISTED = 20  # of the unreadable and the deleted


class GameCard(NamedTuple):
    saved: SavedGame
    game: Game
    has_notes: bool


def library_view(
    head: h.Node,
    style: BoardStyle,
    cards: Sequence[GameCard] | None,
    page: int,
    page_count: int,
    games: Sequence[SavedGame],
    unreadable: Sequence[Unreadable],
    deleted: Sequence[SavedGame],
    just_deleted: int,
) -> h.Node:
    """`cards` is None while the games are being read."""
    return h.main("#library.page", tabindex=-1)[
        head,
        h.h2[tr("My games")],
        cards == [] and h.p(".note")[tr("Your games will appear here as you play them.")],
        backdrop_definitions((card.game.rules for card in cards or ()), style),
        h.progress(aria_label=tr("Loading…"))
        if cards is None
        else h.ul(".cards")[map(_card, cards)],
        page_count > 1 and _pager(page, page_count),
        h.ul(".cards")[map(_unreadable, unreadable[:_MOST_LISTED])],
        _standing(games),
        bool(deleted) and _trash(deleted),
        h.div(".actions.quiet")[button(tr("About"), SHOW_ABOUT, "book")],
        bool(just_deleted and deleted)
        and h.div("#undo.notice.undo")[
            h.p[trn("{count} game deleted.", "{count} games deleted.", just_deleted)],
            button(tr("Undo"), UNDELETE(deleted[0].id), "undo"),
        ],
    ]


def _trash(deleted: Sequence[SavedGame]) -> h.Element:
    note = tr("Deleted games are kept for {days} days, while there is room.", days=DAYS_KEPT)
    return h.details("#trash")[
        h.summary[tr("Recently deleted ({count})", count=len(deleted))],
        h.ul(".cards")[
            (
                h.li(".card")[_summary(saved), button(tr("Bring back"), UNDELETE(saved.id), "undo")]
                for saved in deleted[:_MOST_LISTED]
            )
        ],
        h.p(".row")[h.span(".note")[note], button(tr("Delete for good"), ASK_TO_EMPTY, "trash")],
    ]


def _summary(saved: SavedGame) -> h.Node:
    rules = rules_for(saved.variant)
    names = zip(narration.player_names(saved.seats), rules.side_names.values(), strict=True)
    first, second = (name or tr(side) for name, side in names)
    day = narration.day(saved.created)
    return [
        h.h3[saved.title or tr(rules.title)],
        h.p[saved.is_analysis and [tr("Analysis"), " · "], f"{first} – {second}"],
        h.p(".note")[day, " · ", trn("{count} move", "{count} moves", (saved.ply + 1) // 2)],
    ]


@cached_view(24)
def _card(card: GameCard) -> Markup:
    saved, game, has_notes = card
    state = narration.headline(saved.session(game))
    picture = picture_of(game)
    is_open = saved.is_analysis or saved.awaits_you or not saved.result
    item = h.li(class_=["card", "saved", {"waiting": saved.awaits_you}], data_saved=saved.id)[
        h.div(".thumbnail", **acting(RESUME(saved.id)))[
            diagram(picture, str(game.position), shares_backdrop=True)
        ],
        h.div[
            _summary(saved),
            h.p(".state")[tr("Not sent yet") if saved.unsent else state],
            has_notes and h.p(".note")[tr("With notes")],
        ],
        h.div(".row")[
            is_open and button(tr("Resume"), RESUME(saved.id), style="primary"),
            button(tr("Replay"), REPLAY(saved.id), style="" if is_open else "primary"),
            button(tr("Rename"), RENAME(saved.id), "edit", "bare"),
            button(tr("Download the game"), EXPORT(saved.id), "download", "bare"),
            button(tr("Delete"), DELETE(saved.id), "trash", "bare"),
        ],
    ]
    return Markup(item)


def _unreadable(entry: Unreadable) -> h.Element:
    is_ours = entry.error.reason is not NEWER
    return h.li(".card.unreadable")[
        h.p[tr(entry.error)],
        h.div(".row")[
            button(tr("Download"), SAVE_ENTRY(entry.key), "download"),
            is_ours and button(tr("Delete"), ASK_TO_DISCARD(entry.key), "trash", "bare"),
        ],
    ]


def _pager(page: int, count: int) -> h.Element:
    return h.div(".row.pager")[
        button(tr("Newer"), TURN_PAGE(page - 1), "back", enabled=page > 0),
        h.span[f"{page + 1} / {count}"],
        button(tr("Older"), TURN_PAGE(page + 1), "forward", enabled=page + 1 < count),
    ]


def _standing(games: Sequence[SavedGame]) -> h.Node:
    """Over the whole games played here."""
    standing: dict[tuple[str, int], list[int]] = {}
    for saved in games:
        if saved.result and not (saved.start or saved.record):
            rules = rules_for(saved.variant)
            for side, seat, other in zip(rules.sides, saved.seats, saved.seats[::-1], strict=True):
                if isinstance(seat, Person) and isinstance(other, Computer):
                    halves = half_points(saved.result, side)
                    standing.setdefault((rules.name, other.level), []).append(halves)
    if not standing:
        return None
    headings = (tr("Game"), tr("Level"), tr("Won"), tr("Drawn"), tr("Lost"))
    return h.details("#standing")[
        h.summary[tr("Your record against the computer")],
        h.table[
            h.tr[(h.th(scope="col")[heading] for heading in headings)],
            (
                h.tr[
                    h.td[tr(rules_for(name).title)],
                    h.td[level],
                    (h.td[halves.count(outcome)] for outcome in (2, 1, 0)),
                ]
                for (name, level), halves in sorted(standing.items())
            ),
        ],
    ]

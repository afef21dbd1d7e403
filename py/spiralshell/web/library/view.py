"""What the library screen looks like."""

from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from spiralshell.formats.stored.entries import NEWER
from spiralshell.formats.stored.library import GAME_KEY, Unreadable
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, rules_for
from spiralshell.language import current, explain, say, tr, trn
from spiralshell.web import narration
from spiralshell.web.play.players import player_names
from spiralshell.web.views.drawing import backdrop_definitions, diagram
from spiralshell.web.views.picture import picture_of
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.library.screen import LibraryScreen

_MOST_UNREADABLE_SHOWN = 20


def library_view(screen: "LibraryScreen") -> h.Node:
    return h.main("#library.page", tabindex=-1)[
        h.h1[screen.title()],
        h.div(".row")[
            button(tr("Import or restore"), "show_import", symbol="upload"),
            button(tr("Back up everything"), "back_up", symbol="download"),
        ],
        screen.standing and _standing(screen.standing),
        not screen.games and h.p(".note")[tr("Your games will appear here as you play them.")],
        backdrop_definitions((game.rules for _, game in screen.shown), labelled=False),
        h.ul(".cards")[(_card(saved, game, current()) for saved, game in screen.shown)],
        screen.page_count > 1 and _pager(screen.page, screen.page_count),
        h.ul(".cards")[map(_unreadable, screen.unreadable[:_MOST_UNREADABLE_SHOWN])],
        screen.deleted
        and h.div("#undo.notice.undo")[
            h.p[trn("{count} game deleted.", "{count} games deleted.", len(screen.deleted))],
            button(tr("Undo"), "undelete", symbol="undo"),
        ],
    ]


@lru_cache(maxsize=24)
def _card(saved: SavedGame, game: Game, _language: str) -> Markup:
    rules = game.rules
    names = zip(player_names(saved), rules.sides, strict=True)
    first, second = (name or narration.side_name(game, side) for name, side in names)
    created = datetime.fromtimestamp(saved.created / 1000)
    day = tr("{year}-{month}-{day}", year=created.year, month=f"{created:%m}", day=f"{created:%d}")
    result = game.result or saved.ending
    picture = picture_of(game)._replace(labelled=False)
    is_open = saved.is_analysis or not result
    card = h.li(".card.saved")[
        h.div(".thumbnail", data_action="resume", data_value=saved.id)[
            diagram(picture, str(game.position), shares_backdrop=True)
        ],
        h.div[
            h.h2[saved.title or say(rules.title)],
            h.p[tr("Analysis") if saved.is_analysis else f"{first} – {second}"],
            h.p(".note")[day, " · ", trn("{count} move", "{count} moves", game.ply)],
            h.p(".note")[narration.status(game, result)],
        ],
        h.div(".row")[
            is_open and button(tr("Resume"), "resume", saved.id, style="primary"),
            button(tr("Replay"), "replay", saved.id, style="" if is_open else "primary"),
            button(tr("Rename"), "rename", saved.id, symbol="edit", style="bare"),
            button(tr("Save the record"), "export", saved.id, symbol="download", style="bare"),
            button(tr("Delete"), "delete", GAME_KEY + saved.id, symbol="trash", style="bare"),
        ],
    ]
    return Markup(card)


def _unreadable(entry: Unreadable) -> h.Element:
    return h.li(".card.unreadable")[
        h.p[explain(entry.error)],
        h.div(".row")[
            button(tr("Download"), "save_entry", entry.key, symbol="download"),
            entry.error.reason is not NEWER
            and button(tr("Delete"), "delete", entry.key, symbol="trash", style="bare"),
        ],
    ]


def _pager(page: int, count: int) -> h.Element:
    return h.div(".row.pager")[
        button(tr("Newer"), "turn_page", str(page - 1), symbol="back", enabled=page > 0),
        h.span[f"{page + 1} / {count}"],
        button(tr("Older"), "turn_page", str(page + 1), symbol="forward", enabled=page + 1 < count),
    ]


def _standing(standing: dict[tuple[str, int], list[int]]) -> h.Element:
    headings = (tr("Game"), tr("Level"), tr("Won"), tr("Drawn"), tr("Lost"))
    return h.details("#standing")[
        h.summary[tr("Your record against the computer")],
        h.table[
            h.tr[(h.th(scope="col")[heading] for heading in headings)],
            (
                h.tr[
                    h.td[say(rules_for(name).title)],
                    h.td[level],
                    (h.td[halves.count(outcome)] for outcome in (2, 1, 0)),
                ]
                for (name, level), halves in sorted(standing.items())
            ),
        ],
    ]

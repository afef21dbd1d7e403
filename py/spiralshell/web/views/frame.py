"""What surrounds every screen: the header, notices, the dialog and the screen reader's voice."""

from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from spiralshell import language
from spiralshell.games import all_games, rules_for
from spiralshell.language import say, tr
from spiralshell.phrases import Phrase
from spiralshell.web.notices import Notice
from spiralshell.web.screen import Dialog
from spiralshell.web.views import logo
from spiralshell.web.views.widgets import button, link

if TYPE_CHECKING:
    from spiralshell.web.app import App


def frame(app: "App") -> h.Element:
    screen, dialog = app.screen, app.dialog
    floats_complaint = not (dialog or screen.shows_complaints)
    return h.div("#app")[
        _header(app.game_name, screen.section, language.current()),
        screen.view(),
        h.div("#notices", aria_live="polite")[
            [_notice(name, notice) for name, notice in app.notices.items()],
            _floating_complaint(app.complaint) if floats_complaint and app.complaint else None,
        ],
        h.div("#announcer.unseen", aria_live="polite", aria_atomic="true")[app.announcement],
        _dialog(dialog, app.complaint) if dialog else None,
    ]


def brand() -> h.Element:
    return h.div(".brand")[logo.logo(), h.span[logo.NAME]]


def sections(game_name: str, current: str) -> list[Markup]:
    pages = (
        ("learn", tr("Learn"), "learn", f"&game={game_name}"),
        ("puzzle", tr("Puzzles"), "puzzle", f"&game={game_name}"),
        ("analysis", tr("Analysis"), "analysis", f"&game={game_name}"),
        ("games", tr("My games"), "games", ""),
    )
    return [
        link(label, f"#page={page}{fields}", symbol=symbol, current=page == current)
        for page, label, symbol, fields in pages
    ]


def complaint(text: Phrase) -> h.Element:
    return h.p("#complaint.refusal", role="alert")[say(text)]


@lru_cache(maxsize=16)
def _header(game_name: str, section: str, _language: str) -> Markup:
    games = [
        button(
            say(rules_for(name).title),
            "play",
            name,
            pressed=section == "play" and name == game_name,
        )
        for name in all_games()
    ]
    return Markup(
        h.header("#header")[
            brand(),
            h.nav(".games", aria_label=tr("Play"))[games],
            h.nav(".sections", aria_label=tr("Sections"))[sections(game_name, section)],
            button(tr("Rules"), "show_rules", symbol="help", style="bare"),
            button(tr("Menu"), "show_menu", symbol="menu", style="bare"),
        ]
    )


def _notice(name: str, notice: Notice) -> h.Element:
    text, offer = say(notice.text), notice.offer
    is_running = notice.progress is not None
    return h.div(id=f"notice-{name}", class_=["notice", {"fades": notice.fades}])[
        h.p(role="alert" if notice.is_problem else None)[text],
        is_running and h.progress(value=f"{notice.progress:.3f}", aria_label=text),
        offer and button(say(offer.label), offer.action),
        not (notice.fades or is_running)
        and button(tr("Close"), "dismiss", name, symbol="close", style="bare"),
    ]


def _floating_complaint(text: Phrase) -> h.Element:
    return h.div(".notice")[
        complaint(text), button(tr("Close"), "close", symbol="close", style="bare")
    ]


def _dialog(dialog: Dialog, problem: Phrase | None) -> h.Element:
    return h.dialog(id=f"dialog-{type(dialog).__name__}", aria_labelledby="dialog-title")[
        h.div(".dialog-head")[
            h.h2("#dialog-title")[dialog.title()],
            button(tr("Close"), "close", symbol="close", style="bare"),
        ],
        complaint(problem) if problem else None,
        h.div(".dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title")[
            dialog.view()
        ],
    ]

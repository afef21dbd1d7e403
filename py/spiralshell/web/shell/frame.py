"""What surrounds every screen: the header, notices, the dialog and the screen reader's voice."""

from collections.abc import Mapping

import htpy as h
from markupsafe import Markup

from spiralshell.games import all_games, rules_for
from spiralshell.games.look import look_for
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.seams.commands import CLOSE, DISMISS
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.shell.notices import Notice
from spiralshell.web.widgets import logo, portraits
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.icons import icon, line_icon


def brand() -> h.Element:
    return h.div(".brand")[logo.logo(), h.span[logo.NAME]]


@cached_view(16)
def header(game_name: str, section: Page | None, kept: Page, avatar: int | None) -> Markup:
    """The game switch leads to the page `kept`. With an `avatar`, several people play here."""

    def tab(picture: h.Node, label: h.Node, route: Route, current: str | bool) -> h.Element:
        return h.a(href=write_route(route), aria_current=current)[picture, label]

    def game_tab(name: str) -> h.Element:
        look, title = look_for(name), tr(rules_for(name).title)
        short = h.span(".short", aria_hidden="true")[tr(look.nickname or title)]
        label = [h.span(".long")[title], short]
        return tab(line_icon(look.icon), label, Route(kept, name), name == game_name and "true")

    me = icon("me") if avatar is None else portraits.avatar(avatar)
    sections = {
        Page.PLAY: (icon("play"), tr("Play")),
        Page.LEARN: (icon("learn"), tr("Learn")),
        Page.PUZZLE: (icon("puzzle"), tr("Puzzles")),
        Page.GAMES: (me, tr("Me")),
    }
    return Markup(
        h.header("#header")[
            brand(),
            h.nav(".games", aria_label=tr("Game"))[map(game_tab, all_games())],
            h.nav(".sections", aria_label=tr("Sections"))[
                (
                    tab(picture, h.span[label], Route(page, game_name), page is section and "page")
                    for page, (picture, label) in sections.items()
                )
            ],
        ]
    )


def alert(error: Phrase | None) -> h.Node:
    return h.p("#error.refusal", role="alert")[tr(error)] if error else None


def notices_view(notices: Mapping[str, Notice], error: Phrase | None = None) -> h.Element:
    """They float over a page. A stage has them in its panel, so that they cover nothing there."""
    shown = [_notice(name, notice) for name, notice in notices.items() if not notice.fades]
    fading = [_notice(name, notice) for name, notice in notices.items() if notice.fades]
    if error:
        shown.append(h.div(".notice")[alert(error), button(tr("Close"), CLOSE, "close", "bare")])
    return h.div("#notices", aria_live="polite")[
        shown, h.div(".fading")[fading] if fading else None
    ]


def announcer(text: str) -> h.Element:
    return h.div("#announcer.unseen", aria_live="polite", aria_atomic="true")[text]


def page(content: h.Node) -> h.Element:
    return h.div("#app")[content]


def dialog(name: str, title: str, body: h.Node, error: Phrase | None) -> h.Element:
    return h.dialog(id=f"dialog-{name}", aria_labelledby="dialog-title")[
        h.div(".dialog-head")[
            h.h2("#dialog-title")[title], button(tr("Close"), CLOSE, "close", "bare")
        ],
        alert(error),
        h.div("#dialog-body.dialog-body", tabindex=0, role="group", aria_label=title)[body],
    ]


def _notice(name: str, notice: Notice) -> h.Element:
    text, offer, is_running = tr(notice.text), notice.offer, notice.progress is not None
    can_close = notice.can_close and not (notice.fades or is_running)
    return h.div(id=f"notice-{name}", class_="notice")[
        h.p(role="alert" if notice.is_problem else None)[text],
        is_running and h.progress(value=f"{notice.progress:.3f}", aria_label=text),
        offer and button(tr(offer[0]), offer[1]),
        can_close and button(tr("Close"), DISMISS(name), "close", "bare"),
    ]

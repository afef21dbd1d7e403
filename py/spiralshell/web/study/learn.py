"""The index of everything that teaches a game."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.language import say, tr
from spiralshell.study.lessons import lessons_for
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen
from spiralshell.web.study.game_page import GamePage
from spiralshell.web.study.lesson import is_learned, lesson_link
from spiralshell.web.views.icons import icon
from spiralshell.web.views.widgets import button, link

if TYPE_CHECKING:
    from spiralshell.web.app import App


def open_page(app: "App", request: Request) -> Screen:
    return Learn(app, request.game_name)


class Learn(GamePage):
    page = "learn"

    def title(self) -> str:
        return tr("Learn")

    def content(self) -> h.Node:
        name = self.game_name
        return [
            h.p[say(self.rules.tagline)],
            h.section[h.h2[tr("Lessons")], h.ol(".cards")[self._lessons()]],
            h.section[
                h.h2[tr("Go further")],
                h.div(".actions")[
                    button(tr("Rules"), "show_rules", symbol="help"),
                    link(tr("Daily puzzle"), f"#page=puzzle&game={name}&id=daily", symbol="puzzle"),
                    link(tr("An annotated game"), f"#page=annotated&game={name}", symbol="book"),
                    link(tr("Strategy guide"), f"#page=guide&game={name}", symbol="hint"),
                    link(tr("Print a board"), f"#page=print&game={name}", symbol="print"),
                ],
            ],
        ]

    def _lessons(self) -> list[h.Element]:
        cards = []
        for number, lesson in enumerate(lessons_for(self.game_name), 1):
            is_done = is_learned(self.app, lesson)
            badge: h.Node = [icon("check"), h.span(".unseen")[tr("Done")]] if is_done else number
            card = h.a(class_=["card", "lesson", {"done": is_done}], href=lesson_link(lesson))[
                h.span(".badge")[badge],
                h.span[h.b[say(lesson.title)], h.span(".note")[say(lesson.summary)]],
            ]
            cards.append(h.li[card])
        return cards

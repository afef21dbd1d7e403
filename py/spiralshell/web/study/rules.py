"""The rules, as a dialog, so that a game in progress stays where it is."""

from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from spiralshell import language
from spiralshell.games import all_games, rules_for
from spiralshell.language import say, tr
from spiralshell.web.screen import Dialog
from spiralshell.web.study.figures import rules_with_pictures
from spiralshell.web.views.widgets import button, choices

if TYPE_CHECKING:
    from spiralshell.web.app import App


class Rules(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._game_name = app.game_name

    def title(self) -> str:
        return tr("Rules")

    def on_choose(self, choice: str) -> None:
        self._game_name = choice.partition("=")[2]

    def view(self) -> h.Node:
        return _rules(self._game_name, language.current())


@lru_cache(maxsize=2)
def _rules(name: str, _language: str) -> Markup:
    titles = {game: say(rules_for(game).title) for game in all_games()}
    return Markup(
        h.fragment[
            choices(tr("Game"), "game", titles, name, say(rules_for(name).tagline)),
            rules_with_pictures(name, level=3),
            h.div(".row")[
                button(tr("Lessons"), "go", f"#page=learn&game={name}", symbol="learn"),
                button(tr("Print"), "go", f"#page=print&game={name}", symbol="print"),
            ],
        ]
    )


DIALOG = Rules

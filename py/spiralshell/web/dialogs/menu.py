"""Everything that does not fit on a small screen."""

import htpy as h

from spiralshell.language import tr
from spiralshell.web.screen import Dialog
from spiralshell.web.views import frame, logo
from spiralshell.web.views.widgets import button


class Menu(Dialog):
    def title(self) -> str:
        return logo.NAME

    def view(self) -> h.Node:
        app = self.app
        own = app.screen.menu()
        return [
            own and h.div(".actions")[own],
            h.div(".actions")[
                button(tr("New game"), "new_game", symbol="plus"),
                frame.sections(app.game_name, app.screen.section),
                button(tr("Rules"), "show_rules", symbol="help"),
                button(tr("Settings"), "show_settings", symbol="settings"),
                button(tr("Keyboard"), "show_shortcuts", symbol="keyboard"),
            ],
            h.p(".note")[
                tr("Ready to play offline.")
                if app.is_ready_offline
                else tr("Not yet ready to play offline.")
            ],
            h.p(".note")[
                tr(
                    "An unofficial edition. Retsami is by John Wildsmith. "
                    "Pentagon Mill is published by Ludens Planet."
                )
            ],
        ]


DIALOG = Menu

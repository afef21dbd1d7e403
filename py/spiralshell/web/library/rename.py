"""Names a saved game and its players."""

import json
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import rules_for
from spiralshell.language import say, tr
from spiralshell.web.screen import Dialog
from spiralshell.web.views.widgets import submit, text_field

if TYPE_CHECKING:
    from spiralshell.web.app import App


class Rename(Dialog):
    def __init__(self, app: "App", saved: SavedGame) -> None:
        super().__init__(app)
        self._saved = saved
        self._rules = rules_for(saved.variant)

    def title(self) -> str:
        return tr("Rename")

    def on_save_names(self, form: str) -> None:
        fields = {name: text.strip()[:MAX_NAME_LENGTH] for name, text in json.loads(form).items()}
        latest = self.app.library.load(self._saved.id) or self._saved  # another tab may have moved
        names = tuple(fields[side] for side in self._rules.sides)
        self.app.library.put(latest._replace(title=fields["title"], names=names))
        self.app.dialog = None
        self.app.signal("library_changed")

    def view(self) -> h.Node:
        rules = self._rules
        return h.form(data_submit="save_names")[
            text_field(tr("Title"), "title", self._saved.title, MAX_NAME_LENGTH),
            (
                text_field(say(rules.side_names[side]), side, name, MAX_NAME_LENGTH)
                for side, name in zip(rules.sides, self._saved.names, strict=True)
            ),
            submit(tr("Save")),
        ]


DIALOG = Rename

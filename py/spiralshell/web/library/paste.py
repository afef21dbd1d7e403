"""Asks for a record or a backup, as a file or as text."""

import json

import htpy as h

from spiralshell.language import tr
from spiralshell.web.library import importing
from spiralshell.web.screen import Dialog
from spiralshell.web.views.widgets import submit


class Paste(Dialog):
    def title(self) -> str:
        return tr("Import or restore")

    def on_import_text(self, form: str) -> None:
        importing.begin(self.app, json.loads(form)["text"])

    def view(self) -> h.Node:
        return h.form(data_submit="import_text")[
            h.label(".field")[h.span[tr("Choose a record or a backup")], h.input(type="file")],
            h.label(".field")[
                h.span[tr("Or paste a record or a link")],
                h.textarea(name="text", rows=6, spellcheck="false", data_draft=True),
            ],
            h.p(".note")[tr("You can also drop a file on any page. Nothing here is overwritten.")],
            submit(tr("Import")),
        ]


DIALOG = Paste

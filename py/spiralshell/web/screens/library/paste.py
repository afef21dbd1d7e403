"""The form that takes a file, a record or a link."""

from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.storage.storage import Storage
from spiralshell.web.screens.library.importing import Import
from spiralshell.web.seams.actions import Fields, form_action, on
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import form, submit

IMPORT_TEXT = form_action("import_text")


@dataclass
class Paste(Dialog):
    ui: Ui
    storage: Storage

    def title(self) -> str:
        return tr("Import or restore")

    @on(IMPORT_TEXT)
    def import_text(self, fields: Fields) -> None:
        Import(self.ui, self.storage).begin(fields["text"])

    def render(self) -> h.Node:
        return form(IMPORT_TEXT)[
            h.label(".field")[
                h.span[tr("Paste a link, a game or a backup")],
                h.textarea("#pasted", name="text", rows=4, spellcheck="false", data_draft=True),
            ],
            submit(tr("Open")),
            h.label(".field")[h.span[tr("Or choose a file")], h.input(type="file")],
            h.p(".note")[tr("You can also drop a file on any page. A restore can be undone.")],
        ]

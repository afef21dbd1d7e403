"""Copying text, also where the browser will not."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button

COPIED = Action("copied")


def copy(ui: Ui, text: str, copied: Callable[[], object] | None = None) -> None:
    def tell() -> None:
        ui.notify("copy", Notice(Phrase("Copied.")))

    def report(worked: bool) -> None:
        if ui.visit == visit and worked:
            (copied or tell)()
        elif ui.visit == visit:
            ui.open_over(CopyByHand(ui, text, copied))

    visit = ui.visit
    ui.platform.copy(text, lambda worked: ui.run(report, worked))


@dataclass
class CopyByHand(Dialog):
    ui: Ui
    text: str
    copied: Callable[[], object] | None

    def title(self) -> str:
        return tr("Copy it yourself")

    @on(COPIED)
    def done(self) -> None:
        self.ui.close()
        if self.copied:
            self.copied()

    def render(self) -> h.Node:
        return [
            h.p(role="alert")[
                tr("This browser would not copy. Select all the text, then copy it.")
            ],
            h.textarea(readonly=True, rows=5, aria_label=self.title(), translate="no")[self.text],
            button(tr("I have copied it"), COPIED, "check", "primary"),
        ]

"""A question whose answers are actions of the screen beneath."""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h

from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import CLOSE
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.widgets.controls import button


@dataclass
class Confirm(Dialog):
    question: str
    answers: Mapping[str, Action]
    refusal: str

    def title(self) -> str:
        return self.question

    def render(self) -> h.Node:
        style = "primary" * (len(self.answers) == 1)
        answers = [button(label, action, style=style) for label, action in self.answers.items()]
        return h.div(".row")[answers, button(self.refusal, CLOSE)]

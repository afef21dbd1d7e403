"""What a restore cannot know about people, and asks. Closing the dialog is the safe answer."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.storage.namesakes import Question
from spiralshell.storage.players import Player
from spiralshell.web.seams.actions import Action, ActionWith, on
from spiralshell.web.seams.commands import CLOSE
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.widgets.controls import acting, button
from spiralshell.web.widgets.faces import player_face, player_name

ANSWER = ActionWith("same_person", str)  # a candidate's id; empty for none of them
ERASE_TOO = Action("erase_too")


@dataclass
class Who(Dialog):
    question: Question
    describe: Callable[[Player], str]
    answered: Callable[[Player | None], None]

    def title(self) -> str:
        player, _, is_here = self.question
        if is_here:
            return tr("Which of these is you?")
        if player.name:
            return tr("Is it the same {name}?", name=player.name)
        return tr("Whose backup is this?")

    @on(ANSWER)
    def answer(self, player_id: str) -> None:
        self.answered(next((p for p in self.question.candidates if p.id == player_id), None))

    def render(self) -> h.Node:
        player, candidates, is_here = self.question
        if is_here:
            words, apart = tr("You have played here with no name."), tr("None of them")
            effect = tr("If you are in the backup, all your games and progress are put together.")
        else:
            about = self.describe(player)
            words = tr("In the backup: {name}, {about}.", name=player_name(player), about=about)
            apart = tr("Someone else")
            effect = tr("If it is the same person, their games and progress are put together.")
        return h.div("#who", data_question=player.id)[
            h.p[words, " ", effect],
            map(self._candidate, candidates),
            h.button(
                ".primary", acting(ANSWER("")), type="button", data_answer="new", autofocus=True
            )[apart],
        ]

    def _candidate(self, player: Player) -> h.Element:
        name = player_name(player)
        pick = h.button(acting(ANSWER(player.id)), type="button", data_answer=name)
        return h.div(".player")[pick[player_face(player)], h.span(".note")[self.describe(player)]]


@dataclass
class EraseToo(Dialog):
    players: list[Player]
    erase: Callable[[], None]

    def title(self) -> str:
        return tr("Delete for good here too?")

    @on(ERASE_TOO)
    def confirm(self) -> None:
        self.erase()

    def render(self) -> h.Node:
        words = tr(
            "Deleted for good on the other device: {names}. "
            "Here, you can still bring them back under Players.",
            names=", ".join(map(player_name, self.players)),
        )
        keep = button(tr("Not now"), CLOSE, style="primary")
        return [h.p[words], h.div(".row")[keep, button(tr("Yes, delete"), ERASE_TOO, "trash")]]

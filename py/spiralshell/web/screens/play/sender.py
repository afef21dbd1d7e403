"""Sends a game's link to the friend. A move can be changed until the link has left."""

from collections.abc import Callable

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.screens.play.actions import COPY_MOVE, SEND, SENT
from spiralshell.web.screens.play.controls import link_to_send
from spiralshell.web.screens.play.live_game import LiveGame
from spiralshell.web.seams.actions import on
from spiralshell.web.shell.ui import Ui

_WAIT = Phrase("When the reply comes, open its link.")


class Sender:
    def __init__(self, ui: Ui, live: LiveGame, say: Callable[[Phrase], None]) -> None:
        self._ui, self._live, self._say = ui, live, say

    @property
    def _link(self) -> str:
        return link_to_send(self._ui.platform.address, self._live.session)

    @on(SEND)
    def send(self) -> None:
        def shared(worked: bool) -> None:
            if ui.visit != visit:
                return
            if worked and ui.platform.waits_for_share:
                self._sent(link, _WAIT)
            elif worked:
                answers = {tr("Yes, it is sent"): SENT, tr("Copy the link"): COPY_MOVE}
                ui.open(Confirm(tr("Did you send it?"), answers, tr("Not yet")))
            else:
                ui.open(Confirm(tr("Not sent"), {tr("Copy the link"): COPY_MOVE}, tr("Not now")))

        ui, link, visit = self._ui, self._link, self._ui.visit
        if ui.platform.can_share:
            title = tr(self._live.session.game.rules.title)
            ui.platform.share(title, link, lambda worked: ui.run(shared, worked))
        else:
            self.copy_link()

    @on(SENT)
    def confirm(self) -> None:
        self._sent(self._link, _WAIT)

    @on(COPY_MOVE)
    def copy_link(self) -> None:
        link, words = (
            self._link,
            Phrase("The link is copied. Paste it in a message to your friend."),
        )
        copy(self._ui, link, lambda: self._sent(link, words))

    def _sent(self, link: str, words: Phrase) -> None:
        if link == self._link:
            self._live.session.unsent = ""
            self._live.save()
            self._say(words)

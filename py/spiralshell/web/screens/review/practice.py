"""The player's own mistakes that are due today."""

import htpy as h

from spiralshell.language import tr, trn
from spiralshell.storage.deck import card_id
from spiralshell.storage.decoder import Count, decode_if_sound
from spiralshell.storage.reviews import mistake_on
from spiralshell.storage.storage import Storage
from spiralshell.web.screens.review.retry import NEXT, Retry, RetryState
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import button, link
from spiralshell.web.worker.client import EngineClient

AGAIN = Action("practise_again")


class PracticeScreen(Screen):
    section = Page.GAMES

    def __init__(self, ui: Ui, storage: Storage, engine: EngineClient, game_name: str) -> None:
        self._ui, self._storage, self._engine, self._name = ui, storage, engine, game_name
        self._retry: Retry | None = None
        self.begin()

    def title(self) -> str:
        return tr("My mistakes")

    def route(self) -> Route:
        return Route(Page.MISTAKES, self._name)

    @property
    def state(self) -> object:
        waiting = self._retry and [card_id(each) for each in (self._card, *self._waiting)]
        return self._retry and (self._count, waiting, self._card.streak, self._retry.state)

    def restore(self, state: object) -> None:
        if kept := decode_if_sound(tuple[Count, list[str], Count, RetryState], state):
            (self._count, ids, streak, retry), cards = kept, self._storage.deck().cards()
            self._waiting = [cards[each] for each in ids if each in cards]
            self._waiting[:1] = [each._replace(streak=streak) for each in self._waiting[:1]]
            self.next_exercise()
            if self._retry:
                self._retry.restore(retry)

    @on(AGAIN)
    def begin(self) -> None:
        self._waiting = self._storage.deck().due(self._name)
        self._count = len(self._waiting)
        self.next_exercise()

    @on(NEXT)
    def next_exercise(self) -> None:
        def answered(is_found: bool) -> None:
            storage.deck().answer(stored, is_found=is_found)
            storage.progress.note_day()

        storage, self._retry, self.components = self._storage, None, ()
        self._engine.cancel()
        self._ui.cancel_timers()
        while self._waiting and not self._retry:
            stored = self._card = self._waiting.pop(0)
            if mistake := mistake_on(stored):
                symmetries = mistake.game.rules.symmetries
                # It first returns as it was played. Later it is turned, so that it is seen afresh.
                turned = mistake.turned(symmetries[3 * stored.streak % len(symmetries)])
                self._retry = Retry(self._ui, self._engine, turned, answered)
                self.components = self._retry.components
            else:
                storage.deck().discard(stored)

    def render(self) -> h.Node:
        me = link(tr("Me"), Route(Page.GAMES, self._name), "me", "button")
        if self._retry:
            index = self._count - len(self._waiting)
            heading = tr("My mistakes: {index} of {count}", index=index, count=self._count)
            return self._retry.render(self.title(), heading, me, None)
        if left := len(self._storage.deck().due(self._name)):
            skipped = trn(
                "{count} mistake is still waiting.", "{count} mistakes are still waiting.", left
            )
            again = button(tr("Try again"), AGAIN, "undo", "primary")
            return self._page(card({}, None, h.p[h.b[skipped]], is_party=False), [again, me])
        words = [
            h.p[h.b[tr("That is all for today.")]],
            h.p[tr("Review a game, and its mistakes come back here the next day.")],
        ]
        play = link(tr("Play"), Route(Page.PLAY, self._name), "play", "button primary")
        return self._page(card({}, None, words, is_party=bool(self._count)), play)

    def _page(self, message: h.Node, controls: h.Node) -> h.Node:
        return h.main(".page", tabindex=-1)[h.h1[self.title()], message, h.div(".row")[controls]]

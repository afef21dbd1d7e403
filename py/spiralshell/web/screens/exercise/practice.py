"""The player's own mistakes that are due today."""

import htpy as h

from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.storage.deck import Card, card_id
from spiralshell.storage.decoder import Count, decode_if_sound
from spiralshell.storage.reviewing import verdict_on
from spiralshell.storage.storage import Storage
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.runner.better_move import BetterMove
from spiralshell.web.runner.judge import Tally
from spiralshell.web.runner.series import Series, SeriesState
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import button, link
from spiralshell.web.worker.books import Books
from spiralshell.web.worker.client import EngineClient

AGAIN, ASK_TO_REMOVE, REMOVE = map(Action, ("practise_again", "ask_to_remove", "remove_card"))


class PracticeScreen(Screen):
    section = Page.GAMES

    def __init__(
        self, ui: Ui, storage: Storage, engine: EngineClient, books: Books, game_name: str
    ) -> None:
        self._books = books
        self._ui, self._storage, self._engine, self._name = ui, storage, engine, game_name
        self.begin()

    def title(self) -> str:
        return tr("My mistakes")

    def route(self) -> Route:
        return Route(Page.MISTAKES, self._name)

    @property
    def state(self) -> object:
        return [(card_id(each), each.streak) for each in self._cards], self.series.state

    def restore(self, state: object) -> None:
        """The cards as they were dealt: an answer changes what is due, and how it is turned."""
        kept = decode_if_sound(tuple[list[tuple[str, Count]], SeriesState], state)
        cards = self._storage.deck().cards()
        if kept and all(name in cards for name, _ in kept[0]):
            self._deal([cards[name]._replace(streak=streak) for name, streak in kept[0]])
            self.series.restore(kept[1])

    @on(AGAIN)
    def begin(self) -> None:
        self._deal(self._storage.deck().due(self._name))

    def _deal(self, cards: list[Card]) -> None:
        self._cards: list[Card] = []
        judges = []
        for each in cards:
            if verdict := verdict_on(each):
                symmetries = verdict.before.rules.symmetries
                # It first returns as it was played. Later it is turned, so that it is seen afresh.
                turned = verdict.turned(symmetries[3 * each.streak % len(symmetries)])
                judges.append(BetterMove(self._engine, self._books, turned))
                self._cards.append(each)
            else:
                self._storage.deck().discard(each)
        self.series = Series(self._ui, judges, self._heard)
        self.components = self.series.components

    def _heard(self, index: int, tally: Tally) -> None:
        if tally.is_first_outcome:
            self._storage.deck().answer(self._cards[index], is_found=tally.is_solved)
            self._storage.progress.note_day()

    @on(ASK_TO_REMOVE)
    def ask_to_remove(self) -> None:
        question = tr("Remove this mistake? It will not come back.")
        self._ui.open(Confirm(question, {tr("Remove"): REMOVE}, tr("Keep it")))

    @on(REMOVE)
    def remove(self) -> None:
        self._storage.deck().retire(self._cards[self.series.index])
        self.series.next_exercise()

    def _news(self, tally: Tally) -> Phrase:
        """When the card on show comes back."""
        dealt = self._cards[self.series.index]
        answered = dealt._replace(streak=(dealt.streak + 1) * tally.is_clean)
        if answered.is_retired:
            return Phrase("Found three times in a row! This one will not come back.")
        if answered.streak:
            return Phrase("This one comes back in a few days.")
        return Phrase("This one comes back tomorrow.")

    def render(self) -> h.Node:
        if runner := self.series.runner:
            remove = button(tr("Remove"), ASK_TO_REMOVE, "trash")
            solved = runner.tally.is_solved and runner.card(news=self._news(runner.tally))
            return self.series.render(self.title(), remove, solved=solved)
        if left := len(self._storage.deck().due(self._name)):
            skipped = trn(
                "{count} mistake is still waiting.", "{count} mistakes are still waiting.", left
            )
            me = link(tr("Me"), Route(Page.GAMES, self._name), "me", "button")
            again = button(tr("Try again"), AGAIN, "undo", "primary")
            return self._page(card({}, None, h.p[h.b[skipped]], is_party=False), [again, me])
        words = [
            h.p[h.b[tr("That is all for today.")]],
            h.p[tr("Review a game, and its mistakes come back here the next day.")],
        ]
        play = link(tr("Play a game"), Route(Page.PLAY, self._name), "play", "button primary")
        return self._page(card({}, None, words, is_party=bool(self._cards)), play)

    def _page(self, message: h.Node, controls: h.Node) -> h.Node:
        return h.main(".page", tabindex=-1)[h.h1[self.title()], message, h.div(".row")[controls]]

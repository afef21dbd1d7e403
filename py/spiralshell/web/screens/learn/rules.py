"""The rules in one screen, then the questions that people ask, and a search of both."""

import htpy as h

from spiralshell.games import rules_for
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.study.rule_search import LONGEST_QUERY, find_rules
from spiralshell.study.rulebook import Section, rulebook_for
from spiralshell.web.board.figures import board_of, definitions, source_label
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.screens.learn.rule import RuleScreen, back_to_the_game
from spiralshell.web.seams.actions import ActionWith, on
from spiralshell.web.seams.routes import Page, Route, copy_route, write_route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import link

SEARCH = ActionWith("search_rules", str)


def rules_screen(ui: Ui, route: Route, back: Route) -> Screen:
    """`back` leads to the game, which may be a copy of a real board."""
    for section in rulebook_for(route.game_name).sections:
        if section.id == route.id:
            return RuleScreen(ui, route.game_name, section, back)
    if route.id:
        ui.refuse(Phrase("There is no such question. Here are all the rules."))
    return RulesPage(ui, route, back)


class RulesPage(Article):
    def __init__(self, ui: Ui, route: Route, back: Route) -> None:
        self._ui, self._name, self._query, self._back = ui, route.game_name, "", back
        title = Phrase("Rules: {game}", game=rules_for(self._name).title)
        super().__init__(route, title, self._content)

    @on(SEARCH)
    def search(self, query: str) -> None:
        self._query = query[:LONGEST_QUERY]

    @property
    def state(self) -> object:
        return self._query or None

    def restore(self, state: object) -> None:
        self.search(state if isinstance(state, str) else "")

    def _content(self) -> h.Node:
        sections, credits = rulebook_for(self._name)
        found = find_rules(self._name, self._query, tr)
        outcome = trn("{count} rule found", "{count} rules found", len(found))
        if not found:
            outcome = tr("Nothing found. Here are all the rules.") if self._query.strip() else ""
        return [
            h.div(".asking")[back_to_the_game(self._back), self._search_field()],
            h.p("#found.note", role="status")[outcome],
            definitions((section.diagram for section in sections), self._ui.settings.board),
            h.div(".in-short")[
                (self._rule(each, is_found=True) for each in found)
                if found
                else (self._rule(each) for each in sections if not each.is_question)
            ],
            not found
            and h.section(".questions")[
                h.h2[tr("Questions")],
                (
                    link(tr(each.title), self._route_to(each))
                    for each in sections
                    if each.is_question
                ),
            ],
            h.div(".row")[
                link(tr("Copy my board"), copy_route(self._name), "edit", "button"),
                link(tr("Print"), Route(Page.PRINT, self._name), "print", "button"),
            ],
            [h.p(".note")[tr(credit)] for credit in credits],
        ]

    def _search_field(self) -> h.Node:
        return h.input(
            id=f"search-{self._name}",
            type="text",
            role="searchbox",
            enterkeyhint="search",
            value=self._query,
            maxlength=LONGEST_QUERY,
            placeholder=tr("Ask in your own words"),
            aria_label=tr("Search the rules"),
            autocomplete="off",
            data_action=SEARCH.name,
            data_draft=True,
        )

    def _route_to(self, section: Section) -> Route:
        return Route(Page.RULES, self._name, id=section.id)

    def _rule(self, section: Section, *, is_found: bool = False) -> h.Element:
        return h.a(href=write_route(self._route_to(section)))[
            h.span(".thumbnail", aria_hidden="true")[board_of(section.diagram)],
            h.span[
                h.b[tr(section.title)], " ", tr(section.text), is_found and source_label(section)
            ],
        ]

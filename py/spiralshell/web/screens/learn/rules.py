"""The rules in one screen, then the questions that people ask. Each has a link of its own."""

import htpy as h

from spiralshell.games import rules_for
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study.rulebook import Section, rulebook_for
from spiralshell.web.board.figures import board_of, definitions, figure, source_label
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.seams.actions import ActionWith, on
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, link

COPY_LINK = ActionWith("copy_rule", str)


class RulesPage(Article):
    def __init__(self, ui: Ui, route: Route) -> None:
        self._ui, self._name, self._rulebook = ui, route.game_name, rulebook_for(route.game_name)
        title = Phrase("Rules: {game}", game=rules_for(self._name).title)
        super().__init__(route, title, self._content)
        if any(section.id == route.id for section in self._rulebook.sections):
            self._route = self._route._replace(id=route.id)
            ui.focus(f"#rule-{route.id} summary")
        elif route.id:
            ui.refuse(Phrase("There is no such question. Here are all the rules."))

    @on(COPY_LINK)
    def copy_link(self, section_id: str) -> None:
        copy(self._ui, self._ui.platform.address + write_route(self._route._replace(id=section_id)))

    def _content(self) -> h.Node:
        sections, credits = self._rulebook
        return [
            definitions(section.diagram for section in sections),
            h.div(".in-short")[(self._rule(each) for each in sections if not each.is_question)],
            h.section(".questions")[
                h.h2[tr("Questions")], (self._rule(each) for each in sections if each.is_question)
            ],
            h.div(".row")[
                link(tr("Lessons"), Route(Page.LEARN, self._name), "learn", "button"),
                link(tr("Print"), Route(Page.PRINT, self._name), "print", "button"),
            ],
            [h.p(".note")[tr(credit)] for credit in credits],
        ]

    def _rule(self, section: Section) -> h.Element:
        """A rule shows its text and a small picture while closed; a question, only itself."""
        title, text = h.b[tr(section.title)], tr(section.text)
        share = button(tr("Copy the link"), COPY_LINK(section.id), "copy", "small")
        thumbnail = h.span(".thumbnail", aria_hidden="true")[board_of(section.diagram)]
        return h.details(id=f"rule-{section.id}", open=section.id == self._route.id)[
            h.summary[title if section.is_question else [thumbnail, h.span[title, " ", text]]],
            h.div(".illustrated")[
                h.div[
                    section.is_question and h.p[text], h.div(".row")[source_label(section), share]
                ],
                figure(section.diagram),
            ],
        ]

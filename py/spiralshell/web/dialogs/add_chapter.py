"""Which study gets what is on screen."""

from dataclasses import dataclass

import htpy as h

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.formats.records import Record
from spiralshell.formats.studies import Study
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.storage.storage import Storage
from spiralshell.storage.studies import SavedStudy, Studies
from spiralshell.web.seams.actions import Action, ActionWith, Fields, form_action, on
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import acting, button, form, submit, text_field

ADD_TO, NEW_STUDY = ActionWith("add_to_study", str), form_action("new_study")
ADD_CHAPTER = Action("add_chapter")


def add_button() -> h.Node:
    return button(tr("Add to a study"), ADD_CHAPTER, "plus")


@dataclass
class AddChapter(Dialog):
    ui: Ui
    storage: Storage
    chapter: Record

    def title(self) -> str:
        return tr("Add to a study")

    @on(ADD_TO)
    def add_to(self, study_id: str) -> None:
        studies = Studies(self.storage)
        if study := studies.find(study_id):
            studies.add_chapter(study, self.chapter)
            self._added(study, len(study.lines))

    @on(NEW_STUDY)
    def new_study(self, fields: Fields) -> None:
        studies, title = Studies(self.storage), " ".join(fields["title"].split())
        study = studies.unsaved(Study(title[:MAX_NAME_LENGTH] or tr("My study"), (self.chapter,)))
        studies.keep(study)
        self._added(study, 0)

    def _added(self, study: SavedStudy, place: int) -> None:
        text = Phrase("Added to “{title}”.", title=study.title or Phrase("Study"))
        route = Route(Page.STUDY, id=study.id, chapter=place)
        self.ui.close_all()
        self.ui.notify("study", Notice(text, (Phrase("Open"), GO(route)), stays=True))

    def render(self) -> h.Node:
        kept = [study for study in Studies(self.storage).all() if not study.is_deleted]
        return [
            h.div(".listed")[
                (
                    h.button(acting(ADD_TO(study.id)), type="button")[
                        h.bdi[study.title or tr("Study")],
                        h.small[trn("{count} chapter", "{count} chapters", len(study.lines))],
                    ]
                    for study in kept
                )
            ],
            form(NEW_STUDY)[
                text_field(tr("A new study’s title"), "title", "", MAX_NAME_LENGTH),
                submit(tr("Start a new study")),
            ],
        ]

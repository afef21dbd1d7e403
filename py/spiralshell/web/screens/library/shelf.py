"""The player's studies and this device's sets of exercises, under Me."""

import htpy as h

from spiralshell.language import tr, trn
from spiralshell.storage.exercise_sets import ExerciseSet, ExerciseSets
from spiralshell.storage.storage import Storage
from spiralshell.storage.studies import SavedStudy, Studies
from spiralshell.study.topics import has_topic
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.seams.actions import ActionWith, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button, link

DELETE, UNDELETE = ActionWith("unshelve", str), ActionWith("reshelve", str)
ASK_TO_ERASE, ERASE = ActionWith("ask_to_erase_study", str), ActionWith("erase_study", str)


class Shelf:
    """An action names a study by its key, and a set by its id."""

    def __init__(self, ui: Ui, storage: Storage, game_name: str) -> None:
        self._ui, self._name = ui, game_name
        self.studies, self._sets = Studies(storage), ExerciseSets(storage)

    @on(DELETE)
    def delete(self, key: str) -> None:
        self._mark(key, is_deleted=True)
        self._ui.focus("#unshelved summary")

    @on(UNDELETE)
    def undelete(self, key: str) -> None:
        self._mark(key, is_deleted=False)

    def _mark(self, key: str, *, is_deleted: bool) -> None:
        if study := self.studies.at(key):
            self.studies.change(study, is_deleted=is_deleted)
        else:
            self._sets.mark_deleted(key, is_deleted=is_deleted)

    @on(ASK_TO_ERASE)
    def ask_to_erase(self, key: str) -> None:
        question = tr("Delete it for good, with its notes and results?")
        self._ui.open(Confirm(question, {tr("Delete for good"): ERASE(key)}, tr("Cancel")))

    @on(ERASE)
    def erase(self, key: str) -> None:
        if study := self.studies.at(key):
            self.studies.delete_for_good(study)
        else:
            self._sets.erase(key)

    def render(self) -> h.Node:
        both: list[SavedStudy | ExerciseSet] = [*self.studies.all(), *self._sets.all()]
        both.sort(key=lambda each: -each.created)
        deleted = [each for each in both if each.is_deleted]
        make = link(tr("Make a set of exercises"), Route(Page.NEW_SET, self._name), "plus")
        return h.section("#shelf")[
            h.h2[tr("Studies and exercises")],
            h.ul(".cards")[(self._card(each) for each in both if not each.is_deleted)],
            has_topic(self._name, "puzzles") and h.div(".actions")[make],
            bool(deleted)
            and h.details("#unshelved")[
                h.summary[tr("Deleted studies and exercises ({count})", count=len(deleted))],
                h.ul(".cards")[map(_deleted, deleted)],
            ],
        ]

    def _card(self, item: SavedStudy | ExerciseSet) -> h.Element:
        def opener(label: str, page: Page, style: str = "") -> h.Node:
            return link(label, Route(page, self._name, id=item.id), style=f"button {style}")

        if isinstance(item, SavedStudy):
            openers = [opener(tr("Open"), Page.STUDY, "primary")]
        else:
            solve = item.record and opener(tr("Solve"), Page.SET, "primary")
            openers = [solve, opener(tr("Results"), Page.RESULTS)]
        return h.li(".card.shelved", data_saved=item.id)[
            _summary(item),
            h.div(".row")[openers, button(tr("Delete"), DELETE(_key(item)), "trash", "bare")],
        ]


def _key(item: SavedStudy | ExerciseSet) -> str:
    return item.key if isinstance(item, SavedStudy) else item.id


def _summary(item: SavedStudy | ExerciseSet) -> h.Element:
    if isinstance(item, SavedStudy):
        kind, size = tr("Study"), trn("{count} chapter", "{count} chapters", len(item.lines))
    else:
        kind, size = tr("Exercises"), trn("{count} exercise", "{count} exercises", item.size)
    return h.div[h.h3[item.title or kind], h.p(".note")[narration.day(item.created), " · ", size]]


def _deleted(item: SavedStudy | ExerciseSet) -> h.Element:
    return h.li(".card")[
        _summary(item),
        h.div(".row")[
            button(tr("Bring back"), UNDELETE(_key(item)), "undo"),
            button(tr("Delete for good"), ASK_TO_ERASE(_key(item)), "trash"),
        ],
    ]

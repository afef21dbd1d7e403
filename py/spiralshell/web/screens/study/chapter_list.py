"""A study's chapters: to open, name, order and remove them, and to set them as exercises."""

import htpy as h

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.formats.records import Record, write_record
from spiralshell.formats.studies import CHAPTER_NAME, Study
from spiralshell.games import Game
from spiralshell.language import tr, trn
from spiralshell.storage.exercise_sets import ExerciseSets
from spiralshell.storage.storage import Storage
from spiralshell.storage.studies import SavedStudy, Studies
from spiralshell.study.chapters import chapter_name, exercise_of, task_in
from spiralshell.web.board.drawing import backdrop_definitions, diagram
from spiralshell.web.board.picture import picture_of
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.seams.actions import Action, ActionWith, Fields, form_action, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import acting, button, form, submit, text_field

OPEN, MOVE, PICK = (ActionWith(n, int) for n in ("open_chapter", "move_chapter", "pick_chapter"))
NEW, ASK_TO_REMOVE, REMOVE = map(Action, ("new_chapter", "ask_to_remove", "remove_chapter"))
CHOOSE_EXERCISES, MAKE = Action("choose_exercises"), Action("make_set")
RENAME = form_action("rename_study")


def route_to(study: SavedStudy, place: int, code: str = "") -> Route:
    return Route(
        Page.STUDY, id="" if code else study.id, data=code, chapter=place, saved_id=study.id
    )


def _thumbnail(chapter: Record) -> h.Element:
    """Of a game, its end."""
    start = chapter.root.game
    picture = picture_of(chapter.game if start.position == start.rules.start else start)
    return h.span(".thumbnail", aria_hidden="true")[diagram(picture, "", shares_backdrop=True)]


class ChapterList(Dialog):
    def __init__(self, ui: Ui, storage: Storage, study: SavedStudy, place: int) -> None:
        self._ui, self._storage, self._studies = ui, storage, Studies(storage)
        self._study, self._place = study, place
        self._records = [chapter.read() for chapter in study.lines]

    def title(self) -> str:
        return self._study.title or tr("Study")

    @on(NEW)
    def new(self) -> None:
        game = self._records[self._place].root.game
        self._studies.add_chapter(self._study, Record.of(Game(game.variant)))
        self._ui.go(route_to(self._study, len(self._records)))

    @on(MOVE)
    def move(self, to: int) -> None:
        chapters = list(self._study.lines)
        chapters.insert(to, chapters.pop(self._place))
        self._records.insert(to, self._records.pop(self._place))
        self._studies.arrange(self._study, chapters)
        self._study, self._place = self._study._replace(lines=tuple(chapters)), to
        self._ui.storage_changed()

    @on(RENAME)
    def rename(self, fields: Fields) -> None:
        title, name = (" ".join(fields[key].split())[:MAX_NAME_LENGTH] for key in ("title", "name"))
        record, chapter = self._records[self._place], self._study.lines[self._place]
        self._studies.change(self._study, title=title)
        if name != chapter_name(record):
            record.tags[CHAPTER_NAME] = name
            self._studies.save_chapter(self._study, chapter, write_record(record))
        self._ui.close()
        self._ui.storage_changed()

    @on(ASK_TO_REMOVE)
    def ask_to_remove(self) -> None:
        question = tr("Remove this chapter, with its notes?")
        self._ui.open_over(Confirm(question, {tr("Remove"): REMOVE}, tr("Cancel")))

    @on(CHOOSE_EXERCISES)
    def choose_exercises(self) -> None:
        study = Study(self._study.title, tuple(self._records))
        self._ui.open_over(ChooseExercises(self._ui, self._storage, study))

    def render(self) -> h.Node:
        place, count = self._place, len(self._records)
        rows = (
            h.button(acting(OPEN(index)), type="button", aria_pressed=str(index == place).lower())[
                _thumbnail(record), h.span[f"{index + 1}. ", h.bdi[chapter_name(record)]]
            ]
            for index, record in enumerate(self._records)
        )
        name = chapter_name(self._records[place])
        return [
            backdrop_definitions(
                (r.root.game.rules for r in self._records), self._ui.settings.board
            ),
            h.div(".listed.chapters")[rows],
            h.div(".actions")[
                button(tr("Set as exercises"), CHOOSE_EXERCISES, "puzzle", "primary"),
                button(tr("New chapter"), NEW, "plus"),
            ],
            h.details("#arrange")[
                h.summary[tr("Rename, move or remove")],
                form(RENAME)[
                    text_field(
                        tr("The study’s title"), "title", self._study.title, MAX_NAME_LENGTH
                    ),
                    text_field(tr("This chapter’s name"), "name", name, MAX_NAME_LENGTH),
                    submit(tr("Save")),
                    count > 1
                    and h.div(".actions")[
                        button(tr("Move it up"), MOVE(place - 1), enabled=place > 0, repeats=True),
                        button(
                            tr("Move it down"),
                            MOVE(place + 1),
                            enabled=place + 1 < count,
                            repeats=True,
                        ),
                        button(tr("Remove this chapter"), ASK_TO_REMOVE, "trash"),
                    ],
                ],
            ],
        ]


class ChooseExercises(Dialog):
    def __init__(self, ui: Ui, storage: Storage, study: Study) -> None:
        self._ui, self._storage, self._study = ui, storage, study
        self._tasks = [*map(task_in, study.chapters)]
        self._exercises = [*map(exercise_of, self._tasks)]
        self._picked = {index for index, each in enumerate(self._exercises) if each}

    def title(self) -> str:
        return tr("Set as exercises")

    @on(PICK)
    def pick(self, index: int) -> None:
        self._picked ^= {index}

    @on(MAKE)
    def make(self) -> None:
        tasks = tuple(self._tasks[index] for index in sorted(self._picked))
        exercises = ExerciseSets(self._storage).make(self._study._replace(chapters=tasks))
        self._ui.go(Route(Page.RESULTS, tasks[0].root.game.rules.name, id=exercises.id))

    def render(self) -> h.Node:
        count, rows = len(self._picked), map(self._row, range(len(self._tasks)))
        make = trn("Make {count} exercise", "Make {count} exercises", count)
        how = tr("A comment before the first move is the task. A long game asks for its last move.")
        return [
            h.div("#picking")[rows],
            button(make, MAKE, "puzzle", "primary", enabled=bool(count)),
            h.p(".note")[how],
        ]

    def _row(self, index: int) -> h.Element:
        name, exercise = chapter_name(self._study.chapters[index]), self._exercises[index]
        task = tr(exercise.summary) if exercise else tr("To set it, play its answer on the board.")
        box = h.input(acting(PICK(index)), type="checkbox", checked=index in self._picked)
        words = h.span[f"{index + 1}. ", h.bdi[name], task != name and h.small(".note")[task]]
        return h.label(".switch")[words, exercise and box]

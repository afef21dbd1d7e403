"""“Six easy ones about blocking”: a set drawn from a game's puzzles."""

import random
from typing import NamedTuple

import htpy as h

from spiralshell.formats.studies import Study
from spiralshell.games import rules_for
from spiralshell.language import tr, trn
from spiralshell.storage.decoder import decode_or
from spiralshell.storage.exercise_sets import ExerciseSets
from spiralshell.storage.storage import Storage
from spiralshell.study.chapters import puzzle_chapter
from spiralshell.study.puzzles import Puzzle, drills_for, read_puzzles
from spiralshell.web.seams.actions import Action, ActionWith, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, choices

TOPIC, BAND, SIZE = ActionWith("topic", str), ActionWith("band", int), ActionWith("size", int)
MAKE = Action("make_set")

_BANDS, _SIZES = 3, (3, 6, 12)


class Wish(NamedTuple):
    topic: str = "any"  # or a drill's id
    band: int = 0  # which third of the topic's puzzles, from the easiest
    size: int = 6


def _difficulty(puzzle: Puzzle) -> tuple[bool, int]:
    return not puzzle.is_first_day, puzzle.rating


class SetMaker(Screen):
    section = Page.GAMES

    def __init__(self, ui: Ui, storage: Storage, game_name: str, puzzles: str) -> None:
        self._ui, self._storage, self._name, self._wish = ui, storage, game_name, Wish()
        self._puzzles = sorted(read_puzzles(puzzles), key=_difficulty)
        self._drills = {drill.id: drill for drill in drills_for(game_name) if drill.id != "easy"}

    def title(self) -> str:
        return tr("Make a set of exercises")

    def route(self) -> Route:
        return Route(Page.NEW_SET, self._name)

    @property
    def state(self) -> object:
        return self._wish

    def restore(self, state: object) -> None:
        wish = decode_or(Wish, state, self._wish)
        if wish.topic in self._topics and wish.band in range(_BANDS) and wish.size in _SIZES:
            self._wish = wish

    @on(TOPIC)
    def choose_topic(self, topic: str) -> None:
        self._wish = self._wish._replace(topic=topic)

    @on(BAND)
    def choose_band(self, band: int) -> None:
        self._wish = self._wish._replace(band=band)

    @on(SIZE)
    def choose_size(self, size: int) -> None:
        self._wish = self._wish._replace(size=size)

    @on(MAKE)
    def make(self) -> None:
        topic, band, _ = self._wish
        subject = self._topics[topic] if topic in self._drills else tr(rules_for(self._name).title)
        study = Study(f"{subject} · {self._bands[band]}", tuple(map(puzzle_chapter, self._drawn())))
        self._ui.go(Route(Page.RESULTS, self._name, id=ExerciseSets(self._storage).make(study).id))

    def _drawn(self) -> list[Puzzle]:
        """The easiest first. A third that is too small borrows from its neighbour."""
        topic, band, size = self._wish
        drill = self._drills.get(topic)
        puzzles = [puzzle for puzzle in self._puzzles if not drill or drill.includes(puzzle)]
        width = max(size, len(puzzles) // _BANDS)
        pool = puzzles[max(0, len(puzzles) - width) * band // (_BANDS - 1) :][:width]
        return sorted(random.sample(pool, min(size, len(pool))), key=_difficulty)

    @property
    def _topics(self) -> dict[str, str]:
        return {"any": tr("Anything")} | {key: tr(each.title) for key, each in self._drills.items()}

    @property
    def _bands(self) -> dict[int, str]:
        return dict(enumerate([tr("Easy"), tr("Medium"), tr("Hard")]))

    def render(self) -> h.Node:
        topic, band, size = self._wish
        make = trn("Make {count} exercise", "Make {count} exercises", size)
        return h.main("#set-maker.page.narrow", tabindex=-1)[
            h.h1[self.title()],
            h.p[tr("For a child, a club or a class: on screens by one code, or on paper.")],
            choices(tr("About what?"), TOPIC, self._topics, topic),
            choices(tr("How hard?"), BAND, self._bands, band),
            choices(tr("How many?"), SIZE, {each: str(each) for each in _SIZES}, size),
            button(make, MAKE, "puzzle", "primary"),
            h.p(".note")[tr("To set positions of your own, add them to a study from Share.")],
        ]

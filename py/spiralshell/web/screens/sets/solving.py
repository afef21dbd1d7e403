"""Solving a set: who is solving, its exercises in turn, and the results to send back."""

from typing import Literal, NamedTuple

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.formats.compression import compress
from spiralshell.formats.names import LONGEST_NAME, plain_name
from spiralshell.formats.results import Mark, write_results
from spiralshell.formats.studies import read_study
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase, Reason
from spiralshell.storage.decoder import decode_if_sound
from spiralshell.storage.exercise_sets import ExerciseSets, set_of
from spiralshell.storage.players import Player
from spiralshell.storage.storage import Storage
from spiralshell.study.chapters import exercise_of
from spiralshell.web.dialogs.link_panel import ShareLink
from spiralshell.web.dialogs.new_game import NewGame
from spiralshell.web.dialogs.player_form import PlayerForm, new_player
from spiralshell.web.runner.judge import Tally
from spiralshell.web.runner.series import NEXT, Series, SeriesState
from spiralshell.web.runner.steps import Steps
from spiralshell.web.screens.sets.grid import legend, mark_view, solved_in
from spiralshell.web.seams.actions import Action, ActionWith, Fields, form_action, on
from spiralshell.web.seams.commands import PLAY_ON
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import acting, button, form, link, submit, text_field
from spiralshell.web.widgets.faces import player_face

SOLVE_AS, SOLVE_NAMED = ActionWith("solve_as", str), form_action("solve_named")
BEGIN, FINISH, ASK_WHO, SEND = map(Action, ("begin", "finish", "ask_who", "send_results"))
NO_ANSWER = Reason("no-answer", "Exercise {number} has no move to find. Ask for the link again.")


class _State(NamedTuple):
    player_id: str
    step: Literal["solving", "results"]
    series: SeriesState


class SetScreen(Screen):
    section = Page.PUZZLE

    def __init__(self, ui: Ui, storage: Storage, text: str) -> None:
        """`text` is the set, as a study. Raises SpiralShellError."""
        self._ui, self._storage, self._sets = ui, storage, ExerciseSets(storage)
        study = read_study(text)
        found = [*map(exercise_of, study.chapters)]
        if None in found:
            raise SpiralShellError(NO_ANSWER, number=found.index(None) + 1)
        if len(found) == 1 and not study.title:
            study = study._replace(title=tr("Can you find my move?"))
        self._exercises, self._set = [*filter(None, found)], set_of(study, text)
        name, code = study.chapters[0].root.game.rules.name, compress(text)
        self._route = Route(Page.SET, name, data=code, id="" if code else self._set.id)
        self._series: Series | None = None  # until it is known who is solving
        self._shows_results, self._was_solved = False, list[bool]()
        if self._set.size == 1:  # as any link to a position, it opens on its board
            self.begin()

    def title(self) -> str:
        return self._set.title or tr("Exercises")

    def route(self) -> Route:
        return self._route

    @property
    def state(self) -> object:
        step = "results" if self._shows_results else "solving"
        return self._series and (self._storage.player.id, step, self._series.state)

    def restore(self, state: object) -> None:
        kept = decode_if_sound(_State, state)
        if kept and kept.player_id == self._storage.player.id:
            self._new_series().restore(kept.series)
            if kept.step == "results":
                self.finish()

    @property
    def _marks(self) -> str:
        return self._sets.marks(self._set, self._storage.player.id)

    @on(SOLVE_AS)
    def solve_as(self, player_id: str) -> None:
        storage = self._storage
        if not (player := storage.players.find(player_id)).name:
            self._ui.open(PlayerForm(self._ui, storage, player, lambda p: self.solve_as(p.id)))
            return
        storage.choose_player(player_id)
        self.begin()
        if solved_in(self._marks) == self._set.size:
            self.finish()

    @on(SOLVE_NAMED)
    def solve_named(self, fields: Fields) -> None:
        """A new name is a new player, unless nobody has played here yet."""
        storage, name = self._storage, plain_name(fields["name"])
        if not name:
            self._ui.refuse(Phrase("Type a name first."))
            return
        if not (player := storage.players.named(name)):
            is_nobody = storage.is_blank(storage.player.id)
            player = (storage.player if is_nobody else new_player(storage))._replace(name=name)
            storage.players.put(player, storage.now())
        self.solve_as(player.id)

    @on(ASK_WHO)
    def ask_who(self) -> None:
        self._series, self.components = None, ()
        self._ui.focus("main")

    @on(BEGIN)
    def begin(self) -> None:
        self._pass_the_solved(self._new_series())
        self._ui.focus("main")

    @on(NEXT)
    def next_exercise(self) -> None:
        if self._series:
            self._series.next_exercise()
            self._pass_the_solved(self._series)

    def _new_series(self) -> Series:
        def heard(place: int, tally: Tally) -> None:
            is_solved = tally.is_solved and not tally.saw_answer
            self._sets.note_try(self._set, place, is_solved=is_solved)

        self._series = Series(self._ui, [*map(Steps, self._exercises)], heard)
        self.components, self._shows_results = self._series.components, False
        self._was_solved = [int(mark) >= Mark.HELPED for mark in self._marks]
        return self._series

    def _pass_the_solved(self, series: Series) -> None:
        """Unless they all were, and this is for practice."""
        while series.runner and self._was_solved[series.index] and not all(self._was_solved):
            series.next_exercise()

    @on(FINISH)
    def finish(self) -> None:
        self._ui.cancel_timers()
        self._shows_results, self.components = True, ()
        self._ui.focus("main")

    @on(SEND)
    def send(self) -> None:
        ui, storage = self._ui, self._storage
        if not storage.player.name:
            ui.open(PlayerForm(ui, storage, storage.player, lambda _: self.send()))
            return
        results = self._sets.results_of(self._set, storage.player.id)
        route = Route(Page.RESULTS, data=write_results(results))
        note = tr("Send the link, or show the code, to whoever gave you the exercises.")
        ui.open(ShareLink(ui, tr("My results"), route, f"{results.name}: {self.title()}", note))

    @on(PLAY_ON)
    def play_on(self) -> None:
        if self._series and self._series.runner:
            game = self._series.runner.judge.prompt.game
            start = game.history[0] if game.result else game
            self._ui.open(NewGame(self._ui, self._storage, start, plays_on=True))

    def render(self) -> h.Node:
        series = self._series
        if series and series.runner and not self._shows_results:
            return series.render(
                self.title(),
                button(tr("My results"), FINISH, "flag"),
                button(tr("Play from here"), PLAY_ON, "play"),
                names=(self._storage.player.name, ""),
            )
        return h.main("#set.page.narrow", tabindex=-1)[
            h.h1[h.bdi[self.title()]], self._results() if series else self._who()
        ]

    def _who(self) -> h.Node:
        storage = self._storage
        known = [p for p in storage.players.present() if not storage.is_blank(p.id)]
        label = tr("Someone else? Type your name") if known else tr("Your name")
        return [
            h.p(".note")[trn("{count} exercise", "{count} exercises", self._set.size)],
            h.h2[tr("Who is solving?")],
            h.div(".listed.solvers")[map(_choice, known)],
            form(SOLVE_NAMED)[text_field(label, "name", "", LONGEST_NAME), submit(tr("Start"))],
        ]

    def _results(self) -> h.Node:
        marks, size, player = self._marks, self._set.size, self._storage.player
        solved = solved_in(marks)
        words = [
            h.p[h.b[tr("You solved {count} of {most}.", count=solved, most=size)]],
            h.p(".marks-row")[map(mark_view, marks)],
        ]
        again = tr("Do them again") if solved == size else tr("Try the ones left")
        grid = Route(Page.RESULTS, self._route.game_name, id=self._set.id)
        return [
            card(
                {"id": "score"},
                player.name and player_face(player),
                words,
                is_party=2 * solved >= size,
            ),
            button(tr("Send my results"), SEND, "send", "primary", enabled=bool(int(marks))),
            h.div(".actions")[
                button(again, BEGIN, "undo"),
                button(tr("Someone else’s turn"), ASK_WHO, "people"),
                self._sets.find(self._set.id) and link(tr("Who solved what"), grid, "graph"),
            ],
            size > 1 and legend(),
        ]


def _choice(player: Player) -> h.Element:
    face = player_face(player._replace(name=player.name or tr("I always play here")))
    return h.button(acting(SOLVE_AS(player.id)), type="button")[face]

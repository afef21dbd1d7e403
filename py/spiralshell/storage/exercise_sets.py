"""Sets of exercises, and who has solved what. A set never changes, and is everyone's here."""

from collections.abc import Iterator
from typing import NamedTuple

from spiralshell.formats.limits import MAX_CHAPTERS
from spiralshell.formats.names import name_key, plain_name
from spiralshell.formats.results import Mark, Results
from spiralshell.formats.studies import Study, write_study
from spiralshell.storage.decoder import Count, Milliseconds, decode_if_sound, decode_or
from spiralshell.storage.digest import id_from
from spiralshell.storage.facts import Kind
from spiralshell.storage.merge import REVISIONS, revision
from spiralshell.storage.progress import Flag
from spiralshell.storage.storage import Storage

SET = "set:"
_FROM = "from:"  # followed by a far solver's id; their marks, then their name


class SetTry(NamedTuple):
    set_id: str
    place: Count
    is_solved: Flag  # or else it was a wrong move or a hint


TRIES = Kind("sets", SetTry)


class ExerciseSet(NamedTuple):
    id: str = ""
    title: str = ""
    record: str = ""  # empty where only its results have come
    size: Count = 0
    created: Milliseconds = 0
    is_deleted: bool = False


def set_of(study: Study, text: str) -> ExerciseSet:
    """`text` is the study as it was sent, which names the set on every device."""
    return ExerciseSet(id_from(text, 10), study.title, text, len(study.chapters))


class ExerciseSets:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._store = storage, storage.store

    def all(self) -> list[ExerciseSet]:
        """The newest first, with the deleted."""
        found = (self.find(key.removeprefix(SET)) for key in self._store.keys_under(SET))
        return sorted(filter(None, found), key=lambda each: -each.created)

    def find(self, set_id: str) -> ExerciseSet | None:
        found = decode_if_sound(ExerciseSet, self._store.get(SET + set_id))
        return found._replace(id=set_id) if found and 0 < found.size <= MAX_CHAPTERS else None

    def make(self, study: Study) -> ExerciseSet:
        exercises = set_of(study, write_study(study))
        self.keep(exercises)
        return exercises

    def keep(self, new: ExerciseSet) -> None:
        known = self.find(new.id) or ExerciseSet(created=self._storage.now())
        if not known.record:
            fields = {"title": new.title, "record": new.record, "size": new.size}
            self._store.change(SET + new.id, fields | {"created": known.created})
        if known.is_deleted:
            self.mark_deleted(new.id, is_deleted=False)

    def mark_deleted(self, set_id: str, *, is_deleted: bool) -> None:
        self._store.change(SET + set_id, {"is_deleted": is_deleted})

    def erase(self, set_id: str) -> None:
        """Only a mark stays. Its link, or a result, would begin it again."""
        fields = self._store.get(SET + set_id)
        emptied = {name: "" for name in fields if name.startswith(_FROM)}
        self._store.change(SET + set_id, emptied | {"title": "", "record": "", "size": 0})

    def note_try(self, exercises: ExerciseSet, place: int, *, is_solved: bool) -> None:
        """Only what raises the mark is worth a fact."""
        storage, player_id = self._storage, self._storage.player.id
        self.keep(exercises)
        if int(self.marks(exercises, player_id)[place]) < (Mark.HELPED if is_solved else 1):
            storage.facts.add(player_id, TRIES, "", SetTry(exercises.id, place, int(is_solved)))
            storage.progress.note_day()

    def marks(self, exercises: ExerciseSet, player_id: str) -> str:
        marks = dict[int, Mark]()
        for _, _, (set_id, place, is_solved) in self._storage.facts.all(player_id, TRIES):
            before = marks.get(place, Mark.UNTRIED)
            if set_id == exercises.id and before < Mark.HELPED:
                solved = Mark.HELPED if before else Mark.SOLVED
                marks[place] = solved if is_solved else Mark.UNSOLVED
        return "".join(str(marks.get(place, Mark.UNTRIED)) for place in range(exercises.size))

    def results_of(self, exercises: ExerciseSet, player_id: str) -> Results:
        player = self._storage.players.find(player_id)
        marks = self.marks(exercises, player.id)
        return Results(exercises.id, player.id, marks, player.name, exercises.title)

    def take_in(self, results: Results) -> bool:
        """Whether they were news."""
        key, field = SET + results.set_id, _FROM + results.solver_id
        known = self.find(results.set_id)
        self.keep(known or ExerciseSet(results.set_id, results.title, size=len(results.marks)))
        text = f"{results.marks} {results.name}"
        is_news = text > decode_or(str, self._store.get(key).get(field), "")
        if is_news:  # not a revision: of two devices' copies, the merge keeps the greater text
            count = revision(self._store.get(key), field)
            self._store.merge(key, {field: text, REVISIONS: {field: count}})
        return is_news

    def grid(self, exercises: ExerciseSet) -> list[Results]:
        """One row a solver, by name, whether they solved here or sent their results, or both."""
        players, rows = self._storage.players, dict[str, Results]()
        own = (self.results_of(exercises, player.id) for player in players.present())
        for row in (*self._sent(exercises), *own):
            solver = players.main_id(row.solver_id)
            other = rows.get(solver, row).marks
            if int(row.marks) and not players.is_gone(solver):
                rows[solver] = row._replace(marks="".join(map(max, row.marks, other)))
        return sorted(rows.values(), key=lambda row: name_key(row.name))

    def _sent(self, exercises: ExerciseSet) -> Iterator[Results]:
        for field, value in self._store.get(SET + exercises.id).items():
            marks, _, name = decode_or(str, value, "").partition(" ")
            if field.startswith(_FROM) and len(marks) == exercises.size and not marks.strip("0123"):
                solver_id = field.removeprefix(_FROM)
                yield Results(exercises.id, solver_id, marks, plain_name(name), exercises.title)

"""Studies and sets of exercises, across devices."""

import pytest

from spiralshell import Game
from spiralshell.formats.records import Record, write_record
from spiralshell.formats.studies import Study
from spiralshell.storage.backup import write_backup
from spiralshell.storage.exercise_sets import ExerciseSets
from spiralshell.storage.players import Player
from spiralshell.storage.storage import Storage
from spiralshell.storage.studies import Chapter, Studies
from tests.storage.test_devices import restore
from tests.web.fake_browser import FakeStorage


def device(name=""):
    storage = Storage(FakeStorage(), lambda: 1_800_000_000)
    storage.players.put(storage.player._replace(name=name))
    return storage


def chapter(move, comment=""):
    record = Record.of(Game("mill").play(move))
    record.root.comment = comment
    return record


def shown(storage):
    (study,) = Studies(storage).all()
    return [
        (str(each.game.last_move), each.root.comment) for each in map(Chapter.read, study.lines)
    ]


def edit(storage, place, text):
    (study,) = Studies(storage).all()
    Studies(storage).save_chapter(study, study.lines[place], text)


def exchange(one, other):
    restore(one, other)
    restore(other, one)


@pytest.fixture
def two_devices():
    phone, tablet = device(), device()
    studies = Studies(phone)
    studies.keep(studies.unsaved(Study("Mills", (chapter("a0"), chapter("b1")))))
    restore(tablet, phone)
    return phone, tablet


def test_changes_to_different_parts_of_a_study_all_stay(two_devices):
    phone, tablet = two_devices
    edit(phone, 0, write_record(chapter("a0", "mine")))
    Studies(phone).change(Studies(phone).all()[0], title="Moulins")
    Studies(tablet).add_chapter(Studies(tablet).all()[0], chapter("c2"))
    edit(tablet, 1, "")
    exchange(phone, tablet)
    assert shown(phone) == shown(tablet) == [("a0", "mine"), ("c2", "")]
    assert Studies(tablet).all()[0].title == "Moulins"


def test_a_chapter_changed_in_two_places_keeps_both_sets_of_notes(two_devices):
    for storage, comment in zip(two_devices, ("here", "there"), strict=True):
        edit(storage, 0, write_record(chapter("a0", comment)))
    exchange(*two_devices)
    exchange(*two_devices)
    assert sorted(shown(two_devices[0])) == [("a0", "here"), ("a0", "there"), ("b1", "")]


def test_a_study_deleted_for_good_does_not_come_back_with_a_backup(two_devices):
    phone, tablet = two_devices
    Studies(phone).delete_for_good(Studies(phone).all()[0])
    assert not restore(phone, tablet).left_erased
    assert (Studies(phone).all(), Studies(phone).damaged()) == ([], [])
    assert "Mills" not in write_backup(phone)


def test_a_players_studies_go_with_them(two_devices):
    phone, _ = two_devices
    phone.delete_for_good(phone.player.id)
    assert "Mills" not in write_backup(phone)


SET = Study("Three", (chapter("a0"), chapter("b1"), chapter("c2")))


def solve(storage, *tries):
    sets = ExerciseSets(storage)
    exercises = sets.make(SET)
    for place, is_solved in tries:
        sets.note_try(exercises, place, is_solved=is_solved)
    return sets.results_of(exercises, storage.player.id)


def grid(storage):
    sets = ExerciseSets(storage)
    return [(row.name, row.marks) for row in sets.grid(sets.all()[0])]


def test_only_the_first_go_at_an_exercise_can_be_clean():
    tries = (0, True), (0, False), (1, False), (1, True), (1, True), (2, False)
    assert solve(device(), *tries).marks == "321"


def test_the_grid_counts_each_solver_once_by_their_latest_results():
    teacher, zoe = device("Papa"), device("Zoé")
    teacher.players.put(Player("untried", "Bo"))
    early, late = solve(zoe, (0, False)), solve(zoe, (0, True), (1, True))
    own, sets = solve(teacher, (2, True)), ExerciseSets(teacher)
    assert [sets.take_in(each) for each in (late, late, early)] == [True, False, False]
    sets.take_in(own)
    assert grid(teacher) == [("Papa", "003"), ("Zoé", "230")]
    restore(teacher, zoe)
    assert grid(teacher) == [("Papa", "003"), ("Zoé", "230")]


def test_results_opened_on_another_device_wait_there_and_merge():
    laptop, phone, zoe = device("Papa"), device("Papa"), device("Zoé")
    solve(laptop)
    for tried in ((0, False), (0, True)):
        ExerciseSets(laptop).take_in(solve(zoe, tried))
    ExerciseSets(phone).take_in(solve(zoe, (1, True)))
    assert ExerciseSets(phone).all()[0].title == "Three"
    exchange(laptop, phone)
    assert grid(laptop) == grid(phone) == [("Zoé", "230")]
    assert ExerciseSets(phone).all()[0].record


def test_erasing_a_set_erases_the_solvers_names():
    teacher, results = device("Papa"), solve(device("Yann"), (0, True))
    sets = ExerciseSets(teacher)
    sets.take_in(results)
    sets.erase(results.set_id)
    assert not sets.all() and "Yann" not in write_backup(teacher)
    assert sets.take_in(results) and grid(teacher) == [("Yann", "300")]

"""What any release stored opens whole. The expected values are those that it showed."""

import json

import pytest

from tests.storage.samples import FAMILY, PROGRESS, VERSION_1, VERSION_3, storage_of
from tests.storage.test_mix_ups import names
from tests.storage.test_people import solved
from tests.storage.test_tallies import score
from tests.web.fake_browser import FakeStorage, Tab
from tests.web.test_coach import after_days
from tests.web.test_family import answer, choose, points
from tests.web.test_trust import backup_of, moves_saved
from tools.bench.family import years_of_use


def full(backup):
    storage = storage_of(backup)
    storage.fill()
    return storage


def blocked(backup):
    storage = storage_of(backup)
    storage.room = 0
    return storage


WAYS = {
    "in place": lambda backup: Tab(storage=storage_of(backup)).reload(),
    "restored": lambda backup: Tab().receive(backup).reload(),
    "twice": lambda backup: Tab(storage=storage_of(backup)).receive(backup).reload(),
    "full": lambda backup: Tab(storage=full(backup)).reload(),
    "backed up when full": lambda backup: Tab().receive(backup_of(Tab(storage=blocked(backup)))),
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_version_2_keeps_its_points_crowns_cards_and_scores(way):
    tab = way(PROGRESS)
    assert names(tab) == ["Ada", "Bo"] and not tab.find(id="who")
    text = after_days(choose(tab, "Ada").visit("#page=learn&game=mill"), 4).text("library")
    for shown in ("Fix 1 mistake", "Gus, 2, crown won", "Lessons: 1 of 9", "Your points: 1126"):
        assert shown in text
    assert "From 800 to 1126 points, in 4 days" in text and "Retsami: fix" not in text
    assert score(tab.click("Resume")) == {"Ad": "1", "Bo": "2"}
    tab.visit("#page=play&game=retsami")
    assert [e.text for e in tab.find(class_="score")] == ["Score 1", "Score 0"]
    assert "Your record: 2" in tab.visit("#page=puzzle&game=mill&id=run").wait().text()
    assert "Retsami: fix 1 mistake" in after_days(tab, 3).text("today")


def test_an_unfinished_run_goes_on():
    tab = Tab("#page=puzzle&game=mill&id=run", storage_of(PROGRESS)).wait()
    assert "Puzzle 35bc51" in tab.text() and "Solved in a row: 2" in tab.text()


@pytest.mark.parametrize("sample", [VERSION_1, FAMILY, PROGRESS])
def test_two_devices_that_each_migrate_a_copy_are_the_same_people(sample):
    phone, tablet = (Tab(storage=storage_of(sample)) for _ in range(2))
    people, games, tries = names(phone), len(phone.saved), points(phone)[1]
    solved(phone, "p").receive(backup_of(solved(tablet, "q")))
    assert (names(phone), len(phone.saved), points(phone)[1]) == (people, games, tries + 2)


def test_copies_with_no_game_to_know_them_by_are_asked_about_and_not_counted_twice():
    old = {"spiralshell:progress": '{"version":2,"rating:mill":900,"tries:mill":3}'}
    phone, tablet = (Tab(storage=FakeStorage(old)) for _ in range(2))
    assert points(answer(phone.receive(backup_of(tablet)), "No name")) == (900, 3)


def test_what_a_tab_of_the_old_release_goes_on_writing_is_taken_in():
    storage = storage_of(PROGRESS)
    old = {key: json.loads(text) for key, text in storage.data.items()}
    tab = solved(Tab(storage=storage), "new")
    games, (_, tries) = len(tab.saved), points(tab)
    key = f"spiralshell:game:{old['spiralshell:last']['id:retsami']}"
    storage.data[key] = json.dumps(old[key] | {"moves": "8-17"})
    more = {"puzzle:mill:old": True, "tries:mill": tries, "crown:mill:5": True}
    storage.data["spiralshell:progress"] = json.dumps(old["spiralshell:progress"] | more)
    assert tab.look(away=False).game.moves[0].text == "8-17" and len(tab.saved) == games
    assert points(tab)[1] == tries + 1 and tab.app.storage.progress.crowns("mill") == {2, 5}
    assert names(tab) == ["Ada", "Bo"] and key not in storage.data


def test_nothing_old_is_removed_until_what_replaces_it_is_stored():
    storage = blocked(PROGRESS)
    old = dict(storage.data)
    tab = Tab(storage=storage).wait()  # the computer moves
    assert storage.data == old and tab.game.ply == 1
    storage.fill(spare=1500)
    assert not tab.look(away=False).alerts and "spiralshell:progress" not in storage.data
    assert Tab(storage=storage).game == tab.game


def test_everyones_games_can_be_reached_when_the_list_of_players_is_damaged():
    storage = storage_of(FAMILY)
    storage.data["spiralshell:players"] = "{oops"
    tab = Tab("#page=games", storage).click("show_players=", "choose_player=f2a4d27b")
    assert moves_saved(tab) == ["a0", "a0 b1"] and "damaged" in tab.text()


def test_progress_from_a_newer_version_is_kept_and_the_restore_says_so():
    backup = json.loads(VERSION_1)
    newer = backup["entries"]["progress"] = '{"version":4,"rating:mill":1200}'
    tab = Tab().receive(json.dumps(backup))
    assert "newer version" in tab.alerts and newer in tab.storage.data.values()
    assert points(solved(tab, "p").reload())[1] == 1


@pytest.mark.parametrize("way", [WAYS["in place"], WAYS["restored"]], ids=["in place", "restored"])
def test_version_3_opens_whole(way):
    tab = choose(way(VERSION_3), "Zoé")
    progress = tab.app.storage.progress
    assert names(tab) == ["Ada", "Zoé"] and points(tab) == (998, 2)
    assert (progress.crowns("mill"), progress.stars("mill", "blocking")) == ({3}, 2)
    assert progress.best_run("mill") == 1 and len(tab.app.storage.deck().cards()) == 1
    assert moves_saved(tab) == ["", "1-2 77x79 2-3 79-81", "a0 b1", "a0 c1"]
    assert "c0" in moves_saved(tab.click("Bring back"))
    assert score(tab.click("Resume")) == {"Zo": "0", "Bo": "1"} and "Change my move" in tab.text()
    assert moves_saved(choose(tab, "Ada")) == ["8-17 7-9", "a0 c1", "a4"]


def test_five_years_of_daily_use_by_four_people_fit_in_five_megabytes():
    def size(days):
        stored = years_of_use(1, days, puzzles=4, cards=2, end=1_800_000_000)
        return sum(len(key) + len(text) for key, text in stored.items())

    first, second = size(128), size(256)
    assert 4 * (first + (second - first) / 128 * (5 * 365 - 128)) < 5_000_000

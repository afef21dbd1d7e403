"""Who is who: restoring, merging, deleting and handing over."""

import json

import pytest

from spiralshell.web.screens.library.players import names_in
from tests.storage.samples import FAMILY
from tests.storage.test_mix_ups import family, names, with_game
from tests.web.fake_browser import Tab
from tests.web.test_family import add, answer, choose, name_first, named, points, win_crown
from tests.web.test_trust import backup_of, moves_saved, record_of


def solved(tab, *puzzles):
    for puzzle in puzzles:
        tab.app.storage.progress.try_puzzle("mill", puzzle, 900, solved=True)
    return tab


def edit(tab, name):
    return tab.visit("#page=games").click("show_players=", f"Change {name}")


def tablet_backup():
    return backup_of(add(solved(with_game(name_first(Tab(), "Ada"), "c0"), "p", "q"), "Bo"))


@pytest.mark.parametrize("choice", ["new", "Close"])
def test_an_unnamed_player_is_asked_once_and_by_default_stays_themselves(choice):
    phone, backup = solved(with_game(Tab(), "a0"), "x"), tablet_backup()
    before = points(phone)
    assert [e["data-answer"] for e in phone.receive(backup).elements if e["data-answer"]] == [
        "Ada",
        "Bo",
        "new",
    ]
    answer(phone, choice) if choice == "new" else phone.click(choice)
    assert not phone.receive(backup).find(id="who")
    assert (points(phone.reload()), moves_saved(phone)) == (before, ["a0"])
    assert moves_saved(choose(phone, "Ada")) == ["c0"]


def test_saying_who_one_is_puts_both_together_and_the_other_device_learns_it():
    backup = tablet_backup()
    phone = answer(solved(with_game(Tab(), "a0"), "x").receive(backup), "Ada")
    assert phone.click("Play").game.ply == 1
    tablet = Tab().receive(backup).receive(backup_of(phone))
    for tab in (phone.reload(), tablet):
        assert not tab.find(id="who") and sorted(names(tab)) == ["Ada", "Bo"]
        assert points(choose(tab, "Ada"))[1] == 3 and moves_saved(tab) == ["a0", "c0"]


def test_a_restore_and_its_answer_can_be_undone():
    phone = solved(with_game(Tab(), "a0"), "x").visit("#page=games").wait()
    stored = dict(phone.storage.data)
    answer(phone.receive(tablet_backup()), "Ada").click("Undo the import")
    assert phone.storage.data == stored and moves_saved(phone) == ["a0"]


def test_undoing_a_restore_keeps_what_was_done_since():
    source = solved(name_first(Tab(), "Ada"), "p")
    tab = Tab().receive(backup_of(source))
    tab.receive(backup_of(with_game(solved(source, "q"), "c0")))
    with_game(solved(tab, "r"), "a0").click("Me", "Undo the import")
    assert tab.app.storage.progress.puzzles_tried("mill") == {"p", "r"} and moves_saved(tab) == [
        "a0"
    ]


def test_a_fresh_device_gets_a_player_who_is_not_hidden_and_says_who():
    backup = FAMILY.replace(b'hidden:1\\":false', b'hidden:1\\":true')
    tab = Tab().receive(backup)
    assert tab.app.storage.player.name == "Zoé" and "Zoé is playing now." in tab.text("notices")
    assert tab.click("Players", "Bring back").app.storage.players.named("Ada")


def test_two_players_can_be_merged_and_separated_again():
    tab = with_game(add(solved(with_game(name_first(Tab(), "Adda"), "a0"), "p"), "Ada"), "b0")
    edit(solved(tab, "q"), "Adda").click("Same person as Ada")
    assert (names(tab), moves_saved(tab), points(tab)[1]) == (["Ada"], ["a0", "b0"], 2)
    edit(tab, "Ada").click("Separate from Adda")
    assert moves_saved(choose(tab, "Adda")) == ["a0"] and moves_saved(choose(tab, "Ada")) == ["b0"]


def test_a_game_is_handed_over_with_its_crown():
    tab = family()
    won = win_crown(tab, 3)
    before = backup_of(tab)
    tab.app.storage.hand_over(won, named(tab, "Ada"))
    assert tab.receive(before).saved == [] and not tab.app.storage.progress.crowns("mill")
    assert choose(tab, "Ada").saved[0].seats[0].name == "Ada"
    assert tab.app.storage.progress.crowns("mill") == {3}
    with_game(tab, "a0").click("Me", "Rename", "Give it to Bo")
    assert moves_saved(choose(tab, "Bo")) == ["a0"]


def together(tab):
    return tab.visit("#game=mill").click("New game", "opponent=friend", "Start").play("a0")


@pytest.mark.parametrize("source", ["today", "version 2"])
def test_a_player_deleted_for_good_is_in_no_later_backup_even_after_an_old_one(source):
    if source == "today":
        tab = together(solved(with_game(family("Ada", "Zoé"), "c0"), "abc"))
        choose(tab, "Ada").click("Resume", "Analyse game").type("comment", "hm")
        old = backup_of(tab)
    else:
        old = FAMILY
        tab = Tab().receive(old)
    edit(choose(tab, "Zoé"), "Zoé").click("Delete this player")
    assert "Ada is playing now." in tab.text("notices")
    assert "Zo" in backup_of(tab)
    tab.click("show_players=", "Delete for good", "Yes, delete", "Close")
    for later in (backup_of(tab), backup_of(tab.receive(old)), str(tab.storage.data)):
        assert "Zo" not in later and "abc" not in later
    assert names(tab) == ["Ada"] and "a0" in moves_saved(tab)
    assert len(tab.app.storage.library.everyones()) == len(tab.saved)


@pytest.mark.parametrize("is_meant", [True, False])
def test_tidying_one_device_erases_nobody_from_another_unasked(is_meant):
    tablet = solved(choose(family(), "Ada"), "p")
    phone = Tab().receive(backup_of(tablet))
    edit(phone, "Ada").click("Delete this player", "Delete for good", "Yes, delete", "Close")
    tidied = backup_of(phone)
    if is_meant:
        assert "Ada" not in backup_of(tablet.receive(tidied).click("Yes, delete"))
    else:
        tablet = tablet.receive(tidied).reload().click("show_players=", "Bring back", "Close")
        assert not tablet.receive(tidied).app.ui.dialog and points(choose(tablet, "Ada"))[1] == 1


def test_undoing_a_restore_after_playing_on_as_one_person_leaves_one_person():
    phone = answer(with_game(Tab(), "a0").receive(tablet_backup()), "Ada")
    with_game(solved(phone, "x"), "b0").click("Me", "Undo the import")
    assert (names(phone), moves_saved(phone), points(phone)[1]) == ([""], ["a0", "b0"], 1)


def test_a_game_between_two_members_stays_with_the_one_who_keeps_it():
    tab = together(family()).click("Me", "Delete", "Delete for good", "Delete for good")
    assert tab.saved == [] and moves_saved(choose(tab, "Ada")) == ["a0"]


def test_a_new_name_shows_in_seats_cards_and_exports():
    tab = together(family("Adda", "Bo")).click("Resign", "Bo gives up")
    edit(tab, "Adda").submit("save_player", name="Ada").click("Close")
    assert (
        "Bo – Ada" in tab.text("library") and record_of(tab.click("Replay")).tags["Dark"] == "Ada"
    )
    assert "Adda" not in tab.click("Close", "Latest move", "Play", "Play again").text()


def test_games_can_be_reached_when_their_players_entry_is_lost():
    tab = with_game(family(), "b0")
    bo = named(tab, "Bo")
    del choose(tab, "Ada").storage.data[f"spiralshell:player:{bo}"]
    assert moves_saved(tab.reload().click("show_players=", f"choose_player={bo}")) == ["b0"]


def test_players_shows_everyones_progress():
    tab = family()
    win_crown(solved(tab, "p"), 2)
    tab.app.storage.progress.learn("mill", "first-mill")
    text = tab.visit("#page=games&game=mill").click("Who is playing?").text("dialog-body")
    assert f"Bo1 lesson · 1 crown · {points(tab)[0]} points" in text and "Ada0 lessons" in text


@pytest.mark.parametrize(
    "text",
    [
        "Léa B\nTom\n\nZoé\n",
        "Prénom\r\n1. Léa B\r\n2) Tom\r\n3 - Zoé",
        "- Léa\u00a0B\n• Tom\n* Zoé",
        "Léa B, Tom; Zoé",
        "Les élèves de CE2 :\nLéa B, Tom et Zoé",
        "Nom Prénom Classe\n1 Léa B\n2 Tom\n3 Zoé",
        'First name\tLast name\nLéa\tB\n"Tom"\t\nZoé;',
    ],
)
def test_a_list_of_names_reads_as_people_paste_it(text):
    assert names_in(text) == ["Léa B", "Tom", "Zoé"]


def test_a_club_is_set_up_in_one_step():
    club = [f"Child {letter}" for letter in "ABCDEFGHIJKL"]
    tab = (
        Tab("#page=games")
        .click("Players")
        .submit("add_players", names="\n".join([*club, "child a"]))
    )
    assert names(tab) == club and "not added: child a" in tab.alerts
    assert "from 1 to 60" in tab.submit("add_players", names="x\n" * 10**6).alerts


def test_a_field_that_this_release_does_not_know_is_kept():
    tab = with_game(name_first(Tab(), "Ada"), "a0")
    keys = [key for key in tab.storage.data if ":saved:" in key or ":player:" in key]
    for key in keys:
        entry = json.loads(tab.storage.data[key]) | {"colour": "teal"}
        for line in entry.get("lines", ()):
            line["mood"] = "calm"
        tab.storage.data[key] = json.dumps(entry)
    other = Tab().receive(backup_of(name_first(tab.reload().play("b1"), "Adeline")))
    assert all("teal" in other.storage.data[key] for key in keys)
    assert "calm" in str(other.storage.data) and moves_saved(other) == ["a0 b1"]

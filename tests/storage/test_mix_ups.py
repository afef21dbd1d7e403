"""One person's data never becomes another's, and nothing is lost between tabs or devices."""

import pytest

from tests.storage.samples import VERSION_1
from tests.web.fake_browser import Tab
from tests.web.test_by_link import invite, send, under_way
from tests.web.test_family import add, answer, choose, name_first, points, win_crown
from tests.web.test_trust import backup_of, moves_saved

RECORD = '[Light "Ada"]\n[Date "2020.01.02"]\n\n1. a0 b1 *'


def names(tab):
    return [player.name for player in tab.app.storage.players.everyone()]


def family(first="Ada", second="Bo"):
    return add(name_first(Tab(), first), second)


def with_game(tab, move):
    return tab.visit("#game=mill").play(move)


# Games by link.


def test_a_reply_opened_while_someone_else_is_playing_goes_to_its_own_game():
    tablet = invite().play("a0")
    reply = send(Tab(send(tablet)).play("b1"))
    add(name_first(tablet, "Ada"), "Cy").visit(reply)
    assert tablet.app.storage.player.name == "Ada" and moves_saved(tablet) == ["a0 b1"]
    assert choose(tablet, "Cy").saved == []


def test_going_back_to_another_players_game_leaves_the_player_as_chosen():
    tablet = add(with_game(name_first(Tab(), "Ada"), "a0"), "Bo")
    while not tablet.app.board:
        tablet.back()
    assert tablet.game.ply == 1 and tablet.app.storage.player.name == "Bo"
    assert tablet.play("b1").saved == [] and moves_saved(choose(tablet, "Ada")) == ["a0 b1"]


def test_playing_again_from_another_players_game_is_the_chosen_players_game():
    tablet = add(name_first(Tab(), "Ada").click("Play").play("8-17"), "Bo")
    while not tablet.app.board:
        tablet.back()
    assert tablet.click("Resign", "Resign", "Take back").saved == []
    assert len(tablet.click("Resign", "Resign", "Play again").saved) == 1


def test_two_players_of_one_device_can_play_each_other_by_link():
    tablet = invite().play("a0")
    invitation = send(tablet)
    reply = send(add(name_first(tablet, "Ada"), "Bo").visit(invitation).play("b1"))
    assert choose(tablet, "Ada").visit(reply).text("status") == "Your turn"
    assert moves_saved(tablet) == moves_saved(choose(tablet, "Bo")) == ["a0 b1"]


def test_looking_at_ones_own_link_in_another_browser_does_not_block_the_reply_there():
    invitation = send(invite().play("a0"))
    chat_browser = Tab(invitation).visit(send(Tab(invitation).play("b1")))
    assert chat_browser.text("status") == "Your turn"
    assert moves_saved(chat_browser.play("a2")) == ["a0 b1 a2"]


def test_ones_own_link_from_another_browser_does_not_change_ones_side():
    ada, bo = under_way()
    own = send(Tab(bo.find(id="send")[0]["data-link"]).play("a2"))
    assert (ada.visit(own).game.ply, ada.text("status")) == (3, "Bo to play")


def test_a_move_that_crossed_our_resignation_does_not_reopen_the_game():
    ada, bo = under_way()
    move = send(ada.play("a2"))
    bo.click("Resign", "Resign").visit(move)
    assert bo.find(id="result", data_outcome="loss") and len(bo.saved) == 1


def test_a_link_cut_short_in_its_starting_position_saves_nothing():
    link = "#game=mill&match=abc&you=d&from=a0/b1_l_8/8&moves=a2"
    tab = Tab(link[:-13])
    assert "damaged" in tab.alerts and moves_saved(tab.visit(link)) == ["a2"]


def test_a_match_played_in_two_browsers_is_one_game_after_a_restore():
    ada, bo = under_way()
    installed = Tab(bo.find(id="send")[0]["data-link"]).play("a2")
    assert moves_saved(ada.receive(backup_of(installed))) == ["a0 b1 a2"]


# Backups, and several players.


def test_games_go_from_a_phone_to_the_tablet_and_back_under_one_name():
    phone = with_game(name_first(Tab(), "Bo"), "a0")
    tablet = answer(family().receive(backup_of(phone)), "Bo").click("Resume").play("b1")
    win_crown(tablet, 4)
    with_game(choose(tablet, "Ada"), "c0")
    phone = phone.receive(backup_of(tablet)).reload()
    assert sorted(names(phone)) == ["Ada", "Bo"] and moves_saved(phone) == ["", "a0 b1"]
    assert phone.app.storage.progress.crowns("mill") == {4}
    assert moves_saved(choose(phone, "Ada")) == ["c0"]


def test_the_same_name_on_two_tablets_is_one_player_if_they_say_so():
    tablet = with_game(family(), "a0").receive(backup_of(with_game(family(), "b0")))
    answer(answer(tablet, "Ada"), "Bo")
    assert names(tablet) == ["Ada", "Bo"] and moves_saved(tablet) == ["a0", "b0"]


def test_a_player_who_has_changed_their_name_gets_their_own_backup():
    tab = with_game(with_game(name_first(Tab(), "Ada"), "a0"), "b0")
    backup = backup_of(tab)
    name_first(tab.click("Delete"), "Adeline").receive(backup)
    assert names(tab) == ["Adeline"] and moves_saved(tab) == ["a0"]


def test_a_backup_that_names_nobody_goes_to_whoever_claims_it_and_only_once():
    tablet = answer(family().receive(VERSION_1), "Bo")
    assert len(tablet.saved) == 3 and points(tablet) == (912, 4)
    choose(tablet, "Ada").receive(VERSION_1)
    assert tablet.saved == [] and points(tablet) == (800, 0) and not tablet.find(id="who")


def test_a_visitors_deleted_games_and_imported_records_stay_theirs():
    visitor = with_game(name_first(Tab(), "Cy").receive(RECORD), "c0")
    visitor.visit("#page=games").click("Delete")
    tab = name_first(Tab(), "Ada").receive(RECORD).receive(backup_of(visitor))
    assert moves_saved(tab) == ["a0 b1"] and "Recently deleted" not in tab.text()
    assert moves_saved(choose(tab, "Cy").click("Bring back")) == ["a0 b1", "c0"]


def test_two_players_who_analyse_the_same_link_each_have_their_own_notes():
    link = "#game=mill&moves=a0.b1&page=analysis"
    tab = family().visit(link).type("comment", "by Bo")
    assert "by Bo" not in choose(tab, "Ada").visit(link).text("moves")
    tab.type("comment", "by Ada").visit("#page=games")
    assert len(tab.saved) == len(choose(tab, "Bo").saved) == 1


def test_two_tabs_keep_their_own_players():
    bo = family()
    ada = choose(Tab(storage=bo.storage), "Ada")
    bo.look(away=False)
    for tab, move, level in ((bo, "b0", 2), (ada, "a0", 1)):
        win_crown(with_game(tab, move), level)
    assert (moves_saved(ada), moves_saved(bo)) == (["", "a0"], ["", "b0"])
    assert choose(ada, "Bo").app.storage.progress.crowns("mill") == {2}


# Full storage.


def test_what_a_sleeping_tab_could_not_save_does_not_overwrite_later_play():
    sleeper = with_game(Tab(), "a0")
    sleeper.storage.fill()
    win_crown(sleeper.play("b1"), 1)
    sleeper.storage.room = None
    other = Tab(storage=sleeper.storage).play("c1", "c2")
    win_crown(other, 2)
    tab = sleeper.look(away=False).reload()
    assert moves_saved(tab) == ["", "", "a0 b1", "a0 c1 c2"]
    assert tab.app.storage.progress.crowns("mill") == {1, 2}


@pytest.fixture
def too_large():
    return "a0 {" + "x" * 5000 + "} b1"


def test_a_record_that_cannot_fit_does_not_empty_the_trash(too_large):
    tab = with_game(Tab(), "c0").visit("#page=games").click("Delete")
    tab.storage.fill(spare=200)
    assert "storage is full" in tab.receive(too_large).alerts
    assert moves_saved(Tab("#page=games", tab.storage).click("Bring back")) == ["c0"]


def test_a_record_that_cannot_fit_does_not_keep_a_game_from_being_saved(too_large):
    tab = Tab()
    tab.storage.fill()
    with_game(tab.receive(too_large), "c0").storage.fill(spare=500)
    tab.look(away=False)
    assert moves_saved(Tab(storage=tab.storage)) == ["c0"]

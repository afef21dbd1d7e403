"""Several players on one device."""

from spiralshell import Game
from spiralshell.session.seats import Computer
from spiralshell.session.session import Session
from spiralshell.storage.points import rating
from spiralshell.storage.saved_game import SavedGame
from tests.storage.samples import VERSION_1, storage_of
from tests.web.fake_browser import Tab
from tests.web.test_trust import backup_of


def named(tab, name):
    return tab.app.storage.players.named(name).id


def name_first(tab, name):
    tab.visit("#page=games").click("show_players=", f"edit_player={tab.app.storage.player.id}")
    return tab.submit("save_player", name=name).click("Close")


def add(tab, name):
    tab.visit("#page=games").click("show_players=", "Add a player")
    return choose(tab.submit("save_player", name=name), name)


def choose(tab, name):
    return tab.visit("#page=games").click("show_players=", f"choose_player={named(tab, name)}")


def points(tab, game="mill"):
    return tuple(rating(tab.app.storage.progress, game))


def win_crown(tab, level, game="mill"):
    """As if the computer had resigned."""
    storage = tab.app.storage
    session = Session.against(Computer(level), Game(game), storage.person)
    session.resign(session.game.rules.sides[1])
    return storage.save_play(SavedGame().with_session(session), SavedGame())


def answer(tab, name):
    (button,) = tab.find(data_answer=name)
    tab.activate(button)
    return tab


def holdings(tab):
    storage = tab.app.storage
    return len(tab.saved), points(tab), storage.settings.level


def test_someone_who_plays_alone_is_never_asked():
    assert "Who is playing?" not in Tab().text() + Tab("#page=games").text()


def test_what_version_1_stored_becomes_the_first_players():
    tab = Tab(storage=storage_of(VERSION_1))
    before = holdings(tab)
    assert before[:2] == (3, (912, 4))
    assert holdings(add(name_first(tab, "Ada"), "Bo")) == (0, (800, 0), 2)
    assert tab.click("Play").game.ply == 0
    assert holdings(choose(tab.reload(), "Ada").reload()) == before


def test_each_player_has_their_own_level_lessons_and_crowns():
    tab = add(name_first(Tab(), "Ada"), "Bo").click("play_level=5", "Start").play("8-17")
    tab.app.storage.progress.learn("mill", "x")
    win_crown(tab, 1)
    assert holdings(tab.reload()) == (2, (800, 0), 5)
    progress = choose(tab, "Ada").app.storage.progress
    assert holdings(tab) == (0, (800, 0), 2)
    assert not progress.crowns("mill") and not progress.has_learned("mill", "x")


def test_two_players_see_their_names_and_running_score_and_can_play_strictly():
    tab = (
        add(name_first(Tab(), "Ada"), "Bo")
        .press("n")
        .click("opponent=friend", "helped=nobody", "Start")
    )
    assert tab.text("status") == "Bo to play" and "Hint" not in tab.text()
    assert tab.play("8-17").press("u").press("h").wait().game.ply == 1 and not tab.text("message")
    assert tab.click("Resign", "Ada gives up").text("status").startswith("Bo wins!")
    assert len(choose(tab, "Ada").saved) == 1
    tab.press("n").click("opponent=friend", "Start")
    assert [e.text for e in tab.elements if "seat " in e["class"]] == [
        "Bo RedScore 1",
        "Ada WhiteScore 0",
    ]


def test_two_players_cannot_be_given_one_name():
    tab = add(name_first(Tab(), "Ada"), "Bo").click("Who is playing?", "Add a player")
    assert "has this name already" in tab.submit("save_player", name=" bo").alerts
    assert "has this name already" in tab.submit("save_player", name="Adà").alerts


def test_a_backup_carries_everyone():
    home = add(name_first(Tab().play("8-17"), "Ada"), "Bo").visit("#game=mill").play("a0")
    win_crown(home, 3)
    tab = Tab().receive(backup_of(home))
    assert [saved.moves for saved in choose(tab, "Ada").saved] == ["8-17"]
    assert [saved.moves for saved in choose(tab, "Bo").saved] == ["", "a0"]
    assert tab.app.storage.progress.crowns("mill") == {3}


def test_another_devices_first_player_is_not_mixed_up_with_ours():
    visitor = name_first(Tab(storage=storage_of(VERSION_1)), "Cy")
    tab = name_first(Tab().play("8-17"), "Ada")
    for _twice in range(2):
        assert holdings(tab.receive(backup_of(visitor))) == (1, (800, 0), 2)
    assert holdings(choose(tab, "Cy")) == holdings(visitor)
    assert [player.name for player in tab.app.storage.players.everyone()] == ["Cy", "Ada"]


def test_an_iphone_is_told_how_to_carry_its_games_over_and_a_backup_can_be_copied():
    tab = Tab().play("8-17")
    assert "home screen" not in tab.click("Me").text()
    tab.installs_empty = True
    tab.click("Me", "Back up everything", "Copy")
    installed = Tab().click("Me", "Import or restore").submit("import_text", text=tab.clipboard)
    assert [saved.moves for saved in installed.wait().saved] == ["8-17"]


def test_a_restore_says_who_was_added_and_never_changes_who_is_playing():
    backup = backup_of(add(name_first(Tab(), "Ada"), "Bo"))
    tab = Tab().play("8-17").receive(backup)
    assert "Players added: Ada, Bo." in tab.text("notices") and len(tab.reload().saved) == 1


def test_the_first_player_is_named_before_a_second_and_owns_no_game_between_others():
    tab = Tab("#page=games").click("Players", "Add a player").submit("save_player", name="Ada")
    tab.submit("save_player", name="Bo").click("Add a player").submit("save_player", name="Cy")
    _, bo, cy = tab.app.storage.players.everyone()
    tab.click("Close").press("n").click("opponent=friend", f"first_seat={cy.id}", "Start")
    assert tab.play("8-17").text("status") == f"{bo.name} to play" and tab.saved == []

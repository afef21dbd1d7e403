"""A review that is about me, mistakes that come back, habits, and Today."""

import json
import re

import pytest

from spiralshell import Game
from spiralshell.formats.links import read_link
from spiralshell.session.seats import Person
from spiralshell.session.session import Session
from spiralshell.storage import deck
from spiralshell.storage.saved_game import SavedGame
from spiralshell.study.review import review
from spiralshell.study.verdicts import Verdict, judge
from spiralshell.web.dialogs.new_game import start_game
from tests.playouts import playout
from tests.web.fake_browser import Tab
from tests.web.test_family import add, name_first, points
from tests.web.test_study_screens import solve
from tests.web.test_trust import backup_of

DAY = 24 * 3600
# White could have gone Home, and was taken instead.
LOST = "#game=retsami&from=1,79/77_w&moves=1-2.77x79.2-3.79-81&computer=r&level=3"
# Light leaves an open two, with several ways to block nothing and one to block it.
UNBLOCKED = "#game=mill&from=b4,c8/a0,a1_l_7/7&moves=c2.a2xb4&computer=d&level=3"


def reviewed(fragment=LOST, tab=None):
    """A game that the player has played."""
    tab = tab or Tab()
    session = Session.from_link(read_link(fragment))
    session.seats = (tab.app.storage.person, session.seats[1])
    tab.app.storage.library.add(SavedGame().with_session(session))
    return tab.visit(f"{fragment}&page=review").wait()


def after_days(tab, days):
    tab.clock_change += days * DAY
    return tab.visit("#page=games").wait()


def test_a_review_opens_on_my_side_and_asks_before_it_answers():
    tab = reviewed()
    assert (
        tab.text("status")
        == "You were well ahead, but the win got away. Move 1 was the turning point."
    )
    tab.click("Find a better move")
    assert tab.position == "1,79/77 w" and not tab.find(class_="arrow best")
    assert tab.play("1-3").wait().game.ply == 2 and "Not that one" in tab.text("message")
    assert tab.click("Try again", "Hint", "Hint").find(class_="arrow best") and tab.game.ply == 0
    assert "answer shown" in tab.play("79-81").text("solved")
    assert tab.click("Continue").text("status") == "That is all for this game."


def test_any_move_about_as_good_as_the_best_is_accepted():
    tab = reviewed("#game=retsami&from=1,77/2_w&moves=1x2.@1&result=r&computer=r")
    assert "no turning point" in tab.text("status")
    for move in ("77-79", "77-80"):
        tab = reviewed("#game=retsami&from=1,77/65_w&moves=1-2.65x77&computer=r")
        assert "Much better!" in tab.click("Find a better move").play(move).wait().text()


def test_a_review_is_saved_and_always_the_same():
    tab = reviewed(UNBLOCKED)
    again = tab.reload().wait(0)
    assert again.text("stage") == tab.text("stage") and not again.workers


def test_the_better_move_is_played_on_from_with_my_own_pieces():
    tab = reviewed(UNBLOCKED).click("Find a better move").play("a2").click("Play from here")
    assert tab.position == "a2,b4,c8/a0,a1 d 6/7 -" and tab.fragment.endswith("computer=d&level=3")


def test_the_whole_game_opens_on_the_mistake_in_hand():
    tab = reviewed("#game=mill&computer=d&level=3&moves=b8.b3.a1.c3.b5.c2.b9.a3xb9.c5.c4xc5")
    number = re.search(r"Move (\d)", tab.click("Find a better move", "Skip").text())[1]
    assert tab.click("Whole game").text("status").startswith(f"{number}. ")


def test_the_words_of_an_exercise_fit_what_is_on_the_board():
    tab = reviewed(UNBLOCKED).click("Find a better move")
    assert tab.text("message") == "The red ring shows where you played."
    assert tab.play("c2").wait().text("message") == "Not that one. It lets Dark make a mill."
    assert tab.game.last_move.text.startswith("a2x")
    assert tab.click("Try again", "Hint", "Hint").text("message") == "Put a piece here."
    assert "move from the game. It lets Dark make a mill." in tab.play("a2").text("solved")
    assert tab.find(class_="arrow danger")


def test_today_shows_what_is_due_in_the_other_game():
    tab = after_days(reviewed(UNBLOCKED), 1).visit("#page=games&game=retsami").wait()
    assert tab.click("Pentagon Mill: fix 1 mistake").game.variant == "mill"


def test_a_first_move_is_no_exercise_and_a_second_open_two_is_named_as_one():
    game = Game("mill").play_all(["b8", "b3", "a1", "c3", "b5", "c2", "b9", "a3xb9"])
    judged = judge(game, list(review(game))[-1]["appraisals"])
    to_fix = {verdict.ply: verdict for verdict in judged.to_fix("l")}
    assert judged.verdicts[0].ply == 1 and 1 not in to_fix
    assert str(to_fix[7].explain()) == "It lets Dark make a mill."


def test_a_skipped_mistake_still_waits():
    tab = after_days(reviewed(), 1).click("Fix 1 mistake", "Skip")
    assert "1 mistake is still waiting." in tab.text()
    assert "That is all for today." in tab.click("Try again").play("79-81").click("Continue").text()


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_found_three_times():
    tab = reviewed()
    assert "Fix 1" not in after_days(tab, 0).text("today")
    after_days(tab, 1).click("Fix 1 mistake").play("1-3").wait()
    for days in (1, 3, 7):
        assert "Fix 1" not in after_days(tab, days - 1).text("today")
        after_days(tab, 1).click("Fix 1 mistake").play("79-81")
    tab.visit(f"{LOST}&page=review").wait()
    assert "Fix 1" not in after_days(tab, 100).text("today")
    assert "Fix 1" in after_days(reviewed(tab=tab), 1).text("today")  # made again, in a new game


def test_the_deck_is_each_players_own_survives_the_game_and_is_in_the_backup():
    tab = name_first(Tab(), "Ada").visit(LOST.replace(".2-3.79-81", "")).play("2-3").wait()
    tab.click("Review").wait().click("Me").wait().click("Delete")
    restored = Tab().receive(backup_of(tab))
    assert "Fix 1 mistake" in after_days(restored, 1).text("today")
    assert "Fix" not in after_days(add(restored, "Bo"), 0).text("today")


def test_the_deck_is_bounded_and_drops_retired_cards_first():
    def add_cards(*positions):
        tab.clock_change += DAY
        tasks = [{**template, "position": position} for position in positions]
        cards.add(SavedGame("x", updated=1), "mill", tasks)

    tab, line = Tab(), {"chance": 0.5, "mate": None, "line": []}
    cards, template = (
        tab.app.storage.deck(),
        {"variant": "mill", "played": "", "best": line, "outcome": line},
    )
    add_cards("old")
    add_cards("retired")
    for _ in range(3):
        tab.clock_change += DAY
        cards.answer(next(c for c in cards.cards().values() if "retired" in c.place), is_found=True)
    add_cards(*map(str, range(deck.MOST_CARDS - 1)))
    kept = {card.task["position"] for card in cards.cards().values()}
    assert len(kept) == deck.MOST_CARDS and "old" in kept and "retired" not in kept


def test_a_damaged_card_or_stored_review_costs_only_itself():
    tab = reviewed()
    for key in (f"spiralshell:cards:{tab.app.storage.player.id}", "spiralshell:reviews"):
        tab.storage.data[key] = tab.storage.data[key].replace("79-81", "79-99")
    assert "That is all for today." in after_days(tab, 1).click("Fix 1 mistake").text()
    assert reviewed(tab=tab).click("Find a better move").position == "1,79/77 w"
    assert json.loads(tab.storage.data["spiralshell:reviews"])


@pytest.mark.parametrize("seed", range(3))
def test_a_turned_mill_position_is_the_same_task(seed):
    game = playout("mill", seed, 50)
    game, symmetries = Game("mill", str(game.position)), game.rules.symmetries
    assert game.rules.spent(game.position) and len({*map(str, symmetries)}) == 10
    known = {"chance": 0.5, "mate": None, "line": [game.legal_moves[-1].text]}
    for symmetry in symmetries:
        turned = Verdict(game, game.legal_moves[0], known, known).turned(symmetry)
        expected = {tuple(symmetry[cell] for cell in move.cells) for move in game.legal_moves}
        assert {move.cells for move in turned.before.legal_moves} == expected
        assert {turned.played, turned.better} <= set(turned.before.legal_moves)


def lose_unblocked(tab, cell):
    """Saved, and never reviewed."""
    tab.visit("#game=mill&moves=b4.a0.c8.a1&computer=d&level=6").play(cell).wait()
    return tab.click("Resign", "Resign")


def test_a_habit_is_counted_from_enough_games_reviewed_or_not_and_leads_to_its_drill():
    tab = Tab()
    for count, cell in enumerate(["c2", "c3", "c4", "c5", "c6"], 1):
        lose_unblocked(tab, cell)
        if count == 2:
            tab.click("Review").wait()
        tab.visit("#page=games&game=mill").wait()
        assert bool(tab.find(id="habit")) == (count == 5)
    habit = tab.text("habit")
    assert re.match("In [345] of your last 5 games, you did not block a mill", habit)
    again = tab.click("Delete").reload()
    assert habit in again.text("habit") and not again.workers
    assert tab.click("Practise").wait().find(id="board") and not tab.alerts


def test_between_two_players_each_side_joins_its_own_players_deck():
    tab = add(name_first(Tab(), "Ada"), "Bo")
    storage = tab.app.storage
    seats = tuple(Person(player.name, player.id) for player in storage.players.everyone())
    game = Game("retsami", "1,79/77 w").play_all(["1-2", "77x79", "2-3", "79-81"])
    tab.app.ui.run(start_game, tab.app.ui, storage, Session.begin(game, seats))
    tab.click("Review").wait().click("Review: Ada").wait()
    assert [len(storage.deck(seat.player).cards()) for seat in seats] == [1, 0]
    assert "You" not in tab.click("Find a better move").find(class_="seat near to-move")[0].text


def test_a_game_between_two_players_marks_the_day_for_both():
    tab = add(name_first(Tab(), "Ada"), "Bo")
    storage = tab.app.storage
    seats = tuple(Person(player.name, player.id) for player in storage.players.everyone())
    tab.app.ui.run(start_game, tab.app.ui, storage, Session.begin(Game("retsami"), seats))
    tab.play("8-17")
    for seat in seats:
        storage.choose_player(seat.player)
        assert storage.progress.has_played_on(storage.facts.today)


def test_today_offers_one_next_thing_and_marks_the_days_played():
    tab = Tab("#page=games").wait()
    assert tab.find(class_="primary")[0].text == "Next lesson"
    tab.click("Play").play("8-17").click("Me").wait()
    assert tab.find(class_="primary")[0].text == "Play on with Gus"
    assert tab.click("Delete").find(aria_label="1 day played this week")


def test_points_are_kept_day_by_day_and_a_solved_daily_leaves_today():
    tab = solve(Tab("#page=puzzle&game=mill&id=daily").wait())
    assert "Daily puzzle solved!" in after_days(tab, 0).text("today")
    assert "Daily puzzle" not in [control.text for control in tab.controls]
    solve(after_days(tab, 1).click("Daily puzzle").wait())
    last = points(tab)[0]
    assert f"From 800 to {last} points, in 2 days" in after_days(tab, 0).text()

"""Games, scores and days come out the same whichever way they were reached."""

import textwrap

import pytest

from spiralshell.storage.backup import read_backup
from tests.storage.samples import FAMILY, VERSION_1, VERSION_2
from tests.storage.test_mix_ups import family, with_game
from tests.storage.test_people import together
from tests.web.fake_browser import Tab
from tests.web.test_by_link import invite, send
from tests.web.test_coach import DAY, LOST, after_days, lose_unblocked, reviewed
from tests.web.test_family import name_first, points
from tests.web.test_puzzle_screen import try_a_wrong_move
from tests.web.test_study_screens import solve
from tests.web.test_trust import backup_of, moves_saved


def score(tab):
    seats = (e.text for e in tab.elements if "seat " in e["class"])
    return {text[:2]: text.rpartition("Score ")[2][0] for text in seats}


def copy_of(tab):
    return Tab().receive(backup_of(tab))


# Games that travel.


def test_a_take_back_travels_as_a_later_state_of_the_same_game():
    phone = with_game(Tab(), "a0").play("b1")
    tablet = copy_of(phone)
    phone.click("Resume", "Take back")
    for move in ("c1", "a2", "a1", "b4", "b6"):
        tablet.receive(backup_of(phone.click("Play").play(move)))
        assert moves_saved(tablet) == moves_saved(phone) and len(tablet.saved) == 1


def test_a_game_finished_two_ways_is_two_games_that_can_be_told_apart():
    phone = together(family())
    tablet = copy_of(phone).click("Resume", "Resign", "Ada gives up")
    phone.click("Resume", "Resign", "Bo gives up")
    for _twice in range(2):
        phone.receive(backup_of(tablet.receive(backup_of(phone))))
    assert len(phone.saved) == len(tablet.saved) == 2
    assert score(together(phone)) == {"Ad": "1", "Bo": "1"}
    tablet.click("Rename").submit("save_names", title="T")
    assert sorted(saved.title for saved in tablet.saved) == ["", "T"]
    assert len(tablet.click("Delete").receive(backup_of(tablet)).saved) == 1


def test_a_title_and_a_move_made_on_two_devices_are_both_kept():
    phone = with_game(Tab(), "a0")
    tablet = copy_of(phone).click("Resume").play("b1")
    phone.click("Rename").submit("save_names", title="T").receive(backup_of(tablet))
    assert [(saved.title, saved.moves) for saved in phone.saved] == [("T", "a0 b1")]


def test_an_old_backup_does_not_bring_back_an_unsent_move_or_lost_points():
    tab = solve(invite().play("a0").visit("#page=puzzle&game=mill").wait())
    backup = backup_of(tab)
    send(tab.click("Play", "Change my move").play("c0"))
    try_a_wrong_move(tab.visit("#page=puzzle&game=mill").wait())
    stored = dict(tab.visit("#page=games").wait().storage.data)
    assert tab.receive(backup).storage.data == stored and not tab.saved[0].unsent


def test_a_deletion_and_a_bring_back_outlast_older_backups():
    tab = with_game(Tab(), "a0")
    kept = backup_of(tab)
    deleted = backup_of(tab.click("Delete"))
    assert tab.receive(kept).saved == [] and "stay deleted: 1." in tab.text("notices")
    assert moves_saved(tab.click("Bring back").receive(deleted)) == ["a0"]
    assert "Recently deleted" not in tab.text()


@pytest.mark.parametrize("start", [Tab, family, lambda: together(family()), invite])
def test_a_record_imported_where_it_was_exported_is_one_game(start):
    tab = start().click("Play")
    tab.play(tab.game.legal_moves[0])
    text = tab.click("Share", "Copy the game").clipboard
    assert len(tab.click("Close", "Settings", "language=fr").receive(text).saved) == 1


def test_a_record_that_was_deleted_for_good_can_be_imported_again():
    tab = Tab().receive("1. a0 b1").click("Me", "Delete", "Delete for good", "Delete for good")
    assert moves_saved(tab.receive("1. a0 b1")) == ["a0 b1"]


WRAPPINGS = {
    "cut": lambda text, width: [text[at : at + width] for at in range(0, len(text), width)],
    "at spaces": lambda text, width: textwrap.wrap(text, width, break_long_words=False),
    "both": textwrap.wrap,
}


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
@pytest.mark.parametrize("quote", ["", "> "])
def test_a_backup_that_mail_has_wrapped_is_the_same(wrap, quote):
    today = backup_of(Tab().receive(FAMILY).receive("1. a0 {a b  c} b1"))
    for text in (today, FAMILY.decode()):
        for width in range(60, 80):
            message = "\r\n".join(quote + line for line in ["Hi!", *wrap(text, width), "Bye"])
            assert read_backup(message) == read_backup(text)


@pytest.mark.parametrize("sample", [VERSION_1, VERSION_2])
def test_old_backups_as_mail_wraps_them_restore_their_games(sample):
    wrapped = "\n".join(textwrap.wrap(sample.decode(), 72, replace_whitespace=False))
    assert moves_saved(Tab().receive(wrapped)) == moves_saved(Tab().receive(sample))


def test_an_import_stops_at_the_first_game_that_finds_no_room():
    tab, refusals = Tab(), []
    tab.storage.fill(spare=1000)
    store = tab.storage.set
    tab.storage.set = lambda key, text: store(key, text) or refusals.append(key)
    tab.receive("\n".join(f'[Round "{number}"]\n\n1. a0 b1 *\n' for number in range(1000)))
    assert len([key for key in refusals if ":saved:" in key]) == 1 and "stopped" in tab.alerts


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"%23" * 10**5, "no game"), (b"{" * 4_900_000, "no game"), (b"a0 " * 2 * 10**6, "5 MB")],
    ids=["escapes", "braces", "large"],
)
def test_a_hopeless_or_oversized_file_is_refused_before_it_is_decoded(data, words):
    tab = Tab()
    tab.is_online = False  # so it cannot fetch what decodes a file
    assert words in tab.receive(data).alerts.replace("No game", "no game")


# Scores.


def test_a_resignation_that_is_taken_back_does_not_count():
    tab = together(family()).click("Resign", "Bo gives up", "Play again").play("a0")
    tab.click("Resign", "Bo gives up", "Take back", "Resign", "Ada gives up")
    assert score(together(tab)) == {"Ad": "1", "Bo": "1"}


@pytest.mark.parametrize("is_named", [True, False])
def test_the_score_is_the_same_from_any_game_by_any_button(is_named):
    tab = together(family() if is_named else Tab())
    for button in (["Play again"], ["New game", "Start"], ["Play again"]):
        tab.click("Resign", "resign=d", *button).play("a0")
    wins = [e.text for e in tab.find(class_="score")]
    assert sorted(wins) == ["Score 0", "Score 3"]
    assert [e.text for e in tab.back().back().click("Play again").find(class_="score")] == wins


# Days.


def test_a_puzzle_is_filed_under_the_day_on_which_it_is_solved():
    tab = Tab("#page=puzzle&game=mill&id=daily").wait()
    progress, monday = tab.app.storage.progress, tab.app.storage.facts.today
    solve(tab).clock_change += 2 * DAY
    solve(tab.click("Next puzzle"))
    assert [progress.has_played_on(monday + day) for day in range(3)] == [True, False, True]
    assert not progress.has_solved_daily("mill")
    solve(tab.click("Choose", "Daily puzzle")).clock_change = 0
    assert progress.has_solved_daily("mill")


def test_a_wrong_date_once_corrected_has_destroyed_nothing():
    tab = with_game(reviewed(), "a0").click("Me", "Delete")
    after_days(tab, 365).click("Retsami: fix 1 mistake").play("79-81")
    with_game(tab, "b0")
    with_game(after_days(tab, -365), "c0").visit("#page=games&game=retsami").wait()
    assert "Fix 1 mistake" in tab.text("today") and tab.saved[0].moves == "c0"
    assert tab.find(aria_label="1 day played this week")
    assert "a0" in moves_saved(tab.click("Bring back"))


def test_a_game_deleted_under_a_date_in_the_past_is_in_the_trash():
    tab = after_days(with_game(Tab(), "a0"), -365).click("Delete")
    assert moves_saved(after_days(tab, 365).click("Bring back")) == ["a0"]


def test_a_month_of_play_erases_a_deleted_game():
    tab = with_game(Tab(), "a0").click("Me", "Delete")
    for _ in range(31):
        tab.clock_change += DAY
        tab.app.storage.progress.note_day()
    assert after_days(tab, 0).app.storage.library.everyones() == []


# Tries.


def test_a_miss_in_one_tab_ends_the_run_in_another():
    first = solve(Tab("#page=puzzle&game=mill&id=run").wait()).click("Next puzzle")
    second = first.reload().wait()
    assert second.position == first.position
    after_the_miss = points(try_a_wrong_move(first))
    assert "The run is over." in solve(second).text() and "Your record: 1" in second.text()
    assert points(second) == after_the_miss


def test_a_hint_in_a_lesson_costs_its_star_after_a_reload():
    tab = solve(Tab("#page=lesson&game=mill&id=blocking").click("Hint").reload())
    assert tab.app.storage.progress.stars("mill", "blocking") == 2


def test_opening_a_review_on_another_device_does_not_wake_a_retired_card():
    phone = reviewed()
    tablet = copy_of(phone)
    tablet.storage.data = {k: v for k, v in tablet.storage.data.items() if ":cards:" not in k}
    for days in (1, 3, 7):
        after_days(phone, days).click("Fix 1 mistake").play("79-81")
    tablet.clock_change = 20 * DAY
    tablet.visit(f"{LOST}&page=review").wait()
    assert tablet.app.storage.deck().cards()
    assert "Fix 1" not in after_days(phone.receive(backup_of(tablet)), 100).text("today")


def test_someone_elses_game_leaves_my_deck_alone_and_they_are_not_you():
    tab = name_first(Tab(), "Ada").visit(f"{LOST}&page=review").wait()
    assert "You" not in tab.text("stage") and not tab.app.storage.deck().cards()
    assert "You" not in tab.click("Find a better move").find(class_="seat near to-move")[0].text


def test_habits_are_counted_when_two_games_have_the_same_moves():
    tab = Tab()
    for _ in range(5):
        saved = lose_unblocked(tab, "c2").saved[0] if not tab.saved else tab.saved[0]
        tab.app.storage.library.add(saved._replace(id="", created=0))
    assert "of your last 6 games" in tab.visit("#page=games&game=mill").wait().text("habit")


# Keeping it.


def test_where_the_browser_will_not_keep_the_games_a_copy_is_one_tap_at_the_end_of_one():
    tab = Tab()
    tab.keeps_storage, tab.can_share_files = False, True
    assert not tab.play("8-17").wait().has_asked_to_keep_storage
    tab.click("Resign", "Resign").wait().click("Save a copy").wait()
    assert moves_saved(Tab().receive(tab.shared_file[1])) == moves_saved(tab)
    assert "Save a copy" not in tab.text() and "Last copy: 2027-01-15." in tab.click("Me").text()
    assert "may delete your games" in after_days(tab, 7).text("keeping")


def test_where_the_browser_keeps_the_games_nobody_is_bothered():
    tab = Tab().play("8-17").click("Resign", "Resign").wait()
    assert tab.has_asked_to_keep_storage and "may delete" not in tab.text() + tab.click("Me").text()

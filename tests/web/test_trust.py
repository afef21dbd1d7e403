"""Nothing is lost, and the page never says what is not so."""

from pathlib import Path

import pytest

from spiralshell.formats.records import read_records
from spiralshell.storage.points import rating
from spiralshell.web.shell.double_tap import DoubleTapGuard, Press
from tests.playouts import playout
from tests.web.fake_browser import Tab

INPUTS = Path(__file__).parents[1] / "formats" / "samples" / "inputs"


def moves_saved(tab):
    return sorted(saved.moves for saved in tab.saved)


def backup_of(tab):
    tab.downloads.clear()
    (text,) = tab.visit("#page=games").click("Back up everything", "Download").downloads.values()
    tab.click("Close")
    return text


def record_of(tab):
    return read_records(tab.click("Share", "Copy the game").clipboard)[0]


def clocks(tab):
    return [e.text for e in tab.find(role="timer")][::-1]


def timed(opponent="friend"):
    return Tab().click("New game", f"opponent={opponent}", "clock=3+2", "Start").play("8-17")


def three_games():
    tab = Tab()
    for move in ("a0", "b0", "c0"):
        tab.visit("#game=mill").play(move)
    return tab.visit("#page=games")


# What is saved changes only when the player means it to.


def test_playing_on_from_a_finished_game_makes_a_new_one():
    tab = Tab("#game=retsami&from=77/1_w").play("77-80", "1-2", "80-81")
    (finished,) = tab.saved
    assert tab.visit("#page=games").click("Replay").press("u").saved == [finished]
    assert "stays in My games" in tab.click("Play", "Take back").text()
    assert tab.saved[1] == finished and tab.saved[0].moves == "77-80 1-2"


def test_every_deleted_game_can_be_brought_back_for_a_month():
    tab = three_games()
    saved = tab.saved
    assert tab.click("Delete", "Delete", "Undo", "Undo").saved == saved
    tab = tab.click("Delete", "Delete").visit("#game=retsami").reload().visit("#page=games")
    assert moves_saved(tab.click("Bring back")) == ["a0", "b0"]
    tab.clock_change = 31 * 24 * 3600
    assert "Recently deleted" not in tab.visit("#page=learn").back().text()


def test_a_deleted_variation_stays_deleted_after_going_back():
    tab = Tab("#game=mill").play("a0", "b1").click("Analyse game", "Previous move").play("c1")
    tab.visit("#page=games").click("Resume", "Analyse game", "jump=2")
    tab.click("Delete this move").back().back().back().type("comment", "hm").wait(steps=0)
    assert tab.text("moves") == "1. a0hm1… b1" and "c1" not in tab.saved[0].record


def test_review_then_analyse_keeps_players_date_and_result():
    text = '[Light "Ada"]\n[Dark "Bo"]\n[Date "2020.01.02"]\n\n1. a0 b1 1-0'
    record = record_of(Tab().receive(text).click("Review", "Whole game").type("comment", "hm"))
    assert record.tags == {"Light": "Ada", "Dark": "Bo", "Date": "2020.01.02"}
    assert record.result == "1-0"


def test_cleared_names_are_not_exported():
    tab = Tab().receive('[Event "Cup"]\n[Light "Ada"]\n[Dark "Bo"]\n\n1. a0 b1 *')
    tab.visit("#page=games").click("Rename").submit("save_names", title="", l="", d="Cy")
    assert record_of(tab.click("Resume")).tags == {"Dark": "Cy"}


@pytest.mark.parametrize("is_saved", [True, False])
def test_analysing_a_game_again_finds_its_notes(is_saved):
    tab = Tab("#game=mill&moves=a0").play("b1") if is_saved else Tab("#game=mill&moves=a0.b1")
    analyse = "Analyse game" if is_saved else "Study it"
    tab.click(analyse).type("comment", "my note").back()
    if is_saved:
        tab.play("a2")
    assert "my note" in tab.click(analyse).text("moves") and tab.game.ply == 2 + is_saved
    assert sum(saved.is_analysis for saved in tab.saved) == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_editor_holds_every_position_and_can_build_its_spent_mills(seed):
    game = playout("mill,pieces=12", seed, 70)
    rules, position = game.rules, str(game.position)
    tab = Tab(f"#game={game.variant}&from={position.replace(' ', '_')}&page=editor")
    assert tab.click(f"turn={rules.opponent(game.turn)}", f"turn={game.turn}").position == position
    assert rules.spent(game.position)
    for _ in rules.spent(game.position):
        tab.click("Forget this used mill")
    assert tab.click("brush=spent").position.endswith(" -")
    for line, pieces in rules.spent(game.position):
        tab.tap(*pieces, *rules.lines[line][:2])
    assert tab.position == position


def test_in_the_editor_a_piece_returns_to_the_hand_and_a_typed_position_is_played():
    tab = Tab("#game=mill&page=editor").tap("a0", "a1", "a0")
    assert tab.position == "a1/- d 8/9 -"
    assert "no “z9”" in tab.type("type_position", "z9/- l 8/9").click("play_on=").alerts
    tab.type("type_position", "c0/c1 l 8/8").click("play_on=", "Start")
    assert tab.position == "c0/c1 l 8/8 -"


def test_a_deep_analysis_opens_and_exports_after_a_line_is_promoted():
    tab = Tab().receive((INPUTS / "fifty-deep.pgn").read_bytes()).click("Analyse game")
    tab.activate(next(c for c in tab.controls if c.text.endswith("8-17")))
    tab = tab.click("Make this the main line").reload()
    assert not tab.alerts and record_of(tab).game.moves[0].text == "8-17"


def test_a_record_at_the_size_limit_opens_in_analysis_and_exports():
    start, end = "a0 {", "} b1"
    tab = Tab().receive(start + "x" * (5_000_000 - len(start + end)) + end).wait(60)
    assert tab.click("Analyse game", "Share", "Copy the game").alerts == ""
    assert len(tab.clipboard) > 5_000_000


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_computer_plays_on_in_an_imported_game(language):
    source = Tab(language=language).play("8-17")
    source.click("share=", "copy_record=")
    tab = Tab().receive(source.clipboard).wait()
    assert tab.game.ply == 2 and tab.fragment.endswith("&computer=r&level=2")


def test_restoring_keeps_all_progress_and_says_what_it_did():
    old_phone = three_games()
    new_phone = Tab().receive(backup_of(old_phone))
    for puzzle in ("p1", "p2"):
        old_phone.app.storage.progress.try_puzzle("mill", puzzle, 800, solved=True)
    new_phone.app.storage.progress.try_puzzle("mill", "p3", 800, solved=False)
    old_phone.click("Resume").play("c1").visit("#game=retsami").play("8-17")
    told = new_phone.receive(backup_of(old_phone)).text("notices")
    assert (
        "added: 1. Games brought up to date: 1. Games skipped, since you have them already: 2."
        in told
    )
    assert moves_saved(new_phone) == ["8-17", "a0", "b0", "c0 c1"]
    assert rating(new_phone.app.storage.progress, "mill").tries == 3
    assert new_phone.app.storage.progress.puzzles_tried("mill") == {"p1", "p2", "p3"}
    assert Tab(storage=new_phone.storage).game.moves[0].text == "8-17"


def test_a_backup_with_more_notes_replaces_the_analysis_and_an_older_one_does_not():
    first = Tab("#game=mill&moves=a0&page=analysis").type("comment", "one")
    older = backup_of(first)
    newer = backup_of(first.click("Resume").play("b1").type("comment", "two"))
    (saved,) = Tab().receive(older).receive(newer).receive(older).saved
    assert "one" in saved.record and "two" in saved.record


# A write that failed is never reported as done.


def test_with_storage_full_a_deleted_game_that_is_brought_back_survives_a_reload():
    tab = three_games()
    tab.storage.fill()
    assert "not saved" in tab.click("Delete").alerts
    assert len(tab.click("Undo").saved) == len(tab.reload().saved) == 3


def test_an_undo_that_finds_no_room_says_so():
    tab = three_games().click("Delete")
    tab.storage.room = 0
    assert "no room to save it" in tab.click("Undo").alerts


def test_an_import_counts_only_what_was_stored():
    tab = Tab()
    tab.storage.fill(spare=1000)
    tab.receive("\n".join(f'[Round "{number}"]\n\n1. a0 b1 *\n' for number in range(30)))
    stored = len(tab.reload().saved)
    assert 0 < stored < 30 and f"Games added: {stored}." in tab.alerts
    assert "It stopped there, since storage is full" in tab.alerts


def test_a_reload_keeps_the_moves_that_could_not_be_saved():
    tab = Tab("#game=mill").play("a0")
    tab.storage.fill()
    reloaded = tab.play("b1", "a2", "b3").reload()
    assert reloaded.game.ply == 4 and "not saved" in reloaded.alerts


def test_deleting_makes_room_and_the_warning_goes():
    tab = three_games()
    tab.storage.fill()
    assert "not saved" in tab.click("Resume").play("c1").alerts
    tab.visit("#page=games").activate([c for c in tab.controls if c.text == "Delete"][-1])
    assert not tab.alerts and moves_saved(tab.reload()) == ["b0", "c0 c1"]


# A double tap does once what a tap does.


@pytest.mark.parametrize(
    ("second", "time", "is_echo"),
    [
        (Press(100, 100, "delete"), 0.2, True),
        (Press(108, 95, "whatever came under the finger"), 0.2, True),
        (Press(160, 100, "delete"), 0.2, True),
        (Press(100, 100, "delete"), 0.5, False),
        (Press(134, 100, "the next cell"), 0.05, False),
        (Press(100, 100, "delete", repeats=True), 0.05, False),
    ],
)
def test_what_counts_as_the_second_half_of_a_double_tap(second, time, is_echo):
    guard = DoubleTapGuard()
    assert not guard.is_echo(Press(100, 100, "delete"), 0)
    assert guard.is_echo(second, time) == is_echo


# A clock counts only time that the player had.


@pytest.mark.parametrize("absence", ["hidden", "asleep", "clock moved"])
def test_a_clock_stands_still_while_the_player_is_away(absence):
    tab = timed().wait(10.1)
    if absence == "hidden":
        tab.look(away=True).wait(1000).look(away=False)
    elif absence == "asleep":
        tab.time += 1000
    else:
        tab.clock_change = 1000
    assert not tab.wait(5).result and clocks(tab)[1] in ("2:45", "2:46")


def test_the_computers_clock_stands_still_while_its_files_load():
    tab = timed("computer")
    for _ in range(200):
        tab.wait(1, steps=0).workers[-1].say("{}")
    assert not tab.result and clocks(tab) == ["3:00", "3:00"]
    assert tab.wait(2).game.ply == 2


@pytest.mark.parametrize("is_hidden", [True, False])
def test_a_forgotten_tab_saves_no_loss(is_hidden):
    forgotten = timed().wait(5).look(away=is_hidden)
    playing = Tab(storage=forgotten.storage).wait(1).play("7-9")
    forgotten.wait(1000)
    assert [(saved.moves, saved.result) for saved in playing.saved] == [("8-17 7-9", "")]
    assert is_hidden or "open in another tab" in forgotten.text("message")


def test_a_take_back_after_a_reload_restores_both_clocks():
    tab = timed().wait(10.1).play("7-9").wait(20.1).play("6-8").wait(7).reload()
    assert clocks(tab.click("Take back")) == ["3:00", "2:52"]


def test_new_game_and_rematch_keep_the_clock():
    tab = timed().wait(181)
    assert clocks(tab.click("Play again")) == ["3:00", "3:00"]
    assert clocks(tab.visit("#page=learn").press("n").click("Start")) == ["3:00", "3:00"]


def test_a_draw_dialog_closes_when_the_game_ends():
    tab = timed().click("Offer a draw").wait(181)
    assert tab.result == "w" and "Do you both agree" not in tab.text()


# Every failure is told, with a way out.


@pytest.mark.parametrize("asking", ["#game=retsami&computer=w", "#game=mill&page=analysis"])
def test_a_silent_worker_is_told_within_30_seconds_and_the_notice_goes_when_it_answers(asking):
    tab = Tab(asking).wait(29, steps=0)
    assert "stopped working" in tab.alerts and "Close" not in [c.text for c in tab.controls]
    assert "cannot start" in tab.wait(60, steps=0).alerts and "hinking" not in tab.text("message")
    assert tab.click("Try again").wait(steps=400).alerts == ""


def test_a_failed_download_can_be_tried_again():
    tab = Tab()
    tab.is_online = False
    assert "download failed" in tab.visit("#page=puzzle").wait().alerts
    assert "download failed" in tab.receive(b"1. a0").alerts
    tab.is_online = True
    assert tab.click("Try again").wait().find(id="board") and not tab.alerts


# Import takes what people bring.


@pytest.mark.parametrize(
    ("name", "position"),
    [("fen-tag.pgn", "2,4,17/1,3,5 r"), ("link-in-message.txt", "2,4,9,25/1,3,5,8 r")],
)
def test_what_people_bring_opens_pasted_or_as_a_file(name, position):
    data = (INPUTS / name).read_bytes()
    for tab in (Tab().receive(data), Tab().receive(data.decode())):
        assert (tab.position, tab.alerts) == (position, "")


def test_a_bad_game_hides_none_of_the_good_ones():
    tab = Tab().receive((INPUTS / "bad-game-in-middle.pgn").read_bytes())
    assert sorted(saved.seats[0].name for saved in tab.saved) == ["A", "C", "D"]
    assert "Games added: 3. Game 2 (B" in tab.alerts


def test_marks_and_unknown_tags_are_shown_as_people_read_them():
    tab = Tab().receive((INPUTS / "clock-comments.pgn").read_bytes()).click("Analyse game")
    moves = tab.text("moves")
    assert "b3??" in moves and "good" in moves and "$" not in moves and "%clk" not in moves
    assert "%clk" in tab.click("Share", "Copy the game").clipboard
    unknown = Tab().receive((INPUTS / "unknown-tags.pgn").read_bytes()).visit("#page=games")
    assert "?" not in unknown.find(class_="card saved")[0].text


@pytest.mark.parametrize(
    "fragment",
    [
        "#game=mill&moves=a0&result=white",
        "#game=retsami&from=79/1_w&moves=79-81&result=r",
        "#game=mill&moves=a0&result=l&by=magic",
        "#game=mill&moves=a0&moves=b1",
        "#game=mill&move=a0",
        "#game=mill&moves=a0&compu",
        "#game=mill&page=nowhere",
        "#game=mill&moves=a0&page=analysis&ply=last",
        "#game=mill&moves=a0.a0&page=review",
        "#page=learn&game=chess",
        "#page=puzzle&game=chess",
        "#gam",
    ],
)
def test_a_link_that_is_understood_only_in_part_says_so(fragment):
    assert Tab(fragment).wait(steps=20).alerts


def test_a_move_typed_while_looking_back_is_played():
    tab = Tab("#game=mill&moves=a0.b1").press("Home").submit("type_move", move="a2")
    assert tab.position.startswith("a0,a2/b1")


def test_a_restore_that_changes_the_language_reports_in_the_new_one():
    french = Tab().play("8-17").click("Settings", "language=fr").visit("#page=games")
    (backup,) = french.click("back_up=", "download_backup=").downloads.values()
    assert "Parties ajoutées" in Tab().receive(backup).text("notices")


def test_an_update_that_the_browser_holds_back_is_not_silent():
    tab = Tab()
    tab.app.new_release()
    assert "Updating…" in tab.click("Update now").wait(30).text("notices") and tab.has_updated

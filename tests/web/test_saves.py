"""Never losing a game: resuming, tabs, links, the library, backups and imports."""

import json
from xml.etree import ElementTree

import pytest

from spiralshell.formats.records import read_records
from tests.web.fake_browser import FakeStorage, Tab

HOSTILE = '<img src=x onerror="alert(1)">{0}\\"]../'
RECORD = '[Game "mill"]\n[Site "Train"]\n[Light "Ada"]\n\n1. a0 {good} b1?! (1... a1) 2. a2 *\n'


def moves_saved(tab):
    return sorted(saved.moves for saved in tab.saved)


def only_download(tab):
    ((name, text),) = tab.downloads.items()
    tab.downloads.clear()
    return name, text


def test_reopening_resumes_even_while_the_computer_was_thinking():
    first = Tab().play("8-17")
    tab = Tab(storage=first.storage)
    assert not first.has_asked_to_keep_storage and tab.position == first.position
    assert tab.wait().text("status") == "Your turn" and len(tab.saved) == 1
    assert all(key.startswith("spiralshell:") for key in tab.storage.data)


def test_two_tabs_never_overwrite_each_other():
    first = Tab("#game=retsami").play("8-17")
    second = Tab(storage=first.storage).play("7-9")
    first.play("7-10")
    assert "Both are kept" in first.text()
    second.play("6-8")
    assert moves_saved(first) == ["8-17 7-10", "8-17 7-9 6-8"]


def test_a_tab_catches_up_when_it_is_looked_at_again():
    first = Tab("#game=retsami").play("8-17")
    second = Tab(storage=first.storage).play("7-9")
    first.look(away=False)
    assert first.position == second.position
    assert moves_saved(first.play("6-8")) == ["8-17 7-9 6-8"]


def test_opening_a_link_leaves_the_game_in_progress_alone():
    tab = Tab().play("8-17").wait()
    position, stored = tab.position, dict(tab.storage.data)
    assert tab.visit("#game=retsami&moves=8-17.7-9.6-8").storage.data == stored
    assert Tab(storage=tab.storage).position == position
    assert len(tab.play("9-10").saved) == 2
    assert tab.back().position == position


def test_an_old_link_does_not_shorten_the_saved_game():
    tab = Tab("#game=mill").play("a0", "b1", "a2").visit("#game=mill&moves=a0")
    assert tab.position.startswith("a0/-") and moves_saved(tab) == ["a0 b1 a2"]


def test_a_position_is_shared_without_its_moves():
    tab = Tab("#game=mill&moves=a0.b1&computer=d").click("Share", "scope=position", "Send…")
    assert tab.shared == "https://example.org/play/#begin&game=mill&from=a0/b1_l_8/8&end"


def test_a_damaged_link_opens_as_far_as_it_is_legal():
    tab = Tab("#game=retsami&moves=8-17.7-9.6-20.9-10")
    assert tab.position == "2,4,6,17/1,3,5,9 w"
    assert "move 3, “6-20”" in tab.alerts and "one corner" in tab.alerts


def test_an_unusable_link_is_explained_over_the_game_in_progress():
    tab = Tab("#game=mill").play("a0").visit("#game=chess")
    assert "no game called “chess”" in tab.alerts and tab.position.startswith("a0/-")


def test_with_storage_full_play_goes_on_and_the_file_is_offered_once():
    tab = Tab("#game=retsami").play("8-17")
    tab.storage.fill()
    assert "full or blocked" in tab.play("7-9").alerts
    assert tab.click("Close").play("6-8").alerts == ""
    elsewhere = Tab()
    elsewhere.app.receive_file(only_download(tab.click("Me", "Back up everything", "Download"))[1])
    assert moves_saved(elsewhere.wait()) == ["8-17 7-9 6-8"]


@pytest.mark.parametrize(
    "damage",
    [
        "{",
        '{"version":3,"variant":"mill","lines":[{"log":"(a0)(a0)"}],"seats":[{"player":"ME"},{}]}',
        "[]",
    ],
)
def test_a_damaged_entry_costs_only_itself_and_can_be_downloaded(damage):
    tab = Tab("#game=mill").play("a0").visit("#game=retsami").play("8-17")
    key = f"spiralshell:saved:{tab.app.screen.route().saved_id}"
    damage = tab.storage.data[key] = damage.replace("ME", tab.app.storage.player.id)
    tab = Tab(storage=tab.storage)
    assert "damaged" in tab.alerts
    tab.play("8-9").click("Me", "Download")
    assert tab.storage.data[key] == only_download(tab)[1] == damage
    assert len(tab.find(class_="card saved")) == 2


def test_data_from_a_newer_version_is_left_untouched():
    newer = {
        f"spiralshell:{key}": '{"version":4}' for key in ("settings", "last", "game:x", "saved:x")
    }
    tab = Tab("#game=mill", FakeStorage(newer), bookmark="x").play("a0")
    tab.click("Settings", "switch=premoves", "Close")
    assert "newer version" in tab.click("Me").text()
    assert newer.items() <= tab.storage.data.items()


def test_damaged_settings_are_set_aside():
    tab = Tab(storage=FakeStorage({"spiralshell:settings": "{oops"}))
    tab.click("Settings", "switch=premoves")
    assert "{oops" in tab.storage.data.values()
    assert tab.reload().app.storage.settings.is_on("premoves")


def test_the_library_deletes_with_undo_and_keeps_a_record_against_each_level():
    tab = Tab().play("8-17").wait().click("Resign", "Resign", "Me")
    assert tab.text("standing").endswith("Retsami2001")
    saved = tab.saved
    assert tab.click("Delete").saved == []
    assert tab.click("Undo").saved == saved
    assert tab.click("Replay").position == "2,4,6,8/1,3,5,7 w"


def test_a_rename_in_one_tab_survives_a_move_in_another():
    playing = Tab("#game=mill").play("a0")
    Tab("#page=games", playing.storage).click("Rename").submit("save_names", title="T", l="", d="")
    assert [(saved.title, saved.moves) for saved in playing.play("b1").saved] == [("T", "a0 b1")]


def test_names_stay_text_in_the_page_the_record_the_picture_and_the_file_name():
    tab = Tab("#game=mill").play("a0").click("Me", "Rename")
    tab.submit("save_names", title=HOSTILE, l=HOSTILE, d="").click("Resume", "Share")
    assert HOSTILE in tab.text() and not [e for e in tab.elements if e.tag == "img"]
    name, record = only_download(tab.click("Download the game"))
    assert name.startswith("img-src-x-onerror-alert-1-0-20")
    assert read_records(record)[0].tags["Light"] == HOSTILE
    picture = ElementTree.fromstring(only_download(tab.click("Picture (SVG)"))[1])
    assert picture[0].text.startswith(HOSTILE)


def test_restoring_merges_and_never_overwrites():
    tab = Tab("#game=mill").play("a0", "b1").click("Settings", "switch=premoves", "Close", "Me")
    backup = only_download(tab.click("Back up everything", "Download"))[1]
    tab.click("Close", "Resume", "Take back", "Settings", "switch=premoves", "Close").play("c3")
    for _twice in range(2):
        tab.app.receive_file(backup.encode("utf-16"))
        assert moves_saved(tab.wait()) == ["a0 c3"]
    assert not tab.app.storage.settings.is_on("premoves")


def test_an_imported_record_keeps_its_notes_even_when_played_on():
    tab = Tab().click("Me", "Import or restore").submit("import_text", text=RECORD).wait()
    (record,) = read_records(only_download(tab.play("a1").click("Share", "Download the game"))[1])
    first = record.root.children[0]
    assert (record.tags, first.comment) == ({"Site": "Train", "Light": "Ada"}, "good")
    assert [str(node.game.last_move) + node.glyph for node in first.children] == ["b1?!", "a1"]
    assert record.game.ply == 4


def test_a_long_import_shows_progress_and_a_bad_game_keeps_those_before_it():
    games = [RECORD.replace("Train", f"Train {number}") for number in range(60)]
    tab = Tab()
    tab.app.receive_file("\n".join([*games, RECORD.replace("2. a2", "2. a0")]))
    assert [e for e in tab.elements if e.tag == "progress"] and len(tab.saved) < 60
    assert "Games added: 60. Game 61" in tab.wait(60).alerts and "a0" in tab.alerts
    assert tab.click("Me", "Older").wait().text().count("Ada") == 12


def test_the_same_record_is_imported_once():
    tab = Tab()
    for _twice in range(2):
        tab.app.receive_file(RECORD)
    assert len(tab.wait().saved) == 1


def test_saving_a_move_reads_no_other_game():
    tab = Tab("#game=mill")
    tab.storage.data |= {f"spiralshell:saved:{number}": "{" for number in range(50)}
    tab.storage.items = None  # listing would fail
    assert Tab(storage=tab.play("b1", "b2").storage).position.startswith("b1/b2")


def test_a_large_library_is_read_in_slices_and_shows_its_latest_games_first():
    lost = {"version": 1, "variant": "mill", "moves": "a0", "computer": "d", "result": "d"}
    entries = {
        f"spiralshell:game:{number}": json.dumps(
            {**lost, "title": f"#{number}.", "updated": number}
        )
        for number in range(1, 601)
    }
    tab = Tab("#page=games", FakeStorage({**entries, "spiralshell:game:x": "?"}))
    assert [e for e in tab.elements if e.tag == "progress"]
    assert [e.text for e in tab.wait().elements if e.tag == "h3"][:2] == ["#600.", "#599."]
    assert "1 / 50" in tab.wait().text() and "damaged" in tab.text()
    assert tab.text("standing").endswith("Pentagon Mill200600")

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell import Game, Result
from spiralshell.formats.links import Link, read_link, write_link
from spiralshell.formats.records import read_records, write_record
from spiralshell.games.reasons import AGREEMENT, OUT_OF_TIME, RESIGNATION
from spiralshell.session.seats import Computer, Friend, Person
from spiralshell.session.session import Session
from spiralshell.storage.as_records import from_record, to_record
from spiralshell.storage.backup import is_meant_as_backup, read_backup
from spiralshell.storage.entries import StoredDataError
from spiralshell.storage.saved_game import SavedGame
from tests.playouts import games
from tests.storage.samples import FAMILY, VERSION_1, VERSION_2, VERSION_3, storage_of
from tests.web.fake_browser import FakeStorage, Tab
from tests.web.test_family import choose, points

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=4,
)


def test_version_1_opens_whole():
    tab = Tab(storage=storage_of(VERSION_1))
    assert (tab.position, tab.theme) == ("2,4,6,17/1,3,5,9 w", "dark")
    assert [e.text for e in tab.find(class_="clock")] == ["4:51", "4:40"]
    assert [e.text for e in tab.find(class_="score")] == ["Score ½", "Score 1½"]
    assert points(tab) == (912, 4)
    playing, resigned, analysis = tab.saved
    assert (resigned.title, resigned.seats) == ("Noël", (Person("Ada"), Person()))
    assert playing.seats == (tab.app.storage.person, Computer(3))
    assert str(resigned.session().game.position) == "a0,a1,a2/c5 d 9/10 a1:a0a1a2"
    assert resigned.session().ending.winner == "l"
    tab.app.navigated("#page=analysis", analysis.id)
    assert tab.text("moves") == "1. a0b1(1… a1quiet)"


@pytest.mark.parametrize("form", [b"%b", b"\xef\xbb\xbf%b", b"My games:\n```json\n%b\n```\n"])
def test_version_1_restores_whole(form):
    tab = Tab()
    tab.app.receive_file(form % VERSION_1)
    assert tab.wait().saved == Tab("#page=games", storage_of(VERSION_1)).saved != []
    assert tab.theme == "dark"


@pytest.fixture(params=["in place", "restored"])
def opened(request):
    def open_sample(backup):
        is_restored = request.param == "restored"
        return Tab(storage=Tab().receive(backup).storage if is_restored else storage_of(backup))

    return open_sample


def test_version_2_from_before_players_opens_whole(opened):
    tab = opened(VERSION_2)
    assert (tab.position, tab.theme) == ("2,4,6/3,5,7,17 w", "dark")
    assert [e.text for e in tab.find(role="timer")] == ["5:03", "4:48"]
    progress, settings = tab.app.storage.progress, tab.app.storage.settings
    assert (points(tab), progress.stars("mill", "first-mill")) == ((912, 4), 1)
    assert (settings.level, settings.clock) == (3, "5+3")
    playing, analysis, imported = tab.saved
    assert playing.seats == (tab.app.storage.person, Computer(3))
    assert (imported.title, imported.seats) == ("Noël", (Person("Ada"), Person("Bo")))
    assert imported.session().ending.winner == "l"
    assert to_record(imported).root.children[0].comment == "good"
    assert tab.click("Take back").game.ply == 0 and tab.find(role="timer")[1].text == "5:00"
    tab.app.navigated("#page=analysis", analysis.id)
    assert tab.text("moves") == "1. a0b1quiet"
    assert "c0" in [saved.moves for saved in tab.click("Me", "Bring back").saved]


def test_version_2_with_a_family_opens_whole(opened):
    tab = opened(FAMILY)
    storage = tab.app.storage
    ada, zoe = storage.players.everyone()
    assert (ada.name, zoe.name, zoe.avatar) == ("Ada", "Zoé", 1)
    if storage.player == ada:  # a restore never changes who is playing
        choose(tab, "Zoé").visit("#page=play&game=mill")
    assert (storage.settings.level, storage.settings.help) == (5, "always")
    assert storage.progress.stars("retsami", "fork") == 2
    assert points(tab) == (760, 1) and not storage.progress.crowns("retsami")
    by_link, together = tab.saved
    assert by_link.seats == (Friend("Bo"), Person("Zoé", zoe.id)) and "Change my move" in tab.text()
    assert tab.find(id="send")[0]["data-link"].endswith(
        "#begin&game=mill&names=Bo,Zo%C3%A9&match=k3x9&you=l&score=2-0&moves=a0.b1&offer=d&end"
    )
    assert together.is_strict and together.session().clock.allowance == 180_000
    assert "c0" in [saved.moves for saved in tab.click("Me", "Bring back").saved]

    shared, won = choose(tab, "Ada").saved
    assert shared == together and won.session().earns_crown
    assert storage.progress.crowns("retsami") == {3}
    assert (storage.progress.stars("mill", "blocking"), storage.settings.level) == (3, 3)


def test_a_backup_whose_spaces_became_no_break_spaces_is_the_same():
    text = FAMILY.decode()
    assert read_backup(text.replace("a0 b1", "a0\xa0b1")) == read_backup(text)


@pytest.mark.parametrize("end", [",", "»", "…", "*", "?fbclid=abc"])
def test_what_follows_a_link_is_not_part_of_a_name(end):
    assert read_link(f"#game=mill&names=A%2E,Bo{end}").names == ("A.", "Bo")


@given(games)
def test_a_saved_game_reads_back(game):
    tab, session = Tab(), Session.against(Computer(5), game)
    added = tab.app.storage.library.add(SavedGame(title="\ud800 é").with_session(session))
    (saved,) = tab.reload().saved
    assert (saved, saved.title, saved.session()) == (added, "\ud800 é", session)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (VERSION_1[:-20], "not-a-backup"),
        (b'{"version":1,"entries":{}}', "not-a-backup"),
        (b'{"version":1,"entries":' + b"[" * 100_000, "not-a-backup"),
        (b'{"version":4,"format":"spiralshell-backup"}', "newer-entry"),
        (b'{"version":1' + b" " * 25_000_000, "file-too-large"),
    ],
    ids=["cut short", "another format", "nested", "newer", "large"],
)
def test_bad_backups_are_refused(data, code):
    assert is_meant_as_backup(data.decode())
    with pytest.raises(StoredDataError) as refusal:
        read_backup(data.decode())
    assert refusal.value.code == code


@settings(max_examples=300)
@given(st.integers(0, len(VERSION_1)), st.integers(0, 9), st.binary(max_size=3))
def test_a_damaged_backup_is_refused_or_costs_one_entry(cut, length, noise):
    damaged = VERSION_1[:cut] + noise + VERSION_1[cut + length :]
    tab = Tab().receive(damaged.decode(errors="replace"))
    assert tab.alerts or len(tab.app.storage.library.everyones()) >= 2


@pytest.mark.parametrize("sample", [VERSION_1, FAMILY, VERSION_3], ids=["1", "2", "3"])
@settings(max_examples=120)
@given(st.data(), json_values)
def test_any_value_in_any_field_leaves_the_page_working(sample, data, value):
    storage = storage_of(sample)
    key = data.draw(st.sampled_from(sorted(storage.data)))
    entry = holder = json.loads(storage.data[key])
    while True:
        name = data.draw(
            st.sampled_from(sorted(holder) if type(holder) is dict else range(len(holder)))
        )
        if not (holder[name] and type(holder[name]) in (list, dict) and data.draw(st.booleans())):
            break
        holder = holder[name]
    holder[name], games = (
        value,
        len(Tab(storage=storage_of(sample)).app.storage.library.everyones()),
    )
    storage.data[key] = json.dumps(entry)
    tab = Tab("#page=games&game=mill", storage)
    for player in tab.app.storage.players.present():
        tab.click("show_players=", f"choose_player={player.id}")
    assert len(tab.app.storage.library.everyones()) >= games - 1


def saved_as(game, ending=None, known=None):
    return (known or SavedGame()).with_session(Session(game, ending=ending))


def exported_and_imported(saved):
    return from_record(read_records(write_record(to_record(saved, ("A", "B"))))[0], 0, Person())


@pytest.mark.parametrize(
    "ending", [Result("w", RESIGNATION), Result("r", OUT_OF_TIME), Result(None, AGREEMENT)]
)
def test_links_and_records_keep_how_a_game_ended(ending):
    game = Game("retsami").play("8-17")
    assert read_link(write_link(Link(game, ending=ending))).ending == ending
    assert exported_and_imported(saved_as(game, ending)).session().ending == ending


def test_a_loss_on_time_that_was_taken_back_leaves_no_trace():
    game, resignation = Game("retsami").play("8-17"), Result("w", RESIGNATION)
    imported = exported_and_imported(saved_as(game, Result("w", OUT_OF_TIME)))
    assert "Termination" not in to_record(saved_as(game, known=imported), ("A", "B")).tags
    played_on = saved_as(game.play("7-9"), resignation, imported)
    assert exported_and_imported(played_on).session().ending == resignation


def test_a_game_imported_by_version_1_gets_its_computer_back():
    entry = {"version": 1, "variant": "mill", "names": ["Ada", "Ordinateur, niveau 5"]}
    (saved,) = Tab(storage=FakeStorage({"spiralshell:game:x": json.dumps(entry)})).saved
    assert (saved.seats[0].name, saved.seats[1]) == ("Ada", Computer(5))


def test_an_unknown_kind_of_entry_is_not_a_damaged_game_and_is_backed_up():
    tab = Tab("#page=games", FakeStorage({"spiralshell:shelf:1": '{"version":3,"cards":[]}'}))
    assert "damaged" not in tab.click("Back up everything", "Download").text()
    assert "spiralshell:shelf:1" in Tab().receive(*tab.downloads.values()).storage.data

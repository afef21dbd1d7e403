"""Studies with chapters: gathering them, sending them whole, and setting them as exercises."""

import random
import string
from functools import partialmethod

import pytest

from spiralshell.formats.compression import decompress
from spiralshell.formats.studies import read_study
from spiralshell.study.chapters import answer_of
from spiralshell.web.seams.routes import read_route
from tests.storage.samples import STUDIES, storage_of
from tests.web.fake_browser import Tab
from tests.web.test_study_board import draw, drawn

MARKUP = '<img src=x> {a} "b" \\'


@pytest.fixture(autouse=True)
def idle_engine(monkeypatch):
    monkeypatch.setattr(Tab, "wait", partialmethod(Tab.wait, steps=0))


def link_in(tab):
    return tab.find(id="share-link")[0]["value"].removeprefix(tab.address)


def comment_in(tab):
    return tab.find(id="comment")[0]["data-text"]


def cards(tab):
    return [e.text for e in tab.visit("#page=games").wait().elements if e["data-saved"]]


def with_notes():
    tab = Tab("#game=mill&page=analysis").play("a0", "b1").click("Previous move").play("c2")
    return draw(tab.type("comment", MARKUP), "a0", "a1").wait()


def author():
    """A game with notes, a position and a puzzle."""
    tab = with_notes().click("Share", "Add to a study").submit("new_study", title="Mills")
    for fragment, scope in (("#game=retsami&moves=8-17", "position"), ("#page=puzzle", "")):
        tab.visit(fragment).wait().click("Share", *[f"scope={scope}"] * bool(scope))
        tab.click("Add to a study")
        tab.activate(tab.find(data_action="add_to_study")[0])
    return tab.click("Open")


def shows_the_notes(tab):
    tab.click("Next move", "jump=2")
    assert (str(tab.game.last_move), comment_in(tab)) == ("c2", MARKUP)
    return len(drawn(tab)) == 1 and not tab.find(src="x")


def chapters(tab):
    names = [e.text for e in tab.click("show_chapters=").controls if e["aria-pressed"]]
    tab.click("close=")
    return names


def test_a_games_link_and_its_address_both_carry_its_notes():
    tab = with_notes()
    address = tab.history[-1][0]
    assert shows_the_notes(Tab(link_in(tab.click("Share"))))
    friend = Tab(address)
    assert comment_in(friend) == MARKUP and comment_in(friend.reload()) == MARKUP
    assert not cards(friend)


def test_an_old_bookmark_of_my_notes_opens_them_as_they_are_now():
    tab = Tab("#game=mill&moves=a0&page=analysis").type("comment", "first").wait()
    bookmark = tab.history[-1][0]
    tab.type("comment", "first, and more").wait()
    assert comment_in(Tab(bookmark, tab.storage)) == "first, and more"


def test_a_study_arrives_whole_by_link_and_by_file():
    tab = author()
    assert chapters(tab)[:2] == ["1. Pentagon Mill", "2. Position"] and len(chapters(tab)) == 3
    link = link_in(tab.click("Share"))
    (text,) = tab.click("Download the file").downloads.values()
    for friend in (Tab(link), Tab().receive(text.encode("utf-16")), Tab().receive(f"Look! {link}")):
        assert chapters(friend) == chapters(tab) and shows_the_notes(friend)
        assert friend.click("Next chapter").game.rules.name == "retsami"


def test_a_study_that_is_sent_is_kept_only_if_wanted_and_only_once():
    tab = author()
    link, friend = link_in(tab.click("Share")), Tab()
    assert not cards(friend.visit(link).click("Next chapter"))
    friend.visit(link).click("Keep").visit(link).type("comment", "mine").wait()
    assert comment_in(friend.visit(link)) == "mine" and len(cards(friend)) == 1
    before = cards(tab)
    (text,) = tab.visit(link).click("Share", "Download the file").downloads.values()
    assert cards(tab.receive(text)) == before


def test_an_old_bookmark_of_my_study_leads_to_it_as_it_is_now():
    tab = author()
    bookmark = tab.history[-1][0]
    tab.click("show_chapters=", "Remove this chapter", "Remove").visit(bookmark)
    assert len(chapters(tab)) == 3 and len(chapters(tab.click("Open"))) == 2


def test_what_is_too_long_for_a_link_says_so_and_offers_the_file():
    tab, noise = author(), "".join(random.choices(string.ascii_letters, k=9000))
    tab.type("comment", noise).wait().click("Share")
    assert not tab.find(id="share-link") and "too long for a link" in tab.text()
    assert noise in next(iter(tab.click("Download the file").downloads.values()))


def test_chapters_are_named_moved_and_removed():
    tab = author().type("comment", "not saved yet").click("show_chapters=", "Move it up")
    tab.submit("rename_study", title="Two", name="Trap")
    assert chapters(tab) == ["1. Pentagon Mill", "2. Trap", "3. Position"]
    tab = tab.wait().reload()
    assert comment_in(tab) == "not saved yet"
    tab.click("show_chapters=", "Remove this chapter", "Remove")
    assert chapters(tab) == ["1. Pentagon Mill", "2. Position"]
    assert any(card.startswith("Two") for card in cards(tab))


def test_two_tabs_write_in_one_chapter():
    tab = author().click("show_chapters=", "open_chapter=1")
    other = Tab(tab.history[-1][0], tab.storage, bookmark=tab.history[-1][1])
    tab.play("7-9").wait()
    other.type("comment", "why not?").wait()
    assert len(chapters(other)) == 3 and str(other.click("Next move").game.last_move) == "7-9"


def test_a_deleted_study_can_be_brought_back():
    tab = author()
    cards(tab)
    tab.activate(tab.find(data_action="unshelve")[0])
    assert not any("Mills" in card for card in cards(tab))
    assert any("Mills" in card for card in cards(tab.click("Bring back")))


def answers(link):
    tasks = read_study(decompress(read_route(link).data)).chapters
    return [[str(node.game.last_move) for node in answer_of(task)[::2]] for task in tasks]


def solve(tab, moves):
    for move in moves:
        tab.play(move).wait()
    return tab.click("Continue")


def grid(tab):
    return [(e.text[:-3], e["data-marks"]) for e in tab.elements if e["data-marks"]]


def teacher():
    return Tab("#page=new-set&game=mill").wait().click("topic=theme-block", "size=3", "make_set=")


def test_a_class_solves_a_set_under_their_own_names_and_sends_results_back():
    tab = teacher()
    link = link_in(tab)
    assert tab.title.startswith("Block the mill · Easy") and tab.find(class_="qr")
    first, second, _ = answers(link)
    child = Tab(link).submit("solve_named", name="Zoé <b>")
    wrong = next(m for m in solve(child, first).game.legal_moves if m.text not in second)
    solve(child.play(wrong).wait().reload(), second).click("Skip")
    child = Tab(link, child.storage).submit("solve_named", name="zoe <b>")
    assert "3 of 3" in child.text("stage")
    results = link_in(child.click("My results", "Send my results"))
    solve(tab.click("Solve them here").submit("solve_named", name="Ada"), first)
    assert "results added" in tab.visit(results).text()
    assert "already" in tab.visit(results).text()
    assert grid(tab.reload()) == [("Ada", "300"), ("Zoé <b>", "320")]
    assert grid(Tab(results)) == [("Zoé <b>", "320")]


def test_results_pasted_together_all_count_and_an_answer_shown_solves_nothing():
    tab, links = teacher(), []
    link = link_in(tab)
    for name, hints in (("Léa", 0), ("Tom", 2)):
        child = Tab(link).submit("solve_named", name=name).click(*["Hint"] * hints)
        solve(child, answers(link)[0]).click("My results", "Send my results")
        links.append(f"{name}: https://example.org/{link_in(child)}")
    tab.receive("\n".join([*links, links[0].replace("data=", "data=A")]))
    assert grid(tab) == [("Léa", "300"), ("Tom", "100")] and "damaged" in tab.alerts


def test_the_next_child_at_a_tablet_starts_afresh():
    link = link_in(teacher())
    tab = solve(Tab(link).submit("solve_named", name="Ada"), answers(link)[0])
    tab.click("My results", "Someone else’s turn").submit("solve_named", name="Bo")
    assert "1 of 3" in tab.text("stage")
    assert grid(tab.click("Hint", "My results", "Who solved what")) == [
        ("Ada", "300"),
        ("Bo", "100"),
    ]


def test_chapters_are_picked_for_a_set_which_later_changes_leave_alone():
    tab = author().click("show_chapters=", "Set as exercises")
    assert "play its answer" in tab.text() and not tab.find(data_value="1", type="checkbox")
    link = link_in(tab.click("pick_chapter=2", "Make 1 exercise"))
    assert answers(link) == [["a0"]]
    results = tab.history[-1][0]
    tab.back().click("show_chapters=", "open_chapter=0", "Next move", "Delete this move", "Delete")
    assert link_in(tab.wait().visit(results)) == link


def test_bad_links_are_explained():
    link = link_in(teacher())
    assert "cut short" in Tab(link[:-30]).alerts
    assert "missing or changed" in Tab(link.replace("data=", "data=A")).alerts
    for page in ("set", "results"):
        assert "not on this device" in Tab(f"#page={page}&id=0123456789").alerts


def test_the_frozen_study_and_its_results_open_whole():
    tab = Tab("#page=games", storage_of(STUDIES)).wait().click("Open")
    assert len(chapters(tab)) == 3 and shows_the_notes(tab)
    assert grid(tab.visit("#page=games").click("Results")) == [("Bo", "10"), ("Zoé", "30")]

"""Games with a friend far away, shared positions and challenges."""

from urllib.parse import quote, unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spiralshell import Game
from spiralshell.formats.links import Link, Match, read_link, write_link
from spiralshell.formats.names import LONGEST_NAME, plain_name
from spiralshell.study.challenge import seal
from tests.web.fake_browser import Tab
from tests.web.test_study_screens import solve


def invite(variant="mill", side=0):
    tab = Tab(f"#game={variant}").click("New game", "opponent=far", f"side={side}")
    return tab.submit("start", me="Ada", friend="Bo")


def send(tab):
    link = tab.find(id="send")[0]["data-link"]
    assert tab.click("send_move=").wait().shared == link
    return link


def under_way():
    ada = invite().play("a0")
    bo = Tab(send(ada)).play("b1")
    return ada.visit(send(bo)), bo


def test_an_invitation_says_who_and_which_side_and_plays_the_move_out():
    ada = invite().play("a0")
    assert ada.find(id="send")[0].text == "Send my move"
    bo = Tab(send(ada))
    assert bo.text("message") == "Ada invites you to play! You have Dark.Change sides"
    assert bo.text("status") == "Your turn" and bo.glides[0][0] == "#piece-a0 > g"
    assert ada.text("status") == "Bo to play" and "not your turn" in ada.tap("c0").alerts
    assert "not your turn" in bo.play("b1").tap("c0").alerts


def test_a_friend_who_moves_first_is_sent_an_invitation():
    ada = invite(side=1)
    assert ada.find(id="send")[0].text == "Send the invitation"
    assert ada.visit(send(Tab(send(ada)).play("a0"))).text("status") == "Your turn"


def test_a_move_can_be_changed_until_it_is_sent():
    ada = invite().play("a0").reload().click("Change my move").play("c0")
    ada.will_share = False
    assert "Change my move" in ada.click("Send my move").wait().click("Not now").text()
    ada.click("Send my move").wait().click("Copy the link").wait()
    assert ada.clipboard.endswith("&moves=c0&end") and "Change my move" not in ada.text()
    assert ada.press("u").game.ply == 1 and len(ada.saved) == 1


def test_where_nothing_can_share_or_copy_the_link_is_shown():
    ada = invite().play("a0")
    ada.can_share = ada.can_copy = False
    link = ada.find(id="send")[0]["data-link"]
    assert link in ada.click("Send my move").wait().text("dialog-body")
    assert ada.click("I have copied it").text("status") == "Bo to play"


def test_two_games_that_open_alike_keep_their_own_replies():
    ada = invite().play("a0")
    first = send(ada)
    ada.click("New game", "opponent=far").submit("start", me="Ada", friend="Cy").play("a0")
    send(ada)
    ada.visit(send(Tab(first).play("b1")))
    assert {saved.seats[1].name: saved.moves for saved in ada.saved} == {"Bo": "a0 b1", "Cy": "a0"}


def test_earlier_links_and_ones_own_show_the_game_as_it_stands():
    ada = invite().play("a0")
    first = send(ada)
    bo = Tab(first).play("b1")
    bo.visit(send(ada.visit(send(bo)).play("a2")))
    for tab, status in ((ada, "Bo to play"), (bo, "Your turn")):
        assert (tab.visit(first).game.ply, tab.text("status"), len(tab.saved)) == (3, status, 1)
        assert "older one" in tab.text("message")


def test_a_link_that_contradicts_the_game_says_where_and_both_are_kept():
    ada, bo = under_way()
    other = bo.find(id="send")[0]["data-link"].replace(".b1", ".c1")
    assert "differs from your game at move 1" in ada.visit(other).text("message")
    assert sorted(saved.moves for saved in ada.visit(other).saved) == ["a0 b1", "a0 c1"]


def test_a_link_pasted_into_another_browser_is_enough_and_overrules_a_draft():
    ada, bo = under_way()
    ada.play("c0")
    elsewhere = Tab().receive(f"Your go! {bo.find(id='send')[0]['data-link']}.")
    reply = send(bo.visit(send(elsewhere.play("a2"))).play("a1"))
    assert [saved.moves for saved in ada.visit(reply).saved] == ["a0 b1 a2 a1"]


def test_a_draw_offer_and_its_answer_travel():
    ada, bo = under_way()
    bo.visit(send(ada.play("a2").click("Offer a draw")))
    assert "Ada offers a draw." in bo.reload().text("message")
    assert ada.visit(send(bo.click("Accept"))).find(id="result", data_outcome="draw")


def test_a_resignation_counts_even_if_a_move_crossed_it():
    ada, bo = under_way()
    send(ada.play("a2"))
    assert ada.visit(send(bo.click("Resign", "Resign"))).find(id="result", data_outcome="win")
    assert len(ada.saved) == 1


@pytest.mark.parametrize("variant", ["mill", "retsami"])
def test_two_offers_of_a_rematch_make_one_game_and_carry_the_score(variant):
    ada = invite(variant).click("Resign", "Resign")
    bo = Tab(send(ada)).click("Play again")
    invitation = send(ada.click("Play again"))
    assert bo.visit(invitation).text("status") == "Your turn"
    ada.visit(send(bo.play(bo.game.legal_moves[0])))
    assert (ada.game.ply, len(ada.saved), len(bo.saved)) == (1, 2, 2)
    assert [e.text for e in ada.find(class_="score")] == ["Score 1", "Score 0"]


def test_my_games_puts_first_those_that_wait_for_me():
    ada, _ = under_way()
    ada.visit("#game=retsami").play("8-17").click("Me").wait()
    assert "Ada – Bo" in next(e for e in ada.elements if "card saved" in e["class"]).text


def test_a_newcomer_comes_back_from_the_lessons_to_the_invitation():
    bo = Tab(send(invite().play("a0"))).click("Learn in five minutes")
    assert Tab(storage=bo.storage).position.startswith("a0/-")
    for _ in range(3):
        solve(bo).click("Next lesson")
    assert solve(bo).click("Back to my game").position.startswith("a0/-")


def test_a_link_with_no_match_joins_a_saved_game_only_when_asked():
    tab = Tab("#game=mill").play("a0").visit("#game=mill&moves=a0.b1")
    assert [saved.moves for saved in tab.saved] == ["a0"]
    tab.click("Join to my saved game").play("a2")
    assert [saved.moves for saved in tab.saved] == ["a0 b1 a2"]


def test_a_shared_position_asks_what_to_do_with_it():
    shared = "#game=mill&from=a0/b1_l_8/8"
    assert Tab(shared).click("Play the computer", "side=1", "Start").wait().game.ply == 1
    assert Tab(shared).click("With a friend", "Start").fragment == shared
    assert "page=analysis" in Tab(shared).click("Study it").fragment
    assert not Tab(shared).play("a1").find(id="offers")


def test_a_challenge_hides_my_last_move_and_checks_the_answer():
    sender = Tab("#game=retsami&moves=8-16.7-9&computer=r").click("Share", "scope=challenge")
    link = sender.click("Copy the link").clipboard
    tab = Tab(link)
    assert "8-16" not in link and tab.position == "2,4,6,8/1,3,5,7 w"
    assert "The right piece!" in tab.play("8-17").text("message")
    assert "That is the move" in tab.click("Try again").play("8-16").text("solved")
    assert "missing or changed" in Tab(link[:-8] + "&end").alerts
    tab.click("Continue", "Send my results").submit("save_player", name="Bo")
    assert sender.visit(tab.click("Copy the link").clipboard).find(data_marks="2")


def test_a_challenge_link_with_a_hash_opens_as_a_set_of_one():
    link = "#game=retsami&names=Ada,&page=challenge&id=%s"
    tab = Tab(link % seal(Game("retsami"), Game("retsami").play("8-16").last_move))
    assert tab.text("status") == "Find the move that Ada played!"
    assert tab.play("8-16").find(id="solved") and "damaged" in Tab(link % "0").alerts


def test_a_loopback_link_says_that_it_works_only_here():
    tab = Tab()
    assert "only on this computer" not in tab.click("Share").text()
    tab.address = "http://127.0.0.1:8130/"
    assert "only on this computer" in tab.click("Close", "Share").text()


@given(st.text(max_size=40), st.text(max_size=40))
def test_any_names_survive_a_link(first, second):
    link = Link(Game("mill").play("a0"), names=(first, second), match=Match("x1", "d"))
    text, names = write_link(link), (plain_name(first), plain_name(second))
    for mangled in (text, text + ").", text.replace("&", "&amp;"), "#" + quote(text[1:], safe="")):
        assert read_link(mangled) == link._replace(names=names)
    assert max(map(len, names)) <= LONGEST_NAME


@pytest.mark.parametrize(
    "names", ["Zo%C3%A9,Jo%20B", unquote("Zo%C3%A9,Jo%20B"), "Zo%C3%A9%2CJo+B"]
)
def test_names_survive_what_chat_apps_do(names):
    assert read_link(f"#game=mill&match=a&you=l&names={names}!").names == ("Zoé", "Jo B")


def test_names_in_a_link_stay_text():
    tab = Tab("#game=mill&match=a&you=d&moves=a0&names=%3Cimg%20src%3Dx%3E%7B0%7D,")
    assert "<img src=x>{0} invites" in tab.text() and not [
        e for e in tab.elements if e.tag == "img"
    ]


def test_a_move_tapped_early_is_played_only_on_the_position_that_was_shown():
    pieces = {"a0": "l"}
    for shown, mover, ply in ((pieces, "d", 2), (pieces, "l", 1), ({}, "d", 1)):
        tab = Tab("#game=mill&moves=a0")
        tab.app.play_early_move(shown, mover, ["b1", "b2"])
        assert tab.game.ply == ply


def test_a_shared_game_spells_out_its_result_and_reads_back():
    link = Tab("#game=retsami&from=79/1_w").play("79-81").click("Share", "Copy the link").clipboard
    assert link.endswith("&moves=79-81&result=w&end") and not Tab(link).alerts
    assert Tab(link).text("status") == "White wins! White reached Home."

"""A game by link comes out right, however its links are opened."""

import random

import pytest

from tests.web.fake_browser import Tab
from tests.web.test_by_link import invite, send, under_way
from tests.web.test_family import add, answer, choose, name_first
from tests.web.test_trust import moves_saved


def link_of(tab):
    return tab.find(id="send")[0]["data-link"]


def outcomes(tab):
    return sorted((saved.match, saved.moves, saved.result) for saved in tab.saved)


def scores(tab):
    return [e.text for e in tab.find(class_="score")]


def act(tab, chance):
    """Something that this player may do now, if anything. Then it is sent."""
    session, labels = tab.app.screen.session, [control.text for control in tab.controls]
    roll = chance.random()
    if session.result:
        tab.click("Play again")
    elif "Accept" in labels and roll < 0.5:
        tab.click("Accept")
    elif roll < 0.12:
        tab.click("Resign", "Resign")
    elif roll < 0.3 and not session.draw_offer:
        tab.click("Offer a draw")
    elif session.you == session.game.turn:
        tab.play(chance.choice(session.game.legal_moves))
    return [send(tab)] if tab.app.screen.session.unsent else []


@pytest.mark.parametrize("seed", range(30))
def test_any_links_in_any_order_in_any_browser_give_both_friends_the_same_games(seed):
    chance = random.Random(seed)
    ada = invite("retsami").play("8-17") if seed % 2 else invite().play("a0")
    sent = [[send(ada)], []]
    tabs = [ada, Tab(sent[0][0])]
    for _ in range(16):
        side = chance.randrange(2)
        known = sent[1 - side][-1:] if chance.random() < 0.7 else sent[0] + sent[1]
        if known and chance.random() < 0.6:
            tabs[side].visit(chance.choice(known))
        else:
            sent[side] += act(tabs[side], chance)
    for side, tab in enumerate(tabs):  # a rematch that awaits its first move has no link yet
        for saved in tab.saved:
            tab.app.navigated("", saved.id)
            sent[side] += [] if saved.moves or saved.result else [tab.fragment]
    spares = [name_first(Tab(), name) for name in ("Ada", "Bo")]
    for tab in tabs + spares:
        links = (sent[0] + sent[1]) * 2
        chance.shuffle(links)
        for link in links:
            if tab.visit(link).find(id="claim") and tab in spares:
                tab.click("That is true")
    assert outcomes(tabs[0]) == outcomes(tabs[1])
    assert len({match for match, *_ in outcomes(tabs[0])}) == len(tabs[0].saved)
    for tab, spare in zip(tabs, spares, strict=True):
        assert outcomes(spare) == outcomes(tab)
        assert {s.match: s.friends_side for s in spare.saved} == {
            s.match: s.friends_side for s in tab.saved
        }


def test_a_move_that_crosses_a_resignation_is_void_on_both_sides():
    ada, bo = under_way()
    move, resignation = send(ada.play("a2")), send(bo.click("Resign", "Resign"))
    assert "does not count" in ada.visit(resignation).text("message")
    ada.visit(resignation)
    assert outcomes(ada) == outcomes(bo.visit(move)) and moves_saved(ada) == ["a0 b1"]


def test_two_resignations_that_cross_give_one_result():
    ada, bo = under_way()
    hers, his = send(ada.click("Resign", "Resign")), send(bo.click("Resign", "Resign"))
    assert outcomes(ada.visit(his)) == outcomes(bo.visit(hers)) and len(ada.saved) == 1
    assert "links crossed" in ada.text("message") and "links crossed" in bo.text("message")


def test_two_rematches_after_crossed_resignations_are_one_game():
    ada, bo = under_way()
    for tab in (ada, bo):
        send(tab.click("Resign", "Resign"))
    hers, his = send(ada.click("Play again")), send(bo.click("Play again"))
    ada.visit(his).visit(hers)
    bo.visit(hers)
    assert len(ada.saved) == len(bo.saved) == 2 and ada.game == bo.game
    assert bo.visit(send(ada.play("c0"))).text("status") == "Your turn"


def test_an_offer_that_crosses_a_move_is_mentioned():
    ada, bo = under_way()
    send(ada.play("a2"))
    assert "offered a draw" in ada.visit(send(bo.click("Offer a draw"))).text("message")


@pytest.mark.parametrize(
    ("forged", "words"),
    [
        ("result=d", "says that you resigned"),
        ("result=draw", "says that you agreed"),
        ("result=d&by=time", "has no clock"),
        ("offer=l", "says that you offered"),
    ],
)
@pytest.mark.parametrize("you", "ld")
def test_a_link_that_speaks_for_me_is_not_believed(forged, words, you):
    ada, bo = under_way()
    link = link_of(bo).replace("&end", f"&{forged}&end").replace("you=l", f"you={you}")
    assert words in ada.visit(link).text("message")
    (saved,) = ada.reload().saved
    assert not (saved.result or saved.draw_offer) and ada.play("a2").game.ply == 3


def test_a_browser_that_cannot_know_says_what_the_link_claims():
    _, bo = under_way()
    tab = Tab(link_of(bo).replace("&end", "&result=d&end"))
    assert tab.result == "d" and "says that you resigned" in tab.text("message")


def test_an_offer_that_has_lapsed_cannot_be_accepted_from_an_old_link():
    ada, bo = under_way()
    offer = send(ada.play("a2").click("Offer a draw"))
    send(ada.visit(send(bo.visit(offer).play("a1"))).play("c0"))
    assert not ada.visit(send(Tab(offer).click("Accept"))).result and ada.find(id="claim")


def test_an_invitation_reaches_the_member_whom_it_names_and_says_so():
    tablet = add(name_first(Tab(), "Bô"), "Cy").visit(send(invite().play("a0")))
    assert "Bô is playing now." in tablet.text("notices") and moves_saved(tablet) == ["a0"]
    assert choose(tablet, "Cy").saved == []


def test_an_invitation_that_names_no_member_asks_and_the_board_still_takes_moves():
    tablet = add(add(name_first(Tab(), "Bob"), "Ada"), "Cy").visit(send(invite().play("a0")))
    assert tablet.app.board.takes_moves
    assert answer(tablet, "Bob").app.storage.player.name == "Bob" and not tablet.find(id="who")
    assert moves_saved(tablet.play("b1")) == ["a0 b1"] and choose(tablet, "Cy").saved == []


def test_a_rematch_reaches_the_member_who_played_the_game_before():
    ada = invite().play("a0")
    tablet = name_first(Tab(), "Robert").visit(send(ada))
    ada.visit(send(tablet.click("Resign", "Resign"))).click("Play again").play("c0")
    add(tablet, "Bo").visit(send(ada))
    assert tablet.app.storage.player.name == "Robert" and scores(tablet) == ["Score 1", "Score 0"]


def test_ones_own_links_in_a_second_browser_do_not_fix_the_side():
    ada = invite().play("a0")
    first = send(ada)
    bo = Tab(first).play("b1")
    second = send(ada.visit(send(bo)).play("a2"))
    reply = send(bo.visit(second).play("a1"))
    assert Tab(first).visit(second).visit(reply).text("status") == "Your turn"
    wrong = Tab(first).click("Change sides")
    assert wrong.text("status") == wrong.visit(first).text("status") == "Bo to play"


def test_the_address_bar_works_for_the_friend_and_still_reloads():
    ada = invite().play("a0")
    bo = Tab(ada.fragment).play("b1")
    assert "Change my move" in ada.reload().text()
    assert ada.visit(bo.fragment).text("status") == "Your turn" and moves_saved(ada) == ["a0 b1"]


def test_the_address_bar_on_my_turn_seats_me_in_another_browser():
    ada, bo = under_way()
    bo.visit(send(ada.play("a2").click("Offer a draw")))
    assert "Ada offers a draw." in Tab(bo.fragment).text("message")


def test_where_a_share_only_opens_a_popup_the_move_is_not_taken_for_sent():
    ada = invite().play("a0")
    ada.waits_for_share = False
    assert "Change my move" in ada.click("Send my move").wait().click("Not yet").text()
    assert ada.click("Send my move").wait().click("Yes, it is sent").text("status") == "Bo to play"


def test_a_name_typed_for_one_far_game_is_remembered_for_the_next():
    ada = invite().click("New game", "opponent=far")
    assert ada.find(name="me")[0]["value"] == "Ada"
    assert "names=Mum,Cy" in link_of(ada.submit("start", me="Mum", friend="Cy").play("a0"))


def test_no_cut_of_a_link_changes_what_is_saved():
    ada, bo = under_way()
    link = send(bo.visit(send(ada.play("a2"))).play("a1").click("Resign", "Resign"))
    before = outcomes(ada)
    for length in range(link.index("#") + 2, len(link)):
        assert ada.visit(link[:length]).alerts and outcomes(ada) == before
    assert Tab(link[:-8]).saved == []


@pytest.mark.parametrize("for_good", [False, True])
def test_a_reply_brings_a_deleted_game_back_once(for_good):
    ada = invite().play("a0")
    reply = send(Tab(send(ada)).play("b1"))
    ada.click("Me", "Delete")
    if for_good:
        ada.click("Delete for good", "Delete for good")
    assert moves_saved(ada.visit(reply)) == ["a0 b1"] and "Recently" not in ada.click("Me").text()


def test_a_pasted_reply_from_a_friend_with_any_name_is_his_move():
    ada = (
        Tab("#game=mill")
        .click("New game", "opponent=far")
        .submit("start", me="A", friend="Papa #1")
    )
    reply = send(Tab(send(ada.play("a0"))).play("b1"))
    assert moves_saved(ada.receive(f"Here: {reply}")) == ["a0 b1"]

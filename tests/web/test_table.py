"""Beside the wooden game: copying a board, the referee, the rules and the print-out."""

import pytest

from spiralshell.games.look import PALETTES, BoardStyle
from tests.web.fake_browser import Tab


def copied(light, dark, game="mill"):
    tab = Tab(f"#game={game}").click("Copy my board")
    second = tab.game.rules.sides[1]
    return tab.tap(*light.split()).click(f"brush={second}").tap(*dark.split())


def verdict(tab):
    return tab.text("status").partition(".")[0]


@pytest.mark.parametrize("terms", ["", "&moves=a0.b1", "&computer=d&moves=a0.b1"])
def test_an_empty_board_by_the_same_rules_is_one_tap_from_a_game(terms):
    tab = Tab(f"#game=mill,pieces=12{terms}")
    assert "Copy my board" in [control.text for control in tab.controls]
    assert tab.click("Copy my board").position == "-/- l 12/12 -"


def test_a_plain_board_is_a_setting_that_holds_wherever_a_board_is_drawn():
    tab = Tab("#game=retsami").play("8-12")
    wood, hedge = PALETTES[BoardStyle.WOOD].ground, "#2b6e45"
    assert hedge in tab.markup
    tab = tab.click("Settings", "board_style=wood").reload()
    for page in ("play", "editor", "rules", "print", "learn", "guide", "games", "puzzle"):
        markup = tab.visit(f"#page={page}&game=retsami").wait().markup
        assert wood in markup and hedge not in markup, page


def test_a_standing_mill_has_been_used_unless_the_player_says_otherwise():
    tab = copied("a0 a1 a2 c5", "a5 b7 c3 c8")
    assert tab.position == "a0,a1,a2,c5/a5,b7,c3,c8 l 0/0 a1:a0a1a2"
    assert verdict(tab.click("Try a move").tap("a1", "b1")) == "Yes"
    assert verdict(tab.tap("b1", "a1")) == "No" and "already used" in tab.text("status")
    assert "From the rule sheet" in tab.text() and tab.find(class_="arrow refused")
    tab.click("Edit", "Forget this used mill", "Try a move").tap("a1", "b1", "b1", "a1")
    assert verdict(tab) == "Yes"


def test_an_open_mill_is_asked_about_and_the_option_changes_the_answer():
    tab = copied("a0 a2 b1 c5", "a5 b7 c3 c8").click("Try a move").tap("b1", "a1")
    assert verdict(tab) == "Yes" and verdict(tab.click("They did")) == "No"
    for choice, expected in [(",repeat=allowed", "Yes"), ("", "No"), (",repeat=no-capture", "Yes")]:
        assert verdict(tab.click(f"by_rules=mill{choice}")) == expected
    tab.click("play_on=", "Start")
    assert tab.game.variant == "mill,repeat=no-capture"
    assert tab.position == "a0,a1,a2,c5/a5,b7,c3,c8 d 0/0 a1:a0a1a2"


@pytest.mark.parametrize(
    ("light", "dark", "rest"),
    [
        ("a0 a2", "b3", "d 7/8 -"),
        ("a0 a1 a2", "b3", "d 6/7 a1:a0a1a2"),
        ("a0 a2 a4 a6 a8 b0 b2 b4 b6", "", "d 0/9 -"),
        ("a0 a2 a4", "b0 b2 b4", "l 0/0 -"),
    ],
)
def test_the_hands_and_the_turn_are_assumed(light, dark, rest):
    tab = copied(light, dark)
    assert tab.position.partition(" ")[2] == rest and not tab.alerts


def test_the_move_that_is_tried_tells_whose_turn_it_is_and_whether_placing_is_over():
    tab = copied("a0 a2 a4 c0", "b0 b2 b4").click("Try a move")
    assert tab.tap("b0", "b1").position == "a0,a2,a4,c0/b1,b2,b4 l 0/0 -"
    assert tab.click("Try another").tap("c5").position == "a0,a2,a4,c0/b0,b2,b4,c5 l 5/5 -"
    tab.click("Edit", "placing=True", "Try a move").tap("b0", "b1")
    assert tab.text("status") == "No. Place all your pieces first."


def test_a_tenth_piece_means_the_game_with_twelve():
    tab = copied("a0 a2 a4 a6 a8 b0 b2 b4 b6 b8", "c0 c2 c4 c6 c8 a1 a3 a5 a7 a9")
    assert tab.game.variant == "mill,pieces=12" and tab.position.endswith("0/0 -")
    assert tab.click("placing=True").position.endswith("l 2/2 -")


def test_a_piece_in_a_mill_is_refused_and_another_can_then_be_removed():
    tab = copied("a4 a5", "c0 c1 c2 b6").click("turn=l", "Try a move").tap("a6")
    assert verdict(tab) == "Yes" and verdict(tab.tap("c1")) == "No"
    assert verdict(tab.tap("b6")) == "Yes" and "b6" not in tab.position


def test_our_own_ruling_says_so_and_survives_a_look_at_the_rule_and_a_reload():
    tab = copied("20", "8", "retsami").click("Try a move").tap(8, 17)
    shown = tab.text("stage")
    assert verdict(tab) == "Yes" and "Our choice" in shown
    assert tab.click("See the rule").text("status") == "Does the corner I stand on count?"
    assert tab.back().text("stage") == shown == tab.reload().text("stage")
    assert tab.click("Analyse").position == "20/17 w"


def test_what_is_assumed_is_still_only_assumed_after_a_reload():
    tab = copied("a0 a2 a4", "b0 b2").reload().click("brush=d").tap("b4")
    assert tab.position.endswith("l 0/0 -")


def test_the_rules_are_searched_and_the_search_is_kept():
    tab = Tab("#page=rules&game=retsami", language="fr").type("search_rules", "manger derriere <b>")
    first = next(each for each in tab.controls if "id=" in each["href"])
    tab.activate(first)
    assert tab.text("status").startswith("Je peux prendre un pion derrière moi")
    assert "trouvée" in tab.back().text("found")
    assert "Rien" in tab.type("search_rules", "zzzz").text("found") and tab.find(class_="questions")


def test_a_rules_picture_is_played_on_and_one_button_leads_back_to_the_game():
    tab = Tab("#game=retsami").play("8-12").click("Rules", "Can I go backwards?")
    start, arrows = tab.position, tab.find(class_="arrow best")
    assert verdict(tab.tap(21, 19)) == "No" and len(tab.find(class_="arrow refused")) == 1
    assert not tab.find(class_="arrow best") and verdict(tab.tap(21, 24)) == "Yes"
    assert arrows and tab.position != start and not tab.find(class_="arrow best")
    assert tab.click("Reset").position == start and tab.find(class_="arrow best")
    assert tab.click("Next rule", "Back to the game").position == "2,4,6,12/1,3,5,7 r"


def test_the_board_is_printed_alone_unless_the_rules_are_asked_for():
    tab = Tab("#page=print&game=retsami")
    assert not tab.find(class_="rule-sheet") and "#c92f2c" in tab.markup
    tab = tab.click("print_in_ink=", "print_rules=").reload().click("Print 2 pages")
    assert tab.find(class_="rule-sheet") and "#c92f2c" not in tab.markup
    assert tab.click("Picture (PNG)").downloads


def disputed():
    tab = Tab("#game=mill&from=a0,a1,a3,c5/b4,b5,b6,c9_l_0/0&page=editor").click("try_move=")
    return tab.tap("a3", "a2").click("already_made=")


def test_an_answer_by_an_option_is_not_credited_to_the_sheet_and_can_be_undone_after_back():
    tab = disputed().click("by_rules=mill,repeat=allowed").click("See the rule").back()
    assert tab.find(data_allowed="true") and "By an option" in tab.text("stage")
    assert "sheet" not in tab.text("stage")
    assert tab.click("by_rules=mill").find(data_allowed="false")
    assert "From the rule sheet" in tab.text("stage")


def test_a_rule_leads_back_to_the_board_that_was_copied():
    tab = disputed()
    position = tab.position
    assert tab.click("See the rule", "Back to the game").position == position
    tab.click("Play").visit("#page=rules&game=mill").click("Back to the game")
    assert "page=editor" not in tab.fragment


def test_a_board_copied_under_an_option_offers_the_way_back_to_the_sheet():
    tab = Tab("#game=mill,repeat=allowed&from=a0,a1,a3,c5/b4,b5,b6,c9_l_0/0&page=editor")
    assert "By an option" in tab.click("try_move=").tap("a3", "a2").text("stage")
    assert tab.click("by_rules=mill", "already_made=").find(data_allowed="false")

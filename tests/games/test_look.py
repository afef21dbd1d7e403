import math
import random
import re
from itertools import combinations
from xml.etree import ElementTree

import htpy as h
import pytest

from spiralshell.games import Game, rules_for
from spiralshell.games.look import SIZE, BoardStyle, look_for, piece
from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.mill.rules import closed_lines
from spiralshell.web.board.drawing import ink_diagram
from spiralshell.web.board.picture import arrow_for, picture_of
from spiralshell.web.widgets.portraits import AVATARS, avatar, crown, portrait

MILL, RETSAMI = rules_for("mill"), rules_for("retsami")
MILL_LOOK, RETSAMI_LOOK = look_for("mill"), look_for("retsami")


def parsed(node):
    return ElementTree.fromstring(str(h.g[node]))


def of_class(node, name):
    return parsed(node).findall(f".//*[@class='{name}']")


def assert_stands_alone(node):
    """No ids, since a page holds many copies, and no styles, which its policy forbids."""
    for element in parsed(node).iter():
        assert element.tag not in {"style", "use"}
        assert not {"id", "style"} & set(element.attrib)


def positions_rich_in_mills(rules, seed):
    chance = random.Random(seed)
    position = rules.start
    for _ in range(120):
        if not (moves := list(rules.moves(position))):
            return
        closing = [move for move in moves if move.taken]
        position = rules.after(position, chance.choice(closing or moves))
        yield position


@pytest.mark.parametrize("style", BoardStyle)
@pytest.mark.parametrize("labelled", [False, True])
@pytest.mark.parametrize("variant", ["retsami", "retsami,entry=9", "mill"])
def test_a_backdrop_is_small_and_names_its_cells_only_when_asked(variant, labelled, style):
    rules = rules_for(variant)
    backdrop = h.fragment[look_for(rules.name).backdrop(rules, labelled, style)].__html__()
    assert_stands_alone(backdrop)
    assert len(backdrop) < 22_000
    assert len(list(parsed(backdrop).iter())) < 250
    names = {text.text for text in parsed(backdrop).iter("text")}
    assert names == (set(rules.cells) - {"81"} if labelled else set())


@pytest.mark.parametrize("style", BoardStyle)
def test_a_squares_name_lies_wholly_inside_it(style):
    for name in parsed(RETSAMI_LOOK.backdrop(RETSAMI, True, style)).iter("text"):
        (x, y), half = RETSAMI_LOOK.centres[name.text], RETSAMI_LOOK.cell_radius
        left, top = int(name.get("x")) - 15, int(name.get("y")) - 18  # of two digits
        assert x - half < left < x - 30
        assert y - half < top < y - 18


@pytest.mark.parametrize(
    ("variant", "moves"), [("retsami", "8-17 7-9 6-8 5-7"), ("mill", "a0 b1 a2 b3 a1xb3")]
)
def test_an_ink_diagram_has_no_colour_and_white_and_black_pieces(variant, moves):
    game = Game(variant).play_all(moves.split())
    picture = picture_of(game)._replace(arrows=(arrow_for(game, game.legal_moves[0]),))
    drawn = parsed(ink_diagram(picture._replace(labelled=True), "#ff0000"))
    paints = {each.get(name, "none") for each in drawn.iter() for name in ("fill", "stroke")}
    assert [c for c in paints - {"none"} if not re.fullmatch(r"#(..?)\1\1", c)] == []
    faces = [each.get("fill") for each in drawn.iterfind(".//{*}circle[@r='46']")]
    white, black = (list(picture.pieces.values()).count(side) for side in game.rules.sides)
    assert sorted(faces) == ["#000"] * black + ["#fff"] * white
    assert drawn.find(".//{*}title").text == "#ff0000"


@pytest.mark.parametrize("style", BoardStyle)
def test_the_board_shows_how_many_squares_are_open_to_re_entry(style):
    eight, nine = (
        RETSAMI_LOOK.backdrop(rules_for(v), False, style) for v in ("retsami", "retsami,entry=9")
    )
    assert str(eight) != str(nine)


@pytest.mark.parametrize("look", [MILL_LOOK, RETSAMI_LOOK])
def test_pieces_fit_the_board_and_differ_by_more_than_colour(look):
    radius = look.piece_radius
    assert all(radius < xy < SIZE - radius for centre in look.centres.values() for xy in centre)
    assert min(math.dist(*pair) for pair in combinations(look.centres.values(), 2)) > 2 * radius
    assert len({style.emblem for style in look.styles.values()}) == 2
    assert_stands_alone([piece(style, radius) for style in look.styles.values()])


@pytest.mark.parametrize("variant", ["mill", "mill,pieces=12", "mill,repeat=no-capture"])
def test_a_padlock_stands_exactly_where_a_piece_would_repeat_its_mill(variant):
    rules, padlocks = rules_for(variant), 0
    for seed in range(8):
        for position in positions_rich_in_mills(rules, seed):
            owners, marks = rules.pieces(position), MILL_LOOK.marks(position)
            repeats = [
                (side, origin, target)
                for origin, side in owners.items()
                for target in rules.cells
                if target not in owners
                for _ in closed_lines(
                    position._replace(turn=side), PENTAGON.points[origin], PENTAGON.points[target]
                )[1]
            ]
            locked = [(mark.side, mark.barred, mark.padlock) for mark in marks if mark.padlock]
            assert sorted(locked) == sorted(repeats)
            assert len(marks) == len(position.spent)
            assert all(owners[cell] == mark.side for mark in marks for cell in mark.pieces)
            drawn = of_class(MILL_LOOK.overlay(position), "padlock")
            assert len(drawn) == len({(side, target) for side, _, target in repeats})
            padlocks += len(drawn)
    assert padlocks > 50


def test_a_mark_names_cells_only_for_a_screen_reader():
    position = MILL.read_position("a0,a2,b1/c4,c5,c6 l 0/0 a1:a0a2b1,c5:c4c5c6")
    locked, standing = MILL_LOOK.marks(position)
    assert locked[:5] == ("l", ("a0", "a1", "a2"), ("a0", "a2", "b1"), "a1", "b1")
    assert standing[:5] == ("d", ("c4", "c5", "c6"), ("c4", "c5", "c6"), None, None)
    for mark in (locked, standing):
        assert not any(cell in str(mark.text) for cell in MILL.cells)
        assert all(cell in str(mark.spoken) for cell in mark.line + mark.pieces)
        assert_stands_alone(MILL_LOOK.lit(mark))


def test_two_owners_padlocks_on_one_point_stand_side_by_side():
    position = MILL.read_position("a0,a2,b9/a3,b1,c1 l 0/0 a1:a0a2b9,s1:a3b1c1")
    first, second = of_class(MILL_LOOK.overlay(position), "padlock")
    assert first.get("transform") != second.get("transform")


@pytest.mark.parametrize(("arrival", "glows"), [("a1", 1), ("b5", 0), (None, 0)])
def test_only_the_mill_just_closed_glows(arrival, glows):
    position = MILL.read_position("a0,a1,a2,b5/c4,c5,c6 d 0/0 -")
    assert len(of_class(MILL_LOOK.underlay(position, arrival), "closed-mill")) == glows


@pytest.mark.parametrize(("text", "bursts"), [("81/3 r", 1), ("2/81 w", 1), ("80/3 r", 0)])
def test_a_piece_at_home_has_a_burst(text, bursts):
    underlay = RETSAMI_LOOK.underlay(RETSAMI.read_position(text), None)
    assert len(of_class(underlay, "reached-home")) == bursts


@pytest.mark.parametrize(
    "route", ["2 5", "8 9 17", "9 17 25 26", "76 77 79 80 81", "30 4"], ids=str
)
def test_a_route_follows_the_way_forwards_and_goes_straight_backwards(route):
    cells = tuple(route.split())
    assert RETSAMI_LOOK.route(cells[0], cells[-1]) == cells


def test_every_badge_is_different_and_stands_alone():
    moods = ("calm", "happy", "worried")
    badges = [portrait(level, mood) for level in range(1, 9) for mood in moods]
    badges += [*map(avatar, range(AVATARS)), crown()]
    assert len(set(badges)) == 24 + 8 + 1
    assert_stands_alone(badges)

"""The laws of the merge, and the log that orders a game's revisions."""

from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell.storage.game_log import Course, events_between, read_log
from spiralshell.storage.merge import merge, revised
from tests.playouts import games

names = st.sampled_from(["title", "with:a", "unknown"])
values = st.none() | st.integers(2, 4) | st.text("ab", max_size=2) | st.lists(st.integers(2, 3))
lines = st.fixed_dictionaries(
    {"log": st.text("ab", max_size=3)}, optional={"rev": st.integers(0, 2), "unknown": values}
)


@st.composite
def entries(draw):
    fields = draw(st.dictionaries(names, values))
    if revisions := {name: draw(st.integers(1, 3)) for name in fields if draw(st.booleans())}:
        fields["rev"] = revisions
    if drawn := draw(st.lists(lines, max_size=3)):
        fields["lines"] = drawn
    return merge(fields, {})


@settings(max_examples=300)
@given(entries(), entries(), entries())
def test_repetition_order_and_grouping_do_not_matter(a, b, c):
    assert merge(a, a) == a and merge(merge(a, b), b) == merge(a, b)
    assert merge(a, b) == merge(b, a)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))


@given(entries(), names, values)
def test_a_change_outlasts_the_copy_that_it_was_made_to(entry, name, value):
    changed = merge(entry, revised(entry, {name: value}))
    assert merge(changed, entry).get(name) == value


@given(games, st.data())
def test_a_log_leads_through_every_course_that_was_written_to_it(game, data):
    log, course, sides = "", Course(), game.rules.sides
    for _ in range(4):
        moves = tuple(map(str, game.moves[: data.draw(st.integers(0, game.ply))]))
        result = data.draw(st.sampled_from([("", ""), (sides[0], "resignation")]))
        after = Course(moves, *result, data.draw(st.sampled_from(["", *sides])))
        log, course = log + events_between(game.variant, course, after), after
        assert read_log(game.variant, log)[0] == course

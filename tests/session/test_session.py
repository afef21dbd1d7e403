"""A game between two seats, with no screen."""

import pytest

from spiralshell import Game, IllegalMove
from spiralshell.session.clock import Clock, Stopwatch
from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import Session

ADA, BO = Person("Ada"), Person("Bo")


def played(session, *turns):
    """Each turn is a move, or the seconds that pass."""
    for turn in turns:
        if isinstance(turn, str):
            session.play(session.game.rules.read_move(turn))
        else:
            session.wait(1000 * turn)
    return session


def timed(seats=(ADA, BO)):
    return Session(Game("retsami"), seats, clock=Clock.fresh(60_000, 2000))


@pytest.mark.parametrize(
    ("seats", "you", "ply"),
    [
        ((ADA, BO), None, 1),
        ((ADA, Computer(3)), "w", 0),
        ((Computer(3), ADA), "r", 1),
        ((Computer(1), Computer(1)), None, 1),
    ],
)
def test_a_take_back_returns_to_a_persons_turn(seats, you, ply):
    session = played(Session(Game("retsami"), seats), "8-17", "7-9")
    session.take_back()
    assert (session.you, session.game.ply) == (you, ply)


def test_the_computers_first_move_cannot_be_taken_back():
    assert not played(Session(Game("retsami"), (Computer(3), ADA)), "8-17").after_take_back


def test_the_first_move_is_free_and_later_ones_earn_the_increment():
    assert played(timed(), 9, "8-17", 10, "7-9", 5).clock.left == (55_000, 52_000)


def test_a_take_back_restores_both_clocks():
    session = played(timed((ADA, Computer(3))), "8-17", 10, "7-9")
    before = session.clock
    played(session, 7, "6-8", 3, "9-10", 4).take_back()
    assert session.clock == before and before.left == (60_000, 52_000)


def test_the_mover_loses_when_time_runs_out_and_plays_on_without_a_clock():
    session = played(timed(), "8-17", 61)
    assert (session.result.winner, session.result.reason.code) == ("w", "time")
    with pytest.raises(IllegalMove):
        played(session, "7-9")
    session.take_back()
    assert (session.result, session.live_clock, session.game.ply) == (None, None, 1)


def test_the_stopwatch_counts_neither_a_stop_nor_a_sleep():
    times = iter([0, 1, 1.5, 500, 501, 900, 901])
    watch = Stopwatch(lambda: next(times))
    runs = [True, True, False, True, True, True, True]
    assert [watch.lap(runs_on=on) for on in runs] == [0, 1000, 500, 0, 1000, 0, 1000]


def test_an_offer_stands_through_its_own_move_and_lapses_with_the_reply():
    session = Session(Game("retsami"))
    session.offer_draw()
    assert played(session, "8-17").draw_offer == "w"
    played(session, "7-9").answer_draw(accepts=True)
    assert not session.result
    session.offer_draw()
    session.answer_draw(accepts=True)
    assert (str(session.result), session.score) == ("draw", (1, 1))


def test_a_result_stands():
    session = Session(Game("retsami"))
    session.resign("w")
    session.resign("r")
    assert session.result.winner == "r"


def test_the_clock_follows_the_people_into_a_rematch():
    session = played(timed(), "8-17", 10)
    session.resign("r")
    rematch = session.rematch()
    assert rematch.seats == (BO, ADA)
    assert rematch.clock == timed().clock


def test_a_rematch_may_be_at_another_level():
    session = Session(Game("mill"), (ADA, Computer(2)))
    session.resign("l")
    assert session.rematch().game.turn == "d"
    assert session.rematch(3).seats == (ADA, Computer(3))

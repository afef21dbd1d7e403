"""A player's bar beside the board: face, name, score, clock, hand and tray."""

from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from spiralshell.games import Game, Position, Rules
from spiralshell.games.look import at, look_for, piece
from spiralshell.language import tr, trn
from spiralshell.session.handicap import handicap_of
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.cache import cached_view

_MOST_DRAWN = 4  # of a pile's pieces; its number says the rest
_PILE_STEP = 44


class PlayerBar(NamedTuple):
    side: str
    name: str = ""  # default: the side's
    is_to_move: bool = False
    is_thinking: bool = False
    score: str = ""
    clock: str = ""
    face: Markup | None = None
    speech: str = ""
    note: str = ""  # beside the name


def seat_view(seat: PlayerBar, game: Game, position: Position, place: str) -> Markup:
    rules, victim = game.rules, game.rules.opponent(seat.side)
    taken = rules.lost(position, victim) - handicap_of(game).given_by(victim)
    return _seat(seat, rules, rules.in_hand(position, seat.side), taken, place)


@cached_view(64)
def token(game_name: str, side: str) -> Markup:
    shape = piece(look_for(game_name).styles[side], 50)
    return Markup(h.svg(".token", viewBox="-54 -52 108 112", aria_hidden="true")[shape])


@cached_view(64)
def _seat(seat: PlayerBar, rules: Rules[Any], in_hand: int, taken: int, place: str) -> Markup:
    style = f"seat {place}" + " to-move" * seat.is_to_move + " thinking" * seat.is_thinking
    return Markup(
        h.div(class_=style)[
            h.span(id=f"face-{place}")[seat.face, token(rules.name, seat.side)],
            _name(seat.name, tr(rules.side_names[seat.side]), seat.note, seat.score),
            h.span(id=f"piles-{place}")[
                _tray(rules, seat.side, taken),
                _hand(rules, seat.side, in_hand),
                # A new id plays the bubble's entrance again.
                seat.speech and h.p(".speech", id=f"speech-{hash(seat.speech)}")[seat.speech],
            ],
            seat.clock and h.span(".clock", role="timer")[seat.clock],
        ]
    )


@cached_view(16)
def _name(name: str, side_name: str, note: str, score: str) -> Markup:
    colour = name and note != side_name and h.span(".unseen")[side_name, ", "]
    return Markup(
        h.fragment[
            h.span(".name")[colour, h.bdi[name or side_name], note and h.small[" ", note]],
            score and h.span(".score")[h.span(".unseen")[tr("Score"), " "], score],
        ]
    )


@cached_view(64)
def _hand(rules: Rules[Any], side: str, count: int) -> str:
    if not count:
        return ""
    caption = tr("to put back") if rules.taken_pieces_return else tr("to place")
    return _pile("hand", side, narration.in_hand(count), _heap(rules, side, count), count, caption)


@cached_view(64)
def _tray(rules: Rules[Any], side: str, count: int) -> str:
    if not count:
        return ""
    victim, label = rules.opponent(side), trn("{count} piece taken", "{count} pieces taken", count)
    return _pile(
        "tray", victim, label, _heap(rules, victim, count), count, trn("taken", "taken", count)
    )


def _pile(kind: str, side: str, label: str, heap: h.Node, count: int, caption: str) -> Markup:
    pile = h.span({f"data-{kind}": side}, class_=f"pile {kind}", role="img", aria_label=label)
    return Markup(pile[h.span[heap, h.b[count]], h.small[caption]])


def _heap(rules: Rules[Any], side: str, count: int) -> Markup:
    return _drawn_heap(rules.name, side, min(count, _MOST_DRAWN))


@cached_view(32)
def _drawn_heap(game_name: str, side: str, count: int) -> Markup:
    shape, width = piece(look_for(game_name).styles[side], 50), 108 + _PILE_STEP * (count - 1)
    return Markup(
        h.svg(viewBox=f"-54 -52 {width} 112", preserveAspectRatio="xMaxYMid slice")[
            (
                h.g(class_={"buried": i < count - 1}, transform=at((i * _PILE_STEP, 0)))[shape]
                for i in range(count)
            )
        ]
    )

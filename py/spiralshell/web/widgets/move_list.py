"""The moves of a game, numbered in pairs."""

import htpy as h
from markupsafe import Markup

from spiralshell.games import Game, move_number
from spiralshell.language import tr
from spiralshell.web.seams.commands import JUMP
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import acting

_MOST_SHOWN = 400  # so that a tap in a very long game is as quick as in any other


def move_list(game: Game, current: int) -> h.Element:
    """`current` counts moves from 1."""
    first = max(1, min(current - _MOST_SHOWN // 2, game.ply - _MOST_SHOWN))
    starter = game.starter
    moves = [
        _move(str(stage.last_move), ply, starter, ply == current)
        for ply, stage in enumerate(game.history[first : first + _MOST_SHOWN + 1], first)
    ]
    return scroller(moves, "paired")


def scroller(moves: list[str], style: str) -> h.Element:
    """Each of `moves` is markup."""
    return h.div(
        "#moves", class_=style, role="group", aria_label=tr("Moves"), tabindex=0, translate="no"
    )[Markup("".join(moves))]


def number_of(game: Game) -> str:
    """The number of the game's last move: `3.` or, for the second side, `3…`."""
    return _written(*move_number(game.ply, game.starter))


def move_button(text: h.Node, target: int, is_current: bool) -> h.Element:
    """Not a tab stop: the arrow keys step through the moves."""
    current = is_current and "step"
    return h.button(acting(JUMP(target)), type="button", tabindex=-1, aria_current=current)[text]


def _written(pair: int, is_second: bool) -> str:
    return f"{pair}{'…' if is_second else '.'}"


@cached_view(2 * _MOST_SHOWN)
def _move(text: str, ply: int, starter: int, is_current: bool) -> str:
    button = move_button(text, ply, is_current)
    pair, is_second = move_number(ply, starter)
    if is_second and ply > 1:
        return str(button)
    number = h.span(".number")[_written(pair, is_second)]
    return str(h.span(".numbered")[number, is_second and h.span, button])

"""The two players, as the bars beside the board show them."""

import math

from spiralshell.language import tr
from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import Session
from spiralshell.web.screens.play.reactions import reaction
from spiralshell.web.screens.play.state import PlayState
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.portraits import avatar, portrait
from spiralshell.web.widgets.seat import PlayerBar


def bars(state: PlayState) -> list[PlayerBar]:
    """The near one first."""
    session = state.session
    first, second = (_bar(state, index) for index in (0, 1))
    return [first, second] if first.side == session.near_side else [second, first]


def _bar(state: PlayState, index: int) -> PlayerBar:
    session = state.session
    side, seat, score = session.game.rules.sides[index], session.seats[index], session.score
    is_to_move = side == session.game.turn and not session.result
    points = f"{score[index] // 2 or ''}{'½' * (score[index] % 2)}" or "0"
    bar = PlayerBar(side, _name(session, index), is_to_move, score=points * any(score))
    if clock := session.live_clock:
        minutes, seconds = divmod(math.ceil(clock.left[index] / 1000), 60)
        bar = bar._replace(clock=f"{minutes}:{seconds:02}")
    if not isinstance(seat, Computer):
        face = avatar(state.avatars[side]) if side in state.avatars else None
        note = narration.side_name(session.game, side) if bar.name and not session.level else ""
        return bar._replace(face=face, note=note)
    mood, words = reaction(seat.level, side, session.game, session.result)
    return bar._replace(
        is_thinking=is_to_move,
        face=portrait(seat.level, mood),
        speech=tr(words) if words and session.you else "",
        note=tr("level {level}", level=seat.level),
    )


def _name(session: Session, index: int) -> str:
    """Two people with no names get numbers, so that a score is not a colour's."""
    name = narration.player_names(session.seats)[index]
    if name or not all(isinstance(seat, Person) for seat in session.seats):
        return name
    return tr("Player {number}", number=1 + (index != session.is_turned))

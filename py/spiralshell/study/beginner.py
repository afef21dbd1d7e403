"""What a beginner is shown during a game. All of it looks just one move ahead."""

from functools import lru_cache
from typing import NamedTuple

from spiralshell.games import Game, Move
from spiralshell.phrases import Phrase
from spiralshell.study.coach import coach_for

LOW_LEVELS = range(1, 4)


class Tip(NamedTuple):
    text: Phrase
    glowing: tuple[str, ...] = ()
    dangers: tuple[str, ...] = ()
    attacks: tuple[tuple[str, ...], ...] = ()  # the path of each piece that threatens


@lru_cache(maxsize=16)
def risky_targets(game: Game, origin: str | None) -> frozenset[str]:
    """Where this piece, or one from the hand, could be taken at once because it went there.

    A mill that can close whatever the mover does threatens every cell alike: `warning` tells it.
    """
    rules, coach = game.rules, coach_for(game.rules)
    anyway = {(take.origin, take.target) for take in coach.takes(coach.passed(game.position))}
    risky, safe = set[str](), set[str]()
    for move in rules.moves(game.position):
        if move.origin == origin:
            is_risky = any(
                take.target == move.target or (take.origin, take.target) not in anyway
                for take in coach.takes(rules.after(game.position, move))
                if take.taken == move.target
            )
            (risky if is_risky else safe).add(move.target)
    return frozenset(risky - safe)


@lru_cache(maxsize=1)
def warning(game: Game) -> Tip | None:
    """What the opponent is about to do, and with which piece."""

    def warn(text: Phrase, moves: list[Move]) -> Tip:
        by_target = {move.target: move for move in moves}
        paths = (game.rules.path(passed, move) for move in by_target.values() if move.origin)
        return Tip(text, dangers=tuple(sorted(by_target)), attacks=tuple(paths))

    coach = coach_for(game.rules)
    passed = coach.passed(game.position)
    if wins := coach.wins(passed):
        return warn(Phrase("Watch out! Your opponent can win there."), wins[:1])
    unmoved = game.rules.pieces(game.rules.start)  # a piece there has nothing to lose
    if not (takes := [take for take in coach.takes(passed) if take.target not in unmoved]):
        return None
    if takes[0].taken == takes[0].target:
        return warn(Phrase("Watch out! The arrow shows who can take your piece."), takes)
    return warn(Phrase("Watch out! Your opponent can make a mill on the red ring."), takes)


@lru_cache(maxsize=1)
def guidance(game: Game) -> Tip | None:
    """The guide of a first game also points at the player's own chances."""
    coach = coach_for(game.rules)
    if wins := coach.wins(game.position):
        return Tip(Phrase("You can win now! Follow the glow."), wins[0].cells[:2])
    if coach.wins(coach.passed(game.position)):
        return warning(game)
    losses = [move for move in game.moves[::-2] if move.taken]
    if losses == [game.last_move]:  # the first piece lost is news enough
        return None
    for take in coach.takes(game.position):
        if take.target not in risky_targets(game, take.origin):
            cells = tuple(cell for cell in (take.origin, take.target) if cell)
            return Tip(Phrase("You can take a piece! Follow the glow."), cells)
    return warning(game)

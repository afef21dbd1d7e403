"""Turns the engine's lead into a puzzle, if it makes one.

The prover alone decides what is right. The engine only picks the most natural defence, and throws
out gains that a good player would not want.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from spiralshell.engine.judgement import chance_of
from spiralshell.games import Game, Move
from spiralshell.study.proof import Prover, Target, TooHard
from spiralshell.study.puzzles import Kind, Puzzle
from tools.study.labels import labelled
from tools.study.prospecting import WORTH_HAVING, Lead
from tools.study.selfplay import best_lines

ID_LENGTH = 6
ADVICE_NODES = 4000
POSITIONS_PER_PROOF = 300_000


class _Solution(NamedTuple):
    line: tuple[Move, ...]
    other_endings: list[Move]


def puzzle_id(game: Game, kind: Kind) -> str:
    """Depends on nothing but the task, so that a link outlives any re-mining."""
    return sha256(f"{game.variant} {game.position} {kind}".encode()).hexdigest()[:ID_LENGTH]


def compose(game: Game, lead: Lead, *, is_strict: bool = True) -> Puzzle | None:
    """Unless it is strict, its last move may have a choice of pieces to remove."""
    try:
        return _compose(game, lead, Prover(game.rules, POSITIONS_PER_PROOF), is_strict)
    except TooHard:
        return None


def _compose(game: Game, lead: Lead, prover: Prover, is_strict: bool) -> Puzzle | None:
    move, kind, depth = lead
    position, target = game.position, Target(depth, 1 if kind == "gain" else None)
    if prover.can_force(position, target._replace(moves=depth - 1)):
        return None
    if not prover.forces(position, move, target):
        return None
    rivals = (other for other in prover.likeliest_first(position) if other != move)
    if any(prover.forces(position, rival, target) for rival in rivals):
        return None
    found = _follow(game, [move], target, prover, is_strict)
    if found is None or (kind == "gain" and not _ends_well(game.play_all(found.line))):
        return None
    return puzzle_of(game, kind, *found)


def puzzle_of(
    game: Game, kind: Kind, line: Sequence[Move], other_endings: Sequence[Move] = ()
) -> Puzzle:
    moves, others = tuple(map(str, line)), tuple(map(str, other_endings))
    position = str(game.position)
    return labelled(Puzzle(puzzle_id(game, kind), game.variant, position, kind, 0, moves, others))


def _follow(
    game: Game, solutions: list[Move], target: Target, prover: Prover, is_strict: bool
) -> _Solution | None:
    """The line from here, against a defence that holds out longest and allows one answer."""
    move, *others = solutions
    is_one_step = all(
        (other.origin, other.target) == (move.origin, move.target) for other in others
    )
    if others and (is_strict or target.moves > 1 or not is_one_step):
        return None
    if target.moves == 1:
        return _Solution((move,), others) if target.pieces in (None, 1) else None
    after, rest = game.play(move), target.after_move(move)
    for line in best_lines(after, ADVICE_NODES, len(after.legal_moves)):
        reply = line.moves[0]
        answered, left = after.play(reply), rest.after_reply(reply)
        if left.is_met or prover.can_force(answered.position, left._replace(moves=left.moves - 1)):
            continue
        answers = prover.solutions(answered.position, left)
        if ending := _follow(answered, answers, left, prover, is_strict):
            return ending._replace(line=(move, reply, *ending.line))
    return None


def _ends_well(end: Game) -> bool:
    return not end.result and 1 - chance_of(end, best_lines(end, ADVICE_NODES)[0]) >= WORTH_HAVING

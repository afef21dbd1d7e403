"""Reads the coach's English as a player would, and checks each claim by playing moves.

Nothing here uses the code that wrote the sentence. A sentence with no check fails.
"""

import re

from spiralshell import Game
from spiralshell.games.mill.board import LINKS, NAMES

WORD = r"([\w@-]+)"


class Claims:
    """Checks, each filed under a sentence with `_` for its values."""

    def __init__(self):
        self.checks = {}

    def add(self, sentence, check):
        self.checks[sentence] = check

    def verify(self, phrase, *context):
        """Returns the sentence's pattern, so that tests can see which ones they met."""
        for sentence, check in self.checks.items():
            pattern = re.escape(sentence).replace("__", "(.+)").replace("_", WORD)
            if match := re.fullmatch(pattern, str(phrase)):
                assert check(*context, *match.groups()), (str(phrase), context)
                return sentence
        raise AssertionError(f"No check for: {phrase}")


def passed(game):
    other = game.rules.opponent(game.turn)
    return Game(game.variant, str(game.position).replace(f" {game.turn}", f" {other}"))


def mover(game):
    return str(game.rules.side_names[game.turn])


def waiting(game):
    return str(game.rules.side_names[game.rules.opponent(game.turn)])


def takes(game):
    return [move for move in game.rules.moves(game.position) if move.taken]


def victims(game):
    return {move.taken for move in takes(game)}


def mill_points(game):
    return {move.target for move in takes(game)}


def cells_of(game, side):
    return {cell for cell, owner in game.rules.pieces(game.position).items() if owner == side}


def leader(game, side):
    return max(cells_of(game, side), key=int)


def free_steps(game, side):
    own, pieces = cells_of(game, side), game.rules.pieces(game.position)
    links = [(NAMES[a], NAMES[b]) for link in LINKS for a, b in (link, link[::-1])]
    return str(sum(a in own and b not in pieces for a, b in links))


def wins(game, move):
    result = game.play(move).result
    return result is not None and result.winner == game.turn


def forces(game, move, moves, pieces=None):
    """The definition of a forced win or gain, with no memory and no move ordering."""
    return _forces(game.rules, game.position, game.rules.read_move(str(move)), moves, pieces)


def can_force(game, moves, pieces=None):
    return moves > 0 and any(forces(game, move, moves, pieces) for move in game.legal_moves)


def _forces(rules, position, move, moves, pieces):
    after = rules.after(position, move)
    if rules.victory(after):
        return True
    for reply in rules.moves(after):
        answered = rules.after(after, reply)
        if rules.victory(answered):
            return False
        needed = None if pieces is None else pieces - bool(move.taken) + bool(reply.taken)
        if needed is not None and needed <= 0:
            continue
        if moves == 1 or not any(
            _forces(rules, answered, following, moves - 1, needed)
            for following in rules.moves(answered)
        ):
            return False
    return True


def _left_to_take(game, move, side, cell, origin):
    return side == mover(game) and f"{origin}x{cell}" in map(str, takes(game.play(move)))


def add_punishments(claims):
    """What lessons, puzzles and reviews all say of a move that allows a take."""
    claims.add(
        "This leaves _’s leader on _ to be taken from _.",
        lambda game, move, side, cell, origin: (
            _left_to_take(game, move, side, cell, origin)
            and cell == leader(game.play(move), game.turn)
        ),
    )
    claims.add("This leaves _’s piece on _ to be taken from _.", _left_to_take)
    claims.add(
        "This lets _ close a mill on _.",
        lambda game, move, side, cell: (
            side == waiting(game) and cell in mill_points(game.play(move))
        ),
    )
    claims.add(
        "Leaving _ lets _ close a mill there.",
        lambda game, move, cell, side: (
            (side, cell) == (waiting(game), move.origin) and cell in mill_points(game.play(move))
        ),
    )
    claims.add(
        "This lets _ take the piece on _.",
        lambda game, move, side, cell: side == waiting(game) and cell in victims(game.play(move)),
    )


def check_miss(attempt, move, outcome):
    """Checks the explanation of a legal but wrong try in a lesson or puzzle."""
    goal, after = attempt.step.goal, attempt.game.play(move)

    def escapes(game, move, reply):
        moves, pieces = goal.target
        answered = after.play(reply)
        if pieces is not None:
            pieces += bool(answered.last_move.taken) - bool(move.taken)
        is_short = pieces is None or pieces > 0
        return (
            outcome.replied == answered and is_short and not can_force(answered, moves - 1, pieces)
        )

    claims = Claims()
    add_punishments(claims)
    claims.add(
        "That move ends on _. Aim for: __.",
        lambda game, move, cell, wanted: move.target == cell and cell not in wanted.split(", "),
    )
    claims.add("That move is allowed, but it wins no piece.", lambda game, move: not move.taken)
    claims.add(
        "After that move, you do not threaten to win a piece with the next.",
        lambda game, move: not takes(passed(after)),
    )
    claims.add(
        "That move does not put you a piece ahead.",
        lambda game, move: bool(move.taken) < goal.target.pieces,
    )
    claims.add("That move does not win at once.", lambda game, move: not wins(game, move))
    claims.add(
        "_ can reach Home from _.",
        lambda game, move, side, cell: side == mover(after) and wins(after, f"{cell}-81"),
    )
    claims.add(
        "_ can win with _.",
        lambda game, move, side, reply: side == mover(after) and wins(after, reply),
    )
    claims.add("After _, you cannot force a gain in time.", escapes)
    claims.add("After _, you cannot force a win in time.", escapes)
    claims.add(
        "After that move, your opponent can hold out too long.",
        lambda game, move: not goal.is_met(game, move),
    )
    assert outcome.played == after
    return claims.verify(outcome.text, attempt.game, move)

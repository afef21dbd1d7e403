"""Reads the coach's English as a player would, and checks each claim by playing moves.

Nothing here uses the code that wrote the sentence. A sentence with no check fails.
"""

import re

from spiralshell import Game
from spiralshell.games.mill.board import PENTAGON

WORD = r"([\w@-]+)"


class Claims:
    """Checks, each filed under a sentence with `_` for its values.

    A check gets the values that the sentence prints, then those that the phrase only carries.
    """

    def __init__(self):
        self.checks = {}

    def add(self, sentence, check):
        self.checks[sentence] = check

    def verify(self, phrase, *context):
        """Returns the sentence's pattern, so that tests can see which ones they met."""
        printed = set(re.findall("{(.*?)}", phrase.template))
        assert printed <= {"side", "count", "before", "after"}, "the board shows cells and moves"
        unsaid = [str(value) for name, value in phrase.values.items() if name not in printed]
        for sentence, check in self.checks.items():
            pattern = re.escape(sentence).replace("_", WORD)
            if match := re.fullmatch(pattern, str(phrase)):
                assert check(*context, *match.groups(), *unsaid), (str(phrase), context)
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
    links = [
        (PENTAGON.names[a], PENTAGON.names[b])
        for link in PENTAGON.links
        for a, b in (link, link[::-1])
    ]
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


def _left_to_take(game, move, side, cell, origin, reply):
    is_there = reply in map(str, takes(game.play(move)))
    return side == mover(game) and reply == f"{origin}x{cell}" and is_there


def _closes_mill(game, move, side, cell, reply):
    closing = (str(take) for take in takes(game.play(move)) if take.target == cell)
    return side == waiting(game) and reply in closing


def add_punishments(claims):
    """What a review says of a move that allows a take."""
    claims.add(
        "After it, _’s leader can be taken.",
        lambda game, move, side, cell, *more: (
            _left_to_take(game, move, side, cell, *more)
            and cell == leader(game.play(move), game.turn)
        ),
    )
    claims.add("After it, one of _’s pieces can be taken.", _left_to_take)
    claims.add("It lets _ make a mill.", _closes_mill)
    claims.add(
        "It leaves a gap, where _ can make a mill.",
        lambda game, move, side, cell, reply: (
            cell == move.origin and _closes_mill(game, move, side, cell, reply)
        ),
    )
    claims.add(
        "It lets _ take a piece.",
        lambda game, move, side, cell, reply: (
            side == waiting(game) and game.play(move).play(reply).last_move.taken == cell
        ),
    )


def check_miss(attempt, move, outcome):
    """Checks the explanation of a legal but wrong try in a lesson or puzzle."""
    step, after = attempt.step, attempt.game.play(move)
    goal, replied = step.goal, outcome.replied
    lit, pieces = set(step.highlights), set(attempt.game.rules.pieces(attempt.game.position))

    def escapes(game, move):
        if not replied:  # the defence was too deep to find on a tap
            return not goal.is_met(game, move)
        moves, needed = goal.target
        if needed is not None:
            needed += bool(replied.last_move.taken) - bool(move.taken)
        return (needed is None or needed > 0) and not can_force(replied, moves - 1, needed)

    def stops_short(game, move):
        ends = [int(other.target) for other in game.legal_moves if other.origin == move.origin]
        return move.origin in lit and int(move.target) < max(ends) == int(attempt.solution.target)

    checks = {
        "Not there. Look for the star!": lambda game, move: (
            move.target not in lit - pieces and attempt.solution.target in lit - pieces
        ),
        "Move the glowing piece.": lambda game, move: (
            lit & cells_of(game, game.turn) == {attempt.solution.origin} != {move.origin}
        ),
        "It can go further!": stops_short,
        "That move takes nothing. Take a piece!": lambda game, move: not move.taken,
        "That move gets nothing ready. Try again!": lambda game, move: not takes(passed(after)),
        "That does not win yet. Try again!": lambda game, move: not wins(game, move),
        "Ouch, you lose a piece! Try again.": lambda game, move: replied.last_move.taken,
        "Oh no, now you cannot move! Try again.": lambda game, move: (
            replied.result.reason.code == "blocked" and replied.result.winner != game.turn
        ),
        "Oh no, your opponent wins! Try again.": lambda game, move: wins(after, replied.last_move),
        "Now you cannot stop your opponent. Try again!": lambda game, move: (
            forces(after, replied.last_move, 2) if replied else can_force(after, 2)
        ),
        "Your opponent gets away! Try again.": escapes,
    }
    claims = Claims()
    for sentence, check in checks.items():
        claims.add(sentence, check)
    assert outcome.played == after
    assert not replied or replied.previous == after
    return claims.verify(outcome.text, attempt.game, move)

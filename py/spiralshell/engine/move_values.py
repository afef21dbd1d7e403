"""A value for every legal move, each either proven or an estimate."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from spiralshell.engine.book import distinct_moves
from spiralshell.engine.chances import DRAWN, LOST, WON, Chances
from spiralshell.engine.judgement import chances_at
from spiralshell.engine.player import Engine
from spiralshell.engine.profile import profile_for
from spiralshell.engine.repetition import Repetitions
from spiralshell.engine.reports import Limit, Line
from spiralshell.games import Game, Move

# What all the moves share, before the best few get the rest of the time.
NODES_FOR_ALL_MOVES = 100_000


class MoveValue(NamedTuple):
    """For the side to move."""

    moves: tuple[Move, ...]  # the move, then the play expected
    chances: Chances
    mate: int | None = None  # a proven end within so many own moves; negative for a loss
    is_proven: bool = False  # with no `mate`, a draw


class MoveValues(NamedTuple):
    depth: int
    values: list[MoveValue]  # the best first; empty until the first depth is done


def move_values(engine: Engine, game: Game, limit: Limit, lines: int) -> Iterator[MoveValues]:
    """Yields about every 10 ms. Only the best `lines` moves are searched up to `limit`."""
    judge = _Judge(game)
    twins = {move: alike for alike in distinct_moves(game.rules, game.position) for move in alike}
    known: dict[Move, Line] = {}
    found = MoveValues(0, [])
    for count, bound in ((len(game.legal_moves), Limit(nodes=NODES_FOR_ALL_MOVES)), (lines, limit)):
        depth = 0
        # With one line the engine would be playing, with noise and contempt.
        for report in engine.think(game, limit=bound, lines=max(count, 2)):
            # Midway through a depth, the moves that have yet to be searched may be better.
            is_whole, depth = report.depth > depth, report.depth
            if is_whole and (depth > found.depth or report.lines[0].mate):
                values = map(judge.value_of, _evened(_merge(known, report.lines), twins))
                found = MoveValues(max(depth, found.depth), sorted(values, key=_order))
            yield found
            if found.values and all(value.is_proven for value in found.values):
                return


def _merge(known: dict[Move, Line], best: tuple[Line, ...]) -> list[Line]:
    """Learn the best lines. The search has shown that no other move beats the last of them."""
    for line in best:
        if line.mate or line.moves[0] not in known or not known[line.moves[0]].mate:
            known[line.moves[0]] = line
    leaders, last = [line.moves[0] for line in best], best[-1]
    loss = last.mate if last.score < 0 else None
    others = (
        line if line.mate or line.score <= last.score else Line((move,), last.score, loss)
        for move, line in known.items()
        if move not in leaders
    )
    return [*(known[move] for move in leaders), *others]


def _evened(lines: list[Line], twins: Mapping[Move, tuple[Move, ...]]) -> Iterator[Line]:
    """Moves that are alike by symmetry share the estimate of the first, which had most search."""
    firsts: dict[tuple[Move, ...], Line] = {}
    for line in lines:
        first = firsts.setdefault(twins[line.moves[0]], line)
        yield line if line.mate or first.mate else line._replace(score=first.score)


def _order(value: MoveValue) -> tuple[float, int]:
    """The quickest win first, and the quickest loss last."""
    return -value.chances.expected, value.mate or 0


class _Judge:
    def __init__(self, game: Game) -> None:
        self._game, self._profile = game, profile_for(game.rules.name)
        self._after: Mapping[Move, Game] = {move: game.play(move) for move in game.legal_moves}
        self._repetitions = Repetitions(game)

    def value_of(self, line: Line) -> MoveValue:
        game, move = self._game, line.moves[0]
        after = self._after[move]
        if after.result:
            winner = after.result.winner
            return _proven(line, None if winner is None else 1 if winner == game.turn else -1)
        # `_merge` hands one move's loss on to others, which the engine has not checked.
        if line.mate and not self._repetitions.may_escape(move, line.mate):
            return _proven(line, line.mate)
        if line.score > 0 and self._repetitions.lets_opponent_draw(move):
            return MoveValue((move,), DRAWN.with_doubt())
        if (solved := self._profile.solution(after.position)) and solved.is_exact:
            limit = game.rules.quiet_move_limit
            if not solved.winner or (limit and after.quiet_moves + solved.plies > limit):
                return _proven(line, None)
        return MoveValue(line.moves, chances_at(game, line.score).with_doubt())


def _proven(line: Line, mate: int | None) -> MoveValue:
    chances = DRAWN if mate is None else WON if mate > 0 else LOST
    return MoveValue(line.moves, chances, mate, True)

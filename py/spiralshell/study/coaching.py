"""Finds one side's clear mistakes and its best move. This is the worker's half; see `retry`.

Every search is a count of nodes, so a game always gets the same answer.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from spiralshell.engine.judgement import chance_of
from spiralshell.engine.player import Engine
from spiralshell.engine.reports import Limit
from spiralshell.games import Game
from spiralshell.study.appraisal import Appraisal, Coaching, Findings, Slip
from spiralshell.study.themes import themes_of
from spiralshell.study.verdicts import INACCURACY, MISTAKE, SAVABLE, with_hindsight

_GLANCE_IN_ALL, _GLANCE_EACH = 120_000, range(100, 5000)  # nodes
_CLOSE_LOOK = 10_000
_MOST_SUSPECTS = 5
_STANDS_OUT = 0.2  # how far a best move leads the second best
_LONGEST_LINE = 5
_GLANCE_SHARE = 0.45  # of the work


class _Look(NamedTuple):
    appraisal: Appraisal
    lead: float  # of the best move over the second


def appraise(game: Game) -> Iterator[Appraisal | None]:
    """A close look, the same that a slip's two moves got. The last value is the answer."""
    look = yield from _look(game, _CLOSE_LOOK)
    yield look.appraisal


def coach(game: Game, side: str) -> Iterator[Coaching]:
    """Yields about every 10 ms; only the last holds the findings."""
    work = _Work(game, side)
    for _ in work.steps():
        yield Coaching(fraction=work.fraction, findings=None)
    yield Coaching(fraction=1.0, findings=work.findings)


class _Work:
    def __init__(self, game: Game, side: str) -> None:
        self._history, self._played, self._side = game.history, game.moves, side
        self.fraction = 0.0
        self.findings = Findings(
            slips=[], has_turning_point=False, best_ply=None, lowest=0.5, highest=0.5
        )

    def steps(self) -> Iterator[None]:
        history, looks = self._history, list[_Look]()
        nodes = max(_GLANCE_EACH.start, min(_GLANCE_IN_ALL // len(history), _GLANCE_EACH.stop))
        for stage in history:
            self.fraction = _GLANCE_SHARE * stage.ply / len(history)
            looks.append((yield from _look(stage, nodes)))
        known = with_hindsight([look.appraisal for look in looks], [*map(str, self._played)])
        chances = [
            each["chance"] if stage.turn == self._side else 1 - each["chance"]
            for stage, each in zip(history, known, strict=True)
        ]
        self.findings["lowest"], self.findings["highest"] = min(chances), max(chances)
        own = [stage.ply for stage in history[:-1] if stage.turn == self._side]
        # A side's first move shows a player nothing to work out.
        is_whole_game = history[0].position == history[0].rules.start
        for done, ply in enumerate(_suspects(own[is_whole_game:], chances)):
            self.fraction = _GLANCE_SHARE + (1 - _GLANCE_SHARE) * done / (_MOST_SUSPECTS + 1)
            yield from self._check_slip(ply)
        self._rank_slips(chances)
        found = [ply for ply in own if self._was_found(ply, looks[ply])]
        if found:
            ply = max(found, key=lambda ply: looks[ply].lead)
            if self._was_found(ply, (yield from _look(history[ply], _CLOSE_LOOK))):
                self.findings["best_ply"] = ply

    def _check_slip(self, ply: int) -> Iterator[None]:
        """From the position alone, as the exercise will be set."""
        game = Game(self._history[ply].variant, str(self._history[ply].position))
        best = (yield from _look(game, _CLOSE_LOOK)).appraisal
        if best["line"][0] != self._played[ply].text:
            outcome = (yield from _look(game.play(self._played[ply]), _CLOSE_LOOK)).appraisal
            better = (yield from _look(game.play(best["line"][0]), _CLOSE_LOOK)).appraisal
            best["chance"] = round(1 - better["chance"], 3)
            if best["chance"] + outcome["chance"] - 1 >= MISTAKE:
                self.findings["slips"].append(Slip(ply=ply, best=best, outcome=outcome))

    def _rank_slips(self, chances: list[float]) -> None:
        def is_abstract(slip: Slip) -> bool:
            game, played = self._history[slip["ply"]], self._played[slip["ply"]]
            return not themes_of(game, played, game.rules.read_move(slip["best"]["line"][0]))

        def is_fatal(slip: Slip) -> bool:
            was_savable = slip["best"]["chance"] >= SAVABLE > 1 - slip["outcome"]["chance"]
            return was_savable and chances[-1] < SAVABLE and max(chances[slip["ply"] + 1 :]) < 0.5

        slips = self.findings["slips"]
        slips.sort(key=lambda slip: -slip["best"]["chance"] - slip["outcome"]["chance"])
        if fatal := max(filter(is_fatal, slips), key=lambda slip: slip["ply"], default=None):
            slips.sort(key=lambda slip: slip is not fatal)
        slips[1:] = sorted(slips[1:], key=is_abstract)
        self.findings["has_turning_point"] = bool(fatal)

    def _was_found(self, ply: int, look: _Look) -> bool:
        """The one good move, and not one that anybody would see."""
        move, is_last = self._played[ply], bool(self._history[ply + 1].result)
        is_best = look.appraisal["line"][0] == move.text and look.lead >= _STANDS_OUT
        return is_best and look.appraisal["chance"] >= 0.4 and not (move.taken or is_last)


def _suspects(own: list[int], chances: list[float]) -> list[int]:
    """The largest drops, and the last move that could have saved a lost game."""
    drops = {ply: chances[ply] - chances[ply + 1] for ply in own}
    savable = [ply for ply in own if chances[ply] >= SAVABLE] if chances[-1] < SAVABLE else []
    worst = sorted((ply for ply in own if drops[ply] >= INACCURACY), key=lambda ply: -drops[ply])
    return list(dict.fromkeys(savable[-1:] + worst))[:_MOST_SUSPECTS]


def _look(game: Game, nodes: int) -> Generator[None, None, _Look]:
    if game.result:
        return _Look(Appraisal(chance=game.score_of(game.turn), mate=None, line=[]), 0)
    # Asked for two lines, the engine neither shuns draws nor varies its opening.
    for report in Engine().think(game, limit=Limit(nodes=nodes), lines=2):
        best, second = report.lines[0], report.lines[-1]
        yield None
    chance, line = round(chance_of(game, best), 3), [*map(str, best.moves[:_LONGEST_LINE])]
    return _Look(
        Appraisal(chance=chance, mate=best.mate, line=line), chance - chance_of(game, second)
    )

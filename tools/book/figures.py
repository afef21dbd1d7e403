"""Writes what the books and the logged self-play show: python -m tools.book.figures GAME

The guide and the docs both quote this file. Who is favoured is what the study board says of the
first position, so that the two cannot disagree.
"""

import argparse
from collections.abc import Callable, Sequence
from math import hypot, sqrt
from statistics import fmean, median, pstdev
from typing import Any

from spiralshell.engine.book import book_moves
from spiralshell.engine.judgement import chances_at
from spiralshell.games import Game, Move, all_games, rules_for
from tools.book.grow import book_file, opened
from tools.book.selfplay import Log, Played
from tools.study.measure import percent, record

INNER_RINGS = 57  # Retsami's first square inside the two outer rings


def option_variants(name: str) -> list[str]:
    """Each differs from the usual rules in one choice, and is no preset."""
    rules = rules_for(name)
    variants = (
        rules.variant_with({option.name: choice})
        for option in rules.options
        if not option.picks_starter
        for choice in option.choices
    )
    return [variant for variant in variants if variant not in rules.presets]


def of_book(variant: str) -> dict[str, Any]:
    """Each first move's chances are a win, a draw and a loss for the side that starts."""
    game, book = Game(variant), opened(book_file(variant))
    first_moves = {
        each.moves[0].text: chances_at(game, each.score).percents for each in book_moves(book, game)
    }
    return {"book_positions": len(book), "first_moves": first_moves}


def of_games(variant: str, games: Sequence[Played]) -> dict[str, int]:
    rules = rules_for(variant)
    moves = [[*map(rules.read_move, played.moves)] for played in games]

    def score_of_first(has_done_it: Callable[[Move], object]) -> int:
        """How the side that first plays such a move goes on to do."""
        plies = (next((n for n, m in enumerate(each) if has_done_it(m)), None) for each in moves)
        scores = zip(_starter_scores(variant, games), plies, strict=True)
        return percent(1 - score if ply % 2 else score for score, ply in scores if ply is not None)

    figures = {
        "games": len(games),
        "median_moves": round(median(map(len, moves))),
        "median_takes": round(median(sum(bool(move.taken) for move in each) for each in moves)),
        "first_take_score": score_of_first(lambda move: move.taken),
    }
    if rules.name == "retsami":
        figures["first_inside_score"] = score_of_first(lambda move: int(move.target) >= INNER_RINGS)
    else:
        decided = (played for played in games if played.result != "draw")
        figures["won_by_blocking"] = percent(played.ending == "blocked" for played in decided)
    return figures


def of_option(variant: str, games: Sequence[Played], usual: Sequence[Played]) -> dict[str, int]:
    """How it differs from the usual rules, in points. `error` is the larger 95% interval."""
    scores = [_starter_scores(variant, each) for each in (games, usual)]
    draws = [[float(score == 0.5) for score in each] for each in scores]
    errors = [hypot(*(pstdev(each) / sqrt(len(each)) for each in two)) for two in (scores, draws)]
    return {
        "games": len(games),
        "median_moves": round(median(len(played.moves) for played in games)),
        "starter_gains": round(100 * (fmean(scores[0]) - fmean(scores[1]))),
        "more_draws": round(100 * (fmean(draws[0]) - fmean(draws[1]))),
        "error": round(196 * max(errors)),
    }


def _starter_scores(variant: str, games: Sequence[Played]) -> list[float]:
    points = {rules_for(variant).start.turn: 1.0, "draw": 0.5}
    return [points.get(played.result, 0.0) for played in games]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=all_games())
    name = parser.parse_args().game
    played = {variant: Log(variant).distinct_games() for variant in all_games()[name].presets}
    presets = {v: of_book(v) | of_games(v, games) for v, games in played.items()}
    options = {
        v: of_option(v, Log(v).distinct_games(), played[name]) for v in option_variants(name)
    }
    record(name, {"presets": presets, "options": options})


if __name__ == "__main__":
    main()

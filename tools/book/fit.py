"""Fits win, draw and loss to the logged self-play: python -m tools.book.fit GAME

The first games of each log fit its model, which goes into `engine/GAME/fitted.py`. The later ones
only test it.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spiralshell import engine
from spiralshell.engine.chances import KNOTS, ChanceModel
from spiralshell.engine.profile import profile_for
from spiralshell.engine.scores import PROVEN, UNITS_PER_CENTIPAWN
from spiralshell.games import all_games, rules_for
from tools.book.selfplay import Log, Played

Floats = NDArray[np.float64]

WIN, DRAW, LOSS = range(3)
FITTED_OF_A_PRESET, FITTED_OF_AN_OPTION = 8_000, 1_500  # the first games of each log
STEPS = 30
PRIOR = 3  # pulls every weight towards nothing, as so many positions would
DIGITS = 3


class Sample(NamedTuple):
    """One row for each position whose end the engine had not yet seen."""

    games: NDArray[np.int64]
    outcomes: NDArray[np.int64]  # for the mover
    scores: Floats
    stages: Floats


class Tenth(NamedTuple):
    predicted: float
    observed: float
    error: float  # of their difference, at 95%, allowing for a game's positions being alike
    positions: int
    games: int


def sample_of(variant: str, games: Sequence[Played]) -> Sample:
    table = np.array(
        [(n, *row) for n, played in enumerate(games) for row in _rows(variant, played)]
    )
    return Sample(table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2], table[:, 3:])


def _rows(variant: str, played: Played) -> Iterator[tuple[float, ...]]:
    rules = rules_for(variant)
    stage, position, quiet_moves = profile_for(rules.name).stage, rules.start, 0
    scores = [PROVEN] * (len(played.moves) - len(played.scores)) + played.scores
    for move, score in zip(map(rules.read_move, played.moves), scores, strict=True):
        if abs(score) < PROVEN:
            outcome = {"draw": DRAW, position.turn: WIN}.get(played.result, LOSS)
            centipawns = round(score / UNITS_PER_CENTIPAWN)
            yield outcome, centipawns, *stage(position, quiet_moves)
        position = rules.after(position, move)
        quiet_moves = 0 if rules.is_progress(move) else quiet_moves + 1


def _parts(model: ChanceModel, sample: Sample) -> tuple[Floats, Floats, Floats]:
    """As `ChanceModel.chances`, for many at once: the rise and fall by knot, and the chances."""
    size = abs(sample.scores)
    ramps = np.stack([(size.clip(start, end) - start) / 100 for start, end in pairwise(KNOTS)], 1)
    ramps *= np.exp(sample.stages @ model.stretch)[:, None]
    rise, fall = ramps * model.rise, ramps * model.fall
    logits = np.stack([rise.sum(1), sample.stages @ model.margin, -fall.sum(1)], 1)
    odds = np.exp(_ahead_first(sample, logits) - logits.max(1, keepdims=True))
    return rise, fall, odds / odds.sum(1, keepdims=True)


def _ahead_first(sample: Sample, triples: Floats) -> Floats:
    """Changes between the mover's view and that of the side ahead."""
    return np.where(sample.scores[:, None] >= 0, triples, triples[:, ::-1])


def fit(sample: Sample) -> ChanceModel:
    """Maximum likelihood, by Berndt, Hall, Hall and Hausman's steps."""
    slopes, features = len(KNOTS) - 1, sample.stages.shape[1]
    weights, happened = np.zeros(2 * (slopes + features)), np.eye(3)[sample.outcomes]

    def model_of(weights: Floats) -> ChanceModel:
        rise, fall, stretch, margin = np.split(weights, np.cumsum([slopes, slopes, features]))
        columns: Any = np.exp(rise), np.exp(fall), stretch, margin
        return ChanceModel(*(each.round(DIGITS).tolist() for each in columns))

    for _ in range(STEPS):
        rise, fall, chances = _parts(model_of(weights), sample)
        ahead, draw, behind = _ahead_first(sample, happened - chances).T[:, :, None]
        by_slopes = np.hstack([ahead * rise, -behind * fall])
        by_stretch = by_slopes.sum(1, keepdims=True) * sample.stages
        gradients = np.hstack([by_slopes, by_stretch, draw * sample.stages])
        curvature = gradients.T @ gradients + PRIOR * np.eye(len(weights))
        step = np.linalg.solve(curvature, gradients.sum(0) - PRIOR * weights)
        weights += step / 2 / max(1, abs(step).max() / 2)
    return model_of(weights)


def calibration(model: ChanceModel, sample: Sample) -> dict[str, dict[int, Tenth]]:
    """A loss is the other side's win, so each position gives two forecasts of a win."""
    chances = _parts(model, sample)[2]
    tables = {}
    for name, outcomes in (("win", [WIN, LOSS]), ("draw", [DRAW])):
        predicted = chances[:, outcomes].ravel()
        happened = (sample.outcomes[:, None] == outcomes).ravel()
        games, tenths = sample.games.repeat(len(outcomes)), (predicted * 10).astype(int).clip(0, 9)
        tables[name] = {
            int(tenth): _tenth(*(each[tenths == tenth] for each in (predicted, happened, games)))
            for tenth in np.unique(tenths)
        }
    return tables


def _tenth(predicted: NDArray[Any], happened: NDArray[Any], games: NDArray[Any]) -> Tenth:
    misses = happened - predicted
    by_game = np.bincount(games, misses - misses.mean())
    error = 1.96 * np.sqrt(by_game @ by_game) / len(games)
    return Tenth(predicted.mean(), happened.mean(), error, len(games), len(np.unique(games)))


def report(variant: str, tables: dict[str, dict[int, Tenth]]) -> Iterator[str]:
    for name, table in tables.items():
        for number, (predicted, observed, error, positions, games) in table.items():
            yield (
                f"{variant} {name} {number}0-{number + 1}0%: predicted {predicted:.1%}, "
                f"observed {observed:.1%} ±{error:.1%}, {positions} positions in {games} games"
            )


def report_openings(variant: str, model: ChanceModel, sample: Sample) -> str:
    """A tenth is mostly late positions, and could hide an error in the first ones."""
    firsts = np.unique(sample.games, return_index=True)[1]
    predicted = _parts(model, sample)[2][firsts].mean(0)
    observed = np.bincount(sample.outcomes[firsts], minlength=3) / len(firsts)
    return (
        f"{variant} first positions: predicted {predicted.round(3)}, observed {observed.round(3)}"
    )


def source_of(models: dict[str, ChanceModel]) -> str:
    entries = "".join(
        f'    "{variant}": ChanceModel(\n'
        + "".join(f"        {name}={weights},\n" for name, weights in model._asdict().items())
        + "    ),\n"
        for variant, model in models.items()
    )
    return (
        '"""Written by `tools.book.fit`."""\n\n'
        f"from spiralshell.engine.chances import ChanceModel\n\nMODELS = {{\n{entries}}}\n"
    )


def measured_variants(name: str) -> list[str]:
    rules = rules_for(name)
    choices = product(*([(each.name, c) for c in each.choices] for each in rules.options))
    variants = (rules_for(rules.variant_with(dict(each))) for each in choices)
    return sorted({*map(profile_for(name).measured_variant, variants)})


def split(log: Log) -> tuple[list[Played], list[Played]]:
    """The games to fit, and those to test."""
    games, is_preset = log.distinct_games(), log.variant in rules_for(log.variant).presets
    first_tested = FITTED_OF_A_PRESET if is_preset else FITTED_OF_AN_OPTION
    count = sum(played.number < first_tested for played in games)
    return games[:count], games[count:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=all_games())
    name, models = parser.parse_args().game, {}
    for variant in measured_variants(name):
        usual, lopsided = (split(Log(variant, each)) for each in (False, True))
        fitted, unseen = (one + other for one, other in zip(usual, lopsided, strict=True))
        print(f"{variant}: fitted to {len(fitted)} games, tested on {len(unseen)}")
        model = models[variant] = fit(sample_of(variant, fitted))
        print(*report(variant, calibration(model, sample_of(variant, unseen))), sep="\n")
        print(report_openings(variant, model, sample_of(variant, usual[1])), flush=True)
    (Path(engine.__file__).parent / name / "fitted.py").write_text(source_of(models), "utf-8")


if __name__ == "__main__":
    main()

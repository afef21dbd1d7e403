"""What the results of a match say about strength."""

from collections.abc import Sequence
from math import inf, log10, sqrt

_Z = 1.96  # for 95% confidence


def elo(share: float) -> float:
    if not 1e-9 < share < 1 - 1e-9:
        return inf if share > 0.5 else -inf
    return 400 * log10(share / (1 - share))


def interval(scores: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval for the mean, which stays honest when one side wins every game."""
    count = len(scores)
    mean = sum(scores) / count
    variance = sum((score - mean) ** 2 for score in scores) / count
    prior = _Z**2 / count
    centre = (mean + prior / 2) / (1 + prior)
    radius = _Z * sqrt(variance / count + prior / (4 * count)) / (1 + prior)
    return max(0.0, centre - radius), min(1.0, centre + radius)


def summary(scores: Sequence[float]) -> str:
    mean = sum(scores) / len(scores)
    low, high = interval(scores)
    return (
        f"{len(scores)} games: +{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}, "
        f"{mean:.1%} ({low:.0%} to {high:.0%}), "
        f"Elo {elo(mean):+.0f} ({elo(low):+.0f} to {elo(high):+.0f})"
    )


def effort(milliseconds: Sequence[int], nodes: Sequence[int]) -> str:
    """What an engine spent on its moves."""
    if not milliseconds:
        return "no moves"
    times = sorted(milliseconds)
    return (
        f"{len(times)} moves, median {sorted(nodes)[len(nodes) // 2]:,} nodes and "
        f"{times[len(times) // 2]} ms, 99% within {times[len(times) * 99 // 100]} ms, "
        f"slowest {times[-1]} ms"
    )

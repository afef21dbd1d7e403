"""How a person has done against each level."""

from collections import defaultdict
from collections.abc import Iterable

from spiralshell.engine.judgement import suggest_level
from spiralshell.formats.stored.library import Library
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import rules_for
from spiralshell.web.play.players import half_points, lone_person


def results_by_level(games: Iterable[SavedGame]) -> dict[tuple[str, int], list[int]]:
    """Half-points from each whole game, in the order given, by game name and level."""
    results = defaultdict(list)
    for saved in games:
        if saved.result and not saved.start and (person := lone_person(saved)):
            results[rules_for(saved.variant).name, saved.level].append(half_points(saved, person))
    return results


def suggested_level(library: Library, finished: SavedGame) -> int | None:
    """Another level, if one would suit better after this game."""
    if not lone_person(finished):
        return None
    standing = results_by_level(library.games()[::-1])
    halves = standing[rules_for(finished.variant).name, finished.level]
    level = suggest_level(finished.level, [half / 2 for half in halves])
    return None if level == finished.level else level

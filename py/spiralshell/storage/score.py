"""The score between two opponents: a count of their games."""

from collections.abc import Iterator
from itertools import chain

from spiralshell.games import rules_for
from spiralshell.session.session import half_points
from spiralshell.storage.library import Library
from spiralshell.storage.players import Players
from spiralshell.storage.saved_game import SavedGame

Score = tuple[int, int]  # half-points, by side


def count_score(library: Library, players: Players, game: SavedGame) -> Iterator[Score | None]:
    """Without this game's own result. The last item; until then, None for each game read.

    Two of the device's players are opponents in all their games. Anyone else is known only by a
    series of rematches.
    """
    is_pair = all(game.players)
    counted = {}
    if is_pair or game.series:
        first = library.ways(game.series) if library.find(game.series) else []
        hints = players.ids_of(game.players[0]) if is_pair else [f'"{game.series}"']
        for entry in chain(first, library.read_all(*hints)):
            if isinstance(entry, SavedGame) and entry.holders and _is_between_the_same(game, entry):
                counted[entry.id] = entry
            yield None
    counted[game.id] = game
    replaced = {saved.replaces for saved in counted.values()}
    results = [s for s in counted.values() if s is not game and s.entry_id not in replaced]
    # Where games are missing, what a link or an earlier version had added up stands for them.
    starts = sorted((s for s in counted.values() if s.opening), key=lambda s: s.created)[-1:]
    totals = [_total(game, results)]
    for start in starts:
        since = _total(game, [s for s in results if s.created >= start.created])
        opening = _as_in(game, start, start.opening or (0, 0))
        totals.append((opening[0] + since[0], opening[1] + since[1]))
    yield max(reversed(totals), key=sum)


def _is_between_the_same(game: SavedGame, other: SavedGame) -> bool:
    if other.is_analysis or rules_for(other.variant).name != rules_for(game.variant).name:
        return False
    if all(game.players):
        return set(other.players) == set(game.players)
    return other.series_id == game.series_id


def _total(game: SavedGame, others: list[SavedGame]) -> Score:
    first, second = rules_for(game.variant).sides
    scores = [
        _as_in(game, saved, (half_points(saved.result, first), half_points(saved.result, second)))
        for saved in others
    ]
    return sum(score[0] for score in scores), sum(score[1] for score in scores)


def _as_in(game: SavedGame, other: SavedGame, score: Score) -> Score:
    """The same people may have had the other sides."""
    ours, theirs = ([*zip(map(type, g.seats), g.players, strict=True)] for g in (game, other))
    is_clear = ours[0] != ours[1] and set(ours) == set(theirs)
    is_swapped = ours != theirs if is_clear else game.is_turned != other.is_turned
    return (score[1], score[0]) if is_swapped else score

"""Who is playing, and how their series stands."""

from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, rules_for
from spiralshell.language import tr
from spiralshell.web.play.clock import Clock


def player_names(saved: SavedGame) -> list[str]:
    """By side. Empty for a person who has no name and is not the only one."""

    def usual_name(side: str) -> str:
        if side in saved.computer:
            return tr("Computer, level {level}", level=saved.level)
        return tr("You") if saved.computer else ""

    sides = rules_for(saved.variant).sides
    return [name or usual_name(side) for side, name in zip(sides, saved.names, strict=True)]


def lone_person(saved: SavedGame) -> str | None:
    """The side of the person who is playing the computer."""
    return rules_for(saved.variant).opponent(saved.computer) if len(saved.computer) == 1 else None


def half_points(saved: SavedGame, side: str) -> int:
    return {side: 2, "draw": 1}.get(saved.result, 0)


def series_score(saved: SavedGame) -> tuple[int, ...]:
    """Half-points by side, this game included."""
    sides = rules_for(saved.variant).sides
    return tuple(won + half_points(saved, s) for won, s in zip(saved.series, sides, strict=True))


def score_text(halves: int) -> str:
    return f"{halves // 2 or ''}{'½' * (halves % 2)}" or "0"


def rematch(saved: SavedGame, level: int) -> tuple[Game, SavedGame]:
    """The next game of the series, and its terms."""
    rules = rules_for(saved.variant)
    variant, swaps_sides = rules.rematch(saved.result if saved.result in rules.sides else None)
    order = -1 if swaps_sides else 1
    swapped = dict(zip(rules.sides, rules.sides[::order], strict=True))
    return Game(variant), SavedGame(
        "",
        variant,
        computer="".join(side for side in rules.sides if swapped[side] in saved.computer),
        level=level,
        names=saved.names[::order],
        series=series_score(saved)[::order] if level == saved.level else (0, 0),
        clock=Clock.fresh(*saved.clock[:2]) if saved.clock else (),
    )

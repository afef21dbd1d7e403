"""Finds the games, and turns a variant's written form into its rules."""

import pkgutil
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from spiralshell.errors import UnknownVariant, excerpt
from spiralshell.games import reasons
from spiralshell.games.rules import Rules


@cache
def all_games() -> dict[str, type[Rules[Any]]]:
    """Each subfolder's `RULES` class, by name, in menu order."""
    package = import_module("spiralshell.games")
    games = [
        import_module(f"{package.__name__}.{module.name}").RULES
        for module in pkgutil.iter_modules(package.__path__)
        if module.ispkg
    ]
    return {game.name: game for game in sorted(games, key=lambda game: game.menu_order)}


def known_game(name: str) -> str:
    """The name if there is such a game, and otherwise the first in the menu."""
    return name if name in all_games() else next(iter(all_games()))


@lru_cache(maxsize=128)
def rules_for(variant: str) -> Rules[Any]:
    """Read a variant such as `mill,pieces=12`. Raises UnknownVariant."""
    name, *assignments = (part.strip() for part in variant.split(","))
    game = all_games().get(name)
    if game is None:
        raise UnknownVariant(reasons.UNKNOWN_GAME, name=excerpt(name), known=", ".join(all_games()))
    choices = {option.name: option.choices for option in game.options}
    settings: dict[str, str] = {}
    for assignment in assignments:
        name, _, value = (part.strip() for part in assignment.partition("="))
        if name not in choices:
            known = ", ".join(choices)
            raise UnknownVariant(reasons.UNKNOWN_OPTION, name=excerpt(name), known=known)
        if value not in choices[name]:
            known = ", ".join(choices[name])
            raise UnknownVariant(
                reasons.UNKNOWN_VALUE, name=name, value=excerpt(value), known=known
            )
        if name in settings:
            raise UnknownVariant(reasons.OPTION_TWICE, name=name)
        settings[name] = value
    return game(settings)

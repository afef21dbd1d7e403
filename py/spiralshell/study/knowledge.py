"""Finds what a game's own folder knows, so that a new game needs no change here."""

from importlib import import_module
from types import ModuleType

from spiralshell.games import rules_for


def knowledge_of(variant: str, topic: str) -> ModuleType | None:
    """The module `study/GAME/TOPIC.py`, or None if the game has none."""
    folder = f"spiralshell.study.{rules_for(variant).name}"
    try:
        return import_module(f"{folder}.{topic}")
    except ModuleNotFoundError as error:
        if error.name not in (folder, f"{folder}.{topic}"):
            raise
        return None

"""What there is to study of a game. Each declares it as `TOPICS` in its own folder."""

from importlib import import_module
from importlib.util import find_spec
from typing import Literal

Topic = Literal["rulebook", "lessons", "puzzles", "guide", "annotated", "endings", "openings"]


def has_topic(game_name: str, topic: Topic) -> bool:
    folder = f"spiralshell.study.{game_name}"
    return bool(find_spec(folder)) and topic in import_module(folder).TOPICS
